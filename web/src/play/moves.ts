/** What the player can do to the game, each with the words that confirm it. */

import { announce } from "../app/notices";
import { game, openAsNew, play, setGame } from "../app/session";
import { redone, undone } from "../game/game";
import { cellName, peersOf, sharedHouse } from "../game/geometry";
import {
  at,
  digitAt,
  filledCount,
  hasUnmarkedCell,
  isSolved,
  type Position,
  restarted,
  withAllMarked,
  withoutMarks,
} from "../game/position";
import { changedCells, cleared, COLOUR_NAMES, type Layer, type Writing, written } from "../game/writing";
import { counted } from "../ui/words";
import { settings } from "./settings";

const placeOf = (cells: readonly number[]): string =>
  cells.length === 1 ? cells.map(cellName).join() : counted(cells.length, "cell");

/** Such as `row 3 already has 5 in r3c1`. */
function obstacle(position: Position, cell: number, digit: number): string | undefined {
  const twin = peersOf(cell).find((peer) => digitAt(position, peer) === digit);
  return twin === undefined
    ? undefined
    : `${sharedHouse(cell, twin) ?? ""} already has ${digit} in ${cellName(twin)}`;
}

function whyNoMark(position: Position, cells: readonly number[], digit: number): string {
  const [cell] = cells;
  if (cell === undefined || cells.length > 1) return `No mark: none of these cells can hold ${digit}.`;
  if (digitAt(position, cell)) return `Erase ${cellName(cell)} before you mark it.`;
  return `No mark: ${obstacle(position, cell, digit) ?? `the puzzle rules out ${digit} there`}.`;
}

function confirmation({ position, layer, cells, isRemoval }: Writing, digit: number): string {
  const place = placeOf(cells);
  if (layer === "colours")
    return `${isRemoval ? "Removed" : "Added"} ${COLOUR_NAMES[digit - 1] ?? ""} in ${place}.`;
  if (layer !== "entries")
    return `${isRemoval ? "Unmarked" : "Marked"} ${digit} in ${layer === "corners" ? "the corner of " : ""}${place}.`;
  if (isRemoval) return `Erased ${place}.`;
  const clash =
    settings.value.showsClashes && cells.map((cell) => obstacle(position, cell, digit)).find(Boolean);
  return `${digit} in ${place}${clash ? `, but ${clash}` : ""}.`;
}

export function write(layer: Layer, cells: readonly number[], digit: number): void {
  const { position } = game.value;
  const writing = written(position, layer, cells, digit);
  if (writing.cells.length === 0) return announce(whyNoMark(position, cells, digit), true);
  play(writing.position);
  const isFullButWrong =
    layer === "entries" && filledCount(writing.position) === 81 && !isSolved(writing.position);
  if (isFullButWrong) announce("Every cell is filled, but something is wrong. Check can find it.", true);
  else announce(confirmation(writing, digit));
}

export function erase(layer: Layer, cells: readonly number[]): void {
  const { position } = game.value;
  const erasure = cleared(position, layer, cells);
  if (erasure) {
    play(erasure.position);
    announce(`Erased ${placeOf(erasure.cells)}.`);
  } else if (cells.length === 1 && cells.every((cell) => at(position.givens, cell))) {
    announce(`${placeOf(cells)} is a clue, and cannot be changed.`, true);
  } else announce("Nothing to erase.");
}

export function fillOrClearMarks(): void {
  const { position } = game.value;
  const fills = hasUnmarkedCell(position);
  play(fills ? withAllMarked(position) : withoutMarks(position));
  announce(fills ? "Filled in the centre marks." : "Cleared the centre marks.");
}

/** A solved game stays as it is, so playing it again is a new game. */
export function restart(): void {
  const { title, position, source, level } = game.value;
  if (isSolved(position)) return openAsNew(title, restarted(position), { source, level });
  play(restarted(position));
  announce("Back at the start. Undo brings your work back.", true);
}

/** Returns the cells that changed. */
function travel(step: typeof undone, done: string, impossible: string): number[] {
  const before = game.value;
  const after = step(before);
  const cells = changedCells(before.position, after.position);
  setGame(after);
  announce(after === before ? impossible : `${done} in ${placeOf(cells)}.`);
  return cells;
}

export const undo = (): number[] => travel(undone, "Undone", "Nothing to undo.");
export const redo = (): number[] => travel(redone, "Redone", "Nothing to redo.");
