/** Finds the step of a link again. A link is not trusted: the engine makes the step anew, and the checker sees it. */

import { type Engine, NinefoldError, type Step } from "ninefold";

import { engineLine } from "../game/packing";
import { clashes, type Position } from "../game/position";
import { fullEngine } from "./opening";
import { positionsOf, type ShownSolve, shownSolve } from "./shown-solve";
import { begin, knownAmong, opening, shownEarly, type SolveRequest } from "./solving";

/** What a link tells of a step: enough to find it again. */
export interface StepOutline {
  readonly technique: string;
  readonly conclusions: readonly string[];
  /** It tells apart the chains that come to the same, and brings back one that is not on offer. */
  readonly notation?: string | undefined;
}

const NOT_FOUND = "The link's step is not among those on offer. The solve starts from its position.";

const concludesAll = (step: Step, { conclusions }: StepOutline): boolean =>
  conclusions.every((literal) => step.conclusions.includes(literal));

const isLike = (step: Step, linked: StepOutline): boolean =>
  step.technique === linked.technique && concludesAll(step, linked);

const isVeryStep = (step: Step, linked: StepOutline): boolean =>
  isLike(step, linked) && step.notation === (linked.notation ?? step.notation);

/** Nothing, if the notation is no valid chain, or if the judge of chains cannot be loaded. */
async function judgedChain(line: string, linked: StepOutline): Promise<Step | undefined> {
  if (!linked.notation) return undefined;
  try {
    return (await fullEngine()).check(line, linked.notation).steps.find((step) => concludesAll(step, linked));
  } catch (error) {
    if (error instanceof NinefoldError) return undefined;
    throw error;
  }
}

/** The very step if it can be had, and otherwise one of its technique that does as much. */
async function findStep(engine: Engine, line: string, linked: StepOutline): Promise<Step | undefined> {
  const only = knownAmong(engine, [linked.technique]);
  const offered = only.length > 0 ? engine.steps(line, { only }).steps : [];
  const isVery = (step: Step): boolean => isVeryStep(step, linked);
  // Which of a technique's chains are listed depends on the techniques that are listed with it.
  const amongAll = (): Step[] => (linked.notation ? engine.steps(line, { without: ["forcing"] }).steps : []);
  return (
    offered.find(isVery) ??
    amongAll().find(isVery) ??
    (await judgedChain(line, linked)) ??
    offered.find((step) => isLike(step, linked))
  );
}

/** As `begin`, with the linked step as the first. */
export async function beginAtLink(
  engine: Engine,
  request: SolveRequest & { linked?: StepOutline | undefined },
): Promise<ShownSolve> {
  const { linked, position } = request;
  if (!linked || clashes(position).length > 0) return begin(engine, request);
  const usual = opening(engine, request);
  if (usual.solutions !== 1) return shownSolve(engine, usual, request);
  const [first] = usual.steps;
  if (first && isVeryStep(first, linked)) return shownEarly(engine, usual, { ...request, chosen: [0] });

  const step = await findStep(engine, engineLine(positionsOf(usual, request)[0] as Position), linked);
  if (!step) return shownEarly(engine, { ...usual, caution: NOT_FOUND }, request);
  return begin(engine, { ...request, kept: { ...usual, steps: [step] }, chosen: [0] });
}
