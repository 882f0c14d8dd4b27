// Fails the build if all of dist/, compressed as a web server would, is 1 MB or more.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const LIMIT = 1_000_000;

const total = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => gzipSync(readFileSync(join(entry.parentPath, entry.name))).length)
  .reduce((sum, size) => sum + size);

console.log(
  `The download is ${total.toLocaleString("en")} bytes with gzip; the limit is ${LIMIT.toLocaleString("en")}.`,
);
if (total >= LIMIT) process.exitCode = 1;
