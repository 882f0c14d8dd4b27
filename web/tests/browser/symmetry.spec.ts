import { digits, expect, GURTH, LOCKED, open, PHONE, test } from "./page";

const litAsUnpaired = (page) =>
  page.locator(".cell.unpaired").evaluateAll((cells) => cells.map((each) => each.ariaLabel.slice(0, 4)));

test("a puzzle without symmetry stays on show", async ({ page }) => {
  await open(page, LOCKED, "symmetry");
  await expect(page.getByRole("heading", { name: "No symmetry" })).toBeVisible();
  expect(await digits(page)).toBe(LOCKED);
  await expect(page.getByText("several solutions")).toBeHidden();
});

test("several solutions are mentioned", async ({ page }) => {
  await open(page, ".".repeat(6) + LOCKED.slice(6), "symmetry");
  await expect(page.getByText("several solutions")).toBeVisible();
});

test("the clue that breaks a near-symmetry is named and lit", async ({ page }) => {
  await open(page, `1${GURTH.slice(1)}`, "symmetry");
  await expect(page.getByText("There would be a symmetry without the clue in r1c1.")).toBeVisible();
  expect(await litAsUnpaired(page)).toEqual(["r1c1"]);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("the conclusion and the way to watch it are in sight", async ({ page }) => {
    await open(page, GURTH, "symmetry");
    const conclusion = page.getByText("The solution has this symmetry too. Place 9 in r5c5.");
    for (const part of [conclusion, page.getByRole("button", { name: "Watch" })])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
