import { CELLS, DIGITS, hasDigit, maskOf } from "../game/geometry";
import { digitAt, lineFromDigits, marksAt, type Position } from "../game/position";

/** The two grids of an engine's record, for a position in which every open cell has its candidates marked. */
export function gridsOf(position: Position): { puzzle: string; candidates: string } {
  const digits = CELLS.map((cell) => digitAt(position, cell));
  const candidates = digits.flatMap((filled, cell) => {
    const live = filled ? maskOf(filled) : marksAt(position, cell);
    return DIGITS.map((digit) => (hasDigit(live, digit) ? digit : 0));
  });
  return { puzzle: lineFromDigits(digits), candidates: lineFromDigits(candidates) };
}
