import type { VNode } from "preact";

import { Dialog } from "../ui/Dialog";
import { OfflineCard } from "./OfflineCard";

const KEYS: readonly (readonly [keys: string[], does: string])[] = [
  [["←", "↑", "↓", "→"], "Move on the board"],
  [
    ["Shift + arrows", "Ctrl + A"],
    "Select more cells, or all. You can also drag, or click with Shift or Ctrl.",
  ],
  [["M"], "Select several cells with plain taps, or with Enter"],
  [["1–9"], "Write a digit, or take it back. On a clue, light that digit."],
  [["Shift + 1–9"], "Centre mark"],
  [["Ctrl + 1–9"], "Corner mark; with Shift too, colour"],
  [["Z", "X", "V", "B"], "Write digits, corner marks, centre marks, colours"],
  [["Space", "P"], "The next of those four; centre marks on or off"],
  [["D"], "Digit first: choose a digit, then its cells"],
  [["F"], "Fill in or clear all centre marks"],
  [["T"], "Pause, or play on"],
  [["Delete"], "Erase"],
  [["Ctrl + Z", "Ctrl + Y"], "Undo, redo"],
  [["H"], "Hint; again for more, and at last to apply each step"],
  [["C"], "Hint for the selected cell"],
  [["K"], "Check for mistakes"],
  [["Esc"], "Put the hint away, or else select nothing"],
  [["←", "→"], "In Solve: back and forward"],
  [["Ctrl + V"], "Paste a puzzle or a screenshot, anywhere on the page"],
];

export function HelpDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Help" onClose={onClose}>
      <p>
        ninefold solves Sudoku as a person would, and proves each step to an independent checker. It runs in
        your browser, and your games stay there.
      </p>
      <p>
        <strong>r4c5</strong> is the cell in row 4 and column 5. Boxes are numbered row by row. A hint builds
        on complete pencil marks, and sets partial notes aside. It says which it took yours for, and you can
        overrule it.
      </p>
      <p>
        <strong>Centre marks</strong> say what a cell may hold; hints read them and links carry them.{" "}
        <strong>Corner marks</strong> and colours are notes for you alone.
      </p>
      <OfflineCard />
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        MIT or Apache-2.0. <a href="licenses.txt">Licences of the libraries</a>
      </p>
    </Dialog>
  );
}
