/** Checks a position, and finds the ways out of its mistakes. None of them tells a right digit. */

import type { Engine, Marks, Mistake } from "ninefold";

import { cellsNamed, maskOf, peersOf } from "../game/geometry";
import { engineLine } from "../game/packing";
import { at, clashes, marksAt, type Position, restarted, withCellMarked, withEntry } from "../game/position";
import { markPuzzleDiagnosis } from "./mark-puzzle";
import { type Findings, forEngine, hint, type Question, remarksOf } from "./reasoning";

/** It has a diagnosis only if something is wrong. */
export type Checked = Omit<Findings, "steps">;

export function check(engine: Engine, question: Question): Checked {
  const { position, marks } = forEngine(question);
  // For these two faults a hint stops before it asks the engine for any step.
  if (clashes(restarted(position)).length > 0 || markPuzzleDiagnosis(engine, position))
    return hint(engine, question);
  // A hint first looks for mistakes. With singles alone it spends no time on a way forward.
  const record = engine.hint(engineLine(position), { marks, only: "singles" });
  const remarks = remarksOf(record, position);
  const isWrong = record.cause === "no-solution" || record.cause === "several-solutions";
  return isWrong ? remarks : { ...remarks, diagnosis: undefined };
}

const mistakesIn = (engine: Engine, position: Position, marks: Marks): readonly Mistake[] =>
  check(engine, { position, marks }).diagnosis?.mistakes ?? [];

const cellOf = ({ cell }: Mistake): number => cellsNamed(cell)[0] ?? 0;

const withoutMistake = (position: Position, mistake: Mistake): Position =>
  mistake.kind === "wrong-entry"
    ? withEntry(position, cellOf(mistake), 0)
    : withCellMarked(position, cellOf(mistake));

/** Marks the digit in each of the cell's peers that shows marks. */
function withDigitBack(position: Position, cell: number, digit: number): Position {
  const marks = position.marks.map((mask, peer) =>
    peersOf(cell).includes(peer) && marksAt(position, peer) ? mask | maskOf(digit) : mask,
  );
  return { ...position, marks };
}

/** Each round erases a digit or fills a cell's marks, so two for each cell are more than any position needs. */
const MOST_ROUNDS = 162;

/**
 * Takes out the mistakes, and those that come to light once they are gone. Marks that were written beside a wrong
 * digit lack that digit, which is no mistake until it is erased. It is then given back to all of its peers, since to
 * give it to the one that needs it would tell where it belongs.
 */
export function putRight(engine: Engine, { position, marks }: Question): Position {
  const first = mistakesIn(engine, position, marks);
  let mended = first.reduce(withoutMistake, position);
  if (mistakesIn(engine, mended, marks).length === 0) return mended;
  for (const cell of first.filter(({ kind }) => kind === "wrong-entry").map(cellOf))
    mended = withDigitBack(mended, cell, at(position.entries, cell));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const left = mistakesIn(engine, mended, marks);
    if (left.length === 0) break;
    mended = left.reduce(withoutMistake, mended);
  }
  return mended;
}

function stillHas(earlier: Position, later: Position, mistake: Mistake): boolean {
  const cell = cellOf(mistake);
  if (at(earlier.entries, cell) !== at(later.entries, cell)) return false;
  return mistake.kind === "wrong-entry" || at(earlier.marks, cell) === at(later.marks, cell);
}

/**
 * How many moves back the last position without a mistake lies, if the history has one. The engine is not asked about
 * a position that still shows a mistake which it has named.
 */
function movesSinceSound(engine: Engine, history: readonly Position[], marks: Marks): number | undefined {
  let known: { position: Position; mistakes: readonly Mistake[] } | undefined;
  for (const [moves, position] of [...history].reverse().entries()) {
    const later = known;
    if (later?.mistakes.some((mistake) => stillHas(position, later.position, mistake))) continue;
    known = { position, mistakes: mistakesIn(engine, position, marks) };
    if (known.mistakes.length === 0) return moves;
  }
  return undefined;
}

export interface Remedies {
  readonly mended: Position;
  /** How many moves to undo, to stand before the first of the mistakes. A game may have begun with one. */
  readonly movesBack: number | undefined;
}

export function remedies(
  engine: Engine,
  { past, ...question }: Question & { past: readonly Position[] },
): Remedies {
  return {
    mended: putRight(engine, question),
    movesBack: movesSinceSound(engine, [...past, question.position], question.marks),
  };
}
