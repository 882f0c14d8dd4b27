import {
  type Engine,
  type Explanation,
  type GridMap,
  type Hint,
  type Marks,
  NinefoldError,
  type RecordWithSteps,
  type Stage,
  type Symmetries,
} from "ninefold";

import type { RouteStep } from "../game/following";
import { CELLS } from "../game/geometry";
import { engineLine } from "../game/packing";
import {
  digitAt,
  digitsFromLine,
  freshPosition,
  hasMarks,
  hasUnmarkedCell,
  isMarkPuzzle,
  lineFromDigits,
  type Position,
  withConclusions,
  withoutMarks,
} from "../game/position";
import { lessonOf } from "../learn/lessons";
import { sentence } from "../ui/words";
import { type Diagnosis, diagnosisOf } from "./diagnosis";
import { markPuzzleDiagnosis } from "./mark-puzzle";
import { type ShownNet, shownNet } from "./nets";
import { routeStep } from "./route";

/** The player's position, and how to read its pencil marks. */
export interface Question {
  readonly position: Position;
  readonly marks: Marks;
}

/** A step, ready for the screen. */
export interface ShownStep {
  readonly title: string;
  readonly lesson: string;
  readonly isSingle: boolean;
  readonly notation: string;
  readonly conclusions: readonly string[];
  /** The same, as a sentence. */
  readonly conclusion: string;
  readonly assumesUnique: boolean;
  readonly symmetry: GridMap | undefined;
  readonly html: string;
  readonly svg: string;
  readonly net: ShownNet | undefined;
  /** Why the checker refused the step's record. Nothing, if it accepted every step of it. */
  readonly rejection: string | undefined;
}

/** Steps, or why there are none. */
export interface Findings {
  readonly steps: readonly ShownStep[];
  readonly diagnosis: Diagnosis | undefined;
  /** A doubt about the clues that did not stop the reasoning. */
  readonly caution: string | undefined;
  /** Whether the player has marks, and the steps start from them. */
  readonly buildsOnMarks: boolean;
  /** Which reading of the marks the engine chose, if that makes a difference. */
  readonly marksNote: string | undefined;
}

export interface ShownHint extends Findings {
  readonly stages: readonly Stage[];
  /** The first step's picture without its conclusion. */
  readonly patternSvg: string | undefined;
  readonly drawsCandidates: boolean;
  readonly route: readonly RouteStep[];
  /** To draw the steps again from. It has no proofs. */
  readonly record: Hint | undefined;
}

export interface ShownSymmetries extends Symmetries {
  /** What Gurth's rule concludes from them. */
  readonly steps: readonly ShownStep[];
}

/** A grid of few clues has symmetries beyond counting. */
const MOST_SYMMETRIES = 100;

export const singlesOf = (engine: Engine): string[] =>
  engine.techniques().flatMap(({ id, family }) => (family === "singles" ? [id] : []));

/** Why the checker refuses the record, if it does. */
export function rejectionOf(engine: Engine, record: RecordWithSteps): string | undefined {
  const verdict = engine.verify(record);
  return verdict.valid ? undefined : (verdict.reason ?? "it gave no reason");
}

/** Draws a record's steps, without asking the checker. */
export function drawnSteps(
  engine: Engine,
  record: RecordWithSteps,
  singles: readonly string[],
  candidates = true,
): Omit<ShownStep, "rejection">[] {
  // The proofs are most of a hard record, and every drawing would read them again.
  const drawable = { ...record, steps: record.steps.map((step) => ({ ...step, proof: [] })) };
  return record.steps.map((step, index) => ({
    title: step.title,
    lesson: lessonOf(step),
    isSingle: singles.includes(step.technique),
    notation: step.notation,
    conclusions: step.conclusions,
    conclusion: step.text.slice(step.text.lastIndexOf("\n") + 1),
    assumesUnique: step.assumes_unique,
    symmetry: step.picture.symmetry,
    html: engine.html(drawable, { step: index }),
    svg: engine.svg(drawable, { step: index, candidates }),
    net: shownNet({ record: drawable, step: index }),
  }));
}

/** Hands the record to the checker, and draws its steps. */
function shownSteps(engine: Engine, record: RecordWithSteps, candidates = true): ShownStep[] {
  if (record.steps.length === 0) return [];
  const rejection = rejectionOf(engine, record);
  return drawnSteps(engine, record, singlesOf(engine), candidates).map((step) => ({ ...step, rejection }));
}

/** The one step of a record. */
export function show(engine: Engine, record: RecordWithSteps, candidates = true): ShownStep {
  const [step] = shownSteps(engine, record, candidates);
  if (!step) throw new Error("the record has no step");
  return step;
}

