import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { ShownStep } from "../engine/reasoning";
import { Icon } from "../ui/Icon";
import { counted } from "../ui/words";

interface Props {
  steps: readonly ShownStep[];
  current: number;
  onChoose: (index: number) => void;
}

function outcome({ conclusions }: ShownStep): string {
  const placements = conclusions.filter((literal) => literal.includes("="));
  if (placements.length > 1) return counted(placements.length, "digit");
  return placements[0] ?? counted(conclusions.length, "removal");
}

/** The whole solve at a glance. It is one tab stop, and the arrow keys move within it. */
export function StepList({ steps, current, onChoose }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  const tabStop = Math.min(current, steps.length - 1);
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>('[tabindex="0"]')];
    if (!box || !item) return;
    // Only the list scrolls: `scrollIntoView` would move the page too.
    const lowest = item.offsetTop + item.offsetHeight * 2 - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), item.offsetTop - item.offsetHeight);
    if (box.contains(document.activeElement)) item.focus({ preventScroll: true });
  }, [current]);

  return (
    <ol
      ref={list}
      class="step-list card"
      aria-label="All steps"
      onKeyDown={(event) => {
        const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!offset) return;
        event.preventDefault();
        onChoose(current + offset);
      }}
    >
      {steps.map((step, index) => (
        <li key={index}>
          <button
            type="button"
            class={step.isSingle ? "" : "notable"}
            tabIndex={index === tabStop ? 0 : -1}
            aria-current={index === current ? "step" : undefined}
            onClick={() => onChoose(index)}
          >
            <span class="number">{index + 1}</span>
            <span class="name">{step.title}</span>
            <span class="outcome">{outcome(step)}</span>
            <span class={`verdict ${step.rejection === undefined ? "good" : "problem"}`}>
              <Icon name={step.rejection === undefined ? "check" : "alert"} />
              <span class="unseen">{step.rejection === undefined ? "accepted" : "not accepted"}</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
