// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // WebKitGTK has no headless mode.
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "--auto-servernum",
      "WebKitWebDriver",
      "--host=127.0.0.1",
      `--port=${port}`,
    ],
    capabilities: {},
  },
};

/** Starts the browser, and has it closed when the test ends. */
export async function startBrowser({ command, capabilities }, test) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...parameters] = command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(program, parameters, { detached: true, stdio: "ignore" });
  await once(server, "spawn").catch(() => {
    throw new Error(`${program} is not on PATH. .ci/web shows how to install it.`);
  });
  let driver = undefined;
  test.after(async () => {
    await driver?.quit().catch(() => undefined);
    process.kill(-server.pid);
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await driver.manage().window().setRect({ width: 1200, height: 900 });
  return driver;
}
