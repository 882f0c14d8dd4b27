/**
 * A solve for the screen, in up to two parts.
 *
 * `begin` spends little work, which finishes all but the hardest puzzles. Otherwise it gives the first steps, and
 * `finish` solves on from the position that they leave. It does not start again, because a finished solve drops the
 * steps that nothing needed, and the reader may be looking at one. Steps that the reader chose are kept in the same
 * way. The checker always gets the joined record, from the first step on.
 */

import type { Engine, Explanation, Step, WorkedExample } from "ninefold";

import { cellName, CELLS, DIGITS, hasDigit, maskOf } from "../game/geometry";
import { engineLine } from "../game/packing";
import {
  candidatesAt,
  clashes,
  digitAt,
  lineFromDigits,
  moveFromLiteral,
  type Position,
  withAllMarked,
  withConclusions,
  withoutMarks,
} from "../game/position";
import {
  drawnSteps,
  type Findings,
  forEngine,
  hint,
  type Question,
  rejectionOf,
  remarksOf,
  singlesOf,
} from "./reasoning";

/**
 * In the engine's units of work, which are counted and not timed, so that a solve is the same on every device. The
 * first budget finds a step in nearly all of the hardest puzzles, and the second in those that open with a nested net.
 */
const FIRST_BUDGET = 600_000;
const BUDGET_GROWTH = 5;

/** What a link tells of a step: enough to find it again. */
export interface StepOutline {
  readonly technique: string;
  readonly conclusions: readonly string[];
}

export interface SolveRequest extends Question {
  /** The techniques that are switched off. */
  readonly without: readonly string[];
  readonly isShortest: boolean;
  /** The record of the steps to start with. */
  readonly kept?: Explanation | undefined;
  /** The indexes of those that the reader chose. */
  readonly chosen: readonly number[];
  /** The step to start with, if none is kept. */
  readonly linked?: StepOutline | undefined;
}

/** Singles that follow one another, with one picture of them all. `end` is the index after the last. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly svg: string;
}

export interface TechniqueUse {
  readonly id: string;
  readonly name: string;
  /** Singles, Locked Candidates and subsets, which the shortest solve does not count. */
  readonly isBasic: boolean;
  readonly indexes: readonly number[];
}

export interface ShownSolve extends Findings {
  /** Nothing, if digits clash. Its outcome is `budget` for as long as only the first steps are known. */
  readonly record: Explanation | undefined;
  /** The finished record, if it is known although only its first steps are shown. */
  readonly whole?: Explanation | undefined;
  /** The position before each step, and that after the last, with all their candidates marked. */
  readonly positions: readonly Position[];
  readonly chosen: readonly number[];
  readonly isShortest: boolean;
  readonly runs: readonly Run[];
  /** The hardest first. */
  readonly uses: readonly TechniqueUse[];
}

/** A stored choice may name a technique that this release does not have. */
export function knownAmong(engine: Engine, ids: readonly string[]): string[] {
  return engine.techniques().flatMap(({ id }) => (ids.includes(id) ? [id] : []));
}

function positionsOf(record: Explanation, question: Question): Position[] {
  const { position } = forEngine(question);
  let last = withAllMarked(record.marks === "partial" ? withoutMarks(position) : position);
  return [last, ...record.steps.map(({ conclusions }) => (last = withConclusions(last, conclusions)))];
}

/** Each drawing reads its whole record, so a step of a long solve is drawn from a record of its own. */
function recordOfOne({ origin }: Explanation, position: Position, step: Step): WorkedExample {
  const digits = CELLS.map((cell) => digitAt(position, cell));
  const candidates = digits.flatMap((filled, cell) => {
    const live = filled ? maskOf(filled) : candidatesAt(position, cell);
    return DIGITS.map((digit) => (hasDigit(live, digit) ? digit : 0));
  });
  const grids = { puzzle: lineFromDigits(digits), candidates: lineFromDigits(candidates) };
  return { ...grids, version: 1, origin, solutions: 1, complete: true, steps: [step] };
}

/** For the picture alone: a step that makes the placements of all the singles. */
function asOneStep(first: Step, singles: readonly Step[]): Step {
  const conclusions = singles.flatMap((step) => step.conclusions);
  const marks = conclusions
    .map(moveFromLiteral)
    .map(({ cell, digit }) => ({ role: "placed" as const, digit, cells: [cellName(cell)] }));
  const text = conclusions.join(", ");
  return { ...first, title: "Singles", text, conclusions, proof: [], picture: { houses: [], marks } };
}

/** The stretches of two or more steps that can be folded. */
function stretchesOf(canFold: readonly boolean[]): { start: number; end: number }[] {
  return canFold.flatMap((_, start) => {
    if (canFold[start - 1] || !canFold[start] || !canFold[start + 1]) return [];
    return [{ start, end: [...canFold, false].indexOf(false, start) }];
  });
}

