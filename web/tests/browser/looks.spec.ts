// Visits every view at both sizes and in both themes. The screenshots go to test-results/screenshots/.

import AxeBuilder from "@axe-core/playwright";

import { chooseImage, draw, GAME } from "./drawing";
import { button, expect, GURTH, link, LOCKED, MISCOPIED, NEWSPAPER, open, PHONE, test, type } from "./page";

const STOPS = {
  async play(page) {
    await open(page, LOCKED);
    await type(page, "r1c1", "3", "f");
    await expect(page.getByText("Medium ·")).toBeVisible();
  },
  async mistake(page) {
    await type(page, "r1c2", "8", "h");
    await button(page, "Show me where").click();
  },
  async share(page) {
    await button(page, "Share").click();
  },
  async help(page) {
    await page.keyboard.press("Escape");
    await button(page, "Help").click();
  },
  async solve(page) {
    await page.keyboard.press("Escape");
    await link(page, "Solve").click();
    await page
      .getByRole("button", { name: /Pointing/ })
      .first()
      .click();
  },
  async miscopied(page) {
    await open(page, MISCOPIED);
    await button(page, "Hint").click();
    await expect(link(page, "Correct a clue")).toBeVisible();
  },
  async clues(page) {
    await link(page, "Correct a clue").click();
  },
  async layout(page) {
    await open(page, NEWSPAPER, "symmetry");
    await expect(page.getByRole("region", { name: "Why there is no symmetry" })).toBeVisible();
  },
  async notes(page) {
    await link(page, "Play").click();
    await type(page, "r1c1", "Shift+Digit2", "Shift+Digit4", "h");
    await expect(page.getByText("taken as partial notes")).toBeVisible();
  },
  async hint(page) {
    await open(page, GURTH);
    for (const name of ["Hint", "Which technique?", "Show the pattern", "Show the answer"])
      await button(page, name).click();
  },
  async symmetry(page) {
    await link(page, "Symmetry").click();
    await page.getByLabel("Progress").fill("2");
  },
  async learn(page) {
    await link(page, "Learn").click();
    await expect(page.getByRole("link", { name: "Gurth's Mirror" })).toBeVisible();
  },
  async lesson(page) {
    await page.getByRole("link", { name: "row to box" }).click();
    await expect(page.locator(".picture")).toBeVisible();
  },
  async practice(page) {
    await page.getByLabel("Practice", { exact: true }).check();
    await button(page, "Nudge").click();
    await type(page, "r5c5");
    await button(page, "Check").click();
    await expect(page.locator(".callout.problem")).toBeVisible();
  },
  async levels(page) {
    await link(page, "All lessons").click();
    await link(page, "New").click();
  },
  async examples(page) {
    await link(page, "Examples").click();
  },
  async paste(page) {
    await link(page, "Paste").click();
    await page.getByRole("textbox").fill(`${GURTH}\n${LOCKED}\n${LOCKED.slice(1)}`);
    await expect(page.getByText("Found 2 puzzles")).toBeVisible();
  },
  async image(page) {
    await link(page, "Image").click();
    await expect(link(page, "Saved")).toBeInViewport({ ratio: 0.99 });
  },
  async reading(page) {
    await chooseImage(page, await draw(page, GAME, { tilt: 0.05 }));
    await expect(page.getByRole("grid", { name: "The reading" })).toBeVisible();
  },
  async type(page) {
    await link(page, "Type").click();
    await type(page, "r1c1", ...LOCKED.slice(0, 14));
  },
  async saved(page) {
    await link(page, "Saved").click();
  },
  async solved(page) {
    await open(page, ".37658214152934876486127593219375648864291735573846921698412357345769182721583469");
    await type(page, "r1c1", "9");
  },
  async settings(page) {
    await button(page, "Game and settings").click();
  },
  async statistics(page) {
    await page.getByRole("dialog").getByRole("button", { name: "Statistics" }).click();
    await expect(page.getByRole("table")).toBeVisible();
  },
};

for (const [size, device] of Object.entries({ desktop: {}, phone: { ...PHONE, deviceScaleFactor: 2 } })) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${size}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme, reducedMotion: "reduce" });
      test("every view fits the screen and passes axe", async ({ page }) => {
        test.slow();
        for (const [name, reach] of Object.entries(STOPS)) {
          await reach(page);
          await page.evaluate(() => scrollTo(0, 0));
          await page.screenshot({ path: `test-results/screenshots/${size}-${colorScheme}-${name}.png` });
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize().width);
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          const faults = violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
          );
          expect.soft(faults, name).toEqual([]);
        }
      });
    });
  }
}
