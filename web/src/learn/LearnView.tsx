import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { route } from "../app/route";
import { useCatalogue } from "../engine/use-job";
import { Icon } from "../ui/Icon";
import { JobStatus } from "../ui/JobStatus";
import { LessonView } from "./LessonView";
import { FIRST_GROUP, type Lesson, lessonsFrom } from "./lessons";
import { foundCount } from "./progress";
import { Sketch } from "./Sketch";

function Practised({ lesson }: { lesson: Lesson }): VNode | null {
  if (foundCount(lesson.id) === 0) return null;
  return (
    <span class="verdict good">
      <Icon name="check" />
      <span class="unseen">practised</span>
    </span>
  );
}

function Contents({ lessons }: { lessons: readonly Lesson[] }): VNode {
  const inGroup = (name: string): Lesson[] => lessons.filter(({ group }) => group === name);
  const families = [...new Set(lessons.map(({ group }) => group))].filter((name) => name !== FIRST_GROUP);
  return (
    <>
      <h2>{FIRST_GROUP}</h2>
      <ul class="tiles first-lessons">
        {inGroup(FIRST_GROUP).map((lesson) => (
          <li key={lesson.id}>
            <a class="card tile-link" href={`#/learn/${lesson.id}`}>
              <Sketch lesson={lesson} />
              <span>
                <strong>
                  {lesson.name} <Practised lesson={lesson} />
                </strong>
                <span class="muted">{lesson.summary}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <h2>The rest of the catalogue</h2>
      <div class="families">
        {families.map((name) => (
          <div key={name} class="card">
            <h3>{name}</h3>
            <ul>
              {inGroup(name).map((lesson) => (
                <li key={lesson.id}>
                  <a href={`#/learn/${lesson.id}`}>
                    {lesson.name} <Practised lesson={lesson} />
                    {lesson.level && <span class="level">{lesson.level}</span>}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </>
  );
}

export function LearnView(): VNode {
  const job = useCatalogue();
  const lessons = useMemo(() => job.output && lessonsFrom(job.output), [job.output]);
  const { part } = route.value;
  // `pointing` and `claiming` lead to their first case.
  const lesson = lessons?.find(({ id, technique }) => id === part || technique === part);
  if (lessons && lesson)
    return <LessonView key={lesson.id} lesson={lesson} next={lessons[lessons.indexOf(lesson) + 1]} />;
  return (
    <div class="page stack">
      <div>
        <h1>Learn</h1>
        <p class="muted">Each lesson has a worked example, and positions in which you find the move.</p>
      </div>
      <JobStatus job={job} doing="Fetching the lessons" />
      {lessons && <Contents lessons={lessons} />}
    </div>
  );
}
