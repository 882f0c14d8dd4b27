import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

// The built page is served from a sub-folder, where only relative paths work.
const [port, folder] = [process.env.PORT ?? "4719", "/some/folder/"];
const url = `http://127.0.0.1:${port}${folder}`;

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  use: {
    baseURL: url,
    // A test cannot intercept what a service worker serves, so only the tests of it have one.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: chromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${folder}`, url },
});
