/** What the page, its service worker and their build must agree on. */

/**
 * Whether a file is an extra: one that a first visit does not fetch. These are the full engine, the lessons' positions
 * and the licences. All other files are precached.
 */
export const isExtra = (path: string): boolean =>
  /(^|\/)(ninefold_bg-[^/]*\.wasm|[^/]*\.json|licenses\.txt)$/.test(path);

/** What the page may ask of the service worker. All but `take-over` are answered with whether every extra is now stored. */
export type Command = "take-over" | "check-extras" | "store-fetched-extras" | "store-all-extras";

/** The manifest's share target, relative to the page. */
export const SHARE_ACTION = "share";

/** The view to which the service worker sends a share, once it has put the form into the inbox. */
export const RECEIVED_VIEW = "received";

/** Copies of the page in different folders of a host share its caches, so a cache's name has the page's folder in it. */
export const cacheName = (purpose: "extras" | "inbox" | "scan"): string =>
  `ninefold-${purpose}-${new URL(".", location.href).href}`;
