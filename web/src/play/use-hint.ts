import { useMemo, useState } from "preact/hooks";

import { announce } from "../app/notices";
import { play } from "../app/session";
import type { Emphasis } from "../board/Board";
import type { ShownHint, ShownStep } from "../engine/reasoning";
import { type Job, useJob } from "../engine/use-job";
import type { Game } from "../game/game";
import { cellsNamed } from "../game/geometry";
import {
  clashes,
  engineLine,
  erased,
  hasMarks,
  type Position,
  withCellMarked,
  withConclusions,
  withoutMarks,
  withEntry,
} from "../game/position";

/** The stages before the conclusion. After them the steps are shown whole, one at a time. */
const NUDGES = 3;

/** What the hint says at present. */
export type Dose =
  | { readonly kind: "clash"; readonly pairs: readonly (readonly [number, number])[] }
  /** `isLocated`: the player has asked where the mistakes are. */
  | { readonly kind: "diagnosis"; readonly hint: ShownHint; readonly isLocated: boolean }
  | { readonly kind: "nudge"; readonly hint: ShownHint; readonly index: number }
  | { readonly kind: "step"; readonly hint: ShownHint; readonly index: number; readonly step: ShownStep };

export interface Hinting {
  readonly isOpen: boolean;
  readonly job: Job<ShownHint>;
  readonly dose: Dose | undefined;
  /** What the main button, and the H key, do next. */
  readonly next: { readonly label: string; readonly run: () => void } | undefined;
  readonly back: (() => void) | undefined;
  readonly close: () => void;
}

function doseOf(hint: ShownHint, depth: number): Dose {
  if (hint.steps.length === 0) return { kind: "diagnosis", hint, isLocated: depth > 0 };
  const step = hint.steps[depth - NUDGES];
  return step ? { kind: "step", hint, index: depth - NUDGES, step } : { kind: "nudge", hint, index: depth };
}

/** The mistakes that are the player's own. A wrong clue is not theirs to rub out. */
export const ownMistakes = ({ mistakes }: ShownHint): ShownHint["mistakes"] =>
  mistakes.filter(({ kind }) => kind !== "suspect-given");

function corrected(position: Position, hint: ShownHint): Position {
  return ownMistakes(hint).reduce((sofar, { kind, cell: name }) => {
    const [cell = 0] = cellsNamed(name);
    return kind === "wrong-entry" ? erased(sofar, cell) : withCellMarked(sofar, cell);
  }, position);
}

/** A hint belongs to the position that it was asked in, so any move puts it away. */
export function useHint({ position, hintsReadMarks }: Game): Hinting {
  const [asked, setAsked] = useState<{ position: Position; hintsReadMarks: boolean; depth: number }>();
  const isOpen = asked?.position === position;
  if (asked && !isOpen) setAsked(undefined);
  const depth = asked?.hintsReadMarks === hintsReadMarks ? asked.depth : 0;
  const pairs = isOpen ? clashes(position) : [];
  const isWanted = isOpen && pairs.length === 0;
  const job = useJob(
    "hint",
    useMemo(() => {
      const read = hintsReadMarks ? position : withoutMarks(position);
      return isWanted ? { line: engineLine(read), hasMarks: hasMarks(read) } : undefined;
    }, [isWanted, position, hintsReadMarks]),
  );
  const dose: Dose | undefined = pairs.length
    ? { kind: "clash", pairs }
    : job.output && doseOf(job.output, depth);

  const goTo = (next: number) => (): void => setAsked({ position, hintsReadMarks, depth: next });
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
      case "clash": {
        const cleared = pairs.flat().reduce((sofar, cell) => withEntry(sofar, cell, 0), position);
        return cleared === position ? undefined : change("Erase my digits there", cleared, "Erased.");
      }
      case "diagnosis":
        if (ownMistakes(dose.hint).length === 0) return undefined;
        return dose.isLocated
          ? change("Put it right", corrected(position, dose.hint), "Put right.")
          : deeper("Show me where");
      case "nudge":
        return deeper(["Which technique?", "Show the pattern", "Show the answer"][dose.index] ?? "More");
      case "step": {
        const { steps } = dose.hint;
        if (dose.index + 1 < steps.length) return deeper("Next step");
        const conclusions = steps.flatMap((step) => step.conclusions);
        return change("Apply", withConclusions(position, conclusions), "Applied the hint.");
      }
    }
  };

  return {
    isOpen,
    job,
    dose,
    next: next(),
    back: dose && depth > 0 ? goTo(depth - 1) : undefined,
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
    case "clash":
      return { emphasis: [{ tone: "mistake", cells: dose.pairs.flat() }] };
    case "diagnosis": {
      const { mistakes, differing } = dose.hint;
      const isTold = dose.isLocated || ownMistakes(dose.hint).length === 0;
      return {
        emphasis: [
          { tone: "mistake", cells: isTold ? mistakes.flatMap(({ cell }) => cellsNamed(cell)) : [] },
          { tone: "area", cells: differing.flatMap(cellsNamed) },
        ],
      };
    }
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
