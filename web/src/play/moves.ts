/** What the player can do to the game, each with the words that confirm it. */

import { announce } from "../app/notices";
import { game, play, setGame } from "../app/session";
import { redone, undone } from "../game/game";
import { CELLS, cellName, hasDigit, peersOf, sharedHouse } from "../game/geometry";
import {
  at,
  digitAt,
  erased,
  hasUnmarkedCell,
  legalAt,
  marksAt,
  type Position,
  restarted,
  withAllMarked,
  withEntry,
  withMarkToggled,
  withoutMarks,
} from "../game/position";
import { counted } from "../ui/words";

/** Such as `row 3 already has a 5, in r3c1`. */
function obstacle(position: Position, cell: number, digit: number): string | undefined {
  const twin = peersOf(cell).find((peer) => digitAt(position, peer) === digit);
  return twin === undefined
    ? undefined
    : `${sharedHouse(cell, twin) ?? ""} already has ${digit} in ${cellName(twin)}`;
}

function refusesClue(cell: number): boolean {
  const isClue = at(game.value.position.givens, cell) > 0;
  if (isClue) announce(`${cellName(cell)} is a clue, and cannot be changed.`, true);
  return isClue;
}

export function erase(cell: number): void {
  if (refusesClue(cell)) return;
  play(erased(game.value.position, cell));
  announce(`Erased ${cellName(cell)}.`);
}

export function enter(cell: number, digit: number): void {
  const { position } = game.value;
  if (refusesClue(cell)) return;
  if (at(position.entries, cell) === digit) return erase(cell);
  play(withEntry(position, cell, digit));
  const clash = obstacle(position, cell, digit);
  announce(`${digit} in ${cellName(cell)}${clash ? `, but ${clash}` : ""}.`);
}

export function mark(cell: number, digit: number): void {
  const { position } = game.value;
  if (refusesClue(cell)) return;
  if (digitAt(position, cell)) return announce(`Erase ${cellName(cell)} before you mark it.`, true);
  if (!hasDigit(legalAt(position, cell), digit)) {
    return announce(
      `No mark: ${obstacle(position, cell, digit) ?? `the puzzle rules out ${digit} there`}.`,
      true,
    );
  }
  play(withMarkToggled(position, cell, digit));
  announce(
    `${hasDigit(marksAt(position, cell), digit) ? "Unmarked" : "Marked"} ${digit} in ${cellName(cell)}.`,
  );
}

export function fillOrClearMarks(): void {
  const { position } = game.value;
  const fills = hasUnmarkedCell(position);
  play(fills ? withAllMarked(position) : withoutMarks(position));
  announce(fills ? "Filled in the pencil marks." : "Cleared the pencil marks.");
}

export function restart(): void {
  play(restarted(game.value.position));
  announce("Back at the start. Undo brings your work back.", true);
}

function travel(step: typeof undone, done: string, impossible: string): void {
  const before = game.value;
  const after = step(before);
  if (after === before) return announce(impossible);
  setGame(after);
  const changed = (read: typeof digitAt): number[] =>
    CELLS.filter((cell) => read(before.position, cell) !== read(after.position, cell));
  const cells = [changed(digitAt), changed(marksAt)].find(({ length }) => length > 0) ?? [];
  announce(`${done} in ${cells.length === 1 ? cells.map(cellName).join() : counted(cells.length, "cell")}.`);
}

export const undo = (): void => travel(undone, "Undone", "Nothing to undo.");
export const redo = (): void => travel(redone, "Redone", "Nothing to redo.");
