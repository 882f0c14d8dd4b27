import { readFileSync } from "node:fs";

import fc from "fast-check";
import { expect, test } from "vitest";

import { newGame, played, undone } from "../../src/game/game";
import { digitsIn } from "../../src/game/geometry";
import { packNumbers } from "../../src/game/packing";
import { lineFromDigits, marksAt, withEntry } from "../../src/game/position";
import { readSaved, writeSaved } from "../../src/game/saved";
import { anyPosition, START } from "./positions";

const VERSION_1 = readFileSync(new URL("../fixtures/game-v1.json", import.meta.url), "utf8");
const VERSION_2 = readFileSync(new URL("../fixtures/game-v2.json", import.meta.url), "utf8");
const changed = (fields, text = VERSION_1) => JSON.stringify({ ...JSON.parse(text), ...fields });

test("a game stored in version 1 opens whole, and loses nothing when it is saved again", () => {
  const saved = readSaved("id", VERSION_1);
  const { title, position, past, future, marksReading } = saved.game;
  expect([title, past.length, future.length, marksReading]).toEqual(["Stored in version 1", 2, 1, "partial"]);
  expect([position.givens, position.entries[40], digitsIn(marksAt(position, 9))]).toEqual([
    START.givens,
    9,
    [1],
  ]);
  expect(
    [...past, position, ...future].map(({ entries, marks }) => ({
      entries: lineFromDigits(entries),
      marks: packNumbers(marks),
    })),
  ).toEqual(JSON.parse(VERSION_1).history);
  expect(saved.game).toMatchObject({
    source: { kind: "unknown" },
    millisecondsPlayed: 0,
    isPartlyTimed: true,
  });
  expect(readSaved("id", writeSaved(saved))).toEqual(saved);
});

test("a game stored in version 2 opens, and is written back the same", () => {
  const saved = readSaved("id", VERSION_2);
  expect(saved.game).toMatchObject({
    source: { kind: "daily", date: "2027-01-31" },
    level: "expert",
    millisecondsPlayed: 83000,
    hintsUsed: 2,
    checksUsed: 1,
  });
  const { entries, marks, corners, colours } = saved.game.position;
  expect([entries[40], marks[9], corners[0], corners[9], colours[80]]).toEqual([9, 1, 256, 256, 5]);
  expect(JSON.parse(writeSaved(saved))).toEqual(JSON.parse(VERSION_2));
});

test("a thousand moves can all be undone, and take a few bytes each", () => {
  let game = newGame("id", "", START);
  for (let move = 0; move < 1000; move++) game = played(game, withEntry(game.position, 40, (move % 9) + 1));
  const text = writeSaved({ game, savedAt: 0 });
  expect(text.length).toBeLessThan(9000);
  expect(readSaved("id", text).game.past).toHaveLength(1000);
});

test("a game stored with hints that read its marks leaves the reading to the engine", () => {
  expect(readSaved("id", changed({ hints_read_marks: true })).game.marksReading).toBe("auto");
});

test("any game comes back as it was saved", () => {
  fc.assert(
    fc.property(
      fc.array(anyPosition, { maxLength: 4 }),
      fc.string(),
      fc.constantFrom("auto", "complete", "partial"),
      (positions, title, marksReading) => {
        const game = undone(positions.reduce(played, newGame("id", title, START)));
        const saved = { game: { ...game, marksReading }, savedAt: 7 };
        expect(readSaved("id", writeSaved(saved))).toEqual(saved);
      },
    ),
  );
});

test.each([
  ["", "damaged"],
  ["null", "damaged"],
  [VERSION_1.slice(0, 200), "damaged"],
  [changed({ version: 0 }), "damaged"],
  [changed({ at: 4 }), "damaged"],
  [changed({ at: -1 }), "damaged"],
  [changed({ givens: "9".repeat(81) }), "damaged"],
  [changed({ history: [{ entries: ".".repeat(81), marks: "zz".repeat(81) }], at: 0 }), "damaged"],
  ...["e9:50", "e10:55", "m512:55", "x1:55", "e1:12", "e9:5"].map((move) => [
    changed({ history: [move], at: 0 }, VERSION_2),
    "damaged",
  ]),
  [changed({ milliseconds_played: -1 }, VERSION_2), "damaged"],
  [changed({ level: "tough" }, VERSION_2), "damaged"],
  [changed({ source: { kind: "daily" } }, VERSION_2), "damaged"],
  ['{"version": 3}', "newer"],
])("record %# is not misread", (text, why) => expect(readSaved("id", text)).toBe(why));
