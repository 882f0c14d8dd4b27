/**
 * The mistakes in a pencil-mark puzzle. The engine takes one set of marks, so it cannot tell the setter's from the
 * player's, and would blame the clues.
 */

import type { Engine, Mistake } from "ninefold";

import { CELLS, cellName, hasDigit } from "../game/geometry";
import { engineLine } from "../game/packing";
import {
  at,
  clashes,
  digitsFromLine,
  isMarkPuzzle,
  legalAt,
  candidatesAt,
  type Position,
  restarted,
} from "../game/position";
import { counted } from "../ui/words";
import { type Diagnosis, diagnosisOf } from "./diagnosis";

function mistakesIn(position: Position, cell: number, right: number): Mistake[] {
  const [name, entry] = [cellName(cell), at(position.entries, cell)];
  if (entry && entry !== right)
    return [
      { kind: "wrong-entry", cell: name, message: `The ${entry} entered in ${name} is wrong. Rub it out.` },
    ];
  // A digit that a wrong entry rules out is no further mistake.
  if (!hasDigit(legalAt(position, cell) & ~candidatesAt(position, cell), right)) return [];
  const message = `The true digit of ${name} is not among its pencil marks. Work them out again.`;
  return [{ kind: "missing-candidate", cell: name, message }];
}

/** Nothing for an ordinary puzzle, or if there is no mistake. The position's marks are taken as complete. */
export function markPuzzleDiagnosis(engine: Engine, position: Position): Diagnosis | undefined {
  if (!isMarkPuzzle(position) || clashes(restarted(position)).length > 0) return undefined;
  const { solutions, solution } = engine.solve(engineLine(restarted(position)));
  if (solutions !== 1 || !solution) return undefined;
  const right = digitsFromLine(solution);
  const mistakes = CELLS.flatMap((cell) => mistakesIn(position, cell, at(right, cell)));
  if (mistakes.length === 0) return undefined;
  const diagnosis = `The puzzle as set has one solution, and your position has ${counted(mistakes.length, "mistake")}.`;
  return diagnosisOf({ cause: "no-solution", diagnosis, mistakes }, position);
}
