import type { Game } from "./game";
import { isSolved, isUntouched } from "./position";
import { readSaved, type SavedGame, type Unreadable, writeSaved } from "./saved";

const PREFIX = "ninefold.game.";

/** How many spare games stay. Every other game stays until the player deletes it. */
export const SPARE_GAMES_KEPT = 12;

/** A daily puzzle shows as done for as long as its game is there, so that outlasts the day. */
const DAILY_KEPT_MILLISECONDS = 2 * 24 * 60 * 60 * 1000;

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

export const freshId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** A game is spare if the page supplied its puzzle, and the player has neither named it nor left work in it. */
export const isSpare = ({ source, isRenamed, position, past, future }: Game): boolean =>
  ["example", "generated", "lesson", "daily"].includes(source.kind) &&
  !isRenamed &&
  (isSolved(position) || (isUntouched(position) && !past.length && !future.length));

/**
 * The saved games. Each has a key of its own, so a new game, a link or a second tab never writes over another
 * game, and a record that cannot be read is simply left alone.
 *
 * A game that storage refuses is held in memory, and is listed and found like the others until the tab closes.
 */
export class Shelf {
  private readonly held = new Map<string, SavedGame>();
  /** Reading a long history takes time, so a record is read again only when its text has changed. */
  private readonly lastRead = new Map<string, { text: string; saved: SavedGame | Unreadable }>();

  /** There is no `storage` if the browser has it switched off. */
  constructor(private readonly storage: Storage | undefined) {}

  static idOf(key: string | null): string | undefined {
    return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
  }

  contents(): Contents {
    const contents: Contents = { games: [...this.held.values()], unreadable: [] };
    for (let index = 0; index < (this.storage?.length ?? 0); index++) {
      const id = Shelf.idOf(this.storage?.key(index) ?? null);
      if (id === undefined || this.held.has(id)) continue;
      const saved = this.stored(id);
      if (typeof saved === "object") contents.games.push(saved);
      else if (saved) contents.unreadable.push({ id, why: saved, text: this.lastRead.get(id)?.text ?? "" });
    }
    contents.games.sort((first, second) => second.savedAt - first.savedAt);
    return contents;
  }

  /** What storage has, which is out of date if the game is held. */
  stored(id: string): SavedGame | Unreadable | undefined {
    const text = this.storage?.getItem(PREFIX + id) ?? undefined;
    if (text === undefined) return undefined;
    if (this.lastRead.get(id)?.text !== text) this.lastRead.set(id, { text, saved: readSaved(id, text) });
    return this.lastRead.get(id)?.saved;
  }

  find(id: string): SavedGame | undefined {
    const saved = this.held.get(id) ?? this.stored(id);
    return typeof saved === "object" ? saved : undefined;
  }

  isHeld(id: string): boolean {
    return this.held.has(id);
  }

  heldGames(): SavedGame[] {
    return [...this.held.values()];
  }

  /** Returns whether storage took the game. If not, nothing has changed. */
  store(saved: SavedGame): boolean {
    if (!this.storage) return false;
    const [{ id }, text] = [saved.game, writeSaved(saved)];
    try {
      this.storage.setItem(PREFIX + id, text);
    } catch {
      return false;
    }
    this.lastRead.set(id, { text, saved });
    this.held.delete(id);
    return true;
  }

  /** Stores the game, or else holds it. */
  save(game: Game, savedAt: number): void {
    if (!this.store({ game, savedAt })) this.held.set(game.id, { game, savedAt });
  }

  /** Changes a game where it stands in the list. */
  amend(id: string, change: (game: Game) => Game): void {
    const saved = this.find(id);
    if (saved) this.save(change(saved.game), saved.savedAt);
  }

  /** Gives a held game a new id, because another tab has played on under the old one. */
  branchOff(id: string): Game | undefined {
    const saved = this.held.get(id);
    if (!saved) return undefined;
    const branch = { ...saved.game, id: freshId() };
    this.held.delete(id);
    this.save(branch, saved.savedAt);
    return branch;
  }

  /** The held games get the room that this makes. */
  delete(id: string): void {
    this.storage?.removeItem(PREFIX + id);
    this.held.delete(id);
    this.lastRead.delete(id);
    for (const saved of this.heldGames()) this.store(saved);
  }

  dropOldSpareGames(now: number): void {
    const spare = this.contents().games.filter(
      ({ game, savedAt }) =>
        isSpare(game) && !(game.source.kind === "daily" && now - savedAt < DAILY_KEPT_MILLISECONDS),
    );
    for (const { game } of spare.slice(SPARE_GAMES_KEPT)) this.delete(game.id);
  }
}
