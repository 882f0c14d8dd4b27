import AxeBuilder from "@axe-core/playwright";
import { load } from "ninefold";

import { button, cell, digits, expect, expectCell, link, open, paste, rigWorker, test, tiles } from "./page";

const engine = await load();
const FORUM = "3.......8........628.....35.6.3...1.7.9.2....1....97.3..1.4..6....29.3.......7..9";
const NETS = "..34.6....5...9...6...2..1.2...7.1.........27.9......8..4..567.8...6...1...3.....";
const W_WING = "Remove 5 from r4c1";

const card = (page) => page.getByRole("region", { name: "This step" });
const rows = (page) => page.getByRole("list", { name: "Steps of the solve" }).getByRole("button");
const used = (page) => page.getByRole("list", { name: "Techniques used" });
const names = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => it.ariaLabel));

async function look(page, name) {
  await page.screenshot({ path: `test-results/screenshots/solve-${page.viewportSize().width}-${name}.png` });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, name).toEqual([]);
}

/** A list that grows by each job that a worker is given. */
async function watchJobs(page, context) {
  await rigWorker(context, `addEventListener("message", ({ data }) => console.log("job", data.name));`);
  const jobs = [];
  page.on("console", (message) => jobs.push(message.text()));
  return jobs;
}

async function openAtWing(page) {
  await open(page, FORUM, "solve");
  await used(page).getByRole("button", { name: "W-Wing" }).click();
  await expect(card(page)).toContainText(W_WING);
}

test("a solve is rated and folded, is kept on return, and its step is played from", async ({
  page,
  context,
}) => {
  const jobs = await watchJobs(page, context);
  await open(page, FORUM, "solve");
  await expect(page.getByText(`Hard · SE ${engine.rate(FORUM).se.er.toFixed(1)}`)).toBeVisible();
  await expect(card(page).getByRole("heading")).toHaveText(/^\d+ singles$/);
  await look(page, "singles");
  await button(page, "Go through them one by one").click();
  await expect(card(page)).toContainText(engine.explain(FORUM).steps[0].notation);

  await used(page).getByRole("button", { name: "W-Wing" }).click();
  await expect(card(page)).toContainText(W_WING);
  await link(page, "Lesson on this technique").click();
  await expect(page.getByRole("main", { name: "Learn" })).toBeVisible();
  await page.goBack();
  await expect(card(page)).toContainText(W_WING);
  expect(jobs.filter((job) => job === "job begin")).toHaveLength(1);

  const shown = await names(page);
  await button(page, "Play from here").dblclick();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  expect(await names(page)).toEqual(shown);
});

test("a link to a solve does not first solve the game that was open", async ({ page, context }) => {
  const jobs = await watchJobs(page, context);
  await open(page, NETS);
  await openAtWing(page);
  expect(jobs.filter((job) => job === "job begin")).toHaveLength(1);
});

test("a hint that was worked out ahead is not asked for again", async ({ page, context }) => {
  const jobs = await watchJobs(page, context);
  await open(page, FORUM);
  await expect.poll(() => jobs).toContain("job hint");
  await button(page, "Hint").click();
  await expect(page.locator(".workbench-message .prose").first()).toContainText(
    engine.hint(FORUM).stages[0].text,
  );
  expect(jobs.filter((job) => job === "job hint")).toHaveLength(1);
});

test("a step on offer is taken, and its link opens at that step", async ({ page, browser }) => {
  await openAtWing(page);
  await button(page, "Steps on offer").click();
  await page.getByLabel("Technique", { exact: true }).selectOption("aic");
  await expect(card(page).getByRole("heading")).toContainText("Alternating Inference Chain");
  const notation = await card(page).locator(".notation").textContent();
  await look(page, "offers");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/&step=aic\./);
  await page.keyboard.press("Escape");
  await button(page, "Take this step").dblclick();
  await rows(page).filter({ hasText: "chosen" }).click();
  await expect(card(page)).toContainText(notation);

  await button(page, "Share step").click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(card(friend)).toContainText(notation);
  await page.keyboard.press("Escape");
  expect(await names(friend)).toEqual(await names(page));

  // The link is left behind with the game that it opened.
  await button(friend, "Next step").click();
  await button(friend, "Play from here").click();
  await link(friend, "Solve").click();
  await expect(friend.getByRole("radio", { name: "From my position" })).toBeChecked();
  await friend.close();
});

test("a chain is drawn or typed, judged, and taken", async ({ page }) => {
  await openAtWing(page);
  await button(page, "Try a chain").click();
  const field = page.getByRole("textbox", { name: "Chain" });
  await field.fill("(6)r8c6 = r3c6 - (6=1)r3c5 - r9c5 = r1c5");
  await field.press("Enter");
  await expect(page.getByText("The chain is not valid. Link 5")).toBeVisible();
  await button(page, "Change the chain").click();

  for (const node of "6r8c6 6r3c6 6r3c5 1r3c5 1r9c5 1r9c4".split(" ")) {
    const { width } = await cell(page, node.slice(1)).boundingBox();
    const [x, y] = { 1: [0.2, 0.2], 6: [0.8, 0.5] }[node[0]].map((share) => share * width);
    await cell(page, node.slice(1)).click({ position: { x, y } });
  }
  await expect(field).toHaveValue("(6)r8c6 = (6)r3c6 - (6)r3c5 = (1)r3c5 - (1)r9c5 = (1)r9c4");
  await look(page, "chain");
  await button(page, "Judge").click();
  await expect(card(page)).toContainText("Remove 6 from r9c4");
  await button(page, "Take it").click();
  await expect(card(page)).toContainText("Singles finish the puzzle");
  await expect(card(page)).toContainText("The checker accepted");
});

