/** Which cells are selected, what a digit writes, and so what a key or a tap does. It outlasts a visit to another view. */

import { signal } from "@preact/signals";

import { announce } from "../app/notices";
import { game } from "../app/session";
import type { Gesture } from "../board/use-drag";
import { cellName, CELLS } from "../game/geometry";
import { at, digitAt } from "../game/position";
import { dragged, extended, only, toggled } from "../game/selection";
import type { Layer } from "../game/writing";
import { erase, redo, undo, write } from "./moves";
import { choose, settings } from "./settings";

/** The layers that the keypad can write in, in the order of their buttons. */
export const MODES = [
  { layer: "entries", name: "Digit", verb: "Enter", icon: "digit", key: "Z" },
  { layer: "corners", name: "Corner", verb: "Corner mark", icon: "corners", key: "X" },
  { layer: "marks", name: "Centre", verb: "Mark", icon: "centre", key: "V" },
  { layer: "colours", name: "Colour", verb: "Colour", icon: "drop", key: "B" },
] as const;

type Mode = (typeof MODES)[number];

export const mode = signal<Mode>(MODES[0]);
export const selection = signal(only(40));
/** Whether a plain tap adds to the selection, as one with Shift does. */
export const isSelectingSeveral = signal(false);
/** The digit that was chosen on the keypad, or 0. It is lit, and with digit-first entry a tap on a cell writes it. */
export const heldDigit = signal(0);

export function setMode(layer: Layer): void {
  mode.value = MODES.find((other) => other.layer === layer) ?? MODES[0];
  announce(`${mode.value.name} mode.`);
}

export const nextMode = (): void => setMode(MODES[MODES.indexOf(mode.value) + 1]?.layer ?? "entries");

export const togglePencil = (): void => setMode(mode.value.layer === "entries" ? "marks" : "entries");

export function toggleSelectingSeveral(): void {
  isSelectingSeveral.value = !isSelectingSeveral.value;
  if (!isSelectingSeveral.value) selection.value = only(selection.value.cursor);
  announce(isSelectingSeveral.value ? "Selecting several cells." : "Selecting one cell.");
}

export function toggleDigitFirst(): void {
  const isOn = !settings.value.isDigitFirst;
  choose("isDigitFirst", isOn);
  heldDigit.value = 0;
  isSelectingSeveral.value = false;
  announce(
    isOn ? "Digit first: choose a digit, then its cells." : "Cell first: choose a cell, then its digit.",
    true,
  );
}

/** While several cells are being selected, a tap must not write, so the digit comes last even with digit-first entry. */
export const isDigitFirst = (): boolean => settings.value.isDigitFirst && !isSelectingSeveral.value;

export function selectAll(): void {
  selection.value = { ...selection.value, cells: CELLS };
  announce("Selected all cells.");
}

export function selectNone(): void {
  selection.value = { ...selection.value, cells: [] };
  heldDigit.value = 0;
}

let lastGame: string | undefined;

/** Another game starts with one cell selected, and with digits on the keypad. */
export function resetInput(gameId: string): void {
  if (gameId === lastGame) return;
  lastGame = gameId;
  [mode.value, selection.value, isSelectingSeveral.value, heldDigit.value] = [MODES[0], only(40), false, 0];
}

export function moveCursor(cell: number): void {
  selection.value = isSelectingSeveral.value ? { ...selection.value, cursor: cell } : only(cell);
}

export function select(cell: number, gesture: Gesture): void {
  const ways = {
    press: isSelectingSeveral.value ? toggled : undefined,
    toggle: toggled,
    drag: dragged,
    extend: extended,
  };
  selection.value = ways[gesture]?.(selection.value, cell) ?? only(cell);
  // A filled cell lights its own digit.
  if (digitAt(game.value.position, cell)) heldDigit.value = 0;
}

function hold(digit: number, preface = ""): void {
  heldDigit.value = heldDigit.value === digit ? 0 : digit;
  announce(`${preface}${digit} is ${heldDigit.value ? "lit" : "no longer lit"}.`);
}

/** A digit from the keypad or the keyboard. Where it cannot be written, it is lit. `layer` overrules the mode. */
export function pressDigit(digit: number, layer?: Layer): void {
  const { cells, cursor } = selection.value;
  const target = layer ?? mode.value.layer;
  if (cells.length === 0 || (isDigitFirst() && !layer)) return hold(digit);
  if (target !== "colours" && cells.every((cell) => at(game.value.position.givens, cell)))
    return hold(digit, `${cellName(cursor)} is a clue. `);
  if (target === "entries" && !isDigitFirst()) heldDigit.value = 0;
  write(target, cells, digit);
}

/** With digit-first entry, a tap on a cell writes the held digit there. One on a clue takes up the clue's digit. */
export function pressCell(cell: number): void {
  const clue = at(game.value.position.givens, cell);
  if (clue && mode.value.layer !== "colours") hold(clue);
  else if (heldDigit.value) write(mode.value.layer, [cell], heldDigit.value);
}

export const eraseSelected = (): void => erase(mode.value.layer, selection.value.cells);

/** A move over much of the board, such as filling in the marks, is no place to go to. */
function goTo(cells: readonly number[]): void {
  const [cursor] = cells;
  if (cursor !== undefined && cells.length <= 9) selection.value = { cells, cursor };
}

export const undoAndSelect = (): void => goTo(undo());
export const redoAndSelect = (): void => goTo(redo());
