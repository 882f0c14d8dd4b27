import fc from "fast-check";
import { load } from "ninefold/lite";
import { expect, test } from "vitest";

import { doubtClues } from "../../src/engine/clues";
import * as drafts from "../../src/game/draft";
import { cellName } from "../../src/game/geometry";
import { digitsFromLine, freshPosition, lineFromDigits, NOTHING } from "../../src/game/position";
import { anyCell, anyDigit } from "./positions";

const { EMPTY_DRAFT, movedTo, readDraft, redoneDraft, rubbedOut, typedOn, undoneDraft, withClues } = drafts;
const engine = await load();

const anyDraft = fc
  .array(fc.tuple(anyCell, anyDigit), { maxLength: 120, size: "max" })
  .map((keys) => keys.reduce((draft, [cell, digit]) => typedOn(movedTo(draft, cell), digit), EMPTY_DRAFT));

test("Erase takes the clue just typed, and no other", () => {
  fc.assert(
    fc.property(anyDraft, anyCell, anyDigit, (draft, cell, digit) => {
      const { clues, cursor } = rubbedOut(typedOn(movedTo(draft, cell), digit));
      expect([clues, cursor]).toEqual([draft.clues.with(cell, 0), cell]);
    }),
  );
});

test("a key after the last cell changes nothing, until that cell is selected again", () => {
  const full = [...Array(80).fill(0), 7].reduce(typedOn, EMPTY_DRAFT);
  expect(typedOn(full, 3)).toBe(full);
  expect(typedOn(movedTo(full, 80), 3).clues[80]).toBe(3);
});

test("Clear all can be undone and redone, also after the draft was stored", () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const back = undoneDraft(readDraft(drafts.writeDraft(withClues(draft, NOTHING))));
      expect([back.clues, back.cursor]).toEqual([draft.clues, draft.cursor]);
      expect(redoneDraft(back).clues).toEqual(NOTHING);
    }),
  );
});

test("a draft of version 1 is read, and a damaged line costs no other", () => {
  const line = "5.7".padEnd(81, ".");
  for (const text of [`${line} 3`, `${line} 3\n123 4`]) {
    const { clues, cursor } = readDraft(text);
    expect([lineFromDigits(clues), cursor]).toEqual([line, 3]);
  }
});

test("the cells to compare include a miscopied clue, and the place of a missing one", () => {
  const likeliest = (line) => doubtClues(engine, freshPosition(digitsFromLine(line))).likeliest.map(cellName);
  const rest = "7..746.....1..7.4..9...415..3.......8..293...4..1.9..7.....529..59.....2.";
  expect(likeliest(`.3.....6${rest}`)).toContain("r1c8");
  expect(
    likeliest("...5.4.....19......7..6...35......34.....9..626....75..2....8..1....6..2....8.9.."),
  ).toContain("r9c8");
});
