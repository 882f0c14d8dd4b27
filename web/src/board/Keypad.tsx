import type { VNode } from "preact";

import { DIGITS, hasDigit } from "../game/geometry";
import { COLOUR_NAMES } from "../game/writing";

interface Props {
  /** What a key does, such as `Enter`: the start of its name. */
  verb: string;
  onDigit: (digit: number) => void;
  isPencil?: boolean;
  /** The keys stand for colours. */
  isPalette?: boolean;
  /** How many of each digit are still to be placed. */
  left?: readonly number[] | undefined;
  /** The digits that there is no use for. */
  spent?: number;
  /** If the keys are switches, the one that is on, or 0. */
  pressed?: number | undefined;
}

export function Keypad({ verb, onDigit, isPencil, isPalette, left, spent = 0, pressed }: Props): VNode {
  return (
    <div class={`keypad${isPencil ? " pencil" : ""}`} role="group" aria-label="Digits">
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class={hasDigit(spent, digit) || left?.[digit - 1] === 0 ? "spent" : ""}
          style={{ background: isPalette ? `var(--paint-${digit})` : undefined }}
          aria-label={`${verb} ${digit}${isPalette ? `, ${COLOUR_NAMES[digit - 1] ?? ""}` : ""}`}
          aria-description={left && `${left[digit - 1] ?? 0} left`}
          aria-pressed={pressed === undefined ? undefined : pressed === digit}
          onClick={() => onDigit(digit)}
        >
          {digit}
          {left && <small aria-hidden="true" data-left={left[digit - 1] || "✓"} />}
        </button>
      ))}
    </div>
  );
}