function shown(engine: Engine, record: Explanation, request: SolveRequest): ShownSolve {
  const { chosen, isShortest } = request;
  const singles = singlesOf(engine);
  const positions = record.solutions === 1 ? positionsOf(record, request) : [request.position];
  const alone = (step: Step, index: number): WorkedExample =>
    recordOfOne(record, positions[index] as Position, step);
  const rejection = record.steps.length > 0 ? rejectionOf(engine, record) : undefined;
  const steps = record.steps
    .flatMap((step, index) => drawnSteps(engine, alone(step, index), singles))
    .map((step) => ({ ...step, rejection }));

  // If singles are all that the puzzle takes, they are what the reader came to see.
  const isAllSingles = record.outcome === "solved" && steps.every(({ isSingle }) => isSingle);
  const canFold = steps.map(({ isSingle }, index) => isSingle && !isAllSingles && !chosen.includes(index));
  const runs = stretchesOf(canFold).map(({ start, end }) => {
    const step = asOneStep(record.steps[start] as Step, record.steps.slice(start, end));
    return { start, end, svg: engine.svg(alone(step, start), { step: 0 }) };
  });

  const uses = engine.techniques().flatMap(({ id, name, level }) => {
    const indexes = record.steps.flatMap(({ technique }, index) => (technique === id ? [index] : []));
    return indexes.length > 0 ? [{ id, name, isBasic: level === "easy" || level === "medium", indexes }] : [];
  });
  const remarks = remarksOf(record, forEngine(request).position);
  return { ...remarks, steps, record, positions, chosen, isShortest, runs, uses: uses.reverse() };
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
function opening(engine: Engine, request: SolveRequest): Explanation {
  for (let budget = FIRST_BUDGET; ; budget *= BUDGET_GROWTH) {
    const record = continued(engine, request, budget);
    if (record.outcome !== "budget" || record.steps.length > (request.kept?.steps.length ?? 0)) return record;
  }
}

/**
 * Of an unfinished solve, shows the new steps up to the first that is no single: the fewer are shown, the fewer can
 * turn out to have been needless. An extreme solve is slow to check and draw, so it is cut likewise even if finished.
 */
function shownEarly(engine: Engine, record: Explanation, request: SolveRequest): ShownSolve {
  const catalogue = engine.techniques();
  const techniques = record.steps.map(({ technique }) => catalogue.find(({ id }) => id === technique));
  const isFinished = record.outcome === "solved";
  const isCut = isFinished
    ? techniques.some((each) => each?.level === "extreme")
    : record.outcome === "budget";
  const keptCount = request.kept?.steps.length ?? 0;
  const last = techniques.findIndex((each, index) => index >= keptCount && each?.family !== "singles");
  if (!isCut || last < 0) return shown(engine, record, request);
  const first: Explanation = { ...record, outcome: "budget", steps: record.steps.slice(0, last + 1) };
  return { ...shown(engine, first, request), whole: isFinished ? record : undefined };
}

function beginAtLinked(engine: Engine, request: SolveRequest, linked: StepOutline): ShownSolve {
  const isLinked = ({ technique, conclusions }: Step): boolean =>
    technique === linked.technique && linked.conclusions.every((literal) => conclusions.includes(literal));
  const usual = opening(engine, request);
  if (usual.solutions !== 1) return shown(engine, usual, request);
  if (usual.steps.slice(0, 1).some(isLinked)) return shownEarly(engine, usual, { ...request, chosen: [0] });

  const only = knownAmong(engine, [linked.technique]);
  const line = engineLine(positionsOf(usual, request)[0] as Position);
  const step = only.length > 0 && engine.steps(line, { only }).steps.find(isLinked);
  if (step) return begin(engine, { ...request, kept: { ...usual, steps: [step] }, chosen: [0] });
  const caution = "The link's step is not among those on offer. The solve starts from its position.";
  return shownEarly(engine, { ...usual, caution }, request);
}

/** The solve, or its first steps if the whole would be long in coming. */
export function begin(engine: Engine, request: SolveRequest): ShownSolve {
  const { position, marks, kept, linked, isShortest } = request;
  // Only a hint takes digits that clash, and says which of them is wrong.
  if (clashes(position).length > 0) {
    const nothing = { record: undefined, chosen: [], runs: [], uses: [], isShortest };
    return { ...hint(engine, { position, marks }), ...nothing, positions: [position] };
  }
  if (linked && !kept) return beginAtLinked(engine, request, linked);
  // The shortest solve's first step is not known before its last.
  return isShortest ? finish(engine, request) : shownEarly(engine, opening(engine, request), request);
}

/** The whole solve, which starts with the kept steps. */
export const finish = (engine: Engine, request: SolveRequest): ShownSolve =>
  shown(engine, continued(engine, request), request);
