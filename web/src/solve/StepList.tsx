import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { showBoard } from "./show-board";

export interface Row {
  readonly number: string;
  readonly name: string;
  readonly outcome: string;
  readonly isNotable: boolean;
}

interface Props {
  label: string;
  rows: readonly Row[];
  current: number;
  onChoose: (index: number) => void;
}

/** Steps at a glance. It is one tab stop, and the arrow keys move within it. */
export function StepList({ label, rows, current, onChoose }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  const tabStop = Math.min(current, rows.length - 1);
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>('[tabindex="0"]')];
    if (!box || !item) return;
    // Only the list scrolls: `scrollIntoView` would move the page too.
    const lowest = item.offsetTop + item.offsetHeight * 2 - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), item.offsetTop - item.offsetHeight);
    if (box.contains(document.activeElement)) item.focus({ preventScroll: true });
  }, [current, rows.length]);

  return (
    <ol
      ref={list}
      class="step-list card"
      aria-label={label}
      onKeyDown={(event) => {
        const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!offset) return;
        event.preventDefault();
        onChoose(current + offset);
      }}
    >
      {rows.map(({ number, name, outcome, isNotable }, index) => (
        <li key={index}>
          <button
            type="button"
            class={isNotable ? "notable" : ""}
            tabIndex={index === tabStop ? 0 : -1}
            aria-current={index === current ? "step" : undefined}
            onClick={() => {
              onChoose(index);
              showBoard();
            }}
          >
            <span class="number">{number}</span>
            <span class="name">{name}</span>
            <span class="outcome">{outcome}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
