/** The keys of Play. The help dialog and docs/web.md list them. */

import { enterBoard } from "../board/Board";
import type { Layer } from "../game/writing";
import { digitOf, isChord, isErasing, isShifted, letterOf } from "../ui/keys";
import {
  eraseSelected,
  mode,
  MODES,
  nextMode,
  pressDigit,
  redoAndSelect,
  selectAll,
  selectNone,
  setMode,
  toggleDigitFirst,
  togglePencil,
  toggleSelectingSeveral,
  undoAndSelect,
} from "./input";
import { fillOrClearMarks } from "./moves";
import { togglePause } from "./use-clock";
import type { Hinting } from "./use-hint";

/** The layer that Shift, Ctrl or Alt turns a digit to, whatever the mode. */
function layerOf(event: KeyboardEvent): Layer | undefined {
  if (isChord(event)) return isShifted(event) ? "colours" : "corners";
  if (isShifted(event)) return mode.value.layer === "marks" ? "entries" : "marks";
  return undefined;
}

export function hintShortcutFor(event: KeyboardEvent, hinting: Hinting): (() => void) | undefined {
  if (isChord(event)) return undefined;
  return {
    h: hinting.next?.run,
    c: hinting.askForSelected,
    k: hinting.check,
    escape: hinting.isOpen ? hinting.close : undefined,
  }[letterOf(event)];
}

export function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
  const [digit, letter] = [digitOf(event), letterOf(event)];
  if (digit && !event.metaKey) return () => pressDigit(digit, layerOf(event));
  if (event.altKey) return undefined;
  if (isChord(event))
    return { z: event.shiftKey ? redoAndSelect : undoAndSelect, y: redoAndSelect, a: selectAll }[letter];
  if (isErasing(event)) return event.repeat ? undefined : eraseSelected;
  // On a button or a link, Space keeps its usual meaning.
  const isOnControl =
    event.target instanceof Element && event.target.matches("button, a, input, summary, [role=button]");
  if (letter === " " && !isOnControl) return nextMode;
  const named = MODES.find(({ key }) => key.toLowerCase() === letter);
  if (named) return () => setMode(named.layer);
  return (
    {
      p: togglePencil,
      f: fillOrClearMarks,
      m: toggleSelectingSeveral,
      d: toggleDigitFirst,
      t: togglePause,
      escape: selectNone,
    }[letter] ?? enterBoard(event)
  );
}
