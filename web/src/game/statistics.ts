/** The record of solved games, and the figures that come from it. docs/web.md describes its stored form. */

import type { Level } from "ninefold";

import type { Game } from "./game";
import type { Unreadable } from "./saved";
import { countOf, dateOf, levelOf, listOf, numberOf, objectOf, textOf } from "./stored-fields";

const VERSION = 1;
const MILLISECONDS_IN_DAY = 24 * 60 * 60 * 1000;

export interface Result {
  /** The game's id, so that no game counts twice. */
  readonly game: string;
  /** The day by the player's own calendar, such as `2027-01-31`. */
  readonly date: string;
  readonly level: Level | undefined;
  /** Absent if the game was not timed from its start. */
  readonly milliseconds: number | undefined;
  readonly hints: number;
}

export const localDate = (now: Date): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

export function withResult(results: readonly Result[], game: Game, date: string): Result[] {
  const result: Result = {
    game: game.id,
    date: results.find((earlier) => earlier.game === game.id)?.date ?? date,
    level: game.level,
    milliseconds: game.isPartlyTimed ? undefined : Math.round(game.millisecondsPlayed),
    hints: game.hintsUsed,
  };
  return [...results.filter((other) => other.game !== game.id), result];
}

export interface Figures {
  readonly solved: number;
  /** The shortest time without a hint. */
  readonly best: number | undefined;
  readonly mean: number | undefined;
}

export function figuresAt(results: readonly Result[], level: Level | undefined): Figures {
  const atLevel = results.filter((result) => result.level === level);
  const timesOf = (some: Result[]): number[] => some.flatMap(({ milliseconds }) => milliseconds ?? []);
  const [times, unaided] = [timesOf(atLevel), timesOf(atLevel.filter(({ hints }) => hints === 0))];
  return {
    solved: atLevel.length,
    best: unaided.length > 0 ? Math.min(...unaided) : undefined,
    mean: times.length > 0 ? times.reduce((sum, time) => sum + time) / times.length : undefined,
  };
}

/** Runs of days with a solved game. The current one lives on until a whole day has passed without. */
export function streaks(results: readonly Result[], today: string): { current: number; longest: number } {
  // A bare date is read as UTC, where every day has the same length.
  const dayOf = (date: string): number => Date.parse(date) / MILLISECONDS_IN_DAY;
  const runEndingOn = new Map<number, number>();
  for (const day of results
    .map(({ date }) => date)
    .sort()
    .map(dayOf))
    runEndingOn.set(day, (runEndingOn.get(day - 1) ?? 0) + 1);
  return {
    current: runEndingOn.get(dayOf(today)) ?? runEndingOn.get(dayOf(today) - 1) ?? 0,
    longest: Math.max(0, ...runEndingOn.values()),
  };
}

export const writeResults = (results: readonly Result[]): string =>
  JSON.stringify({ version: VERSION, results });

export function readResults(text: string | undefined): Result[] | Unreadable {
  if (text === undefined) return [];
  try {
    const fields = objectOf(JSON.parse(text));
    const version = numberOf(fields.version);
    if (version !== VERSION) return version > VERSION ? "newer" : "damaged";
    return listOf(fields.results)
      .map(objectOf)
      .map(({ game, date, level, milliseconds, hints }) => ({
        game: textOf(game),
        date: dateOf(date),
        level: levelOf(level),
        milliseconds: milliseconds === undefined ? undefined : countOf(milliseconds),
        hints: countOf(hints),
      }));
  } catch {
    return "damaged";
  }
}
