/** What the reader has chosen for every solve. It lasts from visit to visit. */

import { signal } from "@preact/signals";

import { attempt, recall, remember } from "../app/browser-storage";

const VERSION = 1;

export interface Choices {
  /** The ids of the techniques that are switched off, so that a new technique starts on. */
  readonly without: readonly string[];
  readonly foldsSingles: boolean;
}

/** Whatever is missing or damaged takes its default. */
export function choicesFrom(json: string | undefined): Choices {
  const stored = attempt(() => JSON.parse(json ?? "") as Record<string, unknown> | null);
  const { without, folds_singles: foldsSingles } = stored?.version === VERSION ? stored : {};
  return {
    without: Array.isArray(without) ? without.filter((id) => typeof id === "string") : [],
    foldsSingles: foldsSingles !== false,
  };
}

export const choices = signal(choicesFrom(recall("solve")));

export function choose(changes: Partial<Choices>): void {
  const { without, foldsSingles } = (choices.value = { ...choices.value, ...changes });
  remember("solve", JSON.stringify({ version: VERSION, without, folds_singles: foldsSingles }));
}
