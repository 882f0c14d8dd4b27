import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Board, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { Prose } from "../board/Prose";
import { StepWords } from "../board/StepText";
import type { Job } from "../engine/use-job";
import { ALL_DIGITS, cellsNamed } from "../game/geometry";
import { candidatesAt, freshPosition, NOTHING, withoutMarks } from "../game/position";
import { headlineOf } from "../solve/stops";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { digitOf, isChord, useKeys } from "../ui/keys";
import { counted, listed } from "../ui/words";
import { ForExperts } from "./ForExperts";
import { LessonFrame, openPart, type Place, showFromTop } from "./LessonFrame";
import { FINDS_FOR_STAR, progressOf } from "./progress";
import { FULL_STOCK, type Stock } from "./stock";
import type { Practising } from "./use-practice";

const VERBS = { pattern: "Light up", placement: "Place", removal: "Remove" };

function tally(lesson: string): string {
  const { tried, found, unaided } = progressOf(lesson);
  const goal =
    found < FINDS_FOR_STAR ? `Find ${FINDS_FOR_STAR - found}${found ? " more" : ""} for a star.` : "";
  return tried === 0 ? goal : `Found ${found} of ${tried}, ${unaided} without help. ${goal}`;
}

/** What the learner should know of the positions: that they are few, that they repeat, or which forms they have. */
function remarkOn({ positions: { length }, cases = {} }: Stock, round: number): string {
  const forms = Object.entries(cases).map(
    ([name, count]) => `${name.replaceAll("-", " ").replace(/^\d/, "type $&")} (${count})`,
  );
  return [
    length < FULL_STOCK &&
      `This move is too rare for ${FULL_STOCK} positions: there ${length > 1 ? "are" : "is"} only ${counted(length, "position")}.`,
    round >= length && "You have seen them all, and they now come round again.",
    forms.length > 0 &&
      `Forms in these positions: ${listed(forms)}. Any other form is too rare to have turned up.`,
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  place: Place;
  stock: Job<Stock>;
  practice: Practising;
}

/** A `ref` for a nudge, which joins the earlier ones and may fall below the edge of the frame's text. */
const bringIntoSight = (nudge: HTMLElement | null): void => nudge?.scrollIntoView({ block: "nearest" });

export function Practice({ place, stock, practice }: Props): VNode {
  const { quiz, judging, task, round, marked, selected, reply, step } = practice;
  const [litDigit, setLitDigit] = useState(0);
  useEffect(() => setLitDigit(0), [round]);
  const set = quiz.output;
  const position = !set
    ? freshPosition(NOTHING)
    : set.showsCandidates
      ? set.position
      : withoutMarks(set.position);
  const isMarking = !step && task?.asks === "pattern";
  const nudges = step ? [] : (task?.nudges.slice(0, practice.nudgeCount) ?? []);
  const onDigit = (digit: number): void =>
    isMarking ? setLitDigit(digit === litDigit ? 0 : digit) : practice.conclude(digit);
  useKeys((event) => {
    const digit = isChord(event) || step || !task ? undefined : digitOf(event);
    return digit ? () => onDigit(digit) : enterBoard(event);
  });
  const count = stock.output?.positions.length ?? 0;
  const hasEarnedStar = step && progressOf(place.lesson.id).found >= FINDS_FOR_STAR;

  return (
    <LessonFrame
      place={place}
      part="practice"
      board={
        <Board
          label="Practice position"
          position={position}
          picture={step?.svg}
          emphasis={
            step
              ? []
              : [
                  { tone: "area", cells: nudges.flatMap(({ houses }) => houses.flatMap(cellsNamed)) },
                  { tone: "focus", cells: nudges.flatMap(({ cells }) => cells.flatMap(cellsNamed)) },
                  { tone: "marked", cells: marked },
                ]
          }
          shownDigit={step ? 0 : litDigit}
          selected={step ? undefined : selected}
          onSelect={step ? undefined : practice.select}
          onPress={isMarking ? practice.toggle : undefined}
        />
      }
      lead={
        <p class="task" aria-live="polite">
          {task && <strong>{`${(round % count) + 1} of ${count}. `}</strong>}
          {step ? `${step.title}. ${headlineOf(step)}` : task?.text}
        </p>
      }
      // No button takes the place of another that was just pressed, so a double tap cannot skip a reply.
      actions={
        <>
          {task && !step && (
            <Keypad
              verb={VERBS[task.asks]}
              isPencil={isMarking}
              pressed={isMarking ? litDigit : undefined}
              spent={
                task.asks === "removal" && selected !== undefined
                  ? ALL_DIGITS & ~candidatesAt(position, selected)
                  : 0
              }
              onDigit={onDigit}
            />
          )}
          <div class="thirds">
            <Button
              icon="bulb"
              isOff={!task || !!step || nudges.length === task.nudges.length}
              onClick={practice.nudge}
            >
              Nudge
            </Button>
            <Button isOff={!task || !!step} onClick={practice.giveUp}>
              Show the move
            </Button>
            <Button
              look="primary"
              isOff={!step && !(isMarking && marked.length > 0)}
              onClick={step ? practice.goOn : practice.checkPattern}
            >
              {isMarking ? "Check" : "Next"}
            </Button>
          </div>
        </>
      }
    >
      <JobStatus job={stock} doing="Fetching the positions" />
      <JobStatus job={quiz} doing="Setting up the position" />
      <JobStatus job={judging} doing="Checking" />
      {reply && (
        <div key={reply.text} ref={showFromTop}>
          <Callout tone={reply.tone}>
            <Prose text={reply.text} />
          </Callout>
        </div>
      )}
      {nudges.length > 0 && (
        <Callout tone="info">
          {nudges.map(({ text }) => (
            <div key={text} ref={bringIntoSight}>
              <Prose text={text} />
            </div>
          ))}
        </Callout>
      )}
      {step && (
        <section class="stack" aria-label="The move">
          <StepWords step={step} />
          <ForExperts step={step} />
        </section>
      )}
      {task && !step && !reply && nudges.length === 0 && (
        <p class="muted">
          {isMarking
            ? "Tap cells to mark them. A digit key lights up that digit."
            : "Choose the cell, then the digit."}
        </p>
      )}
      {stock.output && (
        <p class="muted tally">{`${remarkOn(stock.output, round)} ${tally(place.lesson.id)}`}</p>
      )}
      {hasEarnedStar && (
        <Button onClick={() => openPart(place.lesson, "puzzle")}>On to the whole puzzle</Button>
      )}
    </LessonFrame>
  );
}
