/** The puzzle that is being typed in. It outlasts its tab, and all tabs work on the same one. */

import { signal } from "@preact/signals";

import { attempt } from "../app/browser-storage";
import { type Draft, readDraft, withClues, writeDraft } from "../game/draft";

const KEY = "ninefold.draft.2";

/** Version 1 kept a single line, in the storage of its tab. */
const FIRST_KEY = "ninefold.draft";

export const draft = signal(readDraft(attempt(() => localStorage.getItem(KEY)) ?? ""));
export const isDraftUnsaved = signal(false);

export function setDraft(next: Draft): void {
  draft.value = next;
  isDraftUnsaved.value = !attempt(() => {
    localStorage.setItem(KEY, writeDraft(next));
    return true;
  });
}

const first = readDraft(attempt(() => sessionStorage.getItem(FIRST_KEY)) ?? "");
if (first.clues.some(Boolean)) {
  setDraft(withClues(draft.value, first.clues, first.cursor));
  if (!isDraftUnsaved.value) sessionStorage.removeItem(FIRST_KEY);
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === KEY && newValue) draft.value = readDraft(newValue);
});
