import { signal } from "@preact/signals";

/** What Share gives while a solve is on screen: what to call it, such as `this step`, and what follows the page's address. */
export const sharedStep = signal<{ readonly name: string; readonly path: string } | undefined>(undefined);
