import { useLayoutEffect, useMemo } from "preact/hooks";

import { useWorkAhead } from "../engine/ahead";
import type { Checked } from "../engine/mistakes";
import { type Job, useJob } from "../engine/use-job";
import { firstUnmade, isStepMade } from "../game/following";
import type { Game } from "../game/game";
import { cellName } from "../game/geometry";
import { applyStep, ask, goBack, keepUp, mend, openRequest, putAway, show } from "./open-request";
import { type Dose, doseOf, NUDGES, type Request } from "./request";

export interface Action {
  readonly label: string;
  readonly run: () => void;
}

export interface Hinting {
  readonly isOpen: boolean;
  /** With the engine's answer, if that has come. */
  readonly request: Request | undefined;
  /** The work that the player is waiting for, if any. */
  readonly job: Job<unknown>;
  readonly dose: Dose | undefined;
  /** What the main button, and the H key, do next. */
  readonly next: Action | undefined;
  readonly back: (() => void) | undefined;
  /** Reads on without making a move. */
  readonly forward: Action | undefined;
  /** The way to a cell can be dozens of steps long. */
  readonly skipToLastStep: (() => void) | undefined;
  /** Undoes the moves since the first mistake. */
  readonly wayBack: { readonly moves: number; readonly run: () => void } | undefined;
  readonly askForSelected: () => void;
  readonly check: () => void;
  readonly close: () => void;
}

type Ways = Partial<Pick<Hinting, "next" | "back" | "forward" | "skipToLastStep">>;

const NUDGE_LABELS = ["Which technique?", "Show the pattern", "Show the answer"];

function waysOnRoute(request: Request, dose: Extract<Dose, { kind: "nudge" | "step" }>): Ways {
  const { depth, seen } = request;
  const { route, index } = dose;
  const last = route.steps.length - 1;
  const to = (label: string, next: number): Action => ({ label, run: () => show(request, next) });
  const toStepFrom = (label: string, step: number): Action =>
    to(label, NUDGES + firstUnmade(seen, route, step));
  const back = depth > 0 ? () => show(request, depth - 1) : undefined;
  if (dose.kind === "nudge") {
    // The nudges are all about the first step.
    const next = isStepMade(seen, route, 0)
      ? toStepFrom("Next step", 1)
      : to(NUDGE_LABELS[index] ?? "", depth + 1);
    return { back, next, forward: toStepFrom("Skip to the answer", 0) };
  }
  const apply = {
    label: index < last ? "Apply this step" : "Apply",
    run: () => applyStep(request, route, index),
  };
  return {
    back,
    next: isStepMade(seen, route, index) ? toStepFrom("Next step", index) : apply,
    forward: index < last ? to("Read the next step", depth + 1) : undefined,
    skipToLastStep: index < last - 1 ? () => show(request, NUDGES + last) : undefined,
  };
}

/** Asks the engine for what the open request lacks. */
function useAnswer(asked: Request | undefined): Job<Checked> {
  const { kind, start: position, marks, cell } = asked && !asked.answer ? asked : ({} as Partial<Request>);
  const question = useMemo(() => position && marks && { position, marks, cell }, [position, marks, cell]);
  const hint = useJob("hint", kind === "hint" ? question : undefined);
  const check = useJob("check", kind === "check" ? question : undefined);
  return kind === "check" ? check : hint;
}

/** A hint stays until its moves are made or it is put away. */
export function useHint({ position, past, marksReading: marks }: Game, selected: number): Hinting {
  useWorkAhead("hint", { position, marks });
  const asked = openRequest.value;
  const answering = useAnswer(asked);
  const request = asked && { ...asked, answer: asked.answer ?? answering.output };
  const dose = request && doseOf(request);
  useLayoutEffect(() => {
    if (request) keepUp(request, answering.state === "busy");
  }, [asked, answering.state, position, marks]);

  const hasMistakes = dose?.kind === "diagnosis" && dose.diagnosis.mistakes.length > 0;
  const remedying = useJob(
    "remedies",
    useMemo(() => (hasMistakes ? { position, past, marks } : undefined), [hasMistakes, position, marks]),
  );
  const { mended, movesBack } = remedying.output ?? {};

  const ways = (): Ways => {
    if (!request || dose?.kind === "all-right") return { next: { label: "Hint", run: () => ask("hint") } };
    if (!dose) return {};
    if (dose.kind !== "diagnosis") return waysOnRoute(request, dose);
    if (!hasMistakes) return {};
    if (!dose.isLocated) return { next: { label: "Show me where", run: () => show(request, 1) } };
    return { next: mended && { label: "Put it right", run: () => mend(mended) } };
  };
  const { next, back, forward, skipToLastStep } = ways();
  return {
    isOpen: request !== undefined,
    request,
    job: hasMistakes ? remedying : answering,
    dose,
    next,
    back,
    forward,
    skipToLastStep,
    wayBack: movesBack ? { moves: movesBack, run: () => goBack(movesBack) } : undefined,
    askForSelected: () => ask("hint", cellName(selected)),
    check: () => ask("check"),
    close: putAway,
  };
}