test("techniques stay switched off, and the shortest solve is posted", async ({ page }) => {
  await open(page, FORUM, "solve");
  await button(page, "Techniques").click();
  await button(page, "To medium").click();
  await look(page, "techniques");
  await button(page, "Done").click();
  await expect(page.getByText("techniques off")).toBeVisible();
  await page.reload();
  await expect(card(page)).toBeVisible();
  await button(page, "The end").click();
  await button(page, "Switch more on").click();
  await button(page, "All").click();
  await button(page, "Done").click();
  await expect(card(page).getByRole("heading")).toHaveText("W-Wing");

  await button(page, "Shortest solve").click();
  await expect(page.getByText("1 beyond the basics, proved shortest")).toBeVisible();
  await button(page, "Forum post").click();
  const post = engine.post(engine.explain(FORUM, { shortest: true }));
  await expect(page.getByRole("textbox", { name: "Post" })).toHaveValue(post);
  await look(page, "post");
});

test("a pasted grid is solved from its marks, and can be edited without touching the game", async ({
  page,
}) => {
  const post = engine.post(engine.explain(FORUM));
  await paste(page, post.slice(0, post.indexOf("[/code]")).replace("[code]", ""));
  await tiles(page).click();
  await link(page, "Solve").click();
  await expect(card(page)).toContainText("Step 1 of");
  await expect(card(page)).toContainText(W_WING);

  await button(page, "Edit position").click();
  await cell(page, "r9c4").click();
  await page.keyboard.press("6");
  await button(page, "Solve this").click();
  await expect(card(page)).toContainText("Step 1 of");
  await page.reload();
  await expectCell(page, "r9c4", "marks 1 5 8");
  await link(page, "Play").click();
  await expectCell(page, "r9c4", "marks 1 5 6 8");
});

test("an edit that spoils the puzzle leads back to the editor, and not to the game's clues", async ({
  page,
}) => {
  await open(page, FORUM, "solve");
  await button(page, "Edit position").click();
  await cell(page, "r1c1").click();
  await button(page, "Erase").click();
  await button(page, "Solve this").click();
  await expect(page.locator(".callout.problem")).toContainText("several solutions");
  await expect(link(page, "Correct a clue")).toHaveCount(0);
  await button(page, "Edit it again").click();
  await expect(page.getByRole("grid", { name: "The position to edit" })).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({
    viewport: { width: 375, height: 553 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    colorScheme: "dark",
  });

  /** The board is whole, and the words end above the buttons. */
  async function expectInSight(page, words) {
    const parts = [page.getByRole("grid"), words, page.locator(".workbench-actions")];
    const [grid, text, actions] = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(grid.y).toBeGreaterThan(0);
    expect(text.y + text.height, await words.textContent()).toBeLessThanOrEqual(actions.y + 1);
    expect(actions.y + actions.height).toBeLessThanOrEqual(553);
  }

  async function useTool(page, name) {
    await button(page, "Tools").tap();
    await button(page, name).tap();
  }

  test("a hard solve and its nets are read with no scrolling, and Next stays put", async ({ page }) => {
    await open(page, NETS, "solve");
    await expect(card(page)).toBeVisible();
    const [first, next] = [await digits(page), await button(page, "Next step").boundingBox()];
    const headline = await page.locator(".headline").textContent();
    await expect(card(page)).toContainText(/ of \d+/);
    expect([await digits(page), await page.locator(".headline").textContent()]).toEqual([first, headline]);
    while (!(await button(page, "Go through it line by line").isVisible())) {
      // The reader may have gone down to the end of the last step's words.
      await page.evaluate(() => scrollTo(0, 200));
      await button(page, "Next step").tap();
      await expectInSight(page, page.locator(".headline"));
      expect(await button(page, "Next step").boundingBox()).toEqual(next);
    }
    await look(page, "step");

    await button(page, "Go through it line by line").tap();
    await button(page, "Next line").tap();
    await expect(page.locator(".picture desc").first()).toContainText("[2]");
    await expectInSight(page, page.locator(".net-reading .prose"));
    await look(page, "net");
  });

  test("a chain is picked and a position edited by touch", async ({ page }) => {
    await openAtWing(page);
    await useTool(page, "Try a chain");
    for (const node of "5r2c1 4r2c1 4r2c3 4r4c3 4r4c6 5r4c6".split(" ")) {
      await cell(page, node.slice(1)).tap();
      await button(page, `Pick ${node[0]}`).tap();
    }
    await expectInSight(page, page.getByRole("group", { name: "Digits" }));
    await look(page, "chain");
    await button(page, "Judge").tap();
    await expect(card(page)).toContainText(W_WING);
    await expectInSight(page, page.locator(".headline"));
    await button(page, "Back to the solve").tap();

    await useTool(page, "Edit position");
    await cell(page, "r9c4").tap();
    await button(page, "Switch candidate 1").tap();
    await expectInSight(page, page.getByRole("group", { name: "Digits" }));
    await look(page, "editor");
    await button(page, "Solve this").tap();
    await expect(page.locator(".callout.problem")).toBeInViewport();
  });
});
