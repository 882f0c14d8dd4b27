/** The ways in which a puzzle reaches the page from outside: a link, a paste and a drop. */

import { signal } from "@preact/signals";

import { positionFromQuery } from "../game/link";
import { isTypingIn } from "../ui/keys";
import { notify } from "./notices";
import { go, redirect, route } from "./route";
import { openAsNew } from "./session";

/** What the player last pasted, typed or dropped. */
export const offered = signal<string | File>("");
export const isDraggingOver = signal(false);

function openLink(): void {
  const { view, query } = route.peek();
  if (!query.has("p")) return;
  const position = positionFromQuery(query);
  if (position) openAsNew("Shared puzzle", position);
  else
    notify({
      tone: "problem",
      text: "The link's puzzle is damaged or cut short. Ask for the whole link again.",
    });
  // A reload must bring back the game as it then stands, and not the link's position.
  redirect(`/${view}`);
}

function offer(event: Event, transfer: DataTransfer | null): void {
  const content = transfer?.files[0] ?? transfer?.getData("text/plain");
  if (!content) return;
  event.preventDefault();
  // Spreadsheets put a picture of the cells beside their text.
  const text = transfer?.getData("text/plain");
  offered.value = event.type === "paste" && text ? text : content;
  go("/new/paste");
}

export function acceptPuzzles(): void {
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("paste", (event) => {
    if (!isTypingIn(event.target)) offer(event, event.clipboardData);
  });

  // The page's own links and words are no puzzles.
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragover", (event) => {
    if (isOwnDrag) return;
    event.preventDefault();
    isDraggingOver.value = true;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) isDraggingOver.value = false;
  });
  addEventListener("drop", (event) => {
    isDraggingOver.value = false;
    if (!isOwnDrag) offer(event, event.dataTransfer);
  });
}
