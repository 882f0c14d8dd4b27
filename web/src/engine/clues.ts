/** The engine's word on a puzzle's clues, while they are being typed or corrected. */

import type { Engine } from "ninefold";

import { CELLS, cellName, cellsNamed } from "../game/geometry";
import { engineLine } from "../game/packing";
import type { Position } from "../game/position";

export interface ClueDoubts {
  /** The cells to compare with the source, the likeliest first. */
  readonly likeliest: readonly number[];
  /** The other clues without which there would be a solution. */
  readonly others: readonly number[];
}

/** For clues that do not clash, and have no solution or several. */
export function doubtClues(engine: Engine, start: Position): ClueDoubts {
  const { diagnosis = "", mistakes } = engine.hint(engineLine(start), { marks: "complete" });
  // The record has the likeliest cells only in these sentences. Its others may name a cell that has no digit left.
  const advice = /(?:Compare|missing from) [^.]*/.exec(diagnosis)?.[0] ?? "";
  const likeliest = (advice.match(/r\dc\d/g) ?? []).flatMap(cellsNamed);
  const isSuspect = (cell: number): boolean => mistakes.some((mistake) => mistake.cell === cellName(cell));
  return { likeliest, others: CELLS.filter((cell) => isSuspect(cell) && !likeliest.includes(cell)) };
}
