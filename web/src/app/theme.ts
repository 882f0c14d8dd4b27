import { computed, effect, signal } from "@preact/signals";

import { recall, remember } from "./browser-storage";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", ({ matches }) => (isSystemDark.value = matches));

const choice = signal(recall("theme"));

export const isDark = computed(
  () => choice.value === "dark" || (choice.value !== "light" && isSystemDark.value),
);

/** Choosing the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  const other = isDark.value ? "light" : "dark";
  choice.value = isDark.value === isSystemDark.value ? other : "system";
  remember("theme", choice.value);
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
