/**
 * A solve for the screen, in up to two parts.
 *
 * `begin` spends little work, which finishes all but the hardest puzzles. Otherwise it gives the first steps, and
 * `finish` solves on from the position that they leave. It does not start again, because a finished solve drops the
 * steps that nothing needed, and the reader may be looking at one. Steps that the reader chose are kept in the same
 * way. The checker always gets the joined record, from the first step on.
 */

import type { Engine, Explanation } from "ninefold";

import { engineLine } from "../game/packing";
import { clashes, type Position } from "../game/position";
import { forEngine, hint } from "./reasoning";
import { positionsOf, type Shaping, type ShownSolve, shownSolve } from "./shown-solve";

/**
 * In the engine's units of work, which are counted and not timed, so that a solve is the same on every device. The
 * first budget finds a step in nearly all of the hardest puzzles, and the second in those that open with a nested net.
 */
const FIRST_BUDGET = 600_000;
const BUDGET_GROWTH = 5;

export interface SolveRequest extends Shaping {
  /** The techniques that are switched off. */
  readonly without: readonly string[];
  /** The record of the steps to start with. */
  readonly kept?: Explanation | undefined;
}

/** A stored choice may name a technique that this release does not have. */
export function knownAmong(engine: Engine, ids: readonly string[]): string[] {
  return engine.techniques().flatMap(({ id }) => (ids.includes(id) ? [id] : []));
}

/** The kept steps, and those that follow within the budget. */
function continued(engine: Engine, request: SolveRequest, budget?: number): Explanation {
  const { kept, without, isShortest } = request;
  const options = { without: knownAmong(engine, without), shortest: isShortest, budget };
  if (!kept) {
    const { position, marks } = forEngine(request);
    return engine.explain(engineLine(position), { ...options, marks });
  }
  const reached = positionsOf(kept, request).at(-1) as Position;
  const rest = engine.explain(engineLine(reached), { ...options, marks: "complete" });
  // That no shorter way leads on from the kept steps says nothing of the whole solve.
  return { ...kept, steps: [...kept.steps, ...rest.steps], outcome: rest.outcome, proved_shortest: false };
}

/** The whole solve if that takes little work, and otherwise at least one step more than is kept. */
export function opening(engine: Engine, request: SolveRequest): Explanation {
  for (let budget = FIRST_BUDGET; ; budget *= BUDGET_GROWTH) {
    const record = continued(engine, request, budget);
    if (record.outcome !== "budget" || record.steps.length > (request.kept?.steps.length ?? 0)) return record;
  }
}

/**
 * Of an unfinished solve, shows the new steps up to the first that is no single: the fewer are shown, the fewer can
 * turn out to have been needless. An extreme solve is slow to check and draw, so it is cut likewise even if finished.
 */
export function shownEarly(engine: Engine, record: Explanation, request: SolveRequest): ShownSolve {
  const catalogue = engine.techniques();
  const techniques = record.steps.map(({ technique }) => catalogue.find(({ id }) => id === technique));
  const isFinished = record.outcome === "solved";
  const isCut = isFinished
    ? techniques.some((each) => each?.level === "extreme")
    : record.outcome === "budget";
  const keptCount = request.kept?.steps.length ?? 0;
  const last = techniques.findIndex((each, index) => index >= keptCount && each?.family !== "singles");
  if (!isCut || last < 0) return shownSolve(engine, record, request);
  const first: Explanation = { ...record, outcome: "budget", steps: record.steps.slice(0, last + 1) };
  return { ...shownSolve(engine, first, request), whole: isFinished ? record : undefined };
}

/** The solve, or its first steps if the whole would be long in coming. */
export function begin(engine: Engine, request: SolveRequest): ShownSolve {
  const { position, marks, isShortest } = request;
  // Only a hint takes digits that clash, and says which of them is wrong.
  if (clashes(position).length > 0) {
    const nothing = { record: undefined, chosen: [], runs: [], uses: [], isShortest };
    return { ...hint(engine, { position, marks }), ...nothing, positions: [position] };
  }
  // The shortest solve's first step is not known before its last.
  return isShortest ? finish(engine, request) : shownEarly(engine, opening(engine, request), request);
}

/** The whole solve, which starts with the kept steps. */
export const finish = (engine: Engine, request: SolveRequest): ShownSolve =>
  shownSolve(engine, continued(engine, request), request);
