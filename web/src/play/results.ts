/** The statistics, kept in step with the browser's storage. */

import { signal } from "@preact/signals";

import { recall, remember } from "../app/browser-storage";
import type { Game } from "../game/game";
import { localDate, readResults, withResult, writeResults } from "../game/statistics";

const KEY = "statistics";

export const results = signal(readResults(recall(KEY)));

/** Statistics that cannot be read are left as they are. */
export function recordResult(game: Game): void {
  const earlier = readResults(recall(KEY));
  if (typeof earlier === "string") return;
  results.value = withResult(earlier, game, localDate(new Date()));
  remember(KEY, writeResults(results.value));
}

export function forgetResults(): void {
  results.value = [];
  remember(KEY, writeResults([]));
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(KEY)) results.value = readResults(recall(KEY));
});
