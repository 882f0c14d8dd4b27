/** What a digit, or the eraser, does to several cells at once. */

import { CELLS, hasDigit, maskOf, sharedHouse } from "./geometry";
import {
  at,
  cornersAt,
  legalAt,
  marksAt,
  type Position,
  replaced,
  withEntry,
  withMarkToggled,
} from "./position";

/** The parts of a position that the player writes in, in the order in which the eraser takes them. */
export const LAYERS = ["entries", "marks", "corners", "colours"] as const;
export type Layer = (typeof LAYERS)[number];

/** The colours that the digits 1 to 9 stand for. */
export const COLOUR_NAMES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

/** What the player sees of a layer in a cell, as a mask. */
function shown(position: Position, layer: Layer, cell: number): number {
  switch (layer) {
    case "entries":
      return at(position.entries, cell) && maskOf(at(position.entries, cell));
    case "marks":
      return marksAt(position, cell);
    case "corners":
      return cornersAt(position, cell);
    case "colours":
      return at(position.colours, cell);
  }
}

function accepts(position: Position, layer: Layer, cell: number, digit: number): boolean {
  if (layer === "colours") return true;
  return layer === "entries" ? !at(position.givens, cell) : hasDigit(legalAt(position, cell), digit);
}

function withToggled(position: Position, layer: Layer, cell: number, digit: number): Position {
  if (layer === "entries") return withEntry(position, cell, at(position.entries, cell) === digit ? 0 : digit);
  if (layer === "marks") return withMarkToggled(position, cell, digit);
  return { ...position, [layer]: replaced(position[layer], cell, at(position[layer], cell) ^ maskOf(digit)) };
}

export interface Writing {
  readonly position: Position;
  readonly layer: Layer;
  /** The cells that changed. There are none if no cell could take the digit. */
  readonly cells: readonly number[];
  readonly isRemoval: boolean;
}

/**
 * Writes the digit in those of the cells that can take it, or takes it back if they all have it. Cells that see each
 * other cannot all hold one digit, so an entry in such cells is taken to mean a centre mark.
 */
export function written(
  position: Position,
  layer: Layer,
  selected: readonly number[],
  digit: number,
): Writing {
  const open = selected.filter((cell) => accepts(position, layer, cell, digit));
  const lacking = open.filter((cell) => !hasDigit(shown(position, layer, cell), digit));
  const isRemoval = lacking.length === 0;
  if (layer === "entries" && !isRemoval && haveSharedHouse(open))
    return written(position, "marks", open, digit);
  const cells = isRemoval ? open : lacking;
  const next = cells.reduce((sofar, cell) => withToggled(sofar, layer, cell, digit), position);
  return { position: next, layer, cells, isRemoval };
}

const haveSharedHouse = (cells: readonly number[]): boolean =>
  cells.some((cell) => cells.some((other) => other < cell && sharedHouse(cell, other)));

/** Clears one layer of the cells: `first` if they show anything of it, or else the next that they do. */
export function cleared(position: Position, first: Layer, selected: readonly number[]): Writing | undefined {
  for (const layer of [first, ...LAYERS]) {
    const cells = selected.filter((cell) => shown(position, layer, cell));
    if (cells.length === 0) continue;
    const values = position[layer].map((value, cell) => (cells.includes(cell) ? 0 : value));
    return { position: { ...position, [layer]: values }, layer, cells, isRemoval: true };
  }
  return undefined;
}

/** The cells that a move was made in, without those whose marks it merely hid or uncovered. */
export function changedCells(before: Position, after: Position): number[] {
  const byLayer = LAYERS.map((layer) =>
    CELLS.filter((cell) => shown(before, layer, cell) !== shown(after, layer, cell)),
  );
  return byLayer.find(({ length }) => length > 0) ?? [];
}
