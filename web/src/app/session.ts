/** The game on the table, kept in step with the browser's storage and with other tabs. */

import { signal } from "@preact/signals";

import { merge, type Merger } from "../game/archive";
import { type Game, newGame, type Origin, played } from "../game/game";
import { continues, hasHadEntries, isSamePuzzle } from "../game/kinship";
import {
  digitsFromLine,
  freshPosition,
  isSamePosition,
  isSolved,
  isUntouched,
  type Position,
} from "../game/position";
import type { SavedGame } from "../game/saved";
import { type Contents, freshId, isSpare, Shelf } from "../game/shelf";
import { GENTLE_START } from "../open/examples";
import { attempt } from "./browser-storage";
import { dismiss, dismissInfo, type Notice, notify } from "./notices";
import { go } from "./route";

/** Each tab remembers its own game, so a reload never brings up another tab's. */
const TAB_KEY = "ninefold.open-game";

const SEE_SAVED = { label: "See saved games", run: () => go("/new/saved") };

const NOT_SAVED: Notice = {
  tone: "problem",
  text: "A game is not being saved, because the browser's storage is full or switched off. Delete other games, or export it.",
  action: SEE_SAVED,
};

const BRANCHED: Notice = {
  tone: "problem",
  text: "Another tab has changed this game too. Both versions are kept.",
  action: SEE_SAVED,
};

const shelf = new Shelf(attempt(() => localStorage));

/** Counts the changes to the shelf, so that a view which lists games is drawn again. */
const shelfChanges = signal(0);
let wasAllSaved = true;

function noteShelfChange(): void {
  const isAllSaved = shelf.heldGames().length === 0;
  if (isAllSaved !== wasAllSaved) {
    if (isAllSaved) dismiss((notice) => notice === NOT_SAVED);
    else notify(NOT_SAVED);
  }
  wasAllSaved = isAllSaved;
  shelfChanges.value = shelfChanges.peek() + 1;
}

export function savedGames(): Contents {
  void shelfChanges.value;
  return shelf.contents();
}

/** The games of a puzzle, the most recent first. */
export const gamesOf = (puzzle: Position): SavedGame[] =>
  savedGames().games.filter(({ game }) => isSamePuzzle(game.position, puzzle));

export const isUnsaved = (id: string): boolean => shelf.isHeld(id);

/** Whether closing the tab would lose something of the player's. */
export const hasUnsavedGames = (): boolean => shelf.heldGames().some(({ game }) => !isSpare(game));

function latestGame(): Game {
  const tabsOwn = shelf.find(attempt(() => sessionStorage.getItem(TAB_KEY)) ?? "");
  const { title, puzzle } = GENTLE_START;
  return (
    (tabsOwn ?? shelf.contents().games[0])?.game ??
    newGame(freshId(), title, freshPosition(digitsFromLine(puzzle)), { source: { kind: "example" } })
  );
}

function reportUnreadable(): void {
  const { unreadable } = shelf.contents();
  if (unreadable.length === 0) return;
  const why = unreadable.some(({ why }) => why === "newer")
    ? "comes from a newer version of this page"
    : "is damaged";
  notify({
    tone: "problem",
    text: `A saved game ${why}, and cannot be opened. It has been left as it is.`,
    action: SEE_SAVED,
  });
}

export const game = signal(latestGame());
reportUnreadable();

function putOnTable(next: Game): void {
  game.value = next;
  attempt(() => sessionStorage.setItem(TAB_KEY, next.id));
}

/** Whether storage has something under this id that came from elsewhere, and that a save would destroy. */
function wouldOverwrite(id: string): boolean {
  const stored = shelf.stored(id);
  if (typeof stored !== "object") return stored !== undefined;
  return id === game.peek().id && !shelf.isHeld(id) && !continues(game.peek(), stored.game);
}

export function setGame(next: Game): void {
  if (next === game.peek()) return;
  const mustBranch = wouldOverwrite(next.id);
  const kept = mustBranch ? { ...next, id: freshId() } : next;
  if (mustBranch) notify(BRANCHED);
  putOnTable(kept);
  shelf.save(kept, Date.now());
  noteShelfChange();
}

/**
 * For a change that is no move, such as the clock's. It is made to the game as stored, so it never writes an old
 * position over another tab's, brings back a deleted game or reorders the list.
 */
