/** Cells are numbered 0 to 80, row by row. A set of digits is a mask whose lowest bit is the digit 1. */

export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const LINES: readonly number[] = DIGITS.map((digit) => digit - 1);
export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const ALL_DIGITS = 0b1_1111_1111;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);
export const cellAt = (row: number, column: number): number => row * 9 + column;

export const maskOf = (digit: number): number => 1 << (digit - 1);
export const hasDigit = (mask: number, digit: number): boolean => (mask & maskOf(digit)) !== 0;
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => hasDigit(mask, digit));

const HOUSE_KINDS = [
  { letter: "r", noun: "row", of: rowOf },
  { letter: "c", noun: "column", of: columnOf },
  { letter: "b", noun: "box", of: boxOf },
];

/** The house that holds both cells, such as `row 3`. */
export function sharedHouse(first: number, second: number): string | undefined {
  const kind = HOUSE_KINDS.find(({ of }) => of(first) === of(second));
  return kind && `${kind.noun} ${kind.of(first) + 1}`;
}

const PEERS = CELLS.map((cell) => CELLS.filter((other) => other !== cell && sharedHouse(cell, other)));

export const peersOf = (cell: number): readonly number[] => PEERS[cell] ?? [];

export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** The cells of a name such as `r4c5`, `r4`, `c5` or `b9`; none for anything else. */
export function cellsNamed(name: string): number[] {
  return CELLS.filter(
    (cell) =>
      name === cellName(cell) || HOUSE_KINDS.some(({ letter, of }) => name === `${letter}${of(cell) + 1}`),
  );
}
