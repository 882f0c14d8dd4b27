import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { announce } from "../app/notices";
import { startPlaying } from "../app/session";
import { Board, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { useJob } from "../engine/use-job";
import { cellName } from "../game/geometry";
import { at, clashes, freshPosition, lineFromDigits, NOTHING, replaced } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { digitOf, isChord, isErasing, useKeys } from "../ui/keys";
import { counted } from "../ui/words";
import { clues, selected } from "./draft";

const VERDICTS = [
  ["problem", "no solution. Check them against their source"],
  ["good", "exactly one solution"],
  ["info", "several solutions so far"],
] as const;

/** Writes the cell and moves on, so that a puzzle can be typed straight through. */
function write(digit: number): void {
  clues.value = replaced(clues.value, selected.value, digit);
  announce(`${digit || "Blank"} in ${cellName(selected.value)}.`);
  selected.value = Math.min(selected.value + 1, 80);
}

function backspace(): void {
  if (!at(clues.value, selected.value)) selected.value = Math.max(selected.value - 1, 0);
  clues.value = replaced(clues.value, selected.value, 0);
  announce(`Erased ${cellName(selected.value)}.`);
}

function clear(): void {
  [clues.value, selected.value] = [NOTHING, 0];
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  if (isChord(event)) return undefined;
  if (event.key === "Backspace") return backspace;
  const isSpace = event.key === " " && !(event.target instanceof HTMLButtonElement);
  const digit = isErasing(event) || isSpace ? 0 : digitOf(event);
  return digit === undefined ? enterBoard(event) : () => write(digit);
}

/** A clicked button lets go of the focus, so that Space is a blank. One pressed by a key keeps it. */
function releaseClicked({ detail: clicks }: MouseEvent): void {
  if (clicks > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

export function TypeIn(): VNode {
  useKeys(actionFor);
  const position = freshPosition(clues.value);
  const count = clues.value.filter(Boolean).length;
  const isClashing = clashes(position).length > 0;
  const { latest } = useJob(
    "countSolutions",
    useMemo(() => (isClashing ? undefined : { line: lineFromDigits(clues.value) }), [clues.value]),
  );
  const [tone, verdict] = VERDICTS[latest ?? 2];

  return (
    <div class="type-in">
      <Board
        label="Clues"
        position={position}
        selected={selected.value}
        onSelect={(cell) => (selected.value = cell)}
      />
      <div class="stack" onClick={releaseClicked}>
        <Keypad verb="Clue" onDigit={write} />
        <div class="row even">
          <Button icon="right" onClick={() => write(0)}>
            Blank
          </Button>
          <Button icon="erase" onClick={backspace}>
            Erase
          </Button>
          <Button isOff={count === 0} onClick={clear}>
            Clear all
          </Button>
        </div>
        <div role="status">
          <Callout tone={isClashing ? "problem" : tone}>
            <p>
              {count === 0
                ? "Type the clues row by row, with 0 or a space for a blank."
                : `${counted(count, "clue")}, ${isClashing ? "and the underlined ones clash" : `with ${verdict}`}.`}
            </p>
          </Callout>
        </div>
        <Button
          look="primary"
          isOff={count === 0 || isClashing}
          onClick={() => startPlaying("My puzzle", position)}
        >
          Play this puzzle
        </Button>
      </div>
    </div>
  );
}
