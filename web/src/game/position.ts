import { ALL_DIGITS, CELLS, cellAt, cellName, DIGITS, hasDigit, maskOf, peersOf } from "./geometry";

/** One number for each of the 81 cells. */
export type PerCell = readonly number[];

/** A puzzle and what the player has written in it. Nothing changes a position; a move makes a new one. */
export interface Position {
  /** The clues, with 0 for an open cell. */
  readonly givens: PerCell;
  /** The candidates that the setter allows. Only a pencil-mark puzzle leaves any out. */
  readonly allowed: PerCell;
  readonly entries: PerCell;
  /**
   * The centre marks as written: what the cell may hold. A filled cell hides those that it rules out and does not
   * delete them, so that erasing a wrong digit brings them back.
   */
  readonly marks: PerCell;
  /** The corner marks, which are hidden likewise. They are the player's own notes: the engine never sees them. */
  readonly corners: PerCell;
  /** The cell's colours, as a mask of the digits that stand for them. The engine never sees these either. */
  readonly colours: PerCell;
}

/** A placement, `r4c5=6`, or a removal, `r5c9<>8`. */
export interface Move {
  readonly cell: number;
  readonly digit: number;
  readonly places: boolean;
}

export const NOTHING: PerCell = CELLS.map(() => 0);
export const EVERYTHING: PerCell = CELLS.map(() => ALL_DIGITS);

export const at = (values: PerCell, cell: number): number => values[cell] ?? 0;
export const replaced = (values: PerCell, cell: number, value: number): PerCell =>
  values.map((old, index) => (index === cell ? value : old));
export const isSame = (first: PerCell, second: PerCell): boolean =>
  first.every((value, cell) => value === second[cell]);

/** 81 characters, where anything but 1 to 9 is an open cell. */
export const digitsFromLine = (line: string): PerCell => CELLS.map((cell) => Number(line[cell]) || 0);
export const lineFromDigits = (digits: PerCell): string => digits.map((digit) => digit || ".").join("");

/** The engine's 729 characters. */
export const masksFromCandidates = (candidates: string): PerCell =>
  CELLS.map((cell) =>
    DIGITS.reduce(
      (mask, digit) => (candidates[cell * 9 + digit - 1] === "." ? mask : mask | maskOf(digit)),
      0,
    ),
  );

export const isMarkPuzzle = (position: Position): boolean => !isSame(position.allowed, EVERYTHING);

export function freshPosition(givens: PerCell, allowed: PerCell = EVERYTHING): Position {
  const marks = isSame(allowed, EVERYTHING) ? NOTHING : EVERYTHING;
  return { givens, allowed, entries: NOTHING, marks, corners: NOTHING, colours: NOTHING };
}

export const restarted = (position: Position): Position => freshPosition(position.givens, position.allowed);

export const digitAt = (position: Position, cell: number): number =>
  at(position.givens, cell) || at(position.entries, cell);

/** The digits that no filled cell rules out. */
export function legalAt(position: Position, cell: number): number {
  if (digitAt(position, cell)) return 0;
  return peersOf(cell).reduce(
    (mask, peer) => {
      const digit = digitAt(position, peer);
      return digit ? mask & ~maskOf(digit) : mask;
    },
    at(position.allowed, cell),
  );
}

/** The marks that the player sees. */
export const marksAt = (position: Position, cell: number): number =>
  at(position.marks, cell) & legalAt(position, cell);

export const cornersAt = (position: Position, cell: number): number =>
  at(position.corners, cell) && at(position.corners, cell) & legalAt(position, cell);

/** What the cell may still hold: its marks, or every legal digit if it shows none. */
export const candidatesAt = (position: Position, cell: number): number =>
  marksAt(position, cell) || legalAt(position, cell);

export function withEntry(position: Position, cell: number, digit: number): Position {
  if (at(position.givens, cell)) return position;
  return { ...position, entries: replaced(position.entries, cell, digit) };
}

const withMarks = (position: Position, cell: number, marks: number): Position => ({
  ...position,
  marks: replaced(position.marks, cell, marks),
});

export function withMarkToggled(position: Position, cell: number, digit: number): Position {
  if (!hasDigit(legalAt(position, cell), digit)) return position;
  const marks = at(position.marks, cell) ^ maskOf(digit);
  // The hidden marks go with the last one in sight, or they might come back alone and pass for all that is left.
  return withMarks(position, cell, marks & legalAt(position, cell) ? marks : 0);
}

