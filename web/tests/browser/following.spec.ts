// Following a hint by hand, Check, and the ways out of a mistake, all on the shortest phone.

import AxeBuilder from "@axe-core/playwright";

import { button, cell, expect, expectCell, GURTH, link, open, PHONE, test, type } from "./page";

/** Singles stall here: the hint is a Naked Pair, and then 5 in r8c4. */
const STALLED = "379.6.1242457..968.8.4293754.79........25...99.2.4....59..7....7...8..91.2469..37";

test.use({ ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 2 });

const hint = (page) => page.getByRole("region", { name: "Hint" });
const main = (page) => page.locator(".hint-buttons > .button");

async function expectInSight(page, words, name) {
  await expect(words).toBeInViewport({ ratio: 0.99 });
  await page.screenshot({ path: `test-results/screenshots/short-phone-${name}.png` });
}

test("a hint brings its marks, is followed by hand and by step, and outlasts its lesson", async ({
  page,
}) => {
  await open(page, STALLED);
  const place = await main(page).boundingBox();
  await button(page, "Hint").tap();
  await expectInSight(page, hint(page).getByText("The next digit is two steps away"), "nudge");
  await type(page, "r1c4", "5", "Delete");
  await button(page, "Skip to the answer").tap();
  const moves = page.locator(".move-list");
  await expect(moves).toHaveText("Remove 3 from r7c3, r8c4 and r8c6; 6 from r7c3 and r8c7.");
  await expectInSight(page, moves, "conclusion");
  await expect(page.getByRole("gridcell", { name: /marks/ })).toHaveCount(6);

  const firstPicture = await page.locator(".picture").innerHTML();
  await type(page, "r7c3", "Shift+Digit3", "Shift+Digit6");
  await expect(moves.getByRole("img", { name: "done" })).toHaveCount(2);
  await expect.poll(() => page.locator(".picture").innerHTML()).not.toBe(firstPicture);
  await expectInSight(page, moves.locator(".made").first(), "ticked");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await link(page, "Lesson").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Naked Pair");
  await link(page, "Back to your game").tap();
  await expect(moves.getByRole("img", { name: "done" })).toHaveCount(2);

  await button(page, "Apply this step").tap();
  await expect(moves).toHaveText("Place 5 in r8c4.");
  await expectCell(page, "r8c4", "marks 5");
  expect(await main(page).boundingBox()).toEqual(place);
  await cell(page, "r8c4").tap();
  await button(page, "Enter 5").tap();
  await expect(hint(page)).toHaveCount(0);
  await expect(main(page)).toHaveText("Hint");
});

test("Check gives no hint, and leads back to before the first mistake", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "9", "k");
  await expectInSight(page, hint(page).getByText("Your one digit is right"), "check");
  await type(page, "r1c1", "1");
  await expect(hint(page)).toHaveCount(0);
  await type(page, "r9c9", "9");
  await button(page, "Check").tap();
  await expectInSight(page, hint(page).getByText("one mistake"), "warning");
  await button(page, "Show me where").tap();
  await expectInSight(page, hint(page).getByText("The 1 entered in r1c1 is wrong"), "mistake");
  await button(page, "Go back to before the first mistake").tap();
  await expectCell(page, "r1c1", "empty");
  await expectCell(page, "r9c9", "empty");
  await expectCell(page, "r5c5", "9");

  await button(page, "Redo").tap();
  await button(page, "Check").tap();
  await expect(hint(page)).toContainText("one mistake");
  await type(page, "r1c1", "Delete");
  await expect(hint(page)).toContainText("No mistakes");
});

test("the clues of a sound game can be edited, and its entries stay", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "9");
  await page.goto("#/play/correct-clues");
  await type(page, "r1c1", "1");
  await expect(page.getByText(/Compare r1c1/)).toBeVisible();
  await expectInSight(page, page.getByText("41 clues, with no solution"), "clues");
  await button(page, "Undo").tap();
  await button(page, "Clue 9").tap();
  await button(page, "Play on").tap();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  await expectCell(page, "r1c1", "clue 9");
  await expectCell(page, "r5c5", "9");
});
