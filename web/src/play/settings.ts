/** The player's choices, which last from one visit to the next. */

import { signal } from "@preact/signals";

import { attempt, onChangeInOtherTab, recall, remember } from "../app/browser-storage";
import { objectOf } from "../game/stored-fields";

const KEY = "settings";
const VERSION = 1;

const DEFAULTS = {
  showsTimer: true,
  shadesHouses: true,
  lightsSameDigit: true,
  showsClashes: true,
  countsDigits: true,
  linesUpMarks: false,
  isDigitFirst: false,
};

export type Setting = keyof typeof DEFAULTS;

const stored = (): Record<string, unknown> => attempt(() => objectOf(JSON.parse(recall(KEY) ?? ""))) ?? {};

function read(): typeof DEFAULTS {
  const chosen = Object.entries(stored()).filter(([, value]) => typeof value === "boolean");
  return { ...DEFAULTS, ...Object.fromEntries(chosen) };
}

export const settings = signal(read());

/** Only the one choice is written, so those of another tab or of a later version stay. */
export function choose(setting: Setting, isOn: boolean): void {
  settings.value = { ...settings.value, [setting]: isOn };
  remember(KEY, JSON.stringify({ version: VERSION, ...stored(), [setting]: isOn }));
}

onChangeInOtherTab(KEY, () => (settings.value = read()));
