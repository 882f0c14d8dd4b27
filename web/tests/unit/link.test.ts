import fc from "fast-check";
import { expect, test } from "vitest";

import { linkQuery, positionFromLink } from "../../src/game/link";
import {
  EVERYTHING,
  isSamePosition,
  replaced,
  withAllMarked,
  withEntry,
  withMarkToggled,
} from "../../src/game/position";
import { GURTH_EXAMPLE } from "../../src/open/examples";
import { anyCell, anyDigit, anyPosition, START } from "./positions";

const PAGE = "https://example.org/sudoku/#/play?";
const PLAYED = withMarkToggled(withMarkToggled(withEntry(START, 40, 9), 9, 1), 9, 9);
const PACKED =
  "S9B0003070605080000047n0000000304000706040000010007050003020000030005000008080000000i00000005" +
  "050000080006000001060008040002000007030400070600000000070000050803040600";

test("the format of a link stays as it is", () => {
  expect(linkQuery(PLAYED)).toBe(`p=${PACKED}`);
  expect(positionFromLink(`${PAGE}p=${PACKED}`)).toEqual(PLAYED);
  expect(positionFromLink(`${PAGE}p=${GURTH_EXAMPLE.puzzle}`)).toEqual(START);
});

test.each([".", "...", ",", "!", "?", ").", "”", "%E2%80%9D.", "%3E", "。", "*", ". See you at 7!"])(
  "a link in a message may be followed by %s",
  (tail) => {
    const endsInDots = `${"1".repeat(9)}${".".repeat(72)}`;
    const markPuzzle = linkQuery({ ...PLAYED, allowed: replaced(EVERYTHING, 9, 0b1_0000_1001) });
    for (const query of [`p=${PACKED}`, `p=${GURTH_EXAMPLE.puzzle}`, `p=${endsInDots}`, markPuzzle]) {
      const position = positionFromLink(PAGE + query);
      expect(position).toBeDefined();
      expect(positionFromLink(`Try this one (${PAGE}${query}${tail}`)).toEqual(position);
    }
  },
);

test("a link does not hide the puzzles beside it", () => {
  expect(positionFromLink(`${GURTH_EXAMPLE.puzzle}\n${PAGE}p=${PACKED}`)).toBeUndefined();
  expect(positionFromLink(`${PAGE}p=${PACKED}\n${GURTH_EXAMPLE.puzzle}`)).toBeUndefined();
});

test("a link holds any position, of a pencil-mark puzzle too", () => {
  fc.assert(
    fc.property(
      anyPosition,
      fc.constantFrom(EVERYTHING, replaced(EVERYTHING, 40, 0b1_0000_1001)),
      (played, allowed) => {
        const position = { ...played, allowed };
        expect(isSamePosition(positionFromLink(PAGE + linkQuery(position)), position)).toBe(true);
      },
    ),
  );
});

test("erasing a link's entry brings back the marks that it hid, and marks no bare cell", () => {
  fc.assert(
    fc.property(fc.constantFrom(START, withAllMarked(START)), anyCell, anyDigit, (before, cell, digit) => {
      const received = positionFromLink(PAGE + linkQuery(withEntry(before, cell, digit)));
      expect(isSamePosition(withEntry(received, cell, 0), before)).toBe(true);
    }),
  );
});

test.each([
  PACKED.slice(0, -1),
  `${PACKED}00`,
  `${PACKED.slice(0, -2)}zz`,
  `${PACKED}&allowed=00`,
  "",
  "1".repeat(80),
  "1".repeat(82),
  `${PACKED.slice(0, -1)}.`,
])("a damaged link holds no position: %#", (query) =>
  expect(positionFromLink(`${PAGE}p=${query}`)).toBeUndefined(),
);