export function amendGame(id: string, change: (game: Game) => Game): void {
  if (game.peek().id === id) game.value = change(game.peek());
  shelf.amend(id, change);
  noteShelfChange();
}

export function play(position: Position): void {
  dismissInfo();
  setGame(played(game.value, position));
}

/** Puts a game on the table, and says where the one in progress has gone. */
export function resume(next: Game): void {
  followStorage();
  const earlier = game.peek();
  dismissInfo();
  // Another tab may have played on since `next` was read.
  setGame(shelf.find(next.id)?.game ?? next);
  shelf.dropOldSpareGames(Date.now());
  noteShelfChange();
  if (earlier.id === next.id || isUntouched(earlier.position) || isSolved(earlier.position)) return;
  const isKept = shelf.find(earlier.id) && !shelf.isHeld(earlier.id);
  notify({
    tone: "info",
    text: isKept ? "Your earlier game is saved." : "Your earlier game could not be saved.",
    action: { label: "Back to it", run: () => goOnWith(earlier) },
  });
}

export function goOnWith(next: Game): void {
  resume(next);
  go("/play");
}

export function openAsNew(title: string, position: Position, origin?: Origin): void {
  const next = newGame(freshId(), title, position, origin);
  const isReplay = gamesOf(position).some(({ game }) => hasHadEntries(game));
  resume(isReplay ? { ...next, isPartlyTimed: true } : next);
}

/** Starts a game, unless a saved one stands at just this position. */
export function openAt(title: string, position: Position, origin?: Origin): void {
  const same = gamesOf(position).find(({ game }) => isSamePosition(game.position, position));
  if (same) resume(same.game);
  else openAsNew(title, position, origin);
}

/** The question whether to go on with a game of the puzzle that is being opened, for as long as it is unanswered. */
export const resumeOffer = signal<{ saved: SavedGame; position: Position; decline: () => void } | undefined>(
  undefined,
);

/** Opens a position in the Play view. If its puzzle has been played before, the player is asked first. */
export function startPlaying(title: string, position: Position, origin?: Origin): void {
  const start = (): void => {
    openAt(title, position, origin);
    go("/play");
  };
  const begun = gamesOf(position).filter(({ game }) => !isUntouched(game.position));
  const saved = begun.find(({ game }) => !isSolved(game.position)) ?? begun[0];
  // A position that was made from the open game, such as a step of its solve, is wanted as it is.
  const isFromOutside = ["link", "pasted", "scanned"].includes(origin?.source?.kind ?? "");
  const isSavedAsItIs = begun.some(({ game }) => isSamePosition(game.position, position));
  if (saved && !isSavedAsItIs && (isFromOutside || isUntouched(position)))
    resumeOffer.value = { saved, position, decline: start };
  else start();
}

export function deleteSaved(id: string): void {
  shelf.delete(id);
  if (id === game.peek().id) putOnTable(latestGame());
  noteShelfChange();
}

export function addGames(games: readonly SavedGame[]): Merger {
  const merger = merge(shelf, games);
  followStorage();
  return merger;
}

/** Two tabs on one game follow each other, so neither writes an old position over a new one. */
function followStorage(): void {
  const stored = shelf.find(game.peek().id);
  if (stored) game.value = stored.game;
  noteShelfChange();
}

/** Moves that only this tab holds must not give way to another tab's, nor later be saved over them. */
function spareHeldGame(id: string): void {
  const [held, stored] = [shelf.isHeld(id) && shelf.find(id), shelf.stored(id)];
  if (!held || !stored || (typeof stored === "object" && continues(held.game, stored.game))) return;
  const branch = shelf.branchOff(id);
  if (branch && id === game.peek().id) putOnTable(branch);
  notify(BRANCHED);
}

addEventListener("storage", ({ key, newValue }) => {
  const id = Shelf.idOf(key);
  if (id === undefined) return;
  spareHeldGame(id);
  if (id === game.peek().id && newValue === null && !isSpare(game.peek()))
    notify({ tone: "info", text: "Another tab has deleted this game. Your next move saves it again." });
  followStorage();
});
// A page that the browser had put to sleep has heard of no changes.
addEventListener("pageshow", followStorage);
document.addEventListener("visibilitychange", followStorage);

addEventListener("beforeunload", (event) => {
  if (hasUnsavedGames()) event.preventDefault();
});
