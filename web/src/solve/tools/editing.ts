/** The edits of a position that is to be solved. Every open cell of it has its candidates marked. */

import { hasDigit } from "../../game/geometry";
import {
  at,
  candidatesAt,
  digitAt,
  EVERYTHING,
  type Position,
  withAllMarked,
  withCellMarked,
  withClue,
  withEntry,
  withMarkToggled,
} from "../../game/position";

export type Pen = "candidate" | "digit" | "clue";

/** Takes away the cell's digit, or if it has none gives it back all its candidates. */
export function cleared(position: Position, cell: number): Position {
  if (!digitAt(position, cell)) return withCellMarked(position, cell);
  return withAllMarked(withEntry(withClue(position, cell, 0), cell, 0));
}

/** The position with the digit written, or taken back if it is there; or the reason why that cannot be done. */
export function written(position: Position, cell: number, digit: number, pen: Pen): Position | string {
  if (pen !== "candidate") {
    if (at(pen === "clue" ? position.givens : position.entries, cell) === digit)
      return cleared(position, cell);
    const open = withClue(position, cell, 0);
    return withAllMarked(pen === "clue" ? withClue(open, cell, digit) : withEntry(open, cell, digit));
  }
  if (digitAt(position, cell)) return "A filled cell has no candidates.";
  const toggled = withMarkToggled(position, cell, digit);
  if (toggled === position) return `The filled cells or the puzzle rule out ${digit} there.`;
  const isLast =
    hasDigit(candidatesAt(position, cell), digit) && hasDigit(candidatesAt(toggled, cell), digit);
  return isLast ? "A cell must keep one candidate." : toggled;
}

export const withEveryCandidate = (position: Position): Position => ({ ...position, marks: EVERYTHING });
