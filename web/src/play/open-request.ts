/** The open hint or check. It outlasts a visit to another view, such as the hint's lesson. */

import { computed, signal } from "@preact/signals";

import { announce, hush } from "../app/notices";
import { amendGame, game, play, setGame } from "../app/session";
import { firstUnmade, type Route, withMarksFor, withStepsMade } from "../game/following";
import { undone } from "../game/game";
import type { Position } from "../game/position";
import { counted } from "../ui/words";
import { afterMove, doseOf, newRequest, NUDGES, type Request } from "./request";

const latest = signal<Request | undefined>(undefined);

export const openRequest = computed(() =>
  latest.value?.gameId === game.value.id ? latest.value : undefined,
);

export function putAway(): void {
  latest.value = undefined;
}

export function ask(kind: Request["kind"], cell?: string): void {
  const tally = kind === "hint" ? "hintsUsed" : "checksUsed";
  amendGame(game.peek().id, (kept) => ({ ...kept, [tally]: kept[tally] + 1 }));
  // On a phone a passing message lies where the answer is about to appear.
  hush();
  latest.value = newRequest(kind, game.peek(), cell);
}

/** Makes a move of the hint's own, which is one move to undo. */
function change(request: Request, [position, { marked }]: [Position, Route]): Request {
  play(position);
  return { ...request, marked, seen: game.peek().position };
}

/** Shows a stage, or a step with the marks that it needs. */
export function show(request: Request, depth: number): void {
  const dose = doseOf({ ...request, depth });
  if (dose?.kind !== "step") {
    latest.value = { ...request, depth };
    return;
  }
  const before = game.peek().position;
  const next = change({ ...request, depth }, withMarksFor(before, dose.route, dose.index));
  latest.value = { ...next, hasAddedMarks: request.hasAddedMarks || next.seen !== before };
}

export function applyStep(request: Request, route: Route, index: number): void {
  const [position, further] = withStepsMade(game.peek().position, route, index);
  const isLast = index === route.steps.length - 1;
  if (isLast) {
    play(position);
    putAway();
  } else {
    const next = firstUnmade(position, further, index + 1);
    latest.value = { ...change(request, withMarksFor(position, further, next)), depth: NUDGES + next };
  }
  announce(isLast ? "Applied the hint." : `Applied step ${index + 1}.`);
}

export function mend(position: Position): void {
  play(position);
  putAway();
  announce("Put right.", true);
}

export function goBack(moves: number): void {
  setGame(Array.from({ length: moves }).reduce(undone, game.peek()));
  putAway();
  announce(`Went back ${counted(moves, "move")}. Redo brings ${moves === 1 ? "it" : "them"} back.`, true);
}

/** Brings the request up to date with the game. While the engine `isBusy`, a move waits for its answer. */
export function keepUp(request: Request, isBusy: boolean): void {
  const { position, marksReading } = game.peek();
  if (request.marks !== marksReading) {
    // Another reading of the marks gives another hint, which starts from its first stage.
    latest.value = newRequest(request.kind, game.peek(), request.cell);
    return;
  }
  if (request.seen === position || isBusy) return;
  const next = afterMove(request, position);
  if (typeof next === "string") {
    putAway();
    if (next === "followed" && request.depth < NUDGES) announce("You found it.", true);
  } else if (next.depth > request.depth) show(next, next.depth);
  else latest.value = next;
}
