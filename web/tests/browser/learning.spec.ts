import { readFileSync } from "node:fs";

import { load } from "ninefold";

import { button, cell, digits, expect, link, LOCKED, open, PHONE, test, type } from "./page";

const engine = await load();
const LESSON = "locked-candidates-1";
const stockOf = (id) =>
  JSON.parse(readFileSync(new URL(`../../src/learn/positions/${id}.json`, import.meta.url), "utf8"));

/** The cells to mark in one of a lesson's positions, and the move to make. */
function answerTo(lesson, round = 0) {
  const { answer } = engine.quiz(stockOf(lesson).positions[round], { lesson });
  const [{ picture, conclusions, technique }] = answer.steps;
  // Under a half turn, the first clue of a digit and the cell opposite show its partner.
  const partners = [];
  for (const [at, digit] of [...answer.puzzle].entries()) {
    if (digit !== "." && !partners.some((other) => answer.puzzle[other] === digit))
      partners.push(at, 80 - at);
  }
  const pairs = [...new Set(partners)].map((at) => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`);
  const drawn = picture.marks.filter(({ role }) => role === "pattern").flatMap(({ cells }) => cells);
  const [, name, digit] = /(r.c.)\D+(.)/.exec(conclusions[0]);
  return { pattern: technique === "gurth" ? pairs : drawn, name, digit };
}

const task = (page) => page.locator(".task");
const words = (page) => page.getByRole("region", { name: "Words" });
const part = (page, name) => page.getByRole("radio", { name }).check();

async function practise(page, lesson = LESSON) {
  await page.goto(`#/learn/${lesson}?part=practice`);
  await expect(task(page)).toContainText(" of ");
}

async function markPattern(page, pattern) {
  for (const name of pattern) await cell(page, name).click();
  await button(page, "Check").click();
}

async function findMove(page, lesson = LESSON, round = 0) {
  const { pattern, name, digit } = answerTo(lesson, round);
  await markPattern(page, pattern);
  await expect(task(page)).toContainText("Now ");
  await type(page, name, digit);
  await expect(words(page)).toContainText("Right:");
}

test("a beginner reads the first lesson, solves its puzzle, and is led on with two stars", async ({
  page,
}) => {
  await page.goto("#/learn");
  await link(page, "Start: The rules").click();
  for (const { title } of engine.courseLesson("rules").stages) {
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
    await expect(page.locator(".picture")).toContainText(title);
    await page.locator(".lesson-actions .primary").click();
  }
  await button(page, "Play it").click();
  const { puzzle } = stockOf("rules");
  for (const [at, digit] of [...engine.solve(puzzle).solution].entries())
    if (puzzle[at] === ".") await type(page, `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`, digit);
  await link(page, "Back to the course").click();
  await link(page, "All lessons").click();
  await expect(page.getByRole("region", { name: "Your score" })).toContainText(/^2 of \d+ stars/);
  await expect(link(page, "Go on: Naming cells and boxes")).toBeVisible();
});

for (const lesson of [2, 3, 4].map((number) => `locked-candidates-${number}`).concat("gurth", "x-wing")) {
  test(`the pattern and then its conclusion find the move: ${lesson}`, async ({ page }) => {
    await practise(page, lesson);
    await findMove(page, lesson);
    await expect(words(page)).toContainText("Found 1 of 1, 1 without help");
    await expect(page.locator(".notation")).toBeHidden();
    const first = await digits(page);
    await button(page, "Next").click();
    await expect(task(page)).toContainText("2 of 20");
    expect(await digits(page)).not.toBe(first);
  });
}

test("a single is placed on a grid without candidates", async ({ page }) => {
  await practise(page, "hidden-single");
  const { name, digit } = answerTo("hidden-single");
  await expect(cell(page, name)).toHaveAccessibleName(`${name}, empty`);
  await cell(page, name).click();
  await button(page, `Place ${digit}`).click();
  await expect(words(page)).toContainText(`Right: ${name} is ${digit}.`);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a guess fails, a wrong answer is told why, and the task stays in sight", async ({ page }) => {
    await practise(page);
    const { pattern, name, digit } = answerTo(LESSON);
    await type(page, name, digit);
    await button(page, "Check").click();
    await expect(page.locator(".callout.problem")).toContainText("two or three places");
    await markPattern(page, [name, ...pattern]);
    await expect(task(page)).toContainText("Now remove a candidate");
    await type(page, pattern[0], digit);
    await expect(page.locator(".callout.problem")).toContainText("is part of the pattern");
    for (const each of [task(page), page.getByRole("grid"), page.locator(".callout"), button(page, "Nudge")])
      await expect(each).toBeInViewport({ ratio: 0.99 });
    await type(page, name, digit);
    await expect(words(page)).toContainText("Found 1 of 1, 0 without help");
  });

  test("a double tap skips no reply and no nudge", async ({ page }) => {
    await practise(page);
    await button(page, "Nudge").dblclick();
    await expect(words(page)).toContainText(/Follow the digit \d\.\s*Look at box \d\./);
    await button(page, "Show the move").dblclick();
    await expect(page.getByRole("region", { name: "The move" })).toBeVisible();
    await button(page, "Next").dblclick();
    await expect(task(page)).toContainText("2 of 20. Mark");
    const { pattern, name, digit } = answerTo(LESSON, 1);
    for (const each of pattern) await cell(page, each).click();
    await button(page, "Check").dblclick();
    await expect(words(page)).toContainText("Yes, that is the pattern.");
    await cell(page, name).click();
    await button(page, `Remove ${digit}`).dblclick();
    await expect(words(page)).toContainText("Found 1 of 2");
    await expect(task(page)).toContainText("2 of 20");
  });
});

