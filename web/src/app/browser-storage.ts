/** A browser may refuse storage, or run out of it. The page then works on without. */

export function attempt<Value>(useStorage: () => Value): Value | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

export const recall = (name: string): string | undefined =>
  attempt(() => localStorage.getItem(`ninefold.${name}`)) ?? undefined;

export function remember(name: string, value: string): void {
  attempt(() => localStorage.setItem(`ninefold.${name}`, value));
}
