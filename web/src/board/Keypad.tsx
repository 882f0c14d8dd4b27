import type { VNode } from "preact";

import { DIGITS, hasDigit } from "../game/geometry";

interface Props {
  /** What a key does, such as `Enter`: the start of its name. */
  verb: string;
  onDigit: (digit: number) => void;
  isPencil?: boolean;
  /** The digits that there is no use for. */
  spent?: number;
}

export function Keypad({ verb, onDigit, isPencil, spent = 0 }: Props): VNode {
  return (
    <div class={`keypad${isPencil ? " pencil" : ""}`} role="group" aria-label="Digits">
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class={hasDigit(spent, digit) ? "spent" : ""}
          aria-label={`${verb} ${digit}`}
          onClick={() => onDigit(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
