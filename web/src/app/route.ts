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

addEventListener("hashchange", () => (route.value = currentRoute()));

export function go(path: string): void {
  location.hash = path;
  route.value = currentRoute();
}

/** Goes there and leaves no way back. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#${path}`);
  route.value = currentRoute();
}
