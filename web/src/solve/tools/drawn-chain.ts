/** A chain that is drawn a candidate at a time. Its links alternate, and the first is strong. */

import { cellName, columnOf, rowOf } from "../../game/geometry";

/** One candidate, or a group of one digit. */
export interface ChainNode {
  readonly digit: number;
  readonly cells: readonly number[];
}

export type DrawnChain = readonly ChainNode[];

/** Whether the link that leads to the node at `index` is strong. */
export const isStrongBefore = (index: number): boolean => index % 2 === 1;

/** Adds a node, or with `joinsGroup` a cell to the last node. The last candidate again takes that back. */
export function withCandidate(
  chain: DrawnChain,
  cell: number,
  digit: number,
  joinsGroup: boolean,
): DrawnChain {
  const last = chain.at(-1);
  if (last?.digit === digit && last.cells.at(-1) === cell) return withoutLast(chain);
  if (!joinsGroup || last?.digit !== digit) return [...chain, { digit, cells: [cell] }];
  return last.cells.includes(cell) ? chain : [...chain.slice(0, -1), { digit, cells: [...last.cells, cell] }];
}

export function withoutLast(chain: DrawnChain): DrawnChain {
  const last = chain.at(-1);
  const shorter = last && last.cells.length > 1 ? [{ ...last, cells: last.cells.slice(0, -1) }] : [];
  return [...chain.slice(0, -1), ...shorter];
}

export const eurekaOf = (chain: DrawnChain): string =>
  chain
    .map(({ digit, cells }, index) => {
      const link = index === 0 ? "" : isStrongBefore(index) ? " = " : " - ";
      return `${link}(${digit})${cells.map(cellName).join()}`;
    })
    .join("");

/** The geometry of the engine's pictures, as docs/pictures.md gives it. */
export const PICTURE_SIDE = 600;
const CELL_SIDE = 60;
const CANDIDATE_SPACING = 19;

export type Point = readonly [x: number, y: number];

export const spotOf = (cell: number, digit: number): Point => [
  CELL_SIDE * (columnOf(cell) + 1) + CANDIDATE_SPACING * (((digit - 1) % 3) - 1),
  CELL_SIDE * (rowOf(cell) + 1) + CANDIDATE_SPACING * (Math.floor((digit - 1) / 3) - 1),
];

/** Which of the cell's digits is drawn nearest to the point. */
export function nearestDigit(cell: number, digits: readonly number[], [x, y]: Point): number | undefined {
  const distance = (digit: number): number => {
    const [spotX, spotY] = spotOf(cell, digit);
    return Math.hypot(spotX - x, spotY - y);
  };
  return [...digits].sort((first, second) => distance(first) - distance(second))[0];
}
