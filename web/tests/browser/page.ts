import { test as base, expect } from "@playwright/test";

export { expect };

export const GURTH = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";
export const LOCKED = "...5.4.....19......7..6...35......34.....9..626....75..2....8..1....6..2....8.94.";
/** Its layout is symmetric under a half turn, and its digits do not pair up. */
export const NEWSPAPER = ".3.....87..746.....1..7.4..9...415..3.......8..293...4..1.9..7.....529..59.....2.";
/** The puzzle has 8 in r1c8. */
export const MISCOPIED = ".3.....67..746.....1..7.4..9...415..3.......8..293...4..1.9..7.....529..59.....2.";
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Every test also holds the page to its own folder and policy, and to running without an uncaught error. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on(
      "request",
      (request) => request.url().startsWith(baseURL) || faults.push(`asked for ${request.url()}`),
    );
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
    await use(context);
    // The second worker may start as the test ends, and its rigged file would then fail the next test.
    await context.unrouteAll({ behavior: "ignoreErrors" });
    expect(faults).toEqual([]);
  },
});

export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

export const expectCell = (page, name, content) =>
  expect(cell(page, name)).toHaveAccessibleName(`${name}, ${content}`);

/** Opens the puzzle by a link, and waits for its board. */
export async function open(page, puzzle, view = "play") {
  await page.goto(`#/${view}?p=${puzzle}`);
  await expect(page).toHaveURL(new RegExp(`#/${view}$`));
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
}

export const tiles = (page) => page.locator(".tiles button");

export async function paste(page, text) {
  await page.goto("#/new/paste");
  await page.getByRole("textbox").fill(text);
}

export async function type(page, name, ...keys) {
  await cell(page, name).click();
  for (const key of keys) await page.keyboard.press(key);
}

/** Runs `script` in the worker before the worker's own code, to give the engine a fault. */
export const rigWorker = (context, script) =>
  context.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{ ${script} }\n${await response.text()}` });
  });

/** The board's digits, as a line of 81 cells. */
export const digits = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map((cell) => /^\w+, (?:clue )?(\d)/.exec(cell.ariaLabel)?.[1] ?? ".").join(""),
    );

export const litCells = (page) =>
  page.locator(".cell.lit").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(0, 4)));
