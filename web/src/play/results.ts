/** The statistics, kept in step with the browser's storage. */

import { signal } from "@preact/signals";

import { onChangeInOtherTab, recall, remember } from "../app/browser-storage";
import type { Game } from "../game/game";
import { localDate, readResults, type Result, withResult, writeResults } from "../game/statistics";

const KEY = "statistics";

export const results = signal(readResults(recall(KEY)));

/** Statistics that cannot be read are left as they are. */
export function recordResult(game: Game): void {
  const earlier = readResults(recall(KEY));
  if (typeof earlier === "string") return;
  results.value = withResult(earlier, game, localDate(new Date()));
  remember(KEY, writeResults(results.value));
}

/** Adds those of games that are not counted yet, and returns how many. If the statistics cannot take them, it returns nothing. */
export function addResults(others: readonly Result[]): number | undefined {
  const own = readResults(recall(KEY));
  if (typeof own === "string") return undefined;
  const counted = new Set(own.map(({ game }) => game));
  const news = others.filter(({ game }) => !counted.has(game));
  if (news.length === 0) return 0;
  const text = writeResults([...own, ...news]);
  remember(KEY, text);
  results.value = readResults(recall(KEY));
  return recall(KEY) === text ? news.length : undefined;
}

export function forgetResults(): void {
  results.value = [];
  remember(KEY, writeResults([]));
}

onChangeInOtherTab(KEY, () => (results.value = readResults(recall(KEY))));
