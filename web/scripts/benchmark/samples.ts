/** The positions that the benchmark times. They are the same on every run. */

import { readFileSync } from "node:fs";

import { load } from "ninefold";

import { packPosition } from "../../src/game/packing";
import { digitsFromLine, freshPosition, withAllMarked, withConclusions } from "../../src/game/position";

const engine = await load();
const order = engine.techniques().map(({ id }) => id);

const DATA = new URL("../../../crates/ninefold/tests/data/", import.meta.url);
const HARD_FILES = ["se-nested.tsv", "exocets-and-locked-sets.tsv", "tridagons.txt"];

const puzzlesIn = (file: string | URL): string[] => readFileSync(file, "utf8").match(/^[.\d]{81}/gm) ?? [];

/** Up to `count` puzzles, spread evenly through the file, or else through the repository's hardest. */
export function hardestPuzzles(count: number, file: string | undefined): string[] {
  const all = file ? puzzlesIn(file) : HARD_FILES.flatMap((name) => puzzlesIn(new URL(name, DATA)));
  const length = Math.min(count, all.length);
  return Array.from({ length }, (_, index) => all[Math.floor((index * all.length) / length)] ?? "");
}

export const puzzlesOf = (level: "easy" | "medium" | "hard" | "expert", count: number): string[] =>
  engine.generate({ level, count, seed: 1 }).map(({ puzzle }) => puzzle);

/** A game's bare clues, and with all marks its positions before the hardest step and half-way to the end from there. */
export function positionsIn(puzzle: string): string[] {
  const { steps } = engine.explain(puzzle);
  const ranks = steps.map(({ technique }) => order.indexOf(technique));
  const hardest = ranks.indexOf(Math.max(...ranks));
  const start = withAllMarked(freshPosition(digitsFromLine(puzzle)));
  const before = (index: number): string => {
    const conclusions = steps.slice(0, index).flatMap((step) => step.conclusions);
    return packPosition(withConclusions(start, conclusions));
  };
  return [puzzle, before(hardest), before(Math.floor((hardest + steps.length) / 2))];
}
