import { readFileSync } from "node:fs";

import { button, digits, expect, expectCell, GURTH, link, LOCKED, open, test, type } from "./page";

const VERSION_1 = readFileSync(new URL("../fixtures/game-v1.json", import.meta.url), "utf8");

async function openWithStored(page, items) {
  await page.goto("");
  await page.evaluate(
    (items) => Object.entries(items).forEach((item) => localStorage.setItem(...item)),
    items,
  );
  await page.reload();
}

test("a game survives a reload, with its history", async ({ page }) => {
  await open(page, LOCKED);
  await type(page, "r1c1", "Shift+Digit3");
  await type(page, "r1c2", "8");
  await page.reload();
  await expectCell(page, "r1c1", "marks 3");
  await expectCell(page, "r1c2", "8");
  await button(page, "Undo").click();
  await expectCell(page, "r1c2", "empty");
});

test("a game stored in version 1 opens", async ({ page }) => {
  await openWithStored(page, { "ninefold.game.old": VERSION_1 });
  await expect(page.getByRole("heading", { name: "Stored in version 1" })).toBeVisible();
  await expectCell(page, "r2c1", "marks 1");
  await button(page, "Redo").click();
  await expectCell(page, "r5c4", "2");
  await button(page, "Hint").click();
  await expect(page.getByLabel("Partial notes")).toBeChecked();
});

for (const [text, said] of [
  [VERSION_1.slice(0, 99), "is damaged"],
  ['{"version":3}', "newer version"],
]) {
  test(`stored data that cannot be read is reported and kept: ${said}`, async ({ page }) => {
    await openWithStored(page, { "ninefold.game.old": text });
    await expect(page.getByRole("alert")).toContainText(said);
    await type(page, "r5c5", "9");
    await open(page, LOCKED);
    expect(await page.evaluate(() => localStorage.getItem("ninefold.game.old"))).toBe(text);

    await button(page, "See saved games").click();
    await button(page, "Delete it").click();
    await button(page, "Delete").click();
    await expect(button(page, "Delete it")).toHaveCount(0);
  });
}

test("a shared link brings the position and its marks, and spares the game in progress", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, GURTH);
  await type(page, "r5c5", "9");
  await type(page, "r2c1", "Shift+Digit1", "Shift+Digit9");
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await open(page, LOCKED);
  await type(page, "r1c1", "3");

  const other = await context.newPage();
  await other.goto(shared);
  await expectCell(other, "r5c5", "9");
  await expectCell(other, "r2c1", "marks 1 9");
  await expectCell(other, "r1c2", "clue 3");

  await page.reload();
  await expectCell(page, "r1c1", "3");
  await button(other, "Back to it").click();
  await expectCell(other, "r1c1", "3");
  await type(other, "r1c2", "8");
  await expectCell(page, "r1c2", "8");

  await link(page, "New").click();
  await link(page, "Saved").click();
  await page.getByRole("button", { name: /^Shared puzzle.* 1 of 41/ }).click();
  await expectCell(page, "r2c1", "marks 1 9");
});

test("a damaged link is reported, and changes nothing", async ({ page }) => {
  await open(page, LOCKED);
  await open(page, GURTH.slice(0, 60));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  expect(await digits(page)).toBe(LOCKED);
});

test("without storage the page plays on, and says that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto("");
  await type(page, "r5c5", "9");
  await expectCell(page, "r5c5", "9");
  await expect(page.getByRole("alert")).toContainText("not being saved");
});

test("the theme follows the system until it is chosen, and the choice is kept", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("");
  const dark = await background();
  await button(page, "Light theme").click();
  await page.reload();
  await expect(button(page, "Dark theme")).toBeVisible();
  expect(await background()).not.toBe(dark);
});

test("with full storage, going back to a game brings its unsaved moves", async ({ page }) => {
  await open(page, LOCKED);
  await type(page, "r1c1", "3");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await type(page, "r1c2", "8");
  await type(page, "r1c3", "2");
  await link(page, "New").click();
  await link(page, "Examples").click();
  await page.getByRole("button", { name: /^A first fish/ }).click();
  await expect(page.getByText("Your earlier game could not be saved")).toBeVisible();
  await button(page, "Back to it").click();
  await expectCell(page, "r1c3", "2");

  await link(page, "New").click();
  await link(page, "Saved").click();
  await page.getByRole("button", { name: /^Shared puzzle.*not saved/ }).click();
  await expectCell(page, "r1c3", "2");

  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await warning.dismiss();
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)),
  );
  await button(page, "See saved games").click();
  await button(page, "Delete A first fish").click();
  await button(page, "Delete").click();
  await page.goto("#/play");
  await page.reload();
  await expectCell(page, "r1c3", "2");
});

test("two tabs on one game follow each other, and a tab that missed a move keeps both versions", async ({
  page,
  context,
}) => {
  await open(page, LOCKED);
  await type(page, "r1c1", "3");
  await button(page, "Share").click();
  const other = await context.newPage();
  await other.addInitScript(() =>
    addEventListener("storage", (event) => window.isDeaf && event.stopImmediatePropagation()),
  );
  await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await button(page, "Close").click();
  await type(other, "r1c2", "8");
  await expectCell(page, "r1c2", "8");

  await other.evaluate(() => (window.isDeaf = true));
  await type(page, "r1c3", "2");
  await other.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("e2:13")));
  await type(other, "r2c1", "4");
  await expect(other.getByRole("alert")).toContainText("Both versions are kept");
  await expectCell(other, "r2c1", "4");
  await page.reload();
  await expectCell(page, "r1c3", "2");
});
