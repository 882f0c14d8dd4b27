import { cacheName, SHARE_ACTION } from "./offline-protocol";

/** Takes what another app has shared out of the inbox, where the service worker left it. */
export async function collectShare(): Promise<string | File | undefined> {
  try {
    const form = await (await (await caches.open(cacheName("inbox"))).match(SHARE_ACTION))?.formData();
    await caches.delete(cacheName("inbox"));
    const file = form?.get("file");
    if (file instanceof File && file.size > 0) return file;
    // Android has no field for a link, and puts it in the text or the title.
    const texts = ["url", "text", "title"].map((name) => form?.get(name));
    const [url, text, title] = texts.map((value) => (typeof value === "string" ? value.trim() : ""));
    return [...new Set([text, url])].filter(Boolean).join("\n") || title;
  } catch {
    return undefined;
  }
}
