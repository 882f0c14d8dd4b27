import type { Level, Marks } from "ninefold";

import { isSamePosition, type Position } from "./position";

export const SOURCE_KINDS = [
  "unknown",
  "example",
  "generated",
  "typed",
  "pasted",
  "scanned",
  "link",
  "lesson",
] as const;

/** Where a puzzle came from. A daily puzzle's date is such as `2027-01-31`. */
export type Source =
  { readonly kind: (typeof SOURCE_KINDS)[number] } | { readonly kind: "daily"; readonly date: string };

/** What may be known of a puzzle when its game starts. */
export interface Origin {
  readonly source?: Source | undefined;
  readonly level?: Level | undefined;
}

export interface Game {
  readonly id: string;
  readonly title: string;
  /** The player chose the title, so the game is never tidied away. */
  readonly isRenamed?: true | undefined;
  readonly source: Source;
  /** Absent until the engine has rated the puzzle, and for one that it cannot rate. */
  readonly level: Level | undefined;
  readonly past: readonly Position[];
  readonly position: Position;
  readonly future: readonly Position[];
  /** How hints read the pencil marks. It is `auto` until the player overrules the engine. */
  readonly marksReading: Marks;
  readonly millisecondsPlayed: number;
  /** Some of the digits were found with no clock running or in an earlier game, so the time cannot be compared with others. */
  readonly isPartlyTimed: boolean;
  readonly hintsUsed: number;
  readonly checksUsed: number;
}

export function newGame(id: string, title: string, position: Position, origin: Origin = {}): Game {
  return {
    id,
    title,
    source: origin.source ?? { kind: "unknown" },
    level: origin.level,
    past: [],
    position,
    future: [],
    marksReading: "auto",
    millisecondsPlayed: 0,
    isPartlyTimed: position.entries.some(Boolean),
    hintsUsed: 0,
    checksUsed: 0,
  };
}

/** A move that changes nothing in sight leaves nothing to undo. */
export function played(game: Game, position: Position): Game {
  if (isSamePosition(game.position, position)) return game;
  return { ...game, past: [...game.past, game.position], position, future: [] };
}

export function undone(game: Game): Game {
  const position = game.past.at(-1);
  if (!position) return game;
  return { ...game, past: game.past.slice(0, -1), position, future: [game.position, ...game.future] };
}

export function redone(game: Game): Game {
  const [position, ...future] = game.future;
  if (!position) return game;
  return { ...game, past: [...game.past, game.position], position, future };
}
