/**
 * The daily puzzles. A date picks a puzzle from a stock and disguises it, which changes its look and not its level.
 *
 * The generator is not asked, because a seed may give another puzzle in another release, and players update at
 * different times. For the same reason, any change to this file or its stock changes everyone's puzzles.
 */

import type { Level } from "ninefold";

import STOCK from "./daily-stock.json";
import { CELLS, LINES } from "./geometry";
import { at, digitsFromLine, freshPosition, type Position } from "./position";
import { cellImage, digitImage, type Permutation, type Shuffle } from "./shuffle";
import { LEVELS } from "./stored-fields";

const MILLISECONDS_IN_DAY = 24 * 60 * 60 * 1000;

/** Gives a whole number below `limit`. */
type Random = (limit: number) => number;

/** A counter run through the finaliser of MurmurHash3, so that neighbouring seeds give unrelated numbers. */
function seeded(seed: number): Random {
  let counter = seed;
  return (limit) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  };
}

function shuffled(items: readonly number[], random: Random): number[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** An order of rows or columns in which opposite lines stay opposite, so that the clues keep their half-turn pattern. */
function lineOrder(random: Random): Permutation {
  const firstFour = [...shuffled(random(2) ? [0, 1, 2] : [6, 7, 8], random), random(2) ? 3 : 5];
  return [...firstFour, 4, ...firstFour.map((line) => 8 - line).reverse()];
}

/** `date` is such as `2027-01-31`. */
export function dailyPuzzle(date: string, level: Level): Position {
  // A bare date is read as UTC, so the day's number is the same in every time zone.
  const day = Math.abs(Date.parse(date) / MILLISECONDS_IN_DAY);
  const random = seeded(day * LEVELS.length + LEVELS.indexOf(level));
  const shuffle: Shuffle = {
    transpose: random(2) === 1,
    rows: lineOrder(random),
    columns: lineOrder(random),
    digits: shuffled(LINES, random),
  };
  const clues = digitsFromLine(STOCK[level][day % STOCK[level].length] ?? "");
  return freshPosition(CELLS.map((cell) => digitImage(shuffle, at(clues, cellImage(shuffle, cell)))));
}
