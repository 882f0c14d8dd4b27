import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { startPlaying } from "../app/session";
import { Board } from "../board/Board";
import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import { Workbench } from "../board/Workbench";
import { useJob } from "../engine/use-job";
import { freshPosition, NOTHING } from "../game/position";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import type { Lesson } from "./lessons";
import { PracticeBoard, PracticePanel } from "./Practice";
import { usePractice } from "./use-practice";

const PARTS = [
  [false, "Lesson"],
  [true, "Practice"],
] as const;

export function LessonView({ lesson, next }: { lesson: Lesson; next: Lesson | undefined }): VNode {
  const [isPractising, setIsPractising] = useState(false);
  const example = useJob(
    "example",
    useMemo(() => ({ lesson }), [lesson]),
  );
  const practice = usePractice(lesson, isPractising);
  const { position = freshPosition(NOTHING), step } = example.output ?? {};

  return (
    <Workbench
      title={lesson.name}
      subtitle={<a href="#/learn">All lessons</a>}
      board={
        isPractising ? (
          <PracticeBoard practice={practice} />
        ) : (
          <Board label="Worked example" position={position} picture={step?.svg} />
        )
      }
    >
      <Choice label="Part of the lesson" options={PARTS} value={isPractising} onChange={setIsPractising} />
      {isPractising ? (
        <PracticePanel lesson={lesson} practice={practice} />
      ) : (
        <>
          <Prose text={lesson.text} />
          <JobStatus job={example} doing="Working the example" />
          {step && (
            <section class="card stack" aria-label="Worked example">
              <div>
                <p class="eyebrow">Worked example</p>
                <h2>{step.title}</h2>
              </div>
              <StepText step={step} />
            </section>
          )}
          {step && (
            <Button onClick={() => startPlaying(`Example of ${lesson.name}`, position)}>
              Play on from this position
            </Button>
          )}
        </>
      )}
      {next && (
        <a class="aside-link" href={`#/learn/${next.id}`}>
          Next lesson: {next.name}
        </a>
      )}
    </Workbench>
  );
}