/** Erases the cell's entry if it has one, and otherwise its marks. */
export const erased = (position: Position, cell: number): Position =>
  at(position.entries, cell) ? withEntry(position, cell, 0) : withMarks(position, cell, 0);

export const withCellMarked = (position: Position, cell: number): Position =>
  withMarks(position, cell, ALL_DIGITS);

export const hasMarks = (position: Position): boolean => CELLS.some((cell) => marksAt(position, cell));

export const hasUnmarkedCell = (position: Position): boolean =>
  CELLS.some((cell) => legalAt(position, cell) && !marksAt(position, cell));

/** Gives every legal mark to the cells that show none. The others keep the player's work. */
export const withAllMarked = (position: Position): Position => ({
  ...position,
  marks: position.marks.map((marks, cell) => (marksAt(position, cell) ? marks : ALL_DIGITS)),
});

/**
 * For a position that came with only the marks in sight: gives it all that its entries might hide, so that
 * erasing a wrong digit leaves no cell short of its true one.
 */
export function withHiddenMarks(position: Position): Position {
  const start = restarted(position);
  const isFullyMarked = hasMarks(position) && !hasUnmarkedCell(position);
  const marks = position.marks.map((shown, cell) =>
    shown || isFullyMarked ? shown | (legalAt(start, cell) & ~legalAt(position, cell)) : 0,
  );
  return { ...position, marks };
}

export const withoutMarks = (position: Position): Position => ({ ...position, marks: NOTHING });

function withoutCorner(position: Position, cell: number, digit: number): Position {
  const corners = at(position.corners, cell);
  if (!hasDigit(corners, digit)) return position;
  return { ...position, corners: replaced(position.corners, cell, corners & ~maskOf(digit)) };
}

export function withMove(position: Position, { cell, digit, places }: Move): Position {
  if (places) return withEntry(position, cell, digit);
  const marks = marksAt(position, cell) ? at(position.marks, cell) : ALL_DIGITS;
  return withMarks(withoutCorner(position, cell, digit), cell, marks & ~maskOf(digit));
}

export function moveFromLiteral(literal: string): Move {
  const [, row, column, sign, digit] = /^r([1-9])c([1-9])(=|<>)([1-9])$/.exec(literal) ?? [];
  if (!digit) throw new Error(`${literal} is neither a placement nor a removal`);
  return { cell: cellAt(Number(row) - 1, Number(column) - 1), digit: Number(digit), places: sign === "=" };
}

export const literalFromMove = ({ cell, digit, places }: Move): string =>
  `${cellName(cell)}${places ? "=" : "<>"}${digit}`;

export const withConclusions = (position: Position, literals: readonly string[]): Position =>
  literals.map(moveFromLiteral).reduce(withMove, position);

/** Puts a clue in the cell, in place of any digit that it holds. The digit 0 takes a clue away. */
export const withClue = (position: Position, cell: number, digit: number): Position => ({
  ...position,
  givens: replaced(position.givens, cell, digit),
  entries: digit ? replaced(position.entries, cell, 0) : position.entries,
});

/** Turns the cell's clue into an entry, or its entry into a clue. */
export const withClueToggled = (position: Position, cell: number): Position => ({
  ...position,
  givens: replaced(position.givens, cell, at(position.entries, cell)),
  entries: replaced(position.entries, cell, at(position.givens, cell)),
});

/** The pairs of cells that see each other and hold the same digit. */
export function clashes(position: Position): [number, number][] {
  return CELLS.flatMap((cell) => {
    const digit = digitAt(position, cell);
    const twins = digit
      ? peersOf(cell).filter((peer) => peer > cell && digitAt(position, peer) === digit)
      : [];
    return twins.map((twin): [number, number] => [cell, twin]);
  });
}

export const filledCount = (position: Position): number =>
  CELLS.filter((cell) => digitAt(position, cell)).length;

export const isSolved = (position: Position): boolean =>
  filledCount(position) === 81 &&
  clashes(position).length === 0 &&
  position.entries.every((digit, cell) => !digit || hasDigit(at(position.allowed, cell), digit));

export const isSamePosition = (first: Position, second: Position): boolean =>
  isSame(first.givens, second.givens) &&
  isSame(first.allowed, second.allowed) &&
  isSame(first.entries, second.entries) &&
  isSame(first.colours, second.colours) &&
  CELLS.every(
    (cell) =>
      marksAt(first, cell) === marksAt(second, cell) && cornersAt(first, cell) === cornersAt(second, cell),
  );

export const isUntouched = (position: Position): boolean => isSamePosition(position, restarted(position));
