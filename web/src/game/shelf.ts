import type { Game } from "./game";
import { isSolved, isUntouched } from "./position";
import { readSaved, type SavedGame, type Unreadable, writeSaved } from "./saved";

const PREFIX = "ninefold.game.";

/** How many finished or untouched games stay. A game in progress stays until the player deletes it. */
export const IDLE_GAMES_KEPT = 12;

export interface UnreadableGame {
  readonly id: string;
  readonly why: Unreadable;
  readonly text: string;
}

export interface Contents {
  /** The most recent first. */
  readonly games: SavedGame[];
  readonly unreadable: UnreadableGame[];
}

/**
 * The saved games. Each has a key of its own, so a new game, a link or a second tab never writes over another
 * game, and a record that cannot be read is simply left alone.
 */
export class Shelf {
  constructor(private readonly storage: Storage) {}

  static idOf(key: string | null): string | undefined {
    return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
  }

  contents(): Contents {
    const contents: Contents = { games: [], unreadable: [] };
    for (let index = 0; index < this.storage.length; index++) {
      const id = Shelf.idOf(this.storage.key(index));
      if (id === undefined) continue;
      const text = this.storage.getItem(PREFIX + id) ?? "";
      const saved = readSaved(id, text);
      if (typeof saved === "string") contents.unreadable.push({ id, why: saved, text });
      else contents.games.push(saved);
    }
    contents.games.sort((first, second) => second.savedAt - first.savedAt);
    return contents;
  }

  find(id: string): Game | Unreadable | undefined {
    const text = this.storage.getItem(PREFIX + id);
    if (text === null) return undefined;
    const saved = readSaved(id, text);
    return typeof saved === "string" ? saved : saved.game;
  }

  /** Throws if the browser's storage is full. */
  save(game: Game, savedAt: number): void {
    this.storage.setItem(PREFIX + game.id, writeSaved({ game, savedAt }));
  }

  /** Changes a stored game, if there is one, and keeps its time of saving. Throws if the storage is full. */
  amend(id: string, change: (game: Game) => Game): void {
    const saved = readSaved(id, this.storage.getItem(PREFIX + id) ?? "");
    if (typeof saved === "object") this.save(change(saved.game), saved.savedAt);
  }

  delete(id: string): void {
    this.storage.removeItem(PREFIX + id);
  }

  dropOldIdleGames(): void {
    const idle = this.contents().games.filter(
      ({ game }) =>
        isSolved(game.position) || (isUntouched(game.position) && !game.past.length && !game.future.length),
    );
    for (const { game } of idle.slice(IDLE_GAMES_KEPT)) this.delete(game.id);
  }
}
