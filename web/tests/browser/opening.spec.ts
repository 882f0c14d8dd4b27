import { load } from "ninefold";

import {
  button,
  digits,
  expect,
  expectCell,
  GURTH,
  link,
  LOCKED,
  paste,
  rigWorker,
  test,
  tiles,
} from "./page";

const engine = await load();
const choose = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "file", mimeType: "text/plain", buffer });

async function expectPlaying(page, puzzle) {
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  expect(await digits(page)).toBe(puzzle);
}

test("an example is picked", async ({ page }) => {
  await page.goto("#/new/examples");
  await page.getByRole("button", { name: /^Locked Candidates/ }).click();
  await expectPlaying(page, LOCKED);
});

test("clues are typed into the grid", async ({ page }) => {
  await page.goto("#/new/type");
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.type("55");
  await expect(page.getByRole("status")).toContainText("clash");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(LOCKED);
  await expect(page.getByRole("status")).toContainText("exactly one solution");
  await button(page, "Play this puzzle").click();
  await expectPlaying(page, LOCKED);
});

test("a paste anywhere on the page is read", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("");
  await page.evaluate((text) => navigator.clipboard.writeText(text), engine.convert(LOCKED, "grid").text);
  await page.keyboard.press("Control+v");
  await tiles(page).click();
  await expectPlaying(page, LOCKED);
});

test("a position keeps its entries and marks", async ({ page }) => {
  await paste(page, `:0000:x:+9${GURTH.slice(1)}:155 255::`);
  await tiles(page).click();
  await expectCell(page, "r1c1", "9");
  await expectCell(page, "r5c5", "marks 4 7 9");
});

test("a puzzle that only its pencil marks make unique keeps them through a restart", async ({ page }) => {
  const { solution } = engine.solve(LOCKED);
  const marks = [...solution].map((digit, cell) =>
    "123456789".replace(/./g, (mark) => (mark === digit || cell % 7 === mark % 7 ? mark : ".")),
  );
  await paste(page, marks.join(""));
  await tiles(page).click();
  await expect(page.getByText("set by its pencil marks")).toBeVisible();
  await button(page, "Clear marks").click();
  await button(page, "Hint").click();
  await expect(page.getByRole("heading", { name: "Where to look" })).toBeVisible();
});

test("a dropped file with several puzzles offers the good ones and names the bad", async ({ page }) => {
  await page.goto("");
  const text = `${GURTH}\n${LOCKED.slice(1)}\n${LOCKED}\n`;
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "week.sdm"));
    return transfer;
  }, text);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("status")).toContainText(/Line 2:.*80 cells/);
  await expect(tiles(page)).toHaveCount(2);
  await tiles(page).last().click();
  await expectPlaying(page, LOCKED);
});

test("a chosen file may be UTF-16; one that is no text, or too large, is refused", async ({ page }) => {
  await page.goto("#/new/paste");
  await choose(page, Buffer.from([0x89, 0x50, 0, 0, 1, 2]));
  await expect(page.getByRole("status")).toContainText("not text");
  await choose(page, Buffer.alloc(9 * 2 ** 20, "."));
  await expect(page.getByRole("alert")).toContainText("up to 8 MB");
  await choose(page, Buffer.from(`\ufeff${engine.convert(LOCKED, "opensudoku").text}`, "utf16le"));
  await tiles(page).click();
  await expectPlaying(page, LOCKED);
});

test("a file's encoding is guessed, and can be named", async ({ page }) => {
  const named = (...name) => Buffer.concat([Buffer.from(`${LOCKED} `), Buffer.from(name)]);
  await page.goto("#/new/paste");
  await choose(page, named(0xd1, 0xf3, 0xe4, 0xee, 0xea, 0xf3));
  await expect(tiles(page)).toContainText("Судоку");
  await choose(page, named(0x44, 0x76, 0x6f, 0xf8, 0xe1, 0x6b));
  await page.getByLabel("Encoding").selectOption("windows-1250");
  await expect(tiles(page)).toContainText("Dvořák");
});

