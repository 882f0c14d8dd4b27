import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Button } from "../ui/Button";

/** How far down the sheet may reach on a phone: to the tools, to the keypad, or to the row of actions. */
type Reach = "short" | "usual" | "long";

/**
 * Words about the board, between it and the keypad. A small phone lacks the room, so there they lie over the tools
 * until the board is touched, and over the keypad when the reader asks. Nothing beneath them ever moves.
 */
export function MessageSheet({ children }: { children: ComponentChildren }): VNode {
  const [reach, setReach] = useState<Reach>("usual");
  const [overflows, setOverflows] = useState(false);
  const [scroller, words] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  useEffect(() => {
    const [outer, inner] = [scroller.current, words.current];
    if (!outer || !inner) return;
    const sizes = new ResizeObserver(() => setOverflows(outer.scrollHeight > outer.clientHeight + 4));
    for (const element of [outer, inner]) sizes.observe(element);
    const onClick = (event: MouseEvent): void => {
      const isIn = (part: string): boolean =>
        event.target instanceof Element && event.target.closest(part) !== null;
      if (isIn(".workbench-board")) setReach("short");
      if (!isIn(".workbench-actions")) return;
      setReach((old) => (old === "short" ? "usual" : old));
      outer.scrollTo(0, 0);
    };
    addEventListener("click", onClick, true);
    return () => {
      sizes.disconnect();
      removeEventListener("click", onClick, true);
    };
  }, []);
  const isEmpty = !children;
  useEffect(() => setReach("usual"), [isEmpty]);

  return (
    <div class={`workbench-message message-sheet ${reach}${isEmpty ? "" : " card"}`}>
      <div ref={scroller} class="message-words" tabIndex={overflows ? 0 : undefined}>
        <div ref={words} aria-live="polite">
          {children}
        </div>
      </div>
      {!isEmpty && (overflows || reach === "long") && (
        <Button
          look="quiet"
          icon={reach === "long" ? "up" : "down"}
          label={reach === "long" ? "Show the keypad" : "Show more of the text"}
          onClick={() => setReach(reach === "long" ? "usual" : "long")}
        />
      )}
    </div>
  );
}
