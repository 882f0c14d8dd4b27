/** A browser may refuse storage, or run out of it. The page then works on without. */

export function attempt<Value>(useStorage: () => Value): Value | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

const PREFIX = "ninefold.";

export const recall = (name: string): string | undefined =>
  attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

export function remember(name: string, value: string): void {
  attempt(() => localStorage.setItem(PREFIX + name, value));
}

export function forget(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

export const rememberedNames = (): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

export function onChangeInOtherTab(name: string, follow: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + name) follow();
  });
}