test("the full engine is fetched only for a file, and again if that failed", async ({ page, context }) => {
  let fetches = 0;
  await context.route("**/ninefold_bg-*.wasm", (route) =>
    ++fetches === 1 ? route.abort() : route.continue(),
  );
  await paste(page, LOCKED);
  await tiles(page).click();
  await button(page, "Hint").click();
  await expect(page.getByRole("heading", { name: "Where to look" })).toBeVisible();
  expect(fetches).toBe(0);

  await page.goto("#/new/paste");
  await choose(page, Buffer.from(GURTH));
  await expect(page.getByRole("alert")).toContainText("reads files could not be loaded");
  await button(page, "Try again").click();
  await tiles(page).click();
  await expectPlaying(page, GURTH);
  expect(fetches).toBe(2);
});

test("a puzzle's name stays text", async ({ page }) => {
  const name = "<b>Monday</b> & <i>Tuesday";
  await paste(page, JSON.stringify({ name, puzzle: LOCKED }));
  await tiles(page).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("a puzzle is generated by level and by technique", async ({ page }) => {
  const generate = async (name) => {
    await button(page, name).click();
    await expect(page.getByRole("grid")).toBeVisible();
    return digits(page);
  };
  await page.goto("#/new/generate");

  expect(engine.rate(await generate("Hard")).level).toBe("hard");

  await page.goto("#/new/generate");

  await page.getByLabel("Technique", { exact: true }).selectOption("xy-wing");
  const puzzle = await generate("Generate");
  expect(engine.rate(puzzle).hardest).toBe("xy-wing");
  expect(engine.explain(puzzle).steps.map(({ technique }) => technique)).toContain("xy-wing");
});

test("long work leaves the page alive and can be cancelled, and the engine works on", async ({
  page,
  context,
}) => {
  // A real search might end at any moment; this one never does.
  await rigWorker(
    context,
    `addEventListener("message", ({ data }) => { while (data.name === "generate"); });`,
  );
  await page.goto("#/new/generate");
  await expect(page.getByLabel("Technique", { exact: true })).toHaveValue("pointing");
  const [worker] = page.workers();
  await button(page, "Generate").click();
  await expect(page.locator(".job-status")).toContainText("Searching for a puzzle");
  await button(page, "Dark theme").click();
  await expect(button(page, "Light theme")).toBeVisible();

  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);
  await expect(page.locator(".job-status")).toContainText("Cancelled");
  await link(page, "Solve").click();
  await expect(page.getByRole("region", { name: "This step" })).toBeVisible();
});

for (const [what, files] of [
  ["module", "**/*.wasm"],
  ["worker", "**/worker-*.js"],
]) {
  test(`a missing ${what} is said plainly, the board still works, and a later try succeeds`, async ({
    page,
    context,
  }) => {
    await context.route(files, (route) => route.fulfill({ status: 404, body: "missing" }));
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
    await button(page, "Enter 9").click();
    await expectCell(page, "r5c5", "9");
    await button(page, "Hint").click();
    await expect(button(page, "Try again")).toBeVisible();

    await context.unroute(files);
    await button(page, "Try again").click();
    await expect(page.getByRole("heading", { name: "Where to look" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a hint from the second worker also ends the warning of a missing engine", async ({ page, context }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "missing" }));
  const ended = [];
  page.on("worker", (worker) => worker.on("close", () => ended.push(worker)));
  await page.goto("");
  // Once both workers have failed, the next to start is the one that works ahead after the move.
  await expect.poll(() => ended.length).toBeGreaterThanOrEqual(2);
  await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
  await context.unroute("**/*.wasm");
  await Promise.all([page.waitForEvent("worker"), button(page, "Enter 9").click()]);
  await button(page, "Hint").click();
  await expect(page.getByRole("heading", { name: "Where to look" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a draft survives a reload, and Space is a blank after a click on the keypad", async ({ page }) => {
  await page.goto("#/new/type");
  await button(page, "Clue 5").click();
  await page.keyboard.type(" 7");
  await page.reload();
  await button(page, "Clue 1").press("Space");
  await expect.poll(() => digits(page)).toBe("5.71".padEnd(81, "."));
});

test("a pasted packing has marks only where it was marked", async ({ page }) => {
  const cells = [...GURTH].map((clue, cell) => (cell === 40 ? "7u" : `0${Number(clue) || 0}`));
  await paste(page, `S9B${cells.join("")}`);
  await tiles(page).click();
  await expectCell(page, "r5c5", "marks 4 9");
  await expectCell(page, "r1c1", "empty");
});
