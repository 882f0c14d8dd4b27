/** The engine's word on a puzzle's clues, while they are being typed or corrected. */

import type { Engine } from "ninefold";

import { cellsNamed } from "../game/geometry";
import { engineLine } from "../game/packing";
import type { Position } from "../game/position";

const MOST_NAMED = 4;

export interface ClueDoubts {
  /** The cells to compare with the source, the likeliest first. */
  readonly likeliest: readonly number[];
  /** The other clues without which there would be a solution. */
  readonly others: readonly number[];
}

/** For clues that do not clash, and have no solution or several. */
export function doubtClues(engine: Engine, start: Position): ClueDoubts {
  const { cause, diagnosis = "", mistakes } = engine.hint(engineLine(start), { marks: "complete" });
  // Where a clue may be missing is told only in the text.
  const named = cause === "several-solutions" ? (diagnosis.match(/r\dc\d/g) ?? []) : [];
  const cells = [...named, ...mistakes.map(({ cell }) => cell)].flatMap(cellsNamed);
  return { likeliest: cells.slice(0, MOST_NAMED), others: cells.slice(MOST_NAMED) };
}
