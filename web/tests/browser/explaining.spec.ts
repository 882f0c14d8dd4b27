import { load } from "ninefold";

import {
  button,
  cell,
  digits,
  expect,
  GURTH,
  link,
  litCells,
  LOCKED,
  open,
  PHONE,
  rigWorker,
  test,
  type,
} from "./page";

const engine = await load();
const DISGUISED = "...84....52.........3..9...38....9...47.....2...7..5.8...5.6.8..6....42....29.3..";

test("the solve goes forward and back, every step drawn and accepted", async ({ page }) => {
  const { steps } = engine.explain(LOCKED);
  const step = page.getByRole("region", { name: "This step" });
  await open(page, LOCKED, "solve");
  await page.getByLabel("Fold runs of singles").click();
  await page.getByRole("heading", { level: 1 }).click();
  for (const { title, notation } of steps) {
    await expect(step).toContainText(notation);
    await expect(step).toContainText("The checker accepted this step");
    await expect(page.locator(".picture title")).toHaveText(title);
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.getByText(`Solved in ${steps.length} steps`)).toBeVisible();
  expect(await digits(page)).toBe(engine.solve(LOCKED).solution);
  await button(page, "Previous step").click();
  await expect(step).toContainText(steps.at(-1).notation);
  await button(page, "First step").click();
  await expect.poll(() => digits(page)).toBe(LOCKED);
});

test("a step that the checker refuses is not shown as accepted", async ({ page, context }) => {
  const misproof = `text.replace('"then":["r5c5=9"]', '"then":["r5c5=1"]')`;
  await rigWorker(context, `const parse = JSON.parse; JSON.parse = (text) => parse(${misproof});`);
  await open(page, GURTH, "solve");
  await expect(page.getByText("The checker did not accept this")).toBeVisible();
  await expect(page.getByText("The checker accepted")).toHaveCount(0);
});

test("the solve can start from the player's position, or says what is wrong with it", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "9");
  await link(page, "Solve").click();
  await page.getByLabel("From my position").check();
  await expect(page.getByRole("region", { name: "This step" }).getByRole("heading")).not.toContainText(
    "Gurth",
  );
  await link(page, "Play").click();
  await type(page, "r5c5", "1");
  await link(page, "Solve").click();
  await page.getByLabel("From my position").check();
  await expect(page.getByText("is wrong")).toBeVisible();
});

test("pointing at or focusing a cell or house in the text lights it", async ({ page }) => {
  await open(page, GURTH, "solve");
  await page.getByLabel("Fold runs of singles").click();
  await button(page, "Next step").click();
  const mention = (words) => page.locator(".mention", { hasText: words }).first();
  await mention("box 2").hover();
  await expect.poll(() => litCells(page)).toEqual("r1c4 r1c5 r1c6 r2c4 r2c5 r2c6 r3c4 r3c5 r3c6".split(" "));
  await page.mouse.move(0, 0);
  await expect.poll(() => litCells(page)).toEqual([]);
  await mention("r2c4").focus();
  await expect.poll(() => litCells(page)).toEqual(["r2c4"]);

  const [lit, drawn] = await Promise.all(
    [cell(page, "r2c4"), page.locator('.picture [data-cell="r2c4"]')].map((it) => it.boundingBox()),
  );
  for (const side of ["x", "y", "width", "height"]) expect(lit[side]).toBeCloseTo(drawn[side], 0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a tapped mention stays lit, with the board in sight", async ({ page }) => {
    await open(page, GURTH, "solve");
    await page.locator(".mention:visible").last().tap();
    await expect.poll(() => litCells(page)).toEqual(["r5c5"]);
    await expect(cell(page, "r5c5")).toBeInViewport();
  });
});

/** Records where the first tile is drawn, frame by frame, until the animation ends. */
async function watchFirstTile(page) {
  await expect(button(page, "Watch")).toBeVisible();
  await page.evaluate(() => {
    window.poses = new Set();
    const text = document.querySelector(".tile text");
    const note = () =>
      window.poses.add(`${text.getAttribute("transform").split(" matrix")[0]} ${text.textContent}`);
    note();
    new MutationObserver(note).observe(text, {
      attributes: true,
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  await button(page, "Watch").click();
  await expect(button(page, "Again")).toBeVisible();
  return page.evaluate(() => [...window.poses]);
}

// The 3 in r1c2 goes to r9c8, and there becomes the 6 that the clues have.
const FIRST_TILE = ["translate(-180 -240) 3", "translate(180 240) 3", "translate(180 240) 6"];

test("the symmetry view turns the grid, swaps the digits and places the centre", async ({ page }) => {
  await open(page, GURTH, "symmetry");
  const poses = await watchFirstTile(page);
  expect(poses.filter((pose) => FIRST_TILE.includes(pose))).toEqual(FIRST_TILE);
  expect(poses.length).toBeGreaterThan(FIRST_TILE.length);
  await expect(page.locator(".stage .placed")).toHaveText("9");
  await expect(page.getByRole("region", { name: "What follows" })).toContainText("Place 9 in r5c5");
});

test("with reduced motion it cuts from move to move", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, GURTH, "symmetry");
  expect(await watchFirstTile(page)).toEqual(FIRST_TILE);
});

test("a disguise is taken off, and a puzzle without symmetry gets samples of every class", async ({
  page,
}) => {
  await open(page, DISGUISED, "symmetry");
  await expect(page.getByRole("heading", { name: "Half turn, disguised" })).toBeVisible();
  await expect(page.locator(".scenes strong")).toContainText([
    "rows in order",
    "columns in order",
    "Turn",
    "Swap",
  ]);

  await open(page, LOCKED, "symmetry");
  await expect(page.getByLabel("Show").locator("optgroup option")).toHaveCount(26);
  await page.getByLabel("Show").selectOption("sticks");
  await page.getByLabel("In disguise").check();
  await expect(page.getByRole("heading", { name: "Sticks, disguised" })).toBeVisible();
  await button(page, "Play this puzzle").click();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  expect(engine.symmetry(await digits(page)).maps.map((map) => map.class)).toContain("sticks");
});

test("a symmetry that only appears during the solve is shown too", async ({ page }) => {
  await open(
    page,
    ".5..82.7.8.......1..65..8.9..83....4....17...9...4...8..5......4......6..127.5...",
    "symmetry",
  );
  await expect(page.getByText("The clues are not symmetric, but the grid is")).toBeVisible();
  await expect(page.getByRole("region", { name: "What follows" })).toContainText(
    "Gurth's Symmetrical Placement",
  );
});

test("the solve keeps its start and its step over a visit to the lesson", async ({ page }) => {
  await open(page, LOCKED);
  await type(page, "r1c1", engine.solve(LOCKED).solution[0]);
  await link(page, "Solve").click();
  await page.getByLabel("Fold runs of singles").click();
  await page.getByLabel("From my position").check();
  await expect(page.getByText("Step 1 of")).toBeVisible();
  await button(page, "Next step").click();
  await button(page, "Next step").click();
  await link(page, "Lesson on this technique").click();
  await expect(page.getByRole("main", { name: "Learn" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Step 3 of")).toBeVisible();
  await expect(page.getByLabel("From my position")).toBeChecked();

  await open(page, GURTH, "solve");
  await expect(page.getByText("Step 1 of")).toBeVisible();
});
