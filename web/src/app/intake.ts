/** The ways in which a puzzle reaches the page from outside: a link, a share, a paste and a drop. */

import { signal } from "@preact/signals";

import { positionFromQuery } from "../game/link";
import { isImage } from "../open/files";
import { importGames, isArchive } from "../open/transfer";
import { isTypingIn } from "../ui/keys";
import { collectShare } from "./inbox";
import { dismiss, type Notice, notify } from "./notices";
import { RECEIVED_VIEW } from "./offline-protocol";
import { followAddress, go, redirect, route } from "./route";
import { openAt, startPlaying } from "./session";

/** What the player last pasted, typed or dropped, images apart. */
export const offered = signal<string | File>("");
export const offeredImage = signal<File | undefined>(undefined);
export const isDraggingOver = signal(false);

const DAMAGED_LINK: Notice = {
  tone: "problem",
  text: "The link's puzzle is damaged or cut short. Ask for the whole link again.",
};

function openLink(): void {
  const { view, query } = route.peek();
  if (!query.has("p")) return;
  const position = positionFromQuery(query);
  // A reload must bring back the game as it then stands, and not the link's position.
  redirect(`/${view}`);
  if (!position) return notify(DAMAGED_LINK);
  dismiss((notice) => notice === DAMAGED_LINK);
  // Only a game can be resumed. The other views show the link's own position.
  const open = view === "play" ? startPlaying : openAt;
  open("Shared puzzle", position, { source: { kind: "link" } });
}

export async function offerFile(file: File): Promise<void> {
  if (await isImage(file)) {
    offeredImage.value = file;
    go("/new/image");
  } else if (await isArchive(file)) {
    await importGames(file);
  } else {
    offered.value = file;
    go("/new/paste");
  }
}

function offerContent(content: string | File): void {
  if (content instanceof File) return void offerFile(content);
  offered.value = content;
  go("/new/paste");
}

function offer(event: Event, content: string | File | undefined): void {
  if (!content) return;
  event.preventDefault();
  offerContent(content);
}

async function openShare(): Promise<void> {
  redirect("/new/paste");
  const content = await collectShare();
  if (content) return offerContent(content);
  notify({
    tone: "problem",
    text: "Nothing arrived from the other app. Share it again, or save it and choose the file here.",
  });
}

/** Spreadsheets put a picture of the cells beside their text, and a copied file may come with its name or address. */
function pasted(transfer: DataTransfer | null): string | File | undefined {
  const [file, text = ""] = [transfer?.files[0], transfer?.getData("text/plain")];
  const onlyNamesFile = file && (text.trim().endsWith(file.name) || /^(https?|file):\S+$/.test(text.trim()));
  return text && !onlyNamesFile ? text : file;
}

export function acceptPuzzles(): void {
  if (route.peek().view === RECEIVED_VIEW) void openShare();
  openLink();
  followAddress(openLink);
  addEventListener("paste", (event) => {
    const content = pasted(event.clipboardData);
    // A text field takes text itself, but has no use for a file.
    if (content instanceof File || !isTypingIn(event.target)) offer(event, content);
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
    if (!isOwnDrag) offer(event, event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain"));
  });
}
