// A player's position as it really is: with partial notes, clashes, and clues that are unknown or miscopied.

import { load } from "ninefold";

import {
  button,
  cell,
  digits,
  expect,
  expectCell,
  GURTH,
  link,
  LOCKED,
  MISCOPIED,
  NEWSPAPER,
  open,
  paste,
  test,
  tiles,
  type,
} from "./page";

const engine = await load();
const hint = (page) => page.getByRole("region", { name: "Hint" });

test("partial notes are no mistake, unless the player calls them complete", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "Shift+Digit1", "h");
  await expect(hint(page)).toContainText("Where to look");
  await expect(hint(page)).toContainText("taken as partial notes");

  await page.getByLabel("Complete").check();
  await button(page, "Show me where").click();
  await expect(hint(page)).toContainText("The true digit of r5c5 is not among its pencil marks");
  await page.reload();
  await button(page, "Hint").click();
  await expect(page.getByLabel("Complete")).toBeChecked();
  await expect(hint(page)).toContainText("one mistake");
});

test("a lone note is no single, and applying a hint leaves the other notes alone", async ({ page }) => {
  const { solution } = engine.solve(LOCKED);
  await open(page, LOCKED);
  await type(page, "r9c9", `Shift+Digit${solution[80]}`, "h");
  for (const name of ["Which technique?", "Show the pattern", "Show the answer"])
    await button(page, name).click();
  await expect(hint(page)).toContainText(engine.hint(LOCKED).steps[0].notation);
  await button(page, "Apply").click();
  await expect(page.getByRole("gridcell", { name: /marks/ })).toHaveCount(1);
  await expectCell(page, "r9c9", `marks ${solution[80]}`);
});

test("a true digit rubbed out of full marks is a mistake, unless the player calls them partial", async ({
  page,
}) => {
  await open(page, GURTH);
  await type(page, "r5c5", "f", "Shift+Digit9", "h");
  await expect(hint(page)).toContainText("one mistake");
  await expect(hint(page)).toContainText("taken as complete");
  await page.getByLabel("Partial notes").check();
  await expect(hint(page)).toContainText("Where to look");
});

test("an entry that clashes is named, and the right entry beside it is spared", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "9");
  await type(page, "r5c4", "9", "h");
  await button(page, "Show me where").click();
  await expect(hint(page)).toContainText(
    "The 9 entered in r5c4 is wrong: there is another 9 in row 5, at r5c5",
  );
  await button(page, "Put it right").click();
  await expectCell(page, "r5c4", "empty");
  await expectCell(page, "r5c5", "9");
});

test("a pasted game with a clash opens, and the solve names the entry too", async ({ page }) => {
  await paste(page, `:0000:x:+3${GURTH.slice(1)}::::`);
  await expect(tiles(page)).toContainText("1 entered · digits clash");
  await tiles(page).click();
  await link(page, "Solve").click();
  await page.getByLabel("From my position").check();
  await expect(page.getByText("The 3 entered in r1c1 is wrong")).toBeVisible();
});

for (const [what, wrong] of [
  ["fits its houses", "1"],
  ["clashes", "3"],
]) {
  test(`without known clues the player marks their own digits, of which one ${what}`, async ({ page }) => {
    await paste(page, `${wrong}${GURTH.slice(1, 40)}9${GURTH.slice(41)}`);
    await tiles(page).click();
    await button(page, "Hint").click();
    await expect(hint(page)).toContainText("your own");
    await expect(hint(page)).not.toContainText("`");
    await link(page, "Some digits are my own").click();
    await cell(page, "r1c1").click();
    await cell(page, "r5c5").click();
    await expectCell(page, "r5c5", "9");
    await button(page, "Play on").click();

    await button(page, "Hint").click();
    await button(page, "Show me where").click();
    await expect(hint(page)).toContainText(`The ${wrong} entered in r1c1 is wrong`);
    await expectCell(page, "r5c5", "9");
  });
}

test("a miscopied puzzle gets cells to compare, and only the player changes a clue", async ({ page }) => {
  await open(page, MISCOPIED);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText(/Compare r.c..* with the source/);
  await expect(page.locator(".cell.compare")).toHaveCount(4);
  await expect(page.locator(".hint-buttons > .button")).toHaveText("Close");
  await link(page, "Correct a clue").click();
  expect(await digits(page)).toBe(MISCOPIED);
  await type(page, "r1c8", "8");
  await button(page, "Play on").click();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  expect(await digits(page)).toBe(NEWSPAPER);
});

test("a hint for the selected cell ends by filling it", async ({ page }) => {
  const { solution } = engine.solve(LOCKED);
  await open(page, LOCKED);
  await cell(page, "r1c1").click();
  await button(page, "Hint for r1c1").click();
  await expect(hint(page)).toContainText("Hint 1 of 4 for r1c1");
  for (const name of ["Which technique?", "Show the pattern", "Show the answer", "Skip to the last step"])
    await button(page, name).click();
  await expect(hint(page)).toContainText(`Place ${solution[0]} in r1c1`);
  await button(page, "Apply").click();
  await expectCell(page, "r1c1", solution[0]);

  await page.keyboard.press("c");
  await expect(hint(page)).toContainText("No hint to give");
});

test("the symmetry view explains a symmetric layout whose digits do not pair", async ({ page }) => {
  const [{ text, breaking_cells }] = engine.symmetry(NEWSPAPER).layout_symmetries;
  await open(page, NEWSPAPER, "symmetry");
  await expect(page.getByRole("region", { name: "Why there is no symmetry" })).toContainText(
    text.split("\n")[0],
  );
  const lit = await page
    .locator(".cell.unpaired")
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel.slice(0, 4)));
  expect(lit).toEqual(breaking_cells);
  await button(page, "Show a puzzle whose digits pair up").click();
  await expect(page.getByRole("heading", { name: "Half turn", exact: true })).toBeVisible();
});
