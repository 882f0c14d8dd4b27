// The entry point under Node, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";

import { type Engine, type WasmSource, start } from "./engine.js";

export { NinefoldError } from "./error.js";

export function load(
  source: WasmSource = new URL("../wasm/ninefold_bg.wasm", import.meta.url),
): Promise<Engine> {
  const isFile = (place: string | URL) => !/^(https?|data|blob):/.test(place.toString());
  return start(() =>
    (typeof source === "string" || source instanceof URL) && isFile(source) ? readFile(source) : source,
  );
}
