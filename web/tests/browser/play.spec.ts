import { button, cell, digits, expect, expectCell, GURTH, LOCKED, open, PHONE, test, type } from "./page";

const SOLUTION = "937658214152934876486127593219375648864291735573846921698412357345769182721583469";

test("the keyboard alone enters, marks, erases, undoes and redoes", async ({ page }) => {
  await open(page, GURTH);
  const press = (key) => page.keyboard.press(key);
  await press("ArrowLeft");
  await expect(cell(page, "r5c5")).toBeFocused();
  await press("Shift+Digit4");
  await press("p");
  await press("9");
  await expectCell(page, "r5c5", "marks 4 9");

  await press("p");
  await press("ArrowLeft");
  await expect(cell(page, "r5c4")).toBeFocused();
  await press("9");
  await expect(page.locator("#announcer")).toHaveText("9 in r5c4.");
  await expectCell(page, "r5c5", "marks 4");
  await press("Delete");
  await expectCell(page, "r5c5", "marks 4 9");
  await press("Control+z");
  await expectCell(page, "r5c4", "9");
  await press("Control+y");
  await expectCell(page, "r5c4", "empty");

  await press("Home");
  await press("1");
  await expectCell(page, "r5c1", "clue 8");
  await expect(page.locator("#announcer")).toContainText("is a clue");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("taps enter digits and marks, and a clash shows", async ({ page }) => {
    await open(page, GURTH);
    await button(page, "Fill marks").tap();
    await expectCell(page, "r5c5", "marks 1 2 4 7 9");
    await cell(page, "r5c5").tap();
    await button(page, "Centre").tap();
    await button(page, "Mark 1").tap();
    await expectCell(page, "r5c5", "marks 2 4 7 9");
    await button(page, "Digit").tap();
    await button(page, "Enter 8").tap();
    await expectCell(page, "r5c5", "8, clashes");
    await button(page, "Undo").tap();
    await button(page, "Clear marks").tap();
    await expectCell(page, "r5c5", "empty");
  });
});

test("a hint comes in stages, and can be applied", async ({ page }) => {
  await open(page, GURTH);
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toContainText("Look at the grid");
  await expect(hint).not.toContainText("Gurth");
  await button(page, "Which technique?").click();
  await expect(hint).toContainText("Gurth");
  await button(page, "Show the pattern").click();
  await expect(page.locator(".picture svg")).toBeVisible();
  await expect(page.locator(".picture .nf-placed")).toHaveCount(0);
  await expect(hint).not.toContainText("Place 9");
  await button(page, "Show the answer").click();
  await expect(hint).toContainText("Place 9 in r5c5");
  await expect(hint).toContainText("The checker accepted this step");
  await expect(page.locator(".picture .nf-placed").first()).toBeAttached();
  await button(page, "Apply").click();
  await expectCell(page, "r5c5", "9");
  await expect(button(page, "Hint")).toBeFocused();
});

test("hints alone finish a puzzle, and the end is praised", async ({ page }) => {
  // Singles stall here, so one of the hints takes several steps.
  const puzzle = "379.6.1242457..968.8.4293754.79........25...99.2.4....59..7....7...8..91.2469..37";
  await open(page, puzzle);
  const main = page.locator('.hint-buttons [aria-keyshortcuts="H"][aria-disabled="false"]');
  const praise = page.getByRole("heading", { name: "Solved. Well done!" });
  while (!(await praise.isVisible())) {
    await page.keyboard.press("h");
    await main.or(praise).waitFor();
  }
  expect(await digits(page)).toMatch(new RegExp(`^${puzzle.replaceAll(".", "[1-9]")}$`));
});

test("a wrong entry is counted, then named, then put right, and its digit is never told", async ({
  page,
}) => {
  await open(page, GURTH);
  await type(page, "r5c5", "1", "h");
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint).toContainText("one mistake");
  await expectCell(page, "r5c5", "1");
  await button(page, "Show me where").click();
  await expect(hint).toContainText("The 1 entered in r5c5 is wrong");
  await expect(hint).not.toContainText("9");
  await expectCell(page, "r5c5", "1, needs another look");
  await button(page, "Put it right").click();
  await expectCell(page, "r5c5", "empty");
});

test("a puzzle with several solutions says so", async ({ page }) => {
  await open(page, `${LOCKED.slice(0, 63)}${".".repeat(18)}`);
  await expect(page.getByText("Several solutions ·")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText("This puzzle has several solutions")).toBeVisible();
  await expect(page.locator(".cell.area").first()).toBeVisible();
});

test("a full grid with a clash earns no praise", async ({ page }) => {
  await open(page, `.${SOLUTION.slice(1)}`);
  await type(page, "r1c1", "1");
  await expect(page.getByRole("heading", { name: "Solved. Well done!" })).toHaveCount(0);
  await page.keyboard.press("9");
  await expect(page.locator("#announcer")).toHaveText("Solved. Well done!");
});
