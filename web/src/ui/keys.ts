import { useLayoutEffect } from "preact/hooks";

export const isTypingIn = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");

/** The digit of a key, whatever Shift or the keyboard's layout makes of it. */
export function digitOf({ code, key }: KeyboardEvent): number | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : Number(digit);
}

export const isErasing = (event: KeyboardEvent): boolean =>
  ["Backspace", "Delete", "."].includes(event.key) || digitOf(event) === 0;

/** Whether the browser or the system has first claim to the key. */
export const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Gives a view its shortcuts. `actionFor` returns what the key does, or nothing to leave it to the browser. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isTypingIn(event.target) || document.querySelector("dialog[open]"))
        return;
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
