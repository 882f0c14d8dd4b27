/** The words of a hint or a check. A phone shows only their first lines, so what matters most comes first. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { dismissInfo } from "../app/notices";
import { CorrectCluesLink, DiagnosisText, MistakeList } from "../board/DiagnosisText";
import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import { isMade, isStepMade } from "../game/following";
import { hasMarks, type Position } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { counted } from "../ui/words";
import { lessonAddress } from "./HintButtons";
import { MarksReading } from "./MarksReading";
import { MoveList } from "./MoveList";
import type { Dose, Request } from "./request";
import type { Hinting } from "./use-hint";

const NUDGE_HEADINGS = ["Where to look", "The technique", "The pattern"];

function allRight(position: Position, coversMarks: boolean): string {
  const count = position.entries.filter(Boolean).length;
  const digits =
    ["You have entered no digit yet.", "Your one digit is right."][count] ??
    `Your ${count} digits are right.`;
  return coversMarks ? `${digits} No true digit is missing from your centre marks.` : digits;
}

function Headed({ heading, text }: { heading: string; text: string }): VNode {
  return (
    <div class="run-in">
      <h2>{heading}</h2>
      <Prose text={text} />
    </div>
  );
}

function Words({ dose, request: { kind, seen } }: { dose: Dose; request: Request }): VNode {
  switch (dose.kind) {
    case "all-right":
      return <Headed heading="No mistakes" text={allRight(seen, dose.coversMarks)} />;
    case "diagnosis": {
      const { diagnosis, isLocated } = dose;
      const isWrong = diagnosis.mistakes.length > 0 || diagnosis.cluesConflict;
      const standstill = kind === "hint" ? "No hint to give" : "No one solution to check against";
      return (
        <>
          {isLocated && <MistakeList mistakes={diagnosis.mistakes} />}
          <div class="run-in">
            {!isLocated && <h2>{isWrong ? "Something has gone wrong" : standstill}</h2>}
            <DiagnosisText diagnosis={diagnosis} isLocated={false} />
          </div>
        </>
      );
    }
    case "nudge":
      return isStepMade(seen, dose.route, 0) ? (
        <Headed heading="You found the first step" text="Look for the digit that it leads to, or read on." />
      ) : (
        <Headed heading={NUDGE_HEADINGS[dose.index] ?? ""} text={dose.hint.stages[dose.index]?.text ?? ""} />
      );
    case "step":
      return (
        <>
          <MoveList
            moves={dose.route.steps[dose.index]?.moves ?? []}
            isMade={(move) => isMade(seen, dose.route, move)}
          />
          <h2>
            {dose.step.title}
            {dose.route.steps.length > 1 && (
              <span class="muted">{` · step ${dose.index + 1} of ${dose.route.steps.length}`}</span>
            )}
          </h2>
          <StepText step={dose.step} />
        </>
      );
  }
}

/** What the hint has done with the player's marks, or does in place of them. */
function remarkOnMarks(
  dose: Dose | undefined,
  { start, hasAddedMarks }: Request,
  hasPicture: boolean,
): string | undefined {
  if (dose?.kind !== "nudge" && dose?.kind !== "step") return undefined;
  if (hasAddedMarks) return "The hint has filled in the centre marks of the cells that it needs.";
  const hidesNotes = hasPicture && hasMarks(start) && dose.hint.drawsCandidates && !dose.hint.buildsOnMarks;
  return hidesNotes ? "The picture shows the hint's candidates in place of your notes." : undefined;
}

export function HintWords({
  hinting,
  request,
  hasPicture,
}: {
  hinting: Hinting;
  request: Request;
  hasPicture: boolean;
}): VNode {
  const { job, dose, wayBack, skipToLastStep } = hinting;
  const { kind, answer, cell, depth, start } = request;
  const [lesson, remark] = [lessonAddress(dose), remarkOnMarks(dose, request, hasPicture)];
  const section = useRef<HTMLElement>(null);
  useEffect(dismissInfo, []);
  useLayoutEffect(() => {
    section.current?.closest(".message-words")?.scrollTo(0, 0);
  }, [depth, start]);

  return (
    <section ref={section} class="hint stack" aria-label="Hint">
      {dose && <Words dose={dose} request={request} />}
      <JobStatus job={job} doing={kind === "hint" && !dose ? "Looking for a hint" : "Checking"} />
      {answer?.caution && (
        <Callout tone="info">
          <p>{answer.caution}</p>
          <CorrectCluesLink />
        </Callout>
      )}
      {wayBack && (
        <p class="muted">{`Go back undoes ${counted(wayBack.moves, "move")}, to before the first mistake.`}</p>
      )}
      {remark && <p class="muted">{remark}</p>}
      {(dose?.kind === "nudge" || dose?.kind === "step") && (
        <div class="row spread">
          <p class="eyebrow">{`Hint ${Math.min(depth + 1, 4)} of 4${cell ? ` for ${cell}` : ""}`}</p>
          {lesson && (
            <a class="aside-link" href={lesson}>
              Lesson on this technique
            </a>
          )}
        </div>
      )}
      {skipToLastStep && (
        <Button icon="last" onClick={skipToLastStep}>
          Skip to the last step
        </Button>
      )}
      {answer && hasMarks(start) && <MarksReading note={answer.marksNote} />}
    </section>
  );
}
