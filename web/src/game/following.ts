/**
 * Following a hint, by hand or a step at a time.
 *
 * A hint is worked out once, for the position that it was asked in. Which of its moves are made is not recorded but
 * read off the present position, so it stays right through undo, redo and moves in any order.
 */

import { CELLS, hasDigit } from "./geometry";
import {
  at,
  candidatesAt,
  digitAt,
  legalAt,
  marksAt,
  type Move,
  type Position,
  withCellMarked,
  withEntry,
  withMove,
} from "./position";

export interface RouteStep {
  readonly moves: readonly Move[];
  /** The cells whose candidates the step reasons about or removes. */
  readonly needsMarksIn: readonly number[];
}

/** The steps of a hint, and the player's progress in giving them their marks. */
export interface Route {
  readonly steps: readonly RouteStep[];
  /** Whether the steps start from the player's marks. If not, those are jottings, in which a gap means nothing. */
  readonly buildsOnMarks: boolean;
  /** The cells that have been given their marks. From then on a gap there is a removal. */
  readonly marked: readonly number[];
}

function believedAt(position: Position, { buildsOnMarks, marked }: Route, cell: number): number {
  return (buildsOnMarks || marked.includes(cell) ? candidatesAt : legalAt)(position, cell);
}

export function isMade(position: Position, route: Route, { cell, digit, places }: Move): boolean {
  if (digitAt(position, cell) === digit) return places;
  return !places && !hasDigit(believedAt(position, route, cell), digit);
}

export const isStepMade = (position: Position, route: Route, index: number): boolean =>
  route.steps[index]?.moves.every((move) => isMade(position, route, move)) ?? false;

/** The first step from `index` on that has a move left, or else the last. */
export function firstUnmade(position: Position, route: Route, index: number): number {
  const found = route.steps.findIndex((_, other) => other >= index && !isStepMade(position, route, other));
  return found < 0 ? route.steps.length - 1 : found;
}

/** Whether the player has undone or changed a digit that the hint started from. */
export const hasLostDigit = (start: Position, position: Position): boolean =>
  start.entries.some((digit, cell) => digit > 0 && digit !== at(position.entries, cell));

/** Gives their marks to the cells that the steps up to `index` need. No other cell changes. */
export function withMarksFor(position: Position, route: Route, index: number): [Position, Route] {
  const needed = new Set(route.steps.slice(0, index + 1).flatMap((step) => step.needsMarksIn));
  const lacking = [...needed].filter((cell) => believedAt(position, route, cell) !== marksAt(position, cell));
  return [
    lacking.reduce(withCellMarked, position),
    { ...route, marked: [...new Set([...route.marked, ...needed])] },
  ];
}

function withMoveMade(position: Position, route: Route, move: Move): Position {
  if (isMade(position, route, move)) return position;
  // The player may have entered the very digit that is to go.
  return withMove(withEntry(position, move.cell, 0), move);
}

/** Makes the moves of the step, and those that are left of the steps before it, on which it relies. */
export function withStepsMade(position: Position, route: Route, index: number): [Position, Route] {
  const [marked, further] = withMarksFor(position, route, index);
  const moves = route.steps.slice(0, index + 1).flatMap((step) => step.moves);
  return [moves.reduce((sofar, move) => withMoveMade(sofar, further, move), marked), further];
}

/** What a step's picture shows: the present position with all its candidates, after the steps before that one. */
export function picturedPosition(position: Position, route: Route, index: number): Position {
  const full: Position = { ...position, marks: CELLS.map((cell) => believedAt(position, route, cell)) };
  const earlier = route.steps.slice(0, index).flatMap((step) => step.moves);
  return earlier.reduce((sofar, move) => withMoveMade(sofar, { ...route, buildsOnMarks: true }, move), full);
}
