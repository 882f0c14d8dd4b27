// On small phones and upright tablets everything fits, and nothing moves under a finger.

import { button, cell, digits, expect, GURTH, LOCKED, open, test } from "./page";

const ONE_TO_GO = ".37658214152934876486127593219375648864291735573846921698412357345769182721583469";

/** Whether the middle of the element's first line is on the screen, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 10)));
  });

const expectInSight = (locator) => expect.poll(() => isInSight(locator), String(locator)).toBe(true);

const places = (page) =>
  page
    .locator(".grid, .keypad, .play-tools, .workbench-actions")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

test("the header fits every width of screen, upright or sideways", async ({ page }) => {
  await open(page, LOCKED);
  for (const height of [360, 1024]) {
    for (const width of [360, 575, 576, 667, 704, 767, 768, 820, 896]) {
      await page.setViewportSize({ width, height });
      const { x, width: size } = await page.locator(".header-tools").boundingBox();
      expect(x + size, `${width} by ${height}`).toBeLessThanOrEqual(width);
    }
  }
});

for (const [width, height] of [
  [375, 553],
  [360, 640],
  [390, 664],
  [768, 1024],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    test("a game fits, its words are in sight, and its controls stay put", async ({ page }) => {
      await open(page, GURTH);
      await button(page, "Fill marks").tap();
      const markSize = await page
        .locator(".marks span")
        .first()
        .evaluate((mark) => getComputedStyle(mark).fontSize);
      expect(parseFloat(markSize)).toBeGreaterThanOrEqual(12);

      await open(page, LOCKED);
      const main = page.locator("[aria-keyshortcuts=H]");
      const header = await page.getByRole("banner").boundingBox();
      expect((await page.locator(".banner.info").boundingBox()).y).toBeGreaterThan(header.y + header.height);
      for (const part of [cell(page, "r1c1"), cell(page, "r9c9"), button(page, "Enter 9"), main]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
        await expectInSight(part);
      }
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);

      const before = await places(page);
      const spot = await main.boundingBox();
      const tapAgain = () => page.touchscreen.tap(spot.x + spot.width / 2, spot.y + spot.height / 2);
      const words = page.locator(".workbench-message");
      await tapAgain();
      await expectInSight(words.getByText(/^Look at/));
      for (const name of ["Which technique?", "Show the pattern", "Show the answer"]) {
        await expect(main).toHaveText(name);
        expect(await places(page)).toEqual(before);
        await tapAgain();
      }
      await expectInSight(words.getByText(/Place 5/).first());
      await expectInSight(button(page, "Enter 5"));
      expect(await places(page)).toEqual(before);
      await page.screenshot({ path: `test-results/screenshots/${width}x${height}-hint.png` });
      // A digit needs only the keypad, so the words stay when the board is touched.
      const sheet = await words.boundingBox();
      await cell(page, "r1c1").tap();
      expect(await words.boundingBox()).toEqual(sheet);
      if (!(await isInSight(button(page, "Centre")))) await button(page, "Show the tools").tap();
      await expectInSight(button(page, "Centre"));

      // Apply, and a second tap on the same spot.
      await tapAgain();
      await tapAgain();
      expect(await digits(page)).toBe(`${LOCKED.slice(0, 40)}5${LOCKED.slice(41)}`);
      expect(await places(page)).toEqual(before);

      await open(page, ONE_TO_GO);
      await cell(page, "r1c1").tap();
      await button(page, "Enter 9").tap();
      await expectInSight(page.getByRole("heading", { name: "Solved. Well done!" }));
      await expectInSight(page.getByRole("link", { name: "Another puzzle" }));
    });
  });
}

for (const [width, height] of [
  [667, 331],
  [1200, 700],
]) {
  test(`at ${width} by ${height} the board and Hint fit, and a long subtitle moves nothing`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, LOCKED);
    const before = await places(page);
    await open(page, GURTH);
    await expect(page.getByText("easy with its symmetry")).toBeVisible();
    expect(await places(page)).toEqual(before);
    for (const part of [cell(page, "r9c9"), button(page, "Hint")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("in a lesson on the smallest phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  test("each nudge, and then the conclusion, is in sight when it appears", async ({ page }) => {
    await page.goto("#/learn/x-wing?part=practice");
    await expect(page.locator(".marks span").first()).toHaveCSS("font-size", /^1(1\.[5-9]|2)/);
    const nudges = page.locator(".callout.info .prose");
    for (const count of [1, 2]) {
      await button(page, "Nudge").tap();
      await expect(nudges).toHaveCount(count);
      await expectInSight(nudges.last());
    }
    await button(page, "Show the move").tap();
    await expectInSight(page.locator(".task", { hasText: /Remove \d from|It removes/ }));
  });
});
