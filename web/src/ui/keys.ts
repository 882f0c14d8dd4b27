import { useLayoutEffect } from "preact/hooks";

export const isTypingIn = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");

/** The digit of a key, whatever Shift, NumLock or the keyboard's layout makes of it. */
export function digitOf({ code, key }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : Number(digit);
}

/**
 * The key in lower case, for a shortcut. A layout with another alphabet gives the Latin letter that shares the key.
 * A key that is no letter keeps its name, such as `escape`.
 */
export function letterOf({ code, key }: KeyboardEvent): string {
  const isOtherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && !/[a-z]/i.test(key);
  return ((isOtherAlphabet ? /^Key([A-Z])$/.exec(code)?.[1] : undefined) ?? key).toLowerCase();
}

/** Windows hides Shift from the number pad: with NumLock on, it sends the key's other meaning as if Shift were up. */
export const isShifted = (event: KeyboardEvent): boolean =>
  event.shiftKey ||
  (/^Numpad\d$/.test(event.code) && !/^\d$/.test(event.key) && event.getModifierState("NumLock"));

export const isErasing = (event: KeyboardEvent): boolean =>
  ["Backspace", "Delete", "."].includes(event.key) || event.code === "NumpadDecimal" || digitOf(event) === 0;

/** Whether the browser or the system has first claim to the key. */
export const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Holding a key repeats only moving, erasing, undo and redo. */
const mayRepeat = (event: KeyboardEvent): boolean =>
  (event.key.startsWith("Arrow") && digitOf(event) === undefined) ||
  isErasing(event) ||
  (isChord(event) && ["z", "y"].includes(letterOf(event)));

/** Gives a view its shortcuts. `actionFor` returns what the key does, or nothing to leave it to the browser. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isTypingIn(event.target) || document.querySelector("dialog[open]"))
        return;
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || mayRepeat(event)) action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
