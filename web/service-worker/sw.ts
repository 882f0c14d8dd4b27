/**
 * The service worker. It serves one version of the page from the device, and receives what other apps share.
 *
 * A new version is downloaded beside the one in use, and waits until the player asks for it or all tabs are closed. So
 * no page is reloaded in the middle of a move. Games are in `localStorage`, which nothing here touches.
 */

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

import { cacheName, type Command, isExtra, RECEIVED_VIEW, SHARE_ACTION } from "../src/app/offline-protocol";
import { Extras } from "./extras";

declare const self: ServiceWorkerGlobalScope;

// The build puts the list of the page's files here.
const files = self.__WB_MANIFEST as PrecacheEntry[];
const extras = new Extras(files.filter(({ url }) => isExtra(url)));

// Some sites add a query of their own to each link.
precacheAndRoute(
  files.filter(({ url }) => !isExtra(url)),
  { ignoreURLParametersMatching: [/./] },
);
registerRoute(
  ({ url }) => extras.includes(url),
  ({ url }) => extras.respond(url),
);

/** A redirect cannot carry a file, so the form waits in a cache for the page to collect it. */
async function receiveShare({ request }: { request: Request }): Promise<Response> {
  try {
    const inbox = await caches.open(cacheName("inbox"));
    await inbox.put(SHARE_ACTION, new Response(await request.formData()));
  } catch {
    // The page finds the inbox empty, and says so.
  }
  return Response.redirect(`./#/${RECEIVED_VIEW}`, 303);
}
registerRoute(new URL(SHARE_ACTION, location.href).href, receiveShare, "POST");

async function obey(command: Command): Promise<boolean> {
  if (command === "take-over") await self.skipWaiting();
  if (command === "store-fetched-extras") await extras.storeFetched();
  if (command === "store-all-extras") await extras.storeAll();
  return extras.isComplete();
}

self.addEventListener("install", (event) => event.waitUntil(extras.renew()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([extras.dropOutdated(), self.clients.claim()])),
);
self.addEventListener("message", (event) => {
  const answer = obey(event.data as Command).catch(() => false);
  event.waitUntil(answer.then((isComplete) => event.ports[0]?.postMessage(isComplete)));
});
