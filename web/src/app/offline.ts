/** The page's side of the service worker: starting it, storing the extras, installing and updating. */

import { signal } from "@preact/signals";

import { recall, remember } from "./browser-storage";
import { notify } from "./notices";
import type { Command } from "./offline-protocol";
import { hasUnsavedGames } from "./session";

/** How much of the page opens with no network. */
export type Stored = "nothing" | "play" | "downloading" | "failed" | "everything";

export const stored = signal<Stored>("nothing");

/** The browser's own offer to install the page, where it makes one. */
export const installOffer = signal<(Event & { prompt?: () => Promise<unknown> }) | undefined>(undefined);

/** Takes up the new version, for as long as there is one. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

const WANTS_EVERYTHING = "offline";

async function ask(command: Command): Promise<boolean> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(command, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

export async function storeEverything(): Promise<void> {
  remember(WANTS_EVERYTHING, "everything");
  stored.value = "downloading";
  stored.value = (await ask("store-all-extras")) ? "everything" : "failed";
}

/** Asks the browser not to clear the page and its games when it runs short of space. Some ask the player in turn. */
export function keepForGood(): void {
  void navigator.storage.persist().catch(() => false);
  void storeEverything();
}

function offerUpdate(text: string, update: () => void): void {
  const run = (): void => {
    if (!hasUnsavedGames()) return update();
    notify({
      tone: "problem",
      text: "Updating now would lose a game that could not be saved. Under New, Saved, export it or make room first.",
    });
  };
  applyUpdate.value = run;
  notify({ tone: "info", text, action: { label: "Update", run } });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  const reload = (): void => location.reload();
  let isAskedHere = false;
  let controller = serviceWorker.controller;

  const offerWaiting = (): void => {
    if (!registration.waiting || !registration.active) return;
    offerUpdate("A new version is ready. Your games stay as they are.", () => {
      isAskedHere = true;
      if (registration.waiting) registration.waiting.postMessage("take-over" satisfies Command);
      else reload();
    });
  };
  const watchInstalling = (): void => registration.installing?.addEventListener("statechange", offerWaiting);
  offerWaiting();
  watchInstalling();
  registration.addEventListener("updatefound", watchInstalling);

  serviceWorker.addEventListener("controllerchange", () => {
    if (isAskedHere) reload();
    else if (controller) offerUpdate("Another tab has moved to a new version.", reload);
    controller = serviceWorker.controller;
  });
  // An installed app may stay open for weeks, and a browser looks for updates only as a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

async function register(): Promise<void> {
  const isFirstVisit = !navigator.serviceWorker.controller;
  watchForUpdates(await navigator.serviceWorker.register("sw.js"));
  const isComplete = await ask(isFirstVisit ? "store-fetched-extras" : "check-extras");
  stored.value = isComplete ? "everything" : "play";
  if (!isComplete && (isInstalled() || recall(WANTS_EVERYTHING))) await storeEverything();
}

/** The service worker waits for the engine, so that it finds the module in the browser's cache and does not download it too. */
export function workOffline(engineLoaded: Promise<unknown>): void {
  // A page that is served without HTTPS has no service workers.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the keypad.
    event.preventDefault();
    installOffer.value = event;
  });
  addEventListener("appinstalled", keepForGood);
  addEventListener("online", () => {
    if (stored.value === "failed") void storeEverything();
  });
  // If the browser refuses, the page works on with the network, and Help says so.
  engineLoaded.then(register, register).catch(() => undefined);
}
