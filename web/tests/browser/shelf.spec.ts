import { readFileSync } from "node:fs";

import { load } from "ninefold";

import {
  button,
  digits,
  expect,
  expectCell,
  GURTH,
  link,
  LOCKED,
  open,
  paste,
  PHONE,
  test,
  type,
} from "./page";

const engine = await load();
const games = (page) => page.locator(".saved-game .tile-link");

test.describe("on a phone far from Greenwich", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, timezoneId: "Pacific/Auckland" });

  test("the daily puzzle is two taps away, shows as started and done, and turns at midnight", async ({
    page,
  }) => {
    const daily = (name) =>
      page.getByRole("group", { name: "Today's puzzles" }).getByRole("button", { name });
    await page.clock.setFixedTime("2027-01-31T23:59:00+13:00");
    await page.goto("");
    await link(page, "New").tap();
    await expect(button(page, "Extreme")).toBeInViewport({ ratio: 1 });
    await daily("Easy Play").tap();
    await expect(page.getByRole("heading", { name: "Daily easy, Jan 31" })).toBeVisible();
    const puzzle = await digits(page);
    const { solution } = engine.solve(puzzle);
    const moves = [...puzzle].flatMap((clue, at) =>
      clue === "." ? [[`r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`, solution[at]]] : [],
    );
    await type(page, ...moves[0]);
    await link(page, "New").tap();
    await daily("Easy Started").tap();
    await expectCell(page, ...moves[0]);

    await open(page, puzzle);
    await button(page, "Resume").click();
    await page.getByRole("gridcell").first().click();
    for (const [at, clue] of [...puzzle].entries()) {
      if (clue === "." && at !== puzzle.indexOf(".")) await page.keyboard.press(solution[at]);
      for (const key of at % 9 < 8 ? ["ArrowRight"] : ["Home", "ArrowDown"]) await page.keyboard.press(key);
    }
    await page.goto("#/new");
    await expect(daily("Easy Done")).toBeVisible();
    await page.clock.setFixedTime("2027-02-01T00:00:01+13:00");
    await daily("Easy Play").tap();
    await expect(page.getByRole("heading", { name: "Daily easy, Feb 1" })).toBeVisible();
    expect(await digits(page)).not.toBe(puzzle);
  });

  test("a long list has a jump, and keeps its place", async ({ page }) => {
    await paste(page, `${LOCKED}\n`.repeat(57) + `${GURTH}\n`.repeat(3));
    await page.getByLabel("Jump to").selectOption("49 to 60 of 60");
    const tile = page.getByRole("button", { name: "number 58" });
    await tile.click();
    await type(page, "r5c5", "9");
    await page.goBack();
    await expect(tile).toBeInViewport();
    await expect(tile).toContainText("started");
    const before = await button(page, "Previous page").boundingBox();
    await button(page, "Previous page").tap();
    await expect(page.getByRole("button", { name: "number 25" })).toBeInViewport();
    expect(await button(page, "Previous page").boundingBox()).toEqual(before);
  });
});

test("a link that is opened again, with a full stop after it, offers to resume", async ({ page }) => {
  await open(page, GURTH);
  await type(page, "r5c5", "9");
  await open(page, LOCKED);
  await open(page, `${GURTH}.`);
  await expect(page.getByRole("dialog")).toContainText("1 of 41 filled");
  await button(page, "Resume").click();
  await expectCell(page, "r5c5", "9");
  for (const round of [1, 2]) {
    await open(page, `${GURTH})”`);
    await button(page, "Start afresh").click();
    await expect.poll(() => digits(page), `round ${round}`).toBe(GURTH);
  }
  await page.goto("#/new/saved");
  await expect(games(page)).toHaveCount(3);
});

test("games are renamed, exported, deleted by a double click, and imported from a damaged file", async ({
  page,
}) => {
  for (const puzzle of [
    GURTH,
    LOCKED,
    ...engine.generate({ count: 10, seed: 1 }).map((made) => made.puzzle),
  ]) {
    await open(page, puzzle);
    if (puzzle === GURTH) await type(page, "r5c5", "9");
  }
  await page.goto("#/new/saved");
  await button(page, "Rename Shared puzzle").last().click();
  await page.keyboard.type("Sunday's <b>");
  await page.keyboard.press("Enter");
  await expect(games(page).last()).toContainText(/Sunday's <b>.*1 of 41 filled/);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  const exported = readFileSync(await download.path(), "utf8");

  await button(page, "Delete Sunday's <b>").dblclick();
  const { x, y, width, height } = await button(page, "Delete").boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await page.mouse.dblclick(...middle);
  await expect(games(page)).toHaveCount(11);
  const isGameBeneath = ([x, y]) => document.elementFromPoint(x, y).closest(".tile-link") !== null;
  expect(await page.evaluate(isGameBeneath, middle)).toBe(true);
  await expect(page).toHaveURL(/saved$/);

  const choose = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.json", mimeType: "", buffer: Buffer.from(text) });
  const report = page.getByRole("dialog");
  await choose(LOCKED);
  await expect(report).toContainText("games.json is not a file that Export wrote");
  await button(page, "Close").click();
  await choose(exported.replace('"givens":', "").slice(0, -3));
  await expect(report).toContainText(/Added 1 game.*already had 10 games.*Left out game 1 of the file/);
  await button(page, "Close").click();
  await games(page).last().click();
  await button(page, "Undo").click();
  await expectCell(page, "r5c5", "empty");
});

test("an export takes the statistics and the course to another device, which keeps what it has", async ({
  page,
}) => {
  const statistics = (...ids) =>
    JSON.stringify({ version: 1, results: ids.map((game) => ({ game, date: "2027-01-31", hints: 0 })) });
  const becomeDevice = async (items) => {
    await page.evaluate((items) => {
      localStorage.clear();
      for (const [name, value] of Object.entries(items)) localStorage.setItem(`ninefold.${name}`, value);
    }, items);
    await page.reload();
  };
  await page.goto("#/new/saved");
  await becomeDevice({ statistics: statistics("a", "b"), "practised.x-wing": "5", "practised.bug": "1" });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);

  await becomeDevice({
    statistics: statistics("b", "c"),
    "lesson.x-wing": '{"isRead":true}',
    "practised.bug": "3",
  });
  for (const report of [
    /Added 1 solved game to the statistics.*1 lesson up to date/,
    /nothing else that is new/,
  ]) {
    await page.locator("input[type=file]").setInputFiles(await download.path());
    await expect(page.getByRole("dialog")).toContainText(report);
    await button(page, "Close").click();
  }
  const stored = (name) =>
    page.evaluate((name) => JSON.parse(localStorage.getItem(`ninefold.${name}`)), name);
  expect(await stored("statistics")).toEqual(JSON.parse(statistics("b", "c", "a")));
  expect([await stored("practised.x-wing"), await stored("practised.bug")]).toEqual([5, 3]);
  expect(await stored("lesson.x-wing")).toMatchObject({ isRead: true });
});
