/** Times hints and solves on the built page, with a slow processor. docs/web.md describes the method. */

import { parseArgs } from "node:util";

import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";

import config from "../../playwright.config";
import { hardestPuzzles, positionsIn, puzzlesOf } from "./samples";
import { becomesIdle, measureThrottling, visit } from "./slow-device";

const { values: options } = parseArgs({
  options: {
    slowdown: { type: "string", default: "4" },
    games: { type: "string", default: "5" },
    hardest: { type: "string", default: "12" },
    list: { type: "string" },
    only: { type: "string" },
  },
});
const [slowdown, games, hardest] = [options.slowdown, options.games, options.hardest].map(Number) as [
  number,
  number,
  number,
];
if (![slowdown, games + 1, hardest + 1].every((number) => number >= 1))
  throw new Error("--slowdown takes a number from 1, and --games and --hardest take a count.");
if (![undefined, "hints", "solves"].includes(options.only)) throw new Error("--only takes hints or solves.");

const THINKING_MILLISECONDS = 5000;
/** The page starts to work ahead within this time. */
const SETTLING_MILLISECONDS = 500;

const HINT_BUTTON = `[...document.querySelectorAll("button")].find((button) => button.textContent === "Hint")`;

/** The milliseconds from running `action` on the page until each of the selectors has been painted. */
const timeUntil = (page: Page, action: string, ...selectors: string[]): Promise<number[]> =>
  page.evaluate(`(async () => {
    const [began, times] = [performance.now(), []];
    if (document.querySelector(${JSON.stringify(selectors[0])})) throw new Error("It is there already.");
    ${action};
    for (const selector of ${JSON.stringify(selectors)}) {
      while (!document.querySelector(selector)) {
        if (performance.now() - began > 300000) throw new Error(selector + " never came.");
        await new Promise(requestAnimationFrame);
      }
      // A timer that is set in a frame runs once that frame has been painted.
      await new Promise((done) => setTimeout(done));
      times.push(performance.now() - began);
    }
    return times;
  })()`);

async function openInPlay(page: Page, position: string): Promise<void> {
  await page.evaluate(`location.hash = "/play?p=${position}"`);
  await page.waitForURL(/#\/play$/);
  // The page may offer to resume an earlier position of the same puzzle.
  const decline = page.getByRole("dialog").getByRole("button", { name: "Open the new position" });
  if (await decline.isVisible()) await decline.click();
}

/** Waits for the workers, but no longer than a player might think. */
async function think(page: Page): Promise<void> {
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  await becomesIdle(page, THINKING_MILLISECONDS - SETTLING_MILLISECONDS);
}

function report(name: string, times: readonly number[]): void {
  if (times.length === 0) return;
  const sorted = [...times].sort((first, second) => first - second);
  const figures = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0));
  console.log(`| ${[name, times.length, ...figures].join(" | ")} |`);
}

const server = await preview({ preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4719) } });
const url = server.resolvedUrls?.local[0] ?? "";
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const measured = await measureThrottling(browser, url, slowdown);
  const reachesWorker = measured.worker > (1 + slowdown) / 2;
  const slowness = { page: slowdown, worker: reachesWorker ? 1 : slowdown };
  console.log(
    `Chromium ${browser.version()} slows the page ${measured.page.toFixed(1)} times and a worker ` +
      `${measured.worker.toFixed(1)} times. The benchmark stretches each job of a worker ${slowness.worker} times.\n`,
  );
  console.log("| Milliseconds | Samples | Median | 95th percentile | Worst |\n|---|---|---|---|---|");

  const hard = hardestPuzzles(hardest, options.list);
  const ordinary = (["easy", "medium", "hard", "expert"] as const).flatMap((level) =>
    games > 0 ? puzzlesOf(level, games) : [],
  );

  for (const [kind, puzzles] of [
    ["easy to expert", ordinary],
    ["hardest", hard],
  ] as const) {
    if (options.only === "solves") break;
    const positions = puzzles.map(positionsIn);
    for (const [way, workers] of [
      ["worked out ahead", 2],
      ["from scratch", 1],
    ] as const) {
      const times = [];
      for (const game of positions) {
        const page = await visit(browser, url, slowness, workers);
        for (const position of game) {
          await openInPlay(page, position);
          await think(page);
          times.push(...(await timeUntil(page, `${HINT_BUTTON}.click()`, ".workbench-message .prose")));
        }
        await page.context().close();
      }
      report(`Hint, ${kind}, ${way}`, times);
    }
  }

  const solves = [];
  for (const puzzle of options.only === "hints" ? [] : hard) {
    const page = await visit(browser, url, slowness);
    const open = `location.hash = "/solve?p=${puzzle}"`;
    solves.push(await timeUntil(page, open, ".solve-card", '.overview[aria-busy="false"]'));
    await page.context().close();
  }
  for (const [part, name] of ["first step", "all steps"].entries())
    report(
      `Solve, hardest, ${name}`,
      solves.map((times) => times[part] ?? NaN),
    );
} finally {
  await browser.close();
  await server.close();
}
