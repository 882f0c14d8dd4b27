import { createHash } from "node:crypto";

import { load } from "ninefold";
import { expect, test } from "vitest";

import { dailyPuzzle } from "../../src/game/daily";
import STOCK from "../../src/game/daily-stock.json";
import { lineFromDigits } from "../../src/game/position";
import { LEVELS } from "../../src/game/stored-fields";

const engine = await load();

const puzzlesAt = (level, days) =>
  Array.from({ length: days }, (_, day) => {
    const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
    return lineFromDigits(dailyPuzzle(date, level).givens);
  });

test.each(LEVELS)(
  "each %s puzzle of the stock keeps its level and its half-turn pattern in disguise",
  (level) => {
    for (const puzzle of puzzlesAt(level, STOCK[level].length)) {
      expect(engine.rate(puzzle, { scale: "level" })).toMatchObject({ solutions: 1, level });
      const pattern = [...puzzle].map((cell) => cell === ".");
      expect(pattern.toReversed()).toEqual(pattern);
    }
  },
);

test("a date gives the same puzzles in every release, and no other date gives them", () => {
  const puzzles = LEVELS.flatMap((level) => puzzlesAt(level, 1000));
  expect(new Set(puzzles).size).toBe(puzzles.length);
  expect(createHash("sha256").update(puzzles.join()).digest("hex").slice(0, 16)).toBe("6d75b72426b2faff");
});
