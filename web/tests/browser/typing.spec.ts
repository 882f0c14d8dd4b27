import { button, cell, digits, expect, MISCOPIED, NEWSPAPER, PHONE, test } from "./page";

test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

test("typed clues are doubted, corrected and never lost, all within a short phone's screen", async ({
  page,
  context,
}) => {
  await page.goto("#/new/type");
  const verdict = page.locator(".clue-verdict");
  await expect(verdict).toContainText("Type the clues");
  const keyAtFirst = await button(page, "Clue 8").boundingBox();
  await page.keyboard.type(`${MISCOPIED}4`);
  await expect(page.locator("#announcer")).toContainText("All 81 cells are typed");
  await expect(verdict).toContainText("no solution. Compare r1c8");
  await expect(cell(page, "r1c8")).toHaveAccessibleName(/compare with the source/);
  for (const part of [cell(page, "r1c1"), verdict]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await button(page, "Clue 8").boundingBox()).toEqual(keyAtFirst);
  await page.screenshot({ path: "test-results/screenshots/short-phone-type.png" });

  await cell(page, "r1c8").tap();
  for (const name of ["Clue 9", "Erase", "Clue 8"]) await button(page, name).tap();
  await expect(verdict).toContainText("exactly one solution");
  await button(page, "Clear all").tap();
  await page.close();

  const later = await context.newPage();
  await later.goto("#/new/type");
  await button(later, "Undo").tap();
  await expect.poll(() => digits(later)).toBe(NEWSPAPER);
});
