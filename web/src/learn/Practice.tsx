import type { VNode } from "preact";

import { Board, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import { ALL_DIGITS } from "../game/geometry";
import { candidatesAt, freshPosition, NOTHING } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { Choice } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { digitOf, isChord, useKeys } from "../ui/keys";
import type { Lesson } from "./lessons";
import type { Practice } from "./use-practice";

const MOVES = [
  [false, "Remove a candidate"],
  [true, "Place a digit"],
] as const;

export function PracticeBoard({
  practice: { job, answer, selected, select },
}: {
  practice: Practice;
}): VNode {
  return (
    <Board
      label="Practice position"
      position={job.latest?.position ?? freshPosition(NOTHING)}
      picture={answer.output?.svg}
      selected={selected}
      onSelect={select}
    />
  );
}

export function PracticePanel({ lesson, practice }: { lesson: Lesson; practice: Practice }): VNode {
  const { job, round, selected, places, reply, isOver, answer } = practice;
  const position = job.output?.position;
  useKeys((event) => {
    const digit = isChord(event) ? undefined : digitOf(event);
    return digit ? () => practice.tryDigit(digit) : enterBoard(event);
  });

  return (
    <>
      <div aria-live="polite">
        {reply ? (
          <Callout tone={reply.tone}>
            <Prose text={reply.text} />
          </Callout>
        ) : (
          <p class="task">
            <strong>Position {round + 1}.</strong> Find a move by {lesson.name}. Choose its cell, then its
            digit.
          </p>
        )}
      </div>
      <JobStatus job={isOver ? answer : job} doing="Setting up the position" />
      {position && !isOver && (
        <>
          <Keypad
            verb={places ? "Place" : "Remove"}
            spent={ALL_DIGITS & ~candidatesAt(position, selected)}
            onDigit={practice.tryDigit}
          />
          <Choice label="Kind of move" options={MOVES} value={places} onChange={practice.setPlaces} />
        </>
      )}
      <div class="row even">
        {!isOver && (
          <Button icon="bulb" isOff={!position} onClick={practice.nudge}>
            Nudge me
          </Button>
        )}
        <Button
          key="on"
          look={isOver ? "primary" : undefined}
          isOff={!position}
          onClick={isOver ? practice.goOn : practice.giveUp}
        >
          {isOver ? "Next position" : "Show the move"}
        </Button>
      </div>
      <div aria-live="polite">
        {" "}
        {answer.output && (
          <section class="card stack" aria-label="The move">
            <h2>{answer.output.title}</h2>
            <StepText step={answer.output} />
          </section>
        )}
      </div>
    </>
  );
}
