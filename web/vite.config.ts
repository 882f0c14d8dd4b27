import { readFileSync } from "node:fs";

import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

/** The page may load its own files and compile its own WebAssembly, and nothing else. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The packages of which something ends up in the page. */
const SHIPPED = ["preact", "@preact/signals", "@preact/signals-core", "@fontsource-variable/inter"];

/** Only a build gets the policy, since the development server injects styles. */
const shipping: Plugin = {
  name: "shipping",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
  generateBundle() {
    const text = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
    const licences = SHIPPED.map((name) => `# ${name}\n\n${text(`node_modules/${name}/LICENSE`)}`);
    const source = [`# ninefold\n\n${text("../LICENSE-MIT")}`, ...licences].join("\n\n");
    this.emitFile({ type: "asset", fileName: "licenses.txt", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [shipping],
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../js"] } },
  test: { include: ["tests/unit/*.test.ts"], testTimeout: 120_000 },
});
