import { readFileSync } from "node:fs";

import fc from "fast-check";
import { expect, test } from "vitest";

import { merge, readArchive, writeArchive } from "../../src/game/archive";
import { newGame, played } from "../../src/game/game";
import { withEntry } from "../../src/game/position";
import { Shelf, SPARE_GAMES_KEPT } from "../../src/game/shelf";
import { anyPosition, START } from "./positions";

const VERSION_1 = readFileSync(new URL("../fixtures/games-v1.json", import.meta.url), "utf8");
const DAY = 24 * 60 * 60 * 1000;

function storageOf(items = new Map(), room = Infinity) {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (!items.has(key) && items.size >= room) throw new Error("full");
      items.set(key, value);
    },
    removeItem: (key) => items.delete(key),
  };
}

const fresh = (id, kind = "generated") => newGame(id, id, START, { source: { kind, date: "2027-01-31" } });
const moved = (game, cell, digit) => played(game, withEntry(game.position, cell, digit));
const saved = (game) => ({ game, savedAt: 1 });
const ids = (games) => games.map(({ game }) => game.id).sort();

test("tidying drops only old games that the page supplied and the player left no work in", () => {
  const items = new Map([
    ["ninefold.game.broken", "{"],
    ["ninefold.game.future", '{"version": 99}'],
    ["another-site", "kept"],
  ]);
  const shelf = new Shelf(storageOf(items));
  for (const kind of ["typed", "scanned", "pasted", "link", "unknown", "example", "daily"])
    shelf.save(fresh(kind, kind), 0);
  shelf.save(fresh("today", "daily"), 9 * DAY);
  shelf.save(moved(fresh("begun"), 40, 9), 0);
  shelf.save({ ...fresh("renamed"), isRenamed: true }, 0);
  for (let number = 0; number < SPARE_GAMES_KEPT; number++) shelf.save(fresh(`spare${number}`), 10 * DAY);
  const before = [...items.keys()];

  new Shelf(storageOf(items)).dropOldSpareGames(10 * DAY);
  expect(before.filter((key) => !items.has(key))).toEqual(["ninefold.game.example", "ninefold.game.daily"]);
  expect(shelf.contents().unreadable.map(({ why }) => why)).toEqual(["damaged", "newer"]);
});

test("a game that finds no room is held and listed, and is stored when room is made", () => {
  const storage = storageOf(new Map(), 1);
  const shelf = new Shelf(storage);
  for (const id of ["a", "b"]) shelf.save(fresh(id), 0);
  expect([ids(shelf.contents().games), ids(shelf.heldGames())]).toEqual([["a", "b"], ["b"]]);
  shelf.delete("a");
  expect([ids(new Shelf(storage).contents().games), shelf.heldGames()]).toEqual([["b"], []]);
});

test("an export of version 1 opens", () => {
  const { games, faults, isBroken } = readArchive(VERSION_1);
  expect([ids(games), faults, isBroken]).toEqual([["first", "second"], [], false]);
  expect(games[0].game.position.entries[40]).toBe(9);
});

test("statistics and lessons come back from a file, and damaged ones cost no game", () => {
  const results = [{ game: "a", date: "2027-01-31", level: "easy", milliseconds: 9, hints: 0 }];
  const [games, lessons] = [[saved(fresh("a", "daily"))], { "x-wing": { found: 2 } }];
  const text = writeArchive(games, results, lessons);
  expect(readArchive(text)).toEqual({ games, results, lessons, faults: [], isBroken: false });
  expect(readArchive(text.replace('"hints":0', '"hints":-1'))).toMatchObject({
    games,
    results: "damaged",
    lessons,
  });
  expect(readArchive(text.slice(0, -5))).toEqual({ games, faults: [], isBroken: true });
});

const anyTitle = fc.oneof(fc.string(), fc.constant('{"id":"x"}} }}\n'));
const anyGames = fc
  .array(fc.tuple(anyTitle, anyPosition), { minLength: 1, maxLength: 4 })
  .map((all) => all.map(([title, position], id) => saved(played(newGame(`g${id}`, title, START), position))));

test("any games come back from their file, and from one cut short those that are whole", () => {
  fc.assert(
    fc.property(anyGames, fc.nat(), fc.boolean(), (games, cut, isIndented) => {
      const written = writeArchive(games);
      const text = isIndented
        ? JSON.stringify(JSON.parse(written), null, 2).replaceAll("\n", "\r\n")
        : written;
      expect(readArchive(text)).toEqual({ games, faults: [], isBroken: false });
      const whole = cut % games.length;
      const end = text.indexOf(`"g${whole}"`) + 20;
      expect(readArchive(text.slice(0, end))).toEqual({
        games: games.slice(0, whole),
        faults: [{ number: whole + 1, why: "damaged" }],
        isBroken: true,
      });
    }),
    { seed: 1 },
  );
});

test.each([
  ['"givens":"', '"givens":"x', "damaged"],
  ['"givens":"', '"givens"', "damaged"],
  ['"game":{"version":2', '"game":{"version":99', "newer"],
])("a bad game is named, and the good ones come in: %#", (good, bad, why) => {
  const { games, faults } = readArchive(
    writeArchive(["a", "b"].map((id) => saved(fresh(id)))).replace(good, bad),
  );
  expect([ids(games), faults]).toEqual([["b"], [{ number: 1, why }]]);
});

test.each([
  ["", "foreign"],
  ["[]", "foreign"],
  ['{"id":"a","puzzle":"1"}', "foreign"],
  [VERSION_1.replace(/"version": ?1/, '"version":2'), "newer"],
  [VERSION_1.replace(/"version": ?1/, '"version":2').slice(0, -9), "newer"],
])("file %# is refused", (text, why) => expect(readArchive(text)).toBe(why));

test("an import loses no move, and a second adds nothing", () => {
  const shelf = new Shelf(storageOf());
  const [behind, ahead, apart] = [moved(fresh("behind"), 0, 9), moved(fresh("ahead"), 6, 2), fresh("apart")];
  for (const game of [behind, moved(ahead, 7, 1), moved(apart, 40, 9)]) shelf.save(game, 0);
  const file = [moved(behind, 9, 1), ahead, moved(apart, 40, 2), moved(fresh("new"), 80, 9)].map(saved);

  expect(merge(shelf, file)).toEqual({ added: 2, updated: 1, known: 1, refused: 0 });
  expect(["behind", "ahead"].map((id) => shelf.find(id).game.past.length)).toEqual([2, 2]);
  const versions = shelf.contents().games.filter(({ game }) => game.title === "apart");
  expect(versions.map(({ game }) => game.position.entries[40]).sort()).toEqual([2, 9]);
  expect(merge(shelf, file)).toEqual({ added: 0, updated: 0, known: 4, refused: 0 });
  expect(merge(new Shelf(storageOf(new Map(), 3)), file)).toMatchObject({ added: 3, refused: 1 });
});