/**
 * What to hand the engine. It keeps one set of marks, and would set a pencil-mark puzzle's clues aside together with
 * partial notes. So for such a puzzle the page sets the notes aside itself, if any cell is bare.
 */
export function forEngine({ position, marks }: Question): Question {
  if (!isMarkPuzzle(position)) return { position, marks };
  const isPartial = marks === "partial" || (marks === "auto" && hasUnmarkedCell(position));
  return { position: isPartial ? withoutMarks(position) : position, marks: "complete" };
}

/** All the findings of a record but its steps. */
export function remarksOf(record: Hint | Explanation, position: Position): Omit<Findings, "steps"> {
  return {
    diagnosis: diagnosisOf(record, position),
    caution: record.caution,
    buildsOnMarks: record.marks !== "partial" && hasMarks(position),
    marksNote: record.marks_note,
  };
}

/** To the engine, clues that clash are bad input. To a player they are one more thing to put right. */
function hintOnClashingClues(error: NinefoldError, position: Position): ShownHint {
  const diagnosis = sentence(error.message.replace(/^line 1: /, "").replace(/[;.].*/, ""));
  return hintStoppedBy(diagnosisOf({ cause: "no-solution", diagnosis }, position));
}

function hintStoppedBy(diagnosis: Diagnosis | undefined): ShownHint {
  return {
    steps: [],
    stages: [],
    diagnosis,
    caution: undefined,
    buildsOnMarks: false,
    marksNote: undefined,
    patternSvg: undefined,
    drawsCandidates: false,
    route: [],
    record: undefined,
  };
}

/** The way to the next digit, or to that of `cell`. */
export function hint(
  engine: Engine,
  { cell, ...question }: Question & { cell?: string | undefined },
): ShownHint {
  const { position, marks } = forEngine(question);
  const slips = markPuzzleDiagnosis(engine, position);
  if (slips) return hintStoppedBy(slips);
  let record;
  try {
    record = engine.hint(engineLine(position), { marks, cell });
  } catch (error) {
    if (error instanceof NinefoldError && error.kind === "duplicate")
      return hintOnClashingClues(error, position);
    throw error;
  }
  const remarks = remarksOf(record, position);
  const singles = singlesOf(engine);
  const isBeyondSingles = record.steps.map(({ technique }) => !singles.includes(technique));
  // A player who has no complete marks can follow a single without them.
  const drawsCandidates = remarks.buildsOnMarks || isMarkPuzzle(position) || isBeyondSingles.includes(true);
  return {
    ...remarks,
    steps: shownSteps(engine, record, drawsCandidates),
    stages: record.stages,
    // A single's pattern is its answer.
    patternSvg: isBeyondSingles[0] ? engine.svg(record, { step: 0, conclusion: false }) : undefined,
    drawsCandidates,
    route: record.steps.map((step, index) => routeStep(step, !isBeyondSingles[index])),
    record: { ...record, steps: record.steps.map((step) => ({ ...step, proof: [] })) },
  };
}

function symmetriesOf(engine: Engine, line: string): ShownSymmetries {
  const record = engine.symmetry(line);
  const isUseful = record.solutions === 1 && record.maps.length > 0;
  return {
    ...record,
    maps: record.maps.slice(0, MOST_SYMMETRIES),
    steps: isUseful ? shownSteps(engine, engine.steps(line, { only: "gurth" })) : [],
  };
}

/** The symmetries of the clues; or, if there are none, those that appear once basic steps have placed more digits. */
export function symmetries(engine: Engine, { line }: { line: string }): ShownSymmetries {
  const ofClues = symmetriesOf(engine, line);
  if (ofClues.maps.length > 0 || ofClues.solutions !== 1) return ofClues;
  const { steps } = engine.explain(line, {
    only: "singles,locked-candidates,subsets,gurth",
    keep_all_steps: true,
  });
  const first = steps.findIndex(({ technique }) => technique === "gurth");
  if (first < 0) return ofClues;
  const earlier = steps.slice(0, first).flatMap(({ conclusions }) => conclusions);
  const position = withConclusions(freshPosition(digitsFromLine(line)), earlier);
  return symmetriesOf(engine, lineFromDigits(CELLS.map((cell) => digitAt(position, cell))));
}

/** A puzzle with a symmetry of the class `kind`, which is the first of its maps. It is the same every time. */
export function symmetrySample(
  engine: Engine,
  { kind, isDisguised }: { kind: string; isDisguised: boolean },
): ShownSymmetries {
  const [made] = engine.generate({ automorphism: kind, disguise: isDisguised, seed: 1 });
  const found = symmetriesOf(engine, made?.puzzle ?? "");
  const ofKind = found.maps.filter((map) => map.class === kind);
  const asked = ofKind.filter((map) => (map.unmasking !== undefined) === isDisguised);
  return { ...found, maps: asked.length ? asked : ofKind };
}
