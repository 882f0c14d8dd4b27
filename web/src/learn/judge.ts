import type { Step } from "ninefold";

import { cellName } from "../game/geometry";
import { at, literalFromMove, type Move, moveFromLiteral, type PerCell } from "../game/position";
import type { Lesson } from "./lessons";

export type Judgement =
  | { readonly verdict: "found"; readonly step: Step; readonly text: string }
  /** The move is true, but is not this lesson's. */
  | { readonly verdict: "beside"; readonly text: string }
  | { readonly verdict: "wrong"; readonly text: string };

export const isOfLesson = (lesson: Lesson, step: Step): boolean =>
  step.technique === lesson.technique && (lesson.case === undefined || step.case === lesson.case);

/** A placement also concludes that the cell's other candidates go. */
function concludes(step: Step, move: Move): boolean {
  const isRival = ({ cell, digit, places }: Move): boolean =>
    places && !move.places && cell === move.cell && digit !== move.digit;
  return (
    step.conclusions.includes(literalFromMove(move)) || step.conclusions.map(moveFromLiteral).some(isRival)
  );
}

/** Judges the player's move by the `steps` that the lesson's technique finds, and else by the solution. */
export function judge(lesson: Lesson, steps: readonly Step[], solution: PerCell, move: Move): Judgement {
  const cell = cellName(move.cell);
  const reaching = steps.filter((step) => concludes(step, move));
  const step = reaching.find((each) => isOfLesson(lesson, each));
  const fact = `${cell} is ${move.places ? "" : "not "}${move.digit}`;
  if (step) return { verdict: "found", step, text: `Right: ${fact}.` };

  const [other] = reaching;
  if (other) {
    return {
      verdict: "beside",
      text: `True, ${fact}, but that is ${other.title}. Look for this lesson's case.`,
    };
  }
  if ((at(solution, move.cell) === move.digit) === move.places) {
    return {
      verdict: "beside",
      text: `As it happens ${fact}, but that is not what this technique shows here. Try again.`,
    };
  }
  return {
    verdict: "wrong",
    text: `No: ${cell} is ${move.places ? "not " : ""}${move.digit} in the solution. Try again.`,
  };
}
