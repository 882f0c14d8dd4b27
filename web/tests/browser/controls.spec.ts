// Selecting, the four modes, digit-first entry, settings, the clock and the statistics.

import { button, cell, digits, expect, expectCell, link, LOCKED, open, PHONE, test, type } from "./page";

const TWO_TO_GO = "..7658214152934876486127593219375648864291735573846921698412357345769182721583469";

const selected = (page) => page.locator("[role=gridcell][aria-selected=true]");

async function middleOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger crosses the cells in a flick. The events carry their own times, so its speed is the same on any machine. */
async function sweep(page, ...names) {
  await cell(page, names[0]).tap({ trial: true });
  const points = await Promise.all(names.map((name) => middleOf(page, name)));
  const screen = await page.context().newCDPSession(page);
  const events = [
    ...points.map((point, index) => ({ type: index ? "touchMove" : "touchStart", touchPoints: [point] })),
    { type: "touchEnd", touchPoints: [] },
  ];
  const start = Date.now() / 1000;
  for (const [index, event] of events.entries())
    await screen.send("Input.dispatchTouchEvent", { ...event, timestamp: start + index * 0.01 });
}

test("several cells take marks and colours at once, and undo goes to them", async ({ page }) => {
  await open(page, LOCKED);
  const press = (key) => page.keyboard.press(key);
  const to = await middleOf(page, "r2c2");
  await cell(page, "r1c1").hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 3, { steps: 12 });
  await page.mouse.up();
  await expect(selected(page)).toHaveCount(2);
  await press("Shift+ArrowLeft");
  await cell(page, "r1c1").click({ modifiers: ["Control"] });
  for (const key of ["Control+Digit3", "8", "Control+Shift+Digit4"]) await press(key);
  await expectCell(page, "r2c1", "marks 8, corner 3, green");
  await expectCell(page, "r2c2", "marks 8, corner 3, green");
  await expectCell(page, "r1c1", "empty");

  await page.reload();
  await type(page, "r9c9", "Control+z");
  await expectCell(page, "r2c1", "marks 8, corner 3");
  await expect(selected(page)).toHaveCount(2);
  for (const key of ["x", "Delete"]) await press(key);
  await expectCell(page, "r2c2", "marks 8");
});

test("keys work on a Cyrillic layout and the number pad, and a held one acts once", async ({ page }) => {
  await open(page, LOCKED);
  const send = (init) => page.locator(":focus").dispatchEvent("keydown", init);
  await type(page, "r1c2");
  await send({ code: "Numpad8", key: "ArrowUp" });
  await expectCell(page, "r1c2", "8");
  await send({ code: "KeyZ", key: "я", ctrlKey: true });
  await send({ code: "Numpad3", key: "PageDown", modifierNumLock: true });
  await send({ code: "Numpad9", key: "PageUp", shiftKey: true });
  await expectCell(page, "r1c2", "marks 3 9");
  await send({ code: "NumpadDecimal", key: "," });
  await expectCell(page, "r1c2", "empty");

  await page.keyboard.down("h");
  await expect(button(page, "Which technique?")).toBeVisible();
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("h");
  await expect(button(page, "Which technique?")).toBeVisible();
  expect(await digits(page)).toBe(LOCKED);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the tap after a quick sweep counts, and two fingers still zoom", async ({ page, context }) => {
    await open(page, LOCKED);
    await sweep(page, "r1c1", "r1c2", "r1c3");
    await button(page, "Enter 8").tap();
    await expectCell(page, "r1c2", "marks 8");
    const screen = await context.newCDPSession(page);
    await screen.send("Input.synthesizePinchGesture", { ...(await middleOf(page, "r5c5")), scaleFactor: 2 });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  });

  test("cells are swept or tapped together, a digit can come first, and settings last", async ({ page }) => {
    await open(page, LOCKED);
    await sweep(page, "r1c1", "r2c1", "r3c1");
    await expect(selected(page)).toHaveCount(3);
    await button(page, "Select several cells").tap();
    await cell(page, "r2c1").tap();
    await button(page, "Corner").tap();
    await button(page, "Corner mark 9").tap();
    await expectCell(page, "r3c1", "corner 9");
    await expectCell(page, "r2c1", "empty");

    await button(page, "Digit").tap();
    await button(page, "Digit first").tap();
    await button(page, "Enter 5").tap();
    await expect(page.locator(".cell.same")).toHaveCount(3);
    await expect(button(page, "Enter 5")).toHaveAccessibleDescription("6 left");
    await cell(page, "r5c5").tap();
    await expectCell(page, "r5c5", "5");
    await expect(button(page, "Enter 5")).toHaveAccessibleDescription("5 left");

    await expect(page.locator(".cell.shaded")).toHaveCount(21);
    await button(page, "Game and settings").tap();
    await page.getByLabel("Shade the selected row").uncheck();
    await page.reload();
    await expect(button(page, "Digit first")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".cell.shaded")).toHaveCount(0);
  });
});

test("the clock runs only while the board is in sight, and a solved game is summed up and counted", async ({
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 0, 31, 12) });
  await page.clock.pauseAt(new Date(2027, 0, 31, 13));
  await open(page, TWO_TO_GO);
  const timer = page.getByRole("timer");
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.clock.runFor(20_000);
  await expect(timer).toHaveText("0:20");

  await type(page, "r1c1", "t", "9");
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await button(page, "Play on").click();
  await expectCell(page, "r1c1", "empty");
  await setHidden(true);
  await page.clock.fastForward(60_000);
  await setHidden(false);
  await link(page, "New").click();
  await expect(timer).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await link(page, "Play").click();
  await expect(timer).toHaveText("0:20");
  await page.clock.runFor(5000);
  await page.reload();
  await expect(timer).toHaveText("0:25");

  await type(page, "r1c1", "9");
  await type(page, "r1c2", "3");
  await page.clock.resume();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText(
    /Time0:25.*Streak1 day.*first timed easy/,
  );
  await type(page, "r1c1", "Delete", "Control+z", "4");
  await expectCell(page, "r1c1", "9");
  await page.reload();
  await button(page, "Statistics").click();
  await expect(page.getByRole("row", { name: "Easy" })).toHaveText("Easy10:250:25");

  // A second try counts as solved, but has no time.
  await button(page, "Close").click();
  await button(page, "Game and settings").click();
  await button(page, "Play it again").click();
  await type(page, "r1c1", "9");
  await type(page, "r1c2", "4");
  await expect(page.locator(".toast")).toContainText("something is wrong");
  await page.keyboard.press("k");
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.keyboard.press("3");
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("sets no record");
  await button(page, "Statistics").click();
  await expect(page.getByRole("row", { name: "Easy" })).toHaveText("Easy20:250:25");
});
