// Draws a game as an app shows it, on a canvas in the page.

import { readFileSync } from "node:fs";

import { GURTH } from "./page";

/** The drawing brings its own typeface, so that it is the same on every machine. */
const INTER = readFileSync(
  new URL(
    "../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    import.meta.url,
  ),
  "base64",
);

async function addTypeface(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace("Drawn", bytes).load());
}

/** A game of GURTH with a right entry in r1c1, and notes in two cells. */
export const GAME = { clues: GURTH, entries: { 0: 9 }, notes: { 9: "19", 40: "249" } };

function paint({ game, width, height, tilt, isMirrored, type }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", textAlign: "center" });
  pen.fillRect(0, 0, width, height);
  // From here on a cell is 100 units wide, and the grid starts at the origin.
  const scale = Math.min(width, height) / 1100;
  pen.translate(width / 2, height / 2);
  pen.scale(isMirrored ? -scale : scale, scale);
  pen.rotate(tilt);
  pen.translate(-450, -450);
  const write = (text, x, y, size, colour) => {
    Object.assign(pen, { font: `${size}px Drawn`, fillStyle: colour });
    pen.fillText(text, x, y + 0.36 * size);
  };
  if (!game) write("No puzzle here", 450, 450, 90, "black");
  for (let line = 0; game && line <= 9; line++) {
    const weight = line % 3 ? 2 : 6;
    pen.fillStyle = "#222";
    pen.fillRect(100 * line - weight / 2, 0, weight, 900);
    pen.fillRect(0, 100 * line - weight / 2, 900, weight);
  }
  for (const [cell, clue] of [...(game?.clues ?? "")].entries()) {
    const [x, y] = [100 * (cell % 9) + 50, 100 * Math.floor(cell / 9) + 50];
    if (clue !== ".") write(clue, x, y, 64, "#111");
    if (game.entries[cell]) write(game.entries[cell], x, y, 64, "#1e5adc");
    for (const note of game.notes[cell] ?? "") {
      write(note, x + 30 * (((note - 1) % 3) - 1), y + 30 * (Math.floor((note - 1) / 3) - 1), 26, "#555");
    }
  }
  return canvas.toDataURL(type).split(",")[1];
}

/** The bytes of an image file. Without a `game` it shows only words. */
export async function draw(page, game, look = {}) {
  await page.evaluate(addTypeface, INTER);
  const usual = { width: 750, height: 1334, tilt: 0, isMirrored: false, type: "image/png" };
  return Buffer.from(await page.evaluate(paint, { game, ...usual, ...look }), "base64");
}

export const chooseImage = (page, buffer, name = "screenshot.png", mimeType = "image/png") =>
  page.locator("input[type=file]:not([capture])").setInputFiles({ name, mimeType, buffer });
