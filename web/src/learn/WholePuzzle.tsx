import type { VNode } from "preact";

import { gamesOf, goOnWith, startPlaying } from "../app/session";
import { Board } from "../board/Board";
import type { Job } from "../engine/use-job";
import { digitsFromLine, freshPosition } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { LessonFrame, type Place } from "./LessonFrame";
import { noteWholePuzzle, progressOf } from "./progress";
import type { Stock } from "./stock";

/** The end of a lesson. The puzzle is solved in the Play view, with its pencil marks and hints. */
export function WholePuzzle({ place, stock }: { place: Place; stock: Job<Stock> }): VNode {
  const { lesson, lessons } = place;
  const next = lessons[lessons.indexOf(lesson) + 1];
  const { puzzle = "", isAvoidable } = stock.output ?? {};
  const position = freshPosition(digitsFromLine(puzzle));
  const { isSolved } = progressOf(lesson.id);
  const begun = puzzle ? gamesOf(position)[0] : undefined;

  const play = (): void => {
    noteWholePuzzle(lesson.id, puzzle);
    if (begun) goOnWith(begun.game);
    else startPlaying(`Lesson: ${lesson.name}`, position, { source: { kind: "lesson" } });
  };

  return (
    <LessonFrame
      place={place}
      part="puzzle"
      board={<Board label="The lesson's puzzle" position={begun?.game.position ?? position} />}
      actions={
        <div class="row even">
          <Button look={isSolved ? undefined : "primary"} isOff={!puzzle} onClick={play}>
            {isSolved ? "Open it" : begun ? "Go on with it" : "Play it"}
          </Button>
          <a class={`button ${isSolved ? "primary" : ""}`} href={next ? `#/learn/${next.id}` : "#/learn"}>
            {next ? "Next lesson" : "All lessons"}
          </a>
        </div>
      }
    >
      <h2>A whole puzzle</h2>
      <JobStatus job={stock} doing="Fetching the puzzle" />
      {isSolved ? (
        <Callout tone="good">
          <p>You have solved it, and earned its star.</p>
        </Callout>
      ) : (
        puzzle && (
          <p class="prose">
            {!lesson.technique
              ? "Try out what you have read."
              : isAvoidable
                ? "No puzzle turned up that needs this move. This one offers it on the way, but other moves get round it."
                : "This lesson's move comes up on the way through this puzzle."}{" "}
            If you are stuck, Hint tells you a little at a time.
          </p>
        )
      )}
      {next && <p class="muted">After it: {next.name}.</p>}
    </LessonFrame>
  );
}
