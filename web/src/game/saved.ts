/** The stored form of a game. docs/web.md describes it, and tests/fixtures pins each version. */

import type { Marks } from "ninefold";

import { changesBetween, withChanges } from "./changes";
import { type Game, type Source, SOURCE_KINDS } from "./game";
import { packNumbers, unpackNumbers } from "./packing";
import {
  digitsFromLine,
  EVERYTHING,
  freshPosition,
  isMarkPuzzle,
  lineFromDigits,
  type PerCell,
  type Position,
  restarted,
} from "./position";
import {
  countOf,
  damaged,
  dateOf,
  type Fields,
  levelOf,
  listOf,
  numberOf,
  objectOf,
  oneOf,
  textOf,
} from "./stored-fields";

const VERSION = 2;

export interface SavedGame {
  readonly game: Game;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export type Unreadable = "damaged" | "newer";

export function writeSaved({ game, savedAt }: SavedGame): string {
  const { position } = game;
  return JSON.stringify({
    version: VERSION,
    title: game.title,
    is_renamed: game.isRenamed,
    saved_at: savedAt,
    source: game.source,
    level: game.level,
    givens: lineFromDigits(position.givens),
    allowed: isMarkPuzzle(position) ? packNumbers(position.allowed) : undefined,
    marks_reading: game.marksReading,
    milliseconds_played: Math.round(game.millisecondsPlayed),
    is_partly_timed: game.isPartlyTimed,
    hints_used: game.hintsUsed,
    checks_used: game.checksUsed,
    history: historyAsChanges([...game.past, position, ...game.future]),
    at: game.past.length,
  });
}

export function readSaved(id: string, text: string): SavedGame | Unreadable {
  try {
    const stored = objectOf(JSON.parse(text));
    const version = numberOf(stored.version);
    if (version > VERSION) return "newer";
    const fields = version === 1 ? fromVersion1(stored) : version === VERSION ? stored : damaged();

    const history = historyOf(fields);
    const index = countOf(fields.at);
    const game: Game = {
      id,
      title: textOf(fields.title),
      isRenamed: fields.is_renamed === true || undefined,
      source: sourceOf(objectOf(fields.source)),
      level: levelOf(fields.level),
      past: history.slice(0, index),
      position: history[index] ?? damaged(),
      future: history.slice(index + 1),
      marksReading: oneOf<Marks>(["auto", "complete", "partial"], fields.marks_reading),
      millisecondsPlayed: countOf(fields.milliseconds_played),
      isPartlyTimed: oneOf([false, true], fields.is_partly_timed),
      hintsUsed: countOf(fields.hints_used),
      checksUsed: countOf(fields.checks_used),
    };
    return { game, savedAt: numberOf(fields.saved_at) };
  } catch {
    return "damaged";
  }
}

/** Version 1 stored each position in full, had one kind of marks, and kept no time. */
function fromVersion1(fields: Fields): Fields {
  const start = startOf(fields);
  const history = listOf(fields.history).map((item): Position => {
    const { entries, marks } = objectOf(item);
    return { ...start, entries: digitsOf(entries), marks: masksOf(marks) };
  });
  const readingOfMarks = fields.marks_are_complete === true ? "complete" : "auto";
  return {
    ...fields,
    source: { kind: "unknown" },
    marks_reading: fields.hints_read_marks === false ? "partial" : readingOfMarks,
    milliseconds_played: 0,
    is_partly_timed: history.length > 1 || history.some(({ entries }) => entries.some(Boolean)),
    hints_used: 0,
    checks_used: 0,
    history: historyAsChanges(history),
  };
}

const historyAsChanges = (history: readonly Position[]): string[] =>
  history.map((position, index) => changesBetween(history[index - 1] ?? restarted(position), position));

function historyOf(fields: Fields): Position[] {
  let position = startOf(fields);
  return listOf(fields.history).map((changes) => {
    position = withChanges(position, textOf(changes));
    return position.entries.some((entry, cell) => entry && position.givens[cell]) ? damaged() : position;
  });
}

const startOf = ({ givens, allowed }: Fields): Position =>
  freshPosition(digitsOf(givens), allowed === undefined ? EVERYTHING : masksOf(allowed));
const sourceOf = ({ kind, date }: Fields): Source =>
  kind === "daily" ? { kind, date: dateOf(date) } : { kind: oneOf(SOURCE_KINDS, kind) };
const masksOf = (value: unknown): PerCell => unpackNumbers(textOf(value)) ?? damaged();
const digitsOf = (value: unknown): PerCell =>
  /^[1-9.]{81}$/.test(textOf(value)) ? digitsFromLine(textOf(value)) : damaged();
