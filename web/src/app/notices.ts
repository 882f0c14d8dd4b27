import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  readonly tone: "info" | "problem";
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** A problem stays until it is dismissed. Mere information also goes when the player moves on. */
export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
}

export function dismiss(isMeant: (notice: Notice) => boolean): void {
  notices.value = notices.value.filter((notice) => !isMeant(notice));
}

export const dismissInfo = (): void => dismiss(({ tone }) => tone === "info");

/** The latest words for a screen reader. With `isShown`, everyone sees them for a moment. */
export const announcement = signal({ text: "", isShown: false, serial: 0 });

/** Takes a passing message away before its time. */
export const hush = (): void => announce("");

export function announce(text: string, isShown = false): void {
  announcement.value = { text, isShown, serial: announcement.peek().serial + 1 };
}
