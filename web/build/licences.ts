/** Writes licenses.txt from what the package managers say is in the page, so that it cannot fall behind. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(WEB, "..");
const TARGET = "wasm32-unknown-unknown";

interface Part {
  /** Such as `preact 11.3.0 (MIT)`. */
  readonly heading: string;
  readonly texts: readonly string[];
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

const licencesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|unlicense|copying|copyright|notice)/i.test(entry.name))
    .map(({ name }) => read(folder, name).replaceAll("\r", "").trim());

function partOf({ name, version, license }: Manifest, folder: string): Part {
  const texts = licencesIn(folder);
  // A few crates come without a licence file. The Apache licence names no holder, so our own copy serves for them.
  if (texts.length === 0 && license.includes("Apache-2.0")) texts.push(read(ROOT, "LICENSE-APACHE").trim());
  if (texts.length === 0) throw new Error(`${name} ships in the page, but has no licence file in ${folder}`);
  return { heading: `${name} ${version} (${license})`, texts };
}

/** The page's `dependencies`, and theirs. */
function packages(): Part[] {
  const manifestIn = (folder: string): Manifest & { dependencies?: object } =>
    JSON.parse(read(folder, "package.json")) as Manifest;
  const names = new Set(Object.keys(manifestIn(WEB).dependencies ?? {}));
  names.delete("ninefold");
  const parts = [];
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const folder = join(WEB, "node_modules", name);
    const manifest = manifestIn(folder);
    for (const needed of Object.keys(manifest.dependencies ?? {})) names.add(needed);
    parts.push(partOf(manifest, folder));
  }
  return parts;
}

/** The crates of the full module, which has all those of the smaller one. */
function crates(): Part[] {
  const cargo = (command: string): string =>
    execFileSync(process.env.CARGO ?? "cargo", [...command.split(" "), "--locked"], {
      cwd: ROOT,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  const linked = cargo(
    `tree --package ninefold-wasm --features full --target ${TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  const known = JSON.parse(
    cargo(`metadata --format-version 1 --all-features --filter-platform ${TARGET}`),
  ) as {
    packages: (Manifest & { source: string | null; manifest_path: string })[];
  };
  const ids = new Set(linked.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));
  return known.packages
    .filter(({ name, version, source }) => source && ids.has(`${name} v${version}`))
    .map((crate) => partOf(crate, dirname(crate.manifest_path)));
}

/** Each text stands once, under all the parts that have it. */
export function licences(): string {
  const parts: Part[] = [
    { heading: "ninefold (MIT OR Apache-2.0)", texts: licencesIn(ROOT) },
    {
      heading: "The Rust standard library, by the Rust Project Developers (MIT OR Apache-2.0)",
      texts: [read(ROOT, "LICENSE-APACHE").trim()],
    },
    ...packages(),
    ...crates(),
  ];
  const holders = new Map<string, string[]>();
  for (const { heading, texts } of parts)
    for (const text of texts) holders.set(text, [...(holders.get(text) ?? []), `# ${heading}`]);
  // The byte order mark tells a browser the encoding, which hosts seldom do for a text file.
  return `\ufeff${[...holders].map(([text, headings]) => `${headings.join("\n")}\n\n${text}\n`).join("\n\n")}`;
}
