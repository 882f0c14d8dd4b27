import type { VNode } from "preact";

import { Button } from "../ui/Button";
import { isChord, useKeys } from "../ui/keys";

/** Left and Right lead to the place before and after. */
export function useArrowKeys(place: number, goTo: (place: number) => void): void {
  useKeys((event) => {
    const wanted = { ArrowLeft: place - 1, ArrowRight: place + 1 }[event.key];
    if (wanted === undefined || isChord(event) || event.target instanceof HTMLInputElement) return undefined;
    return () => goTo(wanted);
  });
}

interface Props {
  place: number;
  last: number;
  /** The place in words. */
  spoken: string;
  goTo: (place: number) => void;
}

export function Stepper({ place, last, spoken, goTo }: Props): VNode {
  useArrowKeys(place, goTo);
  const [isAtStart, isAtEnd] = [place === 0, place === last];
  return (
    <div class="stepper solve-stepper" role="group" aria-label="Move through the solve">
      <Button icon="first" label="First step" isOff={isAtStart} onClick={() => goTo(0)} />
      <Button
        icon="left"
        label="Previous step"
        shortcut="ArrowLeft"
        isOff={isAtStart}
        onClick={() => goTo(place - 1)}
      />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={spoken}
        min={0}
        max={last}
        value={place}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <Button
        look="primary"
        icon="right"
        label="Next step"
        shortcut="ArrowRight"
        isOff={isAtEnd}
        onClick={() => goTo(place + 1)}
      />
      <Button icon="last" label="The end" isOff={isAtEnd} onClick={() => goTo(last)} />
    </div>
  );
}
