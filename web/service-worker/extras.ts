import type { PrecacheEntry } from "workbox-precaching";

import { cacheName } from "../src/app/offline-protocol";

const openCache = (): Promise<Cache> => caches.open(cacheName("extras"));

const storedKeys = async (): Promise<string[]> => (await (await openCache()).keys()).map(({ url }) => url);

/** What a file's key has in common with those of its other versions. */
const unversioned = (key: string): string => key.replace(/\?.*|-[\w-]{8}(?=\.\w+$)/, "");

/** Some hosts, and a hotel's network, answer with a page of their own in place of a file. */
const isGenuine = ({ ok, headers }: Response): boolean =>
  ok && !headers.get("Content-Type")?.includes("html");

/** The files that are stored only once they have been used or asked for. */
export class Extras {
  /** Each file's key in the cache, by its address. A key changes with the content, so a stored file is never stale. */
  private readonly keyByAddress = new Map<string, string>();

  constructor(files: readonly PrecacheEntry[]) {
    for (const { url, revision } of files) {
      const address = new URL(url, location.href).href;
      this.keyByAddress.set(address, revision ? `${address}?${revision}` : address);
    }
  }

  private get keys(): string[] {
    return [...this.keyByAddress.values()];
  }

  includes({ href }: URL): boolean {
    return this.keyByAddress.has(href);
  }

  async respond({ href }: URL): Promise<Response> {
    const key = this.keyByAddress.get(href) ?? href;
    const cache = await openCache();
    const stored = await cache.match(key);
    if (stored) return stored;
    const response = await fetch(key);
    // A full disk must not keep the file from the page.
    if (isGenuine(response)) await cache.put(key, response.clone()).catch(() => undefined);
    return response;
  }

  async isComplete(): Promise<boolean> {
    return (await this.missing()).length === 0;
  }

  async storeAll(): Promise<void> {
    await Promise.all((await this.missing()).map((key) => this.store(key)));
  }

  /** Stores, with no download, what the page fetched before there was a service worker to see it. */
  async storeFetched(): Promise<void> {
    const fromBrowserCache: RequestInit = { cache: "only-if-cached", mode: "same-origin" };
    await Promise.allSettled((await this.missing()).map((key) => this.store(key, fromBrowserCache)));
  }

  /** Stores this version of each file that an earlier version had stored, so that an update takes nothing away offline. */
  async renew(): Promise<void> {
    const used = new Set((await storedKeys()).map(unversioned));
    const outdated = (await this.missing()).filter((key) => used.has(unversioned(key)));
    await Promise.all(outdated.map((key) => this.store(key)));
  }

  async dropOutdated(): Promise<void> {
    const cache = await openCache();
    const outdated = (await storedKeys()).filter((key) => !this.keys.includes(key));
    await Promise.all(outdated.map((key) => cache.delete(key)));
  }

  private async missing(): Promise<string[]> {
    const stored = await storedKeys();
    return this.keys.filter((key) => !stored.includes(key));
  }

  private async store(key: string, options?: RequestInit): Promise<void> {
    const response = await fetch(key, options);
    if (!isGenuine(response)) throw new Error(`${key} could not be fetched`);
    await (await openCache()).put(key, response);
  }
}
