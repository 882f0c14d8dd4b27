/** What the board shows of a hint. */

import { useMemo, useRef } from "preact/hooks";

import type { Emphasis } from "../board/Board";
import { diagnosisEmphasis } from "../board/DiagnosisText";
import type { Redrawing } from "../engine/route";
import { useJob } from "../engine/use-job";
import { isMade, isStepMade, picturedPosition } from "../game/following";
import { cellsNamed } from "../game/geometry";
import { packPosition } from "../game/packing";
import type { Dose, Request } from "./request";

export interface Illustration {
  readonly picture: string | undefined;
  readonly emphasis: Emphasis[];
}

/** The engine's picture, of the position in which the hint was asked. */
function originalOf(dose: Dose | undefined, { seen }: Request): string | undefined {
  if (dose?.kind === "step") return dose.step.svg;
  if (dose?.kind !== "nudge" || isStepMade(seen, dose.route, 0)) return undefined;
  return dose.hint.stages[dose.index]?.stage === "pattern" ? dose.hint.patternSvg : undefined;
}

/** A picture takes the place of the board, so it is drawn again when it would hide what the player has written since. */
function redrawingOf(dose: Dose | undefined, { start, seen }: Request): Redrawing | undefined {
  if (dose?.kind !== "step" && dose?.kind !== "nudge") return undefined;
  const { hint, route } = dose;
  const conclusion = dose.kind === "step";
  const index = conclusion ? dose.index : 0;
  if (!hint.record || isStepMade(seen, route, index)) return undefined;
  const position = picturedPosition(seen, route, index);
  if (packPosition(position) === packPosition(picturedPosition(start, { ...route, marked: [] }, index)))
    return undefined;
  return { record: hint.record, index, position, conclusion, candidates: hint.drawsCandidates };
}

function emphasisOf(dose: Dose | undefined, { seen }: Request, hasPicture: boolean): Emphasis[] {
  switch (dose?.kind) {
    case undefined:
    case "all-right":
      return [];
    case "diagnosis":
      return diagnosisEmphasis(dose.diagnosis, dose.isLocated);
    case "nudge": {
      const stage = dose.hint.stages[dose.index];
      return [
        { tone: "area", cells: stage?.houses.flatMap(cellsNamed) ?? [] },
        { tone: "focus", cells: stage?.cells.flatMap(cellsNamed) ?? [] },
      ];
    }
    case "step": {
      const left =
        dose.route.steps[dose.index]?.moves.filter((move) => !isMade(seen, dose.route, move)) ?? [];
      return hasPicture ? [] : [{ tone: "focus", cells: left.map(({ cell }) => cell) }];
    }
  }
}

export function useIllustration(dose: Dose | undefined, request: Request | undefined): Illustration {
  const original = request && originalOf(dose, request);
  const redrawing = useMemo(
    () => (request && original ? redrawingOf(dose, request) : undefined),
    [original, request?.seen],
  );
  const job = useJob("redrawStep", redrawing);
  // Until the new drawing comes, the last one of the same step stays.
  const shown = useRef({ original, picture: original });
  if (job.state !== "busy" || shown.current.original !== original)
    shown.current = {
      original,
      picture: job.state === "idle" || job.state === "busy" ? original : job.output?.svg,
    };
  const { picture } = shown.current;
  return { picture, emphasis: request ? emphasisOf(dose, request, picture !== undefined) : [] };
}
