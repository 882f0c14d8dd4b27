import { signal } from "@preact/signals";

import { withoutPunctuation } from "../game/link";

/** What follows the `#`, such as `/learn/pointing`. A static host needs no rule for it. */
export interface Route {
  readonly view: string;
  readonly part: string | undefined;
  readonly query: URLSearchParams;
}

function currentRoute(): Route {
  const [path = "", query] = withoutPunctuation(location.hash.slice(1)).split("?", 2);
  const [view = "play", part] = path.split("/").filter(Boolean);
  return { view, part, query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

/**
 * Keeps the route in step with the address, and calls `onChange` before the new view is drawn. A listener of its
 * own would come too late: a link to a solve would first show and solve the game that was open before.
 */
export function followAddress(onChange: () => void): void {
  addEventListener("hashchange", () => {
    route.value = currentRoute();
    onChange();
  });
}

export function go(path: string): void {
  location.hash = path;
  route.value = currentRoute();
}

/** Goes there and leaves no way back. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#${path}`);
  route.value = currentRoute();
}
