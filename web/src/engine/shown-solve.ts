/** The record of a solve, made ready for the screen. */

import type { Engine, Explanation, Step, WorkedExample } from "ninefold";

import { cellName } from "../game/geometry";
import {
  moveFromLiteral,
  type Position,
  withAllMarked,
  withConclusions,
  withoutMarks,
} from "../game/position";
import { gridsOf } from "./grids";
import {
  drawnSteps,
  type Findings,
  forEngine,
  type Question,
  rejectionOf,
  remarksOf,
  singlesOf,
} from "./reasoning";

/** Where a solve starts, and how the reader has shaped it. */
export interface Shaping extends Question {
  readonly isShortest: boolean;
  /** The indexes of the steps that the reader chose. */
  readonly chosen: readonly number[];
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

/** The position before each of the record's steps, and that after the last. */
export function positionsOf(record: Explanation, question: Question): Position[] {
  const { position } = forEngine(question);
  let last = withAllMarked(record.marks === "partial" ? withoutMarks(position) : position);
  return [last, ...record.steps.map(({ conclusions }) => (last = withConclusions(last, conclusions)))];
}

/** Each drawing reads its whole record, so a step of a long solve is drawn from a record of its own. */
function recordOfOne({ origin }: Explanation, position: Position, step: Step): WorkedExample {
  return { ...gridsOf(position), version: 1, origin, solutions: 1, complete: true, steps: [step] };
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

/** Hands the whole record to the checker, and draws its steps. */
export function shownSolve(engine: Engine, record: Explanation, request: Shaping): ShownSolve {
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
