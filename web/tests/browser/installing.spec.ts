import { draw, GAME } from "./drawing";
import { startHost } from "./host";
import { button, digits, expect, expectCell, GURTH, link, LOCKED, open, tiles, type } from "./page";
import { test as base } from "./page";

const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

async function expectStored(page, words) {
  await button(page, "Help").click();
  await expect(page.getByRole("region", { name: "Offline use" })).toContainText(words);
  await button(page, "Close").click();
}

/** Closes the tab, and opens another with no host and nothing in the browser's ordinary cache. */
async function reopenOffline(page, host) {
  host.isReachable = false;
  const context = page.context();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto("");
  return reopened;
}

/** Chromium's own reasons not to install the page, but for the private window in which tests run. */
async function obstaclesToInstalling(page) {
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  return installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito");
}

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(button(page, "Which technique?")).toBeVisible();
}

async function expectPractice(page, lesson) {
  await page.goto(`#/learn/${lesson}?part=practice`);
  await expect(page.locator(".task")).toContainText(" of ");
}

test("a first visit takes under 1 MB, and then the page opens and plays with no network", async ({
  page,
  host,
}) => {
  await page.goto("");
  await expect(page.getByRole("heading", { name: "A gentle start" })).toBeVisible();
  await type(page, "r5c5", "9");
  await expectStored(page, "Playing, hints and solves work with no network");
  expect(await obstaclesToInstalling(page)).toEqual([]);
  const bytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`A first visit fetched ${bytes.toLocaleString("en")} bytes.`);
  expect(bytes, JSON.stringify(host.sent)).toBeLessThan(1_000_000);

  page = await reopenOffline(page, host);
  await expectCell(page, "r5c5", "9");
  await expectHint(page);
  await link(page, "Learn").click();
  await expect(page.getByRole("alert")).toContainText("takes a connection the first time");
  await button(page, "Help").click();
  await button(page, "Download everything").click();
  await expect(page.getByRole("dialog")).toContainText("The download broke off");

  host.isReachable = true;
  await button(page, "Download everything").click();
  await expect(page.getByRole("dialog")).toContainText("Everything is on this device");
  page = await reopenOffline(page, host);
  await expectPractice(page, "x-wing");
  await page.goto("licenses.txt");
  // This file has no manifest, which shows that the check of installing can fail.
  expect(await obstaclesToInstalling(page)).toContain("no-manifest");
  for (const part of ["preact", "workbox-core", "serde_json", "zune-jpeg"])
    await expect(page.locator("body")).toContainText(`# ${part} `);
});

test("an update waits to be asked for, and keeps the game and the lessons that were used", async ({
  page,
  context,
  host,
}) => {
  const script = (tab) => tab.locator("script").getAttribute("src");
  await expectPractice(page, "x-wing");
  await expectStored(page, "work with no network");
  await expectPractice(page, "naked-pair");
  await open(page, LOCKED);
  await type(page, "r1c1", "3");
  const other = await context.newPage();
  await other.goto("#/new/paste");
  await other.getByRole("textbox").fill("half typed");

  host.publish();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await type(page, "r1c2", "8");
  expect(await script(page)).not.toContain("release2");
  await button(page, "Help").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  expect(await script(page)).toContain("release2");
  await expectCell(page, "r1c2", "8");
  await expect(other.getByText("Another tab has moved to a new version")).toBeVisible();
  await expect(other.getByRole("textbox")).toHaveValue("half typed");

  page = await reopenOffline(page, host);
  await button(page, "Undo").click();
  await expectCell(page, "r1c1", "3");
  await expectCell(page, "r1c2", "empty");
  await expectPractice(page, "x-wing");
  await expectPractice(page, "naked-pair");
  const modules = await page.evaluate(async () => {
    const stores = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return stores.flat().flatMap(({ url }) => /\w+-[\w-]{8}\.wasm/.exec(url) ?? []);
  });
  expect(modules.sort()).toEqual(["lite_bg-release2.wasm", "ninefold_bg-release2.wasm"]);
});

test("once installed, it takes a shared image, text or link with no network", async ({ page, host }) => {
  await page.goto("");
  const image = await draw(page, GAME);
  const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expectStored(page, "Everything is on this device");
  page = await reopenOffline(page, host);

  // The system's share sheet posts a form, as the manifest describes it.
  const share = async (field, content) => {
    await page.goto("about:blank");
    await page.setContent(
      `<form action="${new URL(target.action, host.url)}" method="${target.method}" enctype="${target.enctype}">
        <input name="${field}" type="${typeof content === "string" ? "text" : "file"}"><button>Send</button></form>`,
    );
    if (typeof content === "string") await page.locator("input").fill(content);
    else await page.locator("input").setInputFiles(content);
    await button(page, "Send").click();
  };

  await share(target.params.files[0].name, { name: "shot.png", mimeType: "image/png", buffer: image });
  await expect(page.getByRole("grid", { name: "The reading" })).toBeVisible();
  expect(await digits(page)).toBe(`9${GURTH.slice(1)}`);
  await share(target.params.text, LOCKED);
  await expect(tiles(page)).toContainText("24 clues");
  await share(target.params.url, `${host.url}#/play?p=${GURTH}`);
  await expect(tiles(page)).toContainText("40 clues");
  await share(target.params.text, "");
  await expect(page.getByRole("alert")).toContainText("Nothing arrived");
});