test("a position counts once, over a reload, a look at the lesson, and a second tab", async ({
  page,
  context,
}) => {
  await practise(page);
  await button(page, "Show the move").click();
  await page.reload();
  await expect(task(page)).toContainText("2 of 20");
  const other = await context.newPage();
  await practise(other);
  await findMove(page, LESSON, 1);
  await part(page, "Lesson");
  await part(page, "Practice");
  await expect(words(page)).toContainText("Right:");
  await findMove(other, LESSON, 1);
  await page.reload();
  await expect(task(page)).toContainText("3 of 20");
  await expect(words(page)).toContainText("Found 1 of 2");
});

test("the first release's progress is kept, and a damaged record does no harm", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("ninefold.practised.gurth", "7");
    localStorage.setItem("ninefold.lesson.gurth", "{");
  });
  await practise(page, "gurth");
  await expect(task(page)).toContainText("8 of 20");
  await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
});

test("Gurth's lesson plays its symmetry, shares itself, and leaves the game alone", async ({ page }) => {
  await open(page, LOCKED);
  await page.goto("#/learn/gurth?stage=5");
  await button(page, "Watch the symmetry").click();
  await expect(page.getByRole("heading", { name: "The same puzzle again" })).toBeVisible();
  await link(page, "Back to the lesson").click();
  await expect(page.getByText("5 of 10")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/learn\/gurth$/);
  await page.keyboard.press("Escape");
  await link(page, "Play").click();
  await expect.poll(() => digits(page)).toBe(LOCKED);
});

test("positions are fetched only for practice, and again if that failed; a rare move says so", async ({
  page,
  context,
}) => {
  const stock = stockOf(LESSON);
  const json = { ...stock, positions: stock.positions.slice(0, 3) };
  let fetches = 0;
  await context.route("**/*.json", (route) => (++fetches === 1 ? route.abort() : route.fulfill({ json })));
  await page.goto(`#/learn/${LESSON}`);
  await expect(page.locator(".picture")).toBeVisible();
  expect(fetches).toBe(0);
  await part(page, "Practice");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Try again").click();
  await expect(words(page)).toContainText("too rare");
});
