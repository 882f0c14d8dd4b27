/** The file in which saved games, statistics and the course's progress are exported and imported. docs/web.md describes it, and tests/fixtures pins it. */

import { continues } from "./kinship";
import { readSaved, type SavedGame, type Unreadable, writeSaved } from "./saved";
import { freshId, type Shelf } from "./shelf";
import { readResults, type Result, writeResults } from "./statistics";
import { type Fields, listOf, objectOf } from "./stored-fields";

const FORMAT = "ninefold-games";
const VERSION = 1;

/** More than a browser lets the page store. */
export const MOST_ARCHIVE_MEGABYTES = 16;

export interface Archive {
  readonly games: readonly SavedGame[];
  /** The games that could not be read. They are numbered from 1, in the file's order. */
  readonly faults: readonly { readonly number: number; readonly why: Unreadable }[];
  /** The file is not whole JSON, so games may be missing without a trace. */
  readonly isBroken: boolean;
  readonly results?: readonly Result[] | Unreadable | undefined;
  /** The progress in each lesson, by the lesson's id. The course itself reads the values. */
  readonly lessons?: Fields | undefined;
}

export interface Merger {
  added: number;
  /** The file had the same game, played further. */
  updated: number;
  known: number;
  /** Storage had no room. */
  refused: number;
}

export function writeArchive(
  games: readonly SavedGame[],
  results?: readonly Result[],
  lessons?: Fields,
): string {
  const lines = games.map((saved) => `{"id":${JSON.stringify(saved.game.id)},"game":${writeSaved(saved)}}`);
  const parts = [
    `"format":"${FORMAT}","version":${VERSION},"games":[\n${lines.join(",\n")}\n]`,
    results && `"statistics":${writeResults(results)}`,
    lessons && `"lessons":${JSON.stringify(lessons)}`,
  ];
  return `{${parts.filter(Boolean).join(",\n")}}\n`;
}

export const looksLikeArchive = (start: string): boolean => start.includes(`"${FORMAT}"`);

function parsed(text: string): Fields | undefined {
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * The entries of a file that is not whole JSON. Each starts with its id, and no title can look like that start, since
 * JSON escapes its quotes. An entry ends with two braces, as its game closes with it.
 */
function salvaged(text: string): unknown[] {
  const pieces = text.split(/(?=\{\s*"id"\s*:)/).filter((piece) => /^\{\s*"id"/.test(piece));
  return pieces.map((piece) => {
    // The first few only, or a long run of braces would take quadratic time.
    const ends = [...piece.matchAll(/\}\s*\}/g)].slice(0, 8);
    return ends.map((end) => parsed(piece.slice(0, end.index + end[0].length))).find(Boolean);
  });
}

export function readArchive(text: string): Archive | "newer" | "foreign" {
  const whole = parsed(text);
  const version = whole?.version ?? Number(/^[^[]{0,200}"version"\s*:\s*(\d+)/.exec(text)?.[1]);
  if (whole && whole.format !== FORMAT) return "foreign";
  if (looksLikeArchive(text) && typeof version === "number" && version > VERSION) return "newer";

  const isBroken = !Array.isArray(whole?.games);
  const entries = isBroken ? salvaged(text) : listOf(whole.games);
  const readings = entries.map((entry) => {
    const { id, game } = (entry ?? {}) as Fields;
    return readSaved(typeof id === "string" && /^\w{1,40}$/.test(id) ? id : freshId(), JSON.stringify(game));
  });
  const games = readings.filter((reading) => typeof reading === "object");
  if (games.length === 0 && !looksLikeArchive(text)) return "foreign";
  const faults = readings.flatMap((why, index) =>
    typeof why === "string" ? [{ number: index + 1, why }] : [],
  );
  const { statistics, lessons } = whole ?? {};
  return {
    games,
    faults,
    isBroken,
    results: statistics === undefined ? undefined : readResults(JSON.stringify(statistics)),
    lessons: parsed(JSON.stringify(lessons)),
  };
}

/** Adds the games to the shelf. No move that is already there is lost, and a second import adds nothing. */
export function merge(shelf: Shelf, games: readonly SavedGame[]): Merger {
  const merger: Merger = { added: 0, updated: 0, known: 0, refused: 0 };
  const before = shelf.contents().games;
  for (const { game, savedAt } of games) {
    if (before.some((own) => continues(own.game, game))) {
      merger.known++;
      continue;
    }
    const own = shelf.find(game.id);
    const isUpdate = own !== undefined && continues(game, own.game);
    const isTaken = !isUpdate && (own ?? shelf.stored(game.id)) !== undefined;
    const name = isUpdate && own.game.isRenamed && { title: own.game.title, isRenamed: true as const };
    const isStored = shelf.store({ game: { ...game, ...name, id: isTaken ? freshId() : game.id }, savedAt });
    merger[!isStored ? "refused" : isUpdate ? "updated" : "added"]++;
  }
  return merger;
}
