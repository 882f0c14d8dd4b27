import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Button } from "../ui/Button";

/** How far down the sheet may reach on a phone: to the tools, to the keypad, or to the row of actions. */
type Reach = "short" | "usual" | "long";

interface Props {
  /** The words ask for nothing but the keypad, so a touch on the board does not uncover the tools. */
  needsNoTools: boolean;
  children: ComponentChildren;
}

/**
 * Words about the board, between it and the keypad. A small phone lacks the room, so there they lie over the tools
 * until those are needed, and over the keypad when the reader asks. Nothing beneath them ever moves.
 */
export function MessageSheet({ needsNoTools, children }: Props): VNode {
  const [reach, setReach] = useState<Reach>("usual");
  const [overflows, setOverflows] = useState(false);
  const [reachesTools, setReachesTools] = useState(false);
  const [scroller, words] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  useEffect(() => {
    const [outer, inner] = [scroller.current, words.current];
    if (!outer || !inner) return;
    const sizes = new ResizeObserver(() => {
      setOverflows(outer.scrollHeight > outer.clientHeight + 4);
      const tools = outer.closest(".workbench")?.querySelector(".workbench-controls");
      const room = (tools?.getBoundingClientRect().top ?? 0) - outer.getBoundingClientRect().top;
      setReachesTools(room > 0 && inner.offsetHeight > room);
    });
    for (const element of [outer, inner]) sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  useLayoutEffect(() => {
    const onClick = (event: MouseEvent): void => {
      const isIn = (part: string): boolean =>
        event.target instanceof Element && event.target.closest(part) !== null;
      if (isIn(".workbench-board")) setReach((old) => (needsNoTools && old !== "short" ? "usual" : "short"));
      if (!isIn(".workbench-actions")) return;
      setReach((old) => (old === "short" ? "usual" : old));
      scroller.current?.scrollTo(0, 0);
    };
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, [needsNoTools]);
  const isEmpty = !children;
  useEffect(() => setReach("usual"), [isEmpty]);

  const coversTools = !isEmpty && reachesTools && reach !== "short";
  return (
    <div
      class={`workbench-message message-sheet ${reach}${isEmpty ? "" : " card"}${coversTools ? " over-tools" : ""}`}
    >
      <div ref={scroller} class="message-words" tabIndex={overflows ? 0 : undefined}>
        <div ref={words} aria-live="polite">
          {children}
        </div>
      </div>
      <div class="message-arrows">
        {coversTools && (
          <Button
            look="quiet"
            icon="up"
            label={reach === "long" ? "Show the keypad" : "Show the tools"}
            onClick={() => setReach(reach === "long" ? "usual" : "short")}
          />
        )}
        {!isEmpty && overflows && reach !== "long" && (
          <Button
            look="quiet"
            icon="down"
            label="Show more of the text"
            onClick={() => setReach(reach === "short" ? "usual" : "long")}
          />
        )}
      </div>
    </div>
  );
}
