/** The puzzle that is being typed in. It outlasts a visit to another view, and a reload of its tab. */

import { effect, signal } from "@preact/signals";

import { attempt } from "../app/browser-storage";
import { digitsFromLine, lineFromDigits } from "../game/position";

const KEY = "ninefold.draft";

const stored = attempt(() => sessionStorage.getItem(KEY)) ?? "";
const [, line = "", cell = "0"] = /^([1-9.]{81}) (\d\d?)$/.exec(stored) ?? [];

export const clues = signal(digitsFromLine(line));
export const selected = signal(Math.min(Number(cell), 80));

effect(() => {
  const draft = `${lineFromDigits(clues.value)} ${selected.value}`;
  attempt(() => sessionStorage.setItem(KEY, draft));
});
