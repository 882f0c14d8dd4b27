/** The game's clock. It runs only while the board is in sight, and is written to the game whenever it stops. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { announce } from "../app/notices";
import { amendGame, game } from "../app/session";

/** A browser may end a page without warning, so the time is also saved this often. */
const SECONDS_BETWEEN_SAVES = 10;
/** After this long without a key, a touch or a move of the mouse, the player is taken to have left. */
const IDLE_MILLISECONDS = 10 * 60 * 1000;
const SIGNS_OF_LIFE = ["keydown", "pointerdown", "pointermove"];

const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (isVisible.value = !document.hidden));

const pausedGame = signal<string | undefined>(undefined);

export const isPaused = (): boolean => pausedGame.value === game.value.id;

export function togglePause(): void {
  pausedGame.value = isPaused() ? undefined : game.value.id;
  announce(isPaused() ? "Paused." : "The clock is running.");
}

/** The time played, to the second. It is apart from the game, so that a tick redraws nothing but the timer. */
export const millisecondsShown = signal(0);

/** Starts the clock of the game on the table, and returns the means to stop it. */
function startClock(): () => void {
  const { id, millisecondsPlayed } = game.peek();
  const start = performance.now();
  const elapsed = (): number => millisecondsPlayed + Math.ceil(performance.now() - start);
  const save = (): void => {
    const time = elapsed();
    // Two windows may time one game. The later clock counts, and not their sum.
    amendGame(id, (kept) => ({ ...kept, millisecondsPlayed: Math.max(kept.millisecondsPlayed, time) }));
  };

  let [ticks, lastActive] = [0, start];
  const timer = setInterval(() => {
    millisecondsShown.value = elapsed();
    if (++ticks % SECONDS_BETWEEN_SAVES === 0) save();
    if (performance.now() - lastActive > IDLE_MILLISECONDS) pausedGame.value = id;
  }, 1000);

  const listening = new AbortController();
  const options = { signal: listening.signal };
  for (const sign of SIGNS_OF_LIFE) addEventListener(sign, () => (lastActive = performance.now()), options);
  addEventListener("pagehide", save, options);
  return () => {
    clearInterval(timer);
    listening.abort();
    save();
  };
}

export function useClock(isFinished: boolean): void {
  const isRunning = !isFinished && !isPaused() && isVisible.value;
  useLayoutEffect(() => {
    millisecondsShown.value = game.peek().millisecondsPlayed;
    return isRunning ? startClock() : undefined;
  }, [isRunning]);
}
