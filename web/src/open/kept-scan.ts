/**
 * The image that was read last, and the player's corrections to its reading. Both outlast the tab until the position
 * is played or discarded, since a phone may close the tab while the player looks at the photo in another app.
 */

import { signal } from "@preact/signals";

import { attempt, forget, recall, remember } from "../app/browser-storage";
import { offeredImage } from "../app/intake";
import { cacheName } from "../app/offline-protocol";
import { linkQuery, positionFromQuery } from "../game/link";
import type { Position } from "../game/position";
import { objectOf, textOf } from "../game/stored-fields";

const KEY = "scan";
const VERSION = 1;

/** Two photos from a camera may share their name, but hardly their size too. */
const identityOf = ({ name, size }: File): string => `${size} ${name}`;

interface Corrections {
  readonly image: string;
  readonly position: Position;
}

function storedCorrections(): Corrections | undefined {
  const { version, image, position: query } = objectOf(JSON.parse(recall(KEY) ?? ""));
  const position = positionFromQuery(new URLSearchParams(textOf(query)));
  return version === VERSION && position ? { image: textOf(image), position } : undefined;
}

const corrections = signal(attempt(storedCorrections));

export const correctedReadingOf = (file: File): Position | undefined =>
  corrections.value?.image === identityOf(file) ? corrections.value.position : undefined;

export function keepCorrections(file: File, position: Position): void {
  const image = identityOf(file);
  corrections.value = { image, position };
  remember(KEY, JSON.stringify({ version: VERSION, image, position: linkQuery(position) }));
}

/** An image is too large for `localStorage`. A browser may refuse the cache too, and then the image is not kept. */
async function inCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use(await caches.open(cacheName("scan")));
  } catch {
    return undefined;
  }
}

export function keepImage(file: File): void {
  const form = new FormData();
  form.set("file", file);
  void inCache((cache) => cache.put(KEY, new Response(form)));
}

/** Offers the kept image, unless another has come. */
export async function offerKeptImage(): Promise<void> {
  if (offeredImage.peek()) return;
  const file = await inCache(async (cache) => (await (await cache.match(KEY))?.formData())?.get("file"));
  if (file instanceof File) offeredImage.value ??= file;
}

export async function forgetScan(): Promise<void> {
  forget(KEY);
  await inCache((cache) => cache.delete(KEY));
}

export async function discardScan(): Promise<void> {
  await forgetScan();
  offeredImage.value = corrections.value = undefined;
}
