// The main flows in Firefox and WebKit, on the built page. tests/browser/ has the whole suite, for Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startHost } from "../browser/host";
import { BROWSERS, startBrowser } from "./drivers";
import { playerAt } from "./page";

const GURTH = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";

/** Draws the clues, and drops the picture on the page. It runs in the browser. */
const DROP_SCREENSHOT = `
  const [clues] = arguments;
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 600 });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  pen.fillRect(0, 0, 600, 600);
  Object.assign(pen, { fillStyle: "black", font: "40px sans-serif", textAlign: "center" });
  for (let line = 0; line <= 9; line++) {
    pen.fillRect(30, 30 + line * 60, 543, line % 3 ? 1 : 3);
    pen.fillRect(30 + line * 60, 30, line % 3 ? 1 : 3, 543);
  }
  [...clues].forEach((clue, cell) => {
    if (clue !== ".") pen.fillText(clue, 61 + (cell % 9) * 60, 75 + Math.floor(cell / 9) * 60);
  });
  canvas.toBlob((blob) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([blob], "grid.png", { type: "image/png" }));
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  });`;

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, { timeout: 300_000 }, async (context) => {
    const host = await startHost();
    context.after(host.close);
    const driver = await startBrowser(browser, context);
    const { select, press, type, reads, sees, seesInCell, screenshot } = playerAt(driver);
    // Each flow goes on from the last, so the first that fails ends the test.
    const flow = async (title, walk) => {
      await walk();
      context.diagnostic(title);
    };

    await flow("a link opens, and takes digits and marks", async () => {
      await driver.get(`${host.url}#/play?p=${GURTH}`);
      await reads("40 clues");
      await select("r1c1");
      await type("1");
      await seesInCell("r1c1", "1");
      await type("f");
      await seesInCell("r5c5", "marks 1 2 4 7 9");
    });

    await flow("Check finds the mistake, and a hint is drawn and applied", async () => {
      for (const button of ["Check", "Show me where", "Put it right", "Hint", "Skip to the answer"])
        await press(button);
      await reads("The checker accepted this step");
      await sees(".picture svg");
      await screenshot(`${name}-hint`);
      await press("Apply");
      await seesInCell("r5c5", "9");
    });

    await flow("the solve is shown", async () => {
      await press("Solve");
      await reads("Step 1 of");
      await sees(".step-list button");
      await sees(".picture svg");
      await screenshot(`${name}-solve`);
      await press("Play");
    });

    await flow("a reload keeps the game", async () => {
      await driver.navigate().refresh();
      await seesInCell("r5c5", "9");
    });

    await flow("on a phone's screen the board, the keypad and a hint fit", async () => {
      await driver.manage().window().setRect({ width: 500, height: 680 });
      await press("Hint");
      await press("Skip to the answer");
      await sees(".move-list");
      await screenshot(`${name}-phone`);
      const outOfSight = await driver.executeScript(`
        return [".grid", ".move-list", ".keypad", ".hint-buttons"].filter((part) => {
          const { top, bottom, right } = document.querySelector(part).getBoundingClientRect();
          return top < 0 || bottom > innerHeight || right > innerWidth || bottom - top < 10;
        });`);
      assert.deepEqual(outOfSight, []);
    });

    await flow("a screenshot is read", async () => {
      await driver.executeScript(DROP_SCREENSHOT, GURTH);
      await sees('[aria-label="The reading"]');
      await seesInCell("r1c2", "clue 3");
      await screenshot(`${name}-image`);
    });

    await flow("it opens again with no network, and gives a hint", async () => {
      await press("Help");
      await reads("with no network");
      host.isReachable = false;
      await driver.get("about:blank");
      await driver.get(host.url);
      await seesInCell("r5c5", "9");
      await press("Hint");
      await reads("Where to look");
    });
  });
}
