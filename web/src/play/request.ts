/** The hint or check that the player has asked for, how far it has got, and what a move does to it. */

import type { Marks } from "ninefold";

import type { Diagnosis } from "../engine/diagnosis";
import type { Checked } from "../engine/mistakes";
import type { ShownHint, ShownStep } from "../engine/reasoning";
import { firstUnmade, hasLostDigit, isMade, isStepMade, type Route } from "../game/following";
import type { Position } from "../game/position";

/** The stages before the conclusion. After them the steps are shown whole, one at a time. */
export const NUDGES = 3;

export interface Request {
  readonly kind: "hint" | "check";
  readonly gameId: string;
  /** The position that the engine is asked about. */
  readonly start: Position;
  readonly marks: Marks;
  readonly cell: string | undefined;
  /** The engine's answer, once the player has acted on it. */
  readonly answer: ShownHint | Checked | undefined;
  /** How many times the player has asked for more. */
  readonly depth: number;
  /** The position that `depth` was last brought up to date with. */
  readonly seen: Position;
  /** The cells that the hint has given their marks. */
  readonly marked: readonly number[];
  /** Whether that changed any of them. */
  readonly hasAddedMarks: boolean;
}

interface OnRoute {
  readonly hint: ShownHint;
  readonly route: Route;
  readonly index: number;
}

/** What the hint says at present. */
export type Dose =
  /** `isLocated`: the player has asked where the mistakes are. */
  | { readonly kind: "diagnosis"; readonly diagnosis: Diagnosis; readonly isLocated: boolean }
  | { readonly kind: "all-right"; readonly coversMarks: boolean }
  | ({ readonly kind: "nudge" } & OnRoute)
  | ({ readonly kind: "step"; readonly step: ShownStep } & OnRoute);

export function newRequest(
  kind: Request["kind"],
  { id, position, marksReading }: { id: string; position: Position; marksReading: Marks },
  cell?: string,
): Request {
  return {
    kind,
    gameId: id,
    start: position,
    marks: marksReading,
    cell,
    answer: undefined,
    depth: 0,
    seen: position,
    marked: [],
    hasAddedMarks: false,
  };
}

export function doseOf({ answer, depth, marked }: Request): Dose | undefined {
  if (!answer) return undefined;
  if (answer.diagnosis) return { kind: "diagnosis", diagnosis: answer.diagnosis, isLocated: depth > 0 };
  if (!("route" in answer)) return { kind: "all-right", coversMarks: answer.buildsOnMarks };
  const route = { steps: answer.route, buildsOnMarks: answer.buildsOnMarks, marked };
  const step = answer.steps[depth - NUDGES];
  return step
    ? { kind: "step", hint: answer, route, index: depth - NUDGES, step }
    : { kind: "nudge", hint: answer, route, index: depth };
}

/** Whether all that the hint asks of the player is to look, or to enter a digit. */
export const asksOnlyForDigits = (dose: Dose | undefined): boolean =>
  dose?.kind === "nudge" ||
  (dose?.kind === "step" && !!dose.route.steps[dose.index]?.moves.some(({ places }) => places));

/** The step to show after a move: one that the move undid, or the next if it completed this one. */
function stepAfter(before: Position, after: Position, route: Route, index: number): number {
  const changed = (step: number, from: Position, to: Position): boolean =>
    isStepMade(from, route, step) && !isStepMade(to, route, step);
  const undone = route.steps.findIndex((_, step) => step < index && changed(step, before, after));
  if (undone >= 0) return undone;
  return changed(index, after, before) ? firstUnmade(after, route, index) : index;
}

/** What becomes of an answered request when the position changes. */
export function afterMove(request: Request, position: Position): Request | "followed" | "outdated" {
  const dose = doseOf(request);
  if (!dose || dose.kind === "all-right") return "outdated";
  if (dose.kind === "diagnosis") {
    // The mistakes stay listed while the player takes them out by hand.
    if (dose.diagnosis.mistakes.length === 0) return "outdated";
    return { ...request, kind: "check", start: position, seen: position, answer: undefined };
  }
  if (hasLostDigit(request.start, position)) return "outdated";
  const { route, index } = dose;
  if (isStepMade(position, route, route.steps.length - 1)) return "followed";
  if (dose.kind === "step")
    return { ...request, seen: position, depth: NUDGES + stepAfter(request.seen, position, route, index) };
  // A player who was only nudged cannot know of the moves that go with the digit.
  const hasFoundDigit = route.steps
    .at(-1)
    ?.moves.some((move) => move.places && isMade(position, route, move));
  return hasFoundDigit ? "followed" : { ...request, seen: position };
}
