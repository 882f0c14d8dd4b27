import type { Marks } from "ninefold";
import { useMemo, useState } from "preact/hooks";

import { announce } from "../app/notices";
import { play } from "../app/session";
import type { Emphasis } from "../board/Board";
import { diagnosisEmphasis } from "../board/DiagnosisText";
import { useWorkAhead } from "../engine/ahead";
import type { Diagnosis } from "../engine/diagnosis";
import type { ShownHint, ShownStep } from "../engine/reasoning";
import { type Job, useJob } from "../engine/use-job";
import type { Game } from "../game/game";
import { cellName, cellsNamed } from "../game/geometry";
import {
  erased,
  type Position,
  withCellMarked,
  withConclusions,
  withConclusionsInNotes,
} from "../game/position";

/** The stages before the conclusion. After them the steps are shown whole, one at a time. */
const NUDGES = 3;

/** What the hint says at present. */
export type Dose =
  /** `isLocated`: the player has asked where the mistakes are. */
  | { readonly kind: "diagnosis"; readonly diagnosis: Diagnosis; readonly isLocated: boolean }
  | { readonly kind: "nudge"; readonly hint: ShownHint; readonly index: number }
  | { readonly kind: "step"; readonly hint: ShownHint; readonly index: number; readonly step: ShownStep };

export interface Hinting {
  readonly isOpen: boolean;
  /** The cell that the hint was asked for, if any. */
  readonly cell: string | undefined;
  readonly job: Job<ShownHint>;
  readonly dose: Dose | undefined;
  /** What the main button, and the H key, do next. */
  readonly next: { readonly label: string; readonly run: () => void } | undefined;
  readonly back: (() => void) | undefined;
  /** The way to a cell can be dozens of steps long. */
  readonly skipToLastStep: (() => void) | undefined;
  readonly askForSelected: () => void;
  readonly close: () => void;
}

interface Asked {
  readonly position: Position;
  readonly marks: Marks;
  readonly cell: string | undefined;
  /** How many times the player has asked for more. */
  readonly depth: number;
}

function doseOf(hint: ShownHint, depth: number): Dose {
  if (hint.diagnosis) return { kind: "diagnosis", diagnosis: hint.diagnosis, isLocated: depth > 0 };
  const step = hint.steps[depth - NUDGES];
  return step ? { kind: "step", hint, index: depth - NUDGES, step } : { kind: "nudge", hint, index: depth };
}

function corrected(position: Position, { mistakes }: Diagnosis): Position {
  return mistakes.reduce((sofar, { kind, cell: name }) => {
    const [cell = 0] = cellsNamed(name);
    return kind === "wrong-entry" ? erased(sofar, cell) : withCellMarked(sofar, cell);
  }, position);
}

function applied(position: Position, { steps, buildsOnMarks }: ShownHint): Position {
  const conclusions = steps.flatMap((step) => step.conclusions);
  return (buildsOnMarks ? withConclusions : withConclusionsInNotes)(position, conclusions);
}

/** A hint belongs to the position that it was asked in, so any move puts it away. */
export function useHint({ position, marksReading: marks }: Game, selected: number): Hinting {
  const [asked, setAsked] = useState<Asked>();
  const isOpen = asked?.position === position;
  if (asked && !isOpen) setAsked(undefined);
  // Another reading of the marks gives another hint, which starts from its first stage.
  if (isOpen && asked.marks !== marks) setAsked({ ...asked, marks, depth: 0 });
  const { cell, depth } = isOpen ? asked : { cell: undefined, depth: 0 };
  useWorkAhead("hint", { position, marks });
  const job = useJob(
    "hint",
    useMemo(() => (isOpen ? { position, marks, cell } : undefined), [isOpen, position, marks, cell]),
  );
  const dose = job.output && doseOf(job.output, depth);

  const goTo = (next: number) => (): void => setAsked({ position, marks, cell, depth: next });
  const deeper = (label: string): Hinting["next"] => ({ label, run: goTo(depth + 1) });
  const change = (label: string, next: Position, done: string): Hinting["next"] => ({
    label,
    run: () => {
      play(next);
      announce(done);
    },
  });

  const next = (): Hinting["next"] => {
    switch (dose?.kind) {
      case undefined:
        return isOpen ? undefined : { label: "Hint", run: goTo(0) };
      case "diagnosis":
        if (dose.diagnosis.mistakes.length === 0) return undefined;
        return dose.isLocated
          ? change("Put it right", corrected(position, dose.diagnosis), "Put right.")
          : deeper("Show me where");
      case "nudge":
        return deeper(["Which technique?", "Show the pattern", "Show the answer"][dose.index] ?? "More");
      case "step":
        if (dose.index + 1 < dose.hint.steps.length) return deeper("Next step");
        return change("Apply", applied(position, dose.hint), "Applied the hint.");
    }
  };

  const lastDepth = NUDGES + (job.output?.steps.length ?? 0) - 1;
  return {
    isOpen,
    cell,
    job,
    dose,
    next: next(),
    back: dose && depth > 0 ? goTo(depth - 1) : undefined,
    skipToLastStep: dose?.kind === "step" && lastDepth > NUDGES + 1 ? goTo(lastDepth) : undefined,
    askForSelected: () => setAsked({ position, marks, cell: cellName(selected), depth: 0 }),
    close: () => setAsked(undefined),
  };
}

/** What the board shows of a dose. */
export function illustration(dose: Dose | undefined): {
  picture?: string | undefined;
  emphasis?: Emphasis[];
} {
  switch (dose?.kind) {
    case undefined:
      return {};
    case "diagnosis":
      return { emphasis: diagnosisEmphasis(dose.diagnosis, dose.isLocated) };
    case "nudge": {
      const stage = dose.hint.stages[dose.index];
      return {
        picture: stage?.stage === "pattern" ? dose.hint.patternSvg : undefined,
        emphasis: [
          { tone: "area", cells: stage?.houses.flatMap(cellsNamed) ?? [] },
          { tone: "focus", cells: stage?.cells.flatMap(cellsNamed) ?? [] },
        ],
      };
    }
    case "step":
      return { picture: dose.step.svg };
  }
}
