import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { announce } from "../app/notices";
import { startPlaying } from "../app/session";
import { Board, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import {
  isTypedThrough,
  movedTo,
  redoneDraft,
  rubbedOut,
  typedOn,
  undoneDraft,
  withClues,
} from "../game/draft";
import { cellName, rowOf } from "../game/geometry";
import { freshPosition, NOTHING } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { digitOf, isChord, isErasing, letterOf, useKeys } from "../ui/keys";
import { draft, isDraftUnsaved, setDraft } from "./draft";
import { useClueVerdict } from "./use-clue-verdict";

function write(digit: number): void {
  if (isTypedThrough(draft.value)) return announce("All 81 cells are typed. Select one to change it.", true);
  announce(`${digit || "Blank"} in ${cellName(draft.value.cursor)}.`);
  setDraft(typedOn(draft.value, digit));
}

function erase(): void {
  setDraft(rubbedOut(draft.value));
  announce(`Erased ${cellName(draft.value.cursor)}.`);
}

function clear(): void {
  setDraft(withClues(draft.value, NOTHING));
  announce("Cleared. Undo brings the clues back.", true);
}

function undo(): void {
  announce(draft.value.past.length ? "Undone." : "Nothing to undo.");
  setDraft(undoneDraft(draft.value));
}

function redo(): void {
  announce(draft.value.future.length ? "Redone." : "Nothing to redo.");
  setDraft(redoneDraft(draft.value));
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  if (isChord(event))
    return event.altKey ? undefined : { z: event.shiftKey ? redo : undo, y: redo }[letterOf(event)];
  if (["Backspace", "Delete"].includes(event.key)) return erase;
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
  const { clues, cursor, past } = draft.value;
  const position = freshPosition(clues);
  const isEmpty = !clues.some(Boolean);
  const hasReachedLastRow =
    isTypedThrough(draft.value) || clues.some((clue, cell) => clue && rowOf(cell) === 8);
  const { tone, summary, advice, isClashing, emphasis } = useClueVerdict(position, hasReachedLastRow);
  const view = useRef<HTMLDivElement>(null);
  // On a short phone the board, the keys and the verdict fit only without the page's heading.
  useEffect(() => {
    view.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={view} class="type-in">
      <Board
        label="Clues"
        position={position}
        emphasis={emphasis}
        selected={cursor}
        onSelect={(cell) => setDraft(movedTo(draft.value, cell))}
      />
      <div class="stack" onClick={releaseClicked}>
        <Keypad verb="Clue" onDigit={write} />
        <div class="tools" role="group" aria-label="Tools">
          <Button look="tool" icon="right" shortcut="Space" onClick={() => write(0)}>
            Blank
          </Button>
          <Button look="tool" icon="erase" shortcut="Backspace" onClick={erase}>
            Erase
          </Button>
          <Button look="tool" icon="undo" shortcut="Control+Z" isOff={!past.length} onClick={undo}>
            Undo
          </Button>
          <Button look="tool" icon="close" isOff={isEmpty} onClick={clear}>
            Clear all
          </Button>
          <Button
            look="primary"
            label="Play this puzzle"
            isOff={isEmpty || isClashing}
            onClick={() => startPlaying("My puzzle", position, { source: { kind: "typed" } })}
          >
            Play
          </Button>
        </div>
        <div class="clue-verdict" role="status">
          <Callout tone={isEmpty ? "info" : tone}>
            <p>
              {isEmpty
                ? "Type the clues row by row, with Blank, 0 or a space for an empty cell."
                : `${summary}. ${advice}`}
            </p>
            {isDraftUnsaved.value && <p>The browser's storage is full or off, so a reload loses them.</p>}
          </Callout>
        </div>
      </div>
    </div>
  );
}
