/** The game on the table, kept in step with the browser's storage. */

import { signal } from "@preact/signals";

import { type Game, newGame, type Origin, played } from "../game/game";
import {
  digitsFromLine,
  freshPosition,
  isSamePosition,
  isSolved,
  isUntouched,
  type Position,
} from "../game/position";
import { type Contents, Shelf } from "../game/shelf";
import { GENTLE_START } from "../open/examples";
import { attempt } from "./browser-storage";
import { dismissInfo, notify } from "./notices";
import { go } from "./route";

/** Each tab remembers its own game, so a reload never brings up another tab's. */
const TAB_KEY = "ninefold.open-game";

const shelf = attempt(() => new Shelf(localStorage));

export const savedGames = (): Contents => shelf?.contents() ?? { games: [], unreadable: [] };

const freshId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

function restore(): Game {
  const { games, unreadable } = savedGames();
  if (unreadable.length > 0) {
    const why = unreadable.some(({ why }) => why === "newer")
      ? "comes from a newer version of this page"
      : "is damaged";
    notify({
      tone: "problem",
      text: `A saved game ${why}, and cannot be opened. It has been left as it is.`,
      action: { label: "See saved games", run: () => go("/new/saved") },
    });
  }
  const tabsOwn = attempt(() => sessionStorage.getItem(TAB_KEY));
  const saved = games.find(({ game }) => game.id === tabsOwn) ?? games[0];
  return (
    saved?.game ?? newGame(freshId(), GENTLE_START.title, freshPosition(digitsFromLine(GENTLE_START.puzzle)))
  );
}

export const game = signal(restore());

/** Whether storage refused the game on the table. It may then still hold an older copy. */
let isUnsaved = false;

export const hasUnsavedGames = (): boolean => isUnsaved;

function save(next: Game): boolean {
  try {
    shelf?.save(next, Date.now());
    return shelf !== undefined;
  } catch {
    return false;
  }
}

export function setGame(next: Game): void {
  if (next === game.peek()) return;
  // What another version of the page has meanwhile written under this id is not ours to replace.
  const kept = typeof shelf?.find(next.id) === "string" ? { ...next, id: freshId() } : next;
  game.value = kept;
  attempt(() => sessionStorage.setItem(TAB_KEY, kept.id));
  const isSaved = save(kept);
  if (!isSaved && !isUnsaved) {
    notify({
      tone: "problem",
      text: "This game is not being saved, because the browser's storage is full or switched off. Share a link to keep it.",
    });
  }
  isUnsaved = !isSaved;
}

/**
 * For a change that is no move, such as the clock's. It is made to the game as stored, so it never writes an old
 * position over another tab's, brings back a deleted game or reorders the list.
 */
export function amendGame(id: string, change: (game: Game) => Game): void {
  if (game.peek().id === id) game.value = change(game.peek());
  attempt(() => shelf?.amend(id, change));
}

export function play(position: Position): void {
  dismissInfo();
  setGame(played(game.value, position));
}

/** Puts a game on the table, and says where the one in progress has gone. */
export function resume(next: Game): void {
  const earlier = game.peek();
  const isKept = !isUnsaved && typeof shelf?.find(earlier.id) === "object";
  dismissInfo();
  // An older copy of the same game must not take the place of moves that were never saved.
  setGame(isUnsaved && next.id === earlier.id ? earlier : next);
  shelf?.dropOldIdleGames();
  if (earlier.id === next.id || isUntouched(earlier.position) || isSolved(earlier.position)) return;
  notify({
    tone: "info",
    text: isKept ? "Your earlier game is kept under New, Saved." : "Your earlier game could not be saved.",
    action: {
      label: "Back to it",
      run: () => {
        // Another tab may have played on in the saved one.
        const saved = isKept && shelf.find(earlier.id);
        resume(typeof saved === "object" ? saved : earlier);
        go("/play");
      },
    },
  });
}

export function openAsNew(title: string, position: Position, origin?: Origin): void {
  resume(newGame(freshId(), title, position, origin));
}

/** Starts a game, unless a saved one stands at just this position. */
export function startPlaying(title: string, position: Position, origin?: Origin): void {
  const outdated = isUnsaved ? game.peek().id : undefined;
  const same = savedGames().games.find(
    (saved) => saved.game.id !== outdated && isSamePosition(saved.game.position, position),
  );
  if (same) resume(same.game);
  else openAsNew(title, position, origin);
  go("/play");
}

export function deleteSaved(id: string): void {
  shelf?.delete(id);
}

// Two tabs on one game follow each other, so neither writes an old position over a new one.
addEventListener("storage", ({ key }) => {
  const { id } = game.peek();
  const changed = Shelf.idOf(key) === id ? shelf?.find(id) : undefined;
  if (typeof changed !== "object") return;
  game.value = changed;
  isUnsaved = false;
});
