import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { SHARE_ACTION } from "../src/app/offline-protocol.ts";

/** Writes the manifest, and builds the service worker with the list of the page's files. Every path is relative. */
export const installable = (): Plugin[] =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "service-worker",
    filename: "sw.ts",
    injectRegister: false,
    // The browser keeps an installed app's icons itself.
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*.{html,js,css,svg,wasm,json,txt}"],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    },
    manifest: {
      name: "ninefold Sudoku",
      short_name: "ninefold",
      description: "Play Sudoku with hints that explain, draw and prove every step.",
      categories: ["games", "education"],
      start_url: "./",
      scope: "./",
      display: "standalone",
      background_color: "#f3f5f8",
      theme_color: "#f3f5f8",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
      shortcuts: [
        { name: "Today's puzzles", url: "./#/new" },
        { name: "Read an image", url: "./#/new/image" },
      ],
      share_target: {
        action: SHARE_ACTION,
        method: "POST",
        enctype: "multipart/form-data",
        params: {
          title: "title",
          text: "text",
          url: "url",
          files: [{ name: "file", accept: ["image/*", "text/plain", "text/csv", "application/json"] }],
        },
      },
    },
  });
