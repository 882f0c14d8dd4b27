import { mkdirSync, writeFileSync } from "node:fs";

import { By } from "selenium-webdriver";

const PATIENCE = 30_000;
const SCREENSHOTS = "test-results/screenshots";

/** What a player does and sees. Each waits until it can be done, or is seen. */
export function playerAt(driver) {
  const text = () => driver.executeScript("return document.body.textContent");
  const eventually = async (attempt, what) => {
    try {
      await driver.wait(() => attempt().catch(() => false), PATIENCE, undefined, 200);
    } catch {
      throw new Error(`Could not ${what}. The page says:\n${await text()}`);
    }
  };
  const click = (locator, what) =>
    eventually(async () => {
      await driver.findElement(locator).click();
      return true;
    }, what);
  const cell = (name) => `[role=gridcell][aria-label^="${name},"]`;

  return {
    select: (name) => click(By.css(cell(name)), `select ${name}`),
    press: (name) =>
      click(
        By.xpath(
          `//*[self::button or self::a][not(@aria-disabled="true")][@aria-label="${name}" or normalize-space()="${name}"]`,
        ),
        `press ${name}`,
      ),
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    reads: (words) => eventually(async () => (await text()).includes(words), `read "${words}"`),
    sees: (selector) =>
      eventually(() => driver.findElement(By.css(selector)).isDisplayed(), `see ${selector}`),
    seesInCell: (name, content) =>
      eventually(
        async () =>
          (await driver.findElement(By.css(cell(name))).getAttribute("aria-label")) === `${name}, ${content}`,
        `see ${content} in ${name}`,
      ),
    async screenshot(name) {
      // A screenshot taken at once may show a frame that is half painted.
      await driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(`${SCREENSHOTS}/${name}.png`, await driver.takeScreenshot(), "base64");
    },
  };
}
