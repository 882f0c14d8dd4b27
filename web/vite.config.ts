import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

import { installable } from "./build/installable.ts";
import { licences } from "./build/licences.ts";

/** The page may load its own files and compile its own WebAssembly, and nothing else. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "manifest-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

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
    this.emitFile({ type: "asset", fileName: "licenses.txt", source: licences() });
  },
};

export default defineConfig({
  base: "./",
  plugins: [shipping, installable()],
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../js"] } },
  test: { include: ["tests/unit/*.test.ts"], testTimeout: 120_000 },
});
