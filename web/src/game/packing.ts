/** Positions as short texts, for links, storage and the engine. docs/web.md describes them. */

import { ALL_DIGITS, CELLS } from "./geometry";
import {
  at,
  freshPosition,
  isMarkPuzzle,
  marksAt,
  type PerCell,
  type Position,
  withHiddenMarks,
} from "./position";

const HEADER = "S9B";
const ENTRY_OFFSET = 9;
const MARKS_OFFSET = 18;

/** Two base-36 digits for each cell. */
export const packNumbers = (numbers: PerCell): string =>
  numbers.map((number) => number.toString(36).padStart(2, "0")).join("");

export function unpackNumbers(text: string, greatest: number = ALL_DIGITS): PerCell | undefined {
  if (!/^[0-9a-z]{162}$/i.test(text)) return undefined;
  const numbers = CELLS.map((cell) => parseInt(text.slice(cell * 2, cell * 2 + 2), 36));
  return numbers.every((number) => number <= greatest) ? numbers : undefined;
}

function pack(position: Position, marksOf: (cell: number) => number): string {
  const numbers = CELLS.map((cell) => {
    const entry = at(position.entries, cell);
    const marks = marksOf(cell);
    return at(position.givens, cell) || (entry && entry + ENTRY_OFFSET) || (marks && marks + MARKS_OFFSET);
  });
  return HEADER + packNumbers(numbers);
}

/** SudokuWiki's packing, which the command line reads too. */
export const packPosition = (position: Position): string => pack(position, (cell) => marksAt(position, cell));

/**
 * The position for the engine. Clues, entries and notes stay apart, and a cell without notes stays bare, which is
 * how the engine tells partial notes. Only a pencil-mark puzzle has the setter's candidates in such a cell.
 */
export function engineLine(position: Position): string {
  if (!isMarkPuzzle(position)) return packPosition(position);
  return pack(position, (cell) => marksAt(position, cell) || at(position.allowed, cell));
}

export function unpackPosition(text: string): Position | undefined {
  const numbers =
    text.startsWith(HEADER) && unpackNumbers(text.slice(HEADER.length), MARKS_OFFSET + ALL_DIGITS);
  if (!numbers) return undefined;
  const within = (offset: number, count: number): PerCell =>
    numbers.map((number) => (number > offset && number <= offset + count ? number - offset : 0));
  return withHiddenMarks({
    ...freshPosition(within(0, 9)),
    entries: within(ENTRY_OFFSET, 9),
    marks: within(MARKS_OFFSET, ALL_DIGITS),
  });
}

/** The packed positions anywhere in a text. */
export const packedPositionsIn = (text: string): Position[] =>
  (text.match(new RegExp(`${HEADER}[0-9a-zA-Z]{162}`, "g")) ?? []).flatMap(
    (word) => unpackPosition(word) ?? [],
  );
