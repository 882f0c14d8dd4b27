// Fails the build if all that a first visit can fetch, compressed as a web server would, is 1 MB or more.
// tests/browser/installing.spec.ts counts what a real first visit does fetch.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { isExtra } from "../src/app/offline-protocol";

const LIMIT = 1_000_000;

/** These have no hash in their names, so the service worker does not trust the browser's copies and fetches its own. */
const FETCHED_TWICE = ["index.html", "icon.svg", "manifest.webmanifest"].map((name) => join("dist", name));

const sizeOf = (paths: string[]): number =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
const shown = (bytes: number): string => bytes.toLocaleString("en");

const files = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => ({ path: join(parentPath, name), name }));
const first = sizeOf([
  ...files.filter(({ name }) => !isExtra(name)).map(({ path }) => path),
  ...FETCHED_TWICE,
]);
const extras = sizeOf(files.filter(({ name }) => isExtra(name)).map(({ path }) => path));

console.log(`The first download is ${shown(first)} bytes with gzip; the limit is ${shown(LIMIT)}.`);
console.log(`Files and the whole course bring ${shown(extras)} more.`);
if (first >= LIMIT) process.exitCode = 1;
