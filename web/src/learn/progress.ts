/** What the learner has done in each lesson. docs/web.md describes how it is stored. */

import { signal } from "@preact/signals";
import type { CourseLesson } from "ninefold";

import { recall, remember, rememberedNames } from "../app/browser-storage";
import type { Fields } from "../game/stored-fields";

/** Finding the move in this many positions earns a star. */
export const FINDS_FOR_STAR = 5;

export interface Progress {
  /** Whether the last stage has been reached. */
  readonly isRead: boolean;
  /** How many positions are over, by being found or shown. It is also the index of the next. */
  readonly tried: number;
  readonly found: number;
  /** How many of those were found with no nudge and no wrong answer. */
  readonly unaided: number;
  /** Whether the next position has already had a nudge or a wrong answer. */
  readonly isHelped: boolean;
  /** Whether the lesson's whole puzzle has been solved. */
  readonly isSolved: boolean;
}

/** What storage would not take. It lasts as long as the page. */
const unsaved = new Map<string, string>();
const changes = signal(0);

const load = (name: string): string | undefined => unsaved.get(name) ?? recall(name);

function store(name: string, value: string): void {
  remember(name, value);
  if (recall(name) === value) unsaved.delete(name);
  else unsaved.set(name, value);
}

function fieldsOf(json: string | undefined): Fields {
  try {
    return { ...(JSON.parse(json ?? "{}") as object) };
  } catch {
    return {};
  }
}

const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);

function progressFrom(fields: Fields): Progress {
  const found = countOf(fields.found);
  return {
    isRead: fields.isRead === true,
    tried: Math.max(countOf(fields.tried), found),
    found,
    unaided: Math.min(countOf(fields.unaided), found),
    isHelped: fields.isHelped === true,
    isSolved: fields.isSolved === true,
  };
}

/** A view that calls this is drawn again after each change. */
export function progressOf(lesson: string): Progress {
  void changes.value;
  // The first release stored this count alone.
  const found = Number(load(`practised.${lesson}`));
  return progressFrom({ ...fieldsOf(load(`lesson.${lesson}`)), found });
}

export function update(lesson: string, news: Partial<Progress>): void {
  const { found, ...others } = { ...progressOf(lesson), ...news };
  if (found > 0) store(`practised.${lesson}`, String(found));
  store(`lesson.${lesson}`, JSON.stringify({ ...fieldsOf(load(`lesson.${lesson}`)), ...others }));
  changes.value++;
}

export function allProgress(): Record<string, Progress> {
  const names = [...rememberedNames(), ...unsaved.keys()];
  const lessons = names.flatMap((name) => /^(?:lesson|practised)\.(.+)/.exec(name)?.[1] ?? []);
  return Object.fromEntries(lessons.map((lesson) => [lesson, progressOf(lesson)]));
}

/** Takes over what `allProgress` gave on another device, where that is further on. Returns how many lessons gained. */
export function addProgress(others: Fields): number {
  let gains = 0;
  for (const [lesson, fields] of Object.entries(others)) {
    const [own, other] = [progressOf(lesson), progressFrom({ ...(fields as Fields) })];
    const isFurther = other.found > own.found || (other.found === own.found && other.tried > own.tried);
    const [isRead, isSolved] = [own.isRead || other.isRead, own.isSolved || other.isSolved];
    if (!isFurther && isRead === own.isRead && isSolved === own.isSolved) continue;
    update(lesson, { ...(isFurther ? other : own), isRead, isSolved });
    gains++;
  }
  return gains;
}

export function noteHelp(lesson: string, round: number): void {
  if (round === progressOf(lesson).tried) update(lesson, { isHelped: true });
}

/** Ends the position numbered `round`. It counts only once, though another tab may have it open too. */
export function finish(lesson: string, round: number, isFound: boolean): void {
  const { tried, found, unaided, isHelped } = progressOf(lesson);
  if (round < tried) return;
  update(lesson, {
    tried: round + 1,
    found: found + Number(isFound),
    unaided: unaided + Number(isFound && !isHelped),
    isHelped: false,
  });
}

/** Lets the Play view know, without the course, that a puzzle belongs to a lesson. */
export const noteWholePuzzle = (lesson: string, puzzle: string): void => store(`lesson-of.${puzzle}`, lesson);

export const lessonEndingWith = (puzzle: string): string | undefined => load(`lesson-of.${puzzle}`);

/** Whether each of the lesson's stars is earned: for reading it, for practice if it has any, and for its puzzle. */
export function starsOf({ id, technique }: CourseLesson): boolean[] {
  const { isRead, found, isSolved } = progressOf(id);
  return technique ? [isRead, found >= FINDS_FOR_STAR, isSolved] : [isRead, isSolved];
}

/** The whole puzzle is not asked for before going on. */
export const isPassed = (lesson: CourseLesson): boolean => starsOf(lesson).slice(0, -1).every(Boolean);
