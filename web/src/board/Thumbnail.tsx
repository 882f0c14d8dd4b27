import type { VNode } from "preact";

import { CELLS, columnOf, rowOf } from "../game/geometry";
import { at, digitAt, type Position } from "../game/position";

/** The pattern of the filled cells, to tell puzzles apart in a list. */
export function Thumbnail({ position }: { position: Position }): VNode {
  const dots = (isShown: (cell: number) => boolean): string =>
    CELLS.filter(isShown)
      .map((cell) => `M${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}h0`)
      .join("");
  return (
    <svg class="thumbnail" viewBox="-0.2 -0.2 9.4 9.4" aria-hidden="true">
      <path class="rules" d="M3 0v9M6 0v9M0 3h9M0 6h9" />
      <path class="entries" d={dots((cell) => digitAt(position, cell) > 0)} />
      <path class="givens" d={dots((cell) => at(position.givens, cell) > 0)} />
    </svg>
  );
}
