import type { CourseLesson } from "ninefold";
import type { ComponentChildren, VNode } from "preact";

import { redirect } from "../app/route";
import { Workbench } from "../board/Workbench";
import { openRequest } from "../play/open-request";
import { Choice } from "../ui/fields";
import { starsOf } from "./progress";
import { Stars } from "./Stars";

export type Part = "lesson" | "practice" | "puzzle";

/** A lesson, and where it stands on the path. */
export interface Place {
  readonly lesson: CourseLesson;
  readonly lessons: readonly CourseLesson[];
}

export const partsOf = ({ technique }: CourseLesson): (readonly [Part, string])[] => [
  ["lesson", "Lesson"],
  ...(technique ? [["practice", "Practice"] as const] : []),
  ["puzzle", "Puzzle"],
];

/** The address holds the part, so a reload stays there. */
export const openPart = ({ id }: CourseLesson, part: Part): void =>
  redirect(`/learn/${id}${part === "lesson" ? "" : `?part=${part}`}`);

/** A `ref` for new words at the top of the frame's text, which may have been scrolled away. */
export const showFromTop = (words: HTMLElement | null): void => words?.parentElement?.scrollTo(0, 0);

interface Props {
  place: Place;
  part: Part;
  board: ComponentChildren;
  /** What stays in sight above the words. */
  lead?: ComponentChildren;
  /** What stays in sight below them. */
  actions: ComponentChildren;
  /** The words, which scroll if they must. */
  children: ComponentChildren;
}

/** What the parts of a lesson share. On a phone it fills the screen, so that no board, task or button is out of sight. */
export function LessonFrame({
  place: { lesson, lessons },
  part,
  board,
  lead,
  actions,
  children,
}: Props): VNode {
  return (
    <div class={`lesson ${part}-part`}>
      <Workbench
        title={lesson.name}
        subtitle={
          <>
            <a href="#/learn">All lessons</a>
            {" · "}
            {openRequest.value ? (
              <a href="#/play">Back to your game</a>
            ) : (
              <>
                {`${lessons.indexOf(lesson) + 1} of ${lessons.length} `}
                <Stars stars={starsOf(lesson)} />
              </>
            )}
          </>
        }
        extra={
          <Choice
            label="Part of the lesson"
            options={partsOf(lesson)}
            value={part}
            onChange={(chosen) => openPart(lesson, chosen)}
          />
        }
        board={board}
      >
        {lead}
        <div class="lesson-words stack" role="region" aria-label="Words" aria-live="polite" tabIndex={0}>
          {children}
        </div>
        <div class="lesson-actions">{actions}</div>
      </Workbench>
    </div>
  );
}
