// Stops `npm pack` from making a package with nothing in it.

import { existsSync } from "node:fs";

if (!existsSync("dist/index.js") || !existsSync("wasm/ninefold_bg.wasm")) {
  console.error("The package is not built. Run `cargo xtask package` first.");
  process.exit(1);
}
