/**
 * A page on a slow processor. Chromium's throttling slows only the page's own thread, and not the workers in which
 * the engine runs. So a worker is made to hold back each reply until its job has taken as many times longer.
 */

import type { Browser, Page } from "@playwright/test";

export interface Slowness {
  readonly page: number;
  /** What is left for the benchmark to add, once Chromium has done its part. */
  readonly worker: number;
}

/** In milliseconds. */
const WARM_UP_BEGINS_WITHIN = 1200;

/** Runs before the worker's own code. A worker has one job at a time, and its start counts as the first. */
const holdBackReplies = (factor: number): string => `{
  let began = performance.now();
  addEventListener("message", () => (began = performance.now()));
  const post = postMessage;
  self.postMessage = (reply) => setTimeout(() => post(reply), (performance.now() - began) * ${factor - 1});
}`;

/** Gives the page `isEngineIdle()`. With one worker, the page can work nothing out ahead. */
const watchWorkers = (mostWorkers: number): string => `{
  const [living, busy] = [new Set(), new Set()];
  window.isEngineIdle = () => living.size > 0 && busy.size === 0;
  window.Worker = class extends Worker {
    constructor(...parts) {
      if (living.size >= ${mostWorkers}) throw new Error("no more workers");
      super(...parts);
      living.add(this);
      busy.add(this);
      this.addEventListener("message", () => busy.delete(this));
    }
    postMessage(request) { busy.add(this); super.postMessage(request); }
    terminate() { living.delete(this); busy.delete(this); super.terminate(); }
  };
}`;

/** Waits for the page's workers to have no job, for at most `milliseconds`. */
export async function becomesIdle(page: Page, milliseconds: number): Promise<boolean> {
  for (const end = Date.now() + milliseconds; Date.now() < end; await page.waitForTimeout(50))
    if (await page.evaluate<boolean>("isEngineIdle()")) return true;
  return false;
}

async function throttle(page: Page, rate: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

/** A first visit on a phone, once its engine has loaded and warmed up. Close the page's context after use. */
export async function visit(browser: Browser, url: string, slowness: Slowness, workers = 2): Promise<Page> {
  const phone = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  await context.addInitScript(watchWorkers(workers));
  await context.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${holdBackReplies(slowness.worker)}\n${await response.text()}` });
  });
  const page = await context.newPage();
  await page.goto(`${url}#/new`);
  if (!(await becomesIdle(page, 60_000))) throw new Error("The engine did not load. Build the page first.");
  await page.waitForTimeout(WARM_UP_BEGINS_WITHIN);
  await becomesIdle(page, 60_000);
  await throttle(page, slowness.page);
  return page;
}

/** The quickest of a few runs of a fixed loop, in milliseconds. */
const TIMED_LOOP = `Math.min(...[1, 2, 3, 4, 5].map(() => {
  const began = performance.now();
  let sum = 0;
  for (let turn = 0; turn < 2e7; turn++) sum = (sum * 31 + turn) | 0;
  globalThis.sum = sum;
  return performance.now() - began;
}))`;

/** How many times slower a loop really runs on the page and in its worker, when Chromium throttles at `rate`. */
export async function measureThrottling(browser: Browser, url: string, rate: number): Promise<Slowness> {
  const page = await visit(browser, url, { page: 1, worker: 1 });
  const [worker] = page.workers();
  if (!worker) throw new Error("The page has no worker.");
  const time = async (): Promise<Slowness> => ({
    page: await page.evaluate<number>(TIMED_LOOP),
    worker: await worker.evaluate<number>(TIMED_LOOP),
  });
  const free = await time();
  await throttle(page, rate);
  const throttled = await time();
  await page.context().close();
  return { page: throttled.page / free.page, worker: throttled.worker / free.worker };
}
