import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { announce } from "../app/notices";
import { route } from "../app/route";
import { game, startPlaying } from "../app/session";
import { Board, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { Workbench } from "../board/Workbench";
import { cellName, cellsNamed } from "../game/geometry";
import { at, digitAt, type Position, withClue, withClueToggled } from "../game/position";
import { useClueVerdict } from "../open/use-clue-verdict";
import { Button } from "../ui/Button";
import { digitOf, isChord, isErasing, letterOf, useKeys } from "../ui/keys";
import { listed } from "../ui/words";

/** The two things that can be wrong with the clues. Each is also the part of its route after `#/play/`. */
const TASKS = {
  "own-digits": {
    title: "Which digits are your own?",
    advice:
      "Tap each digit that you entered yourself, or press Space on it. It turns blue; the clues stay bold.",
  },
  "correct-clues": {
    title: "Edit the clues",
    advice:
      "Type what the puzzle's source has. Do not guess: many changes give one solution, and only one gives your puzzle.",
  },
};

type Task = keyof typeof TASKS;

export const isClueTask = (part: string | undefined): part is Task =>
  part !== undefined && Object.hasOwn(TASKS, part);

/** A game's clues never change, so the result is a new game with the same entries and marks. */
export function ClueEditor({ task }: { task: Task }): VNode {
  const { title, position: original } = game.value;
  const { query } = route.value;
  const toCompare = useMemo(() => (query.get("cells") ?? "").split(",").flatMap(cellsNamed), [query]);
  const [edits, setEdits] = useState<readonly Position[]>([]);
  const position = edits.at(-1) ?? original;
  const [selected, setSelected] = useState(toCompare[0] ?? 0);
  const isTyping = task === "correct-clues";
  const verdict = useClueVerdict(position, isTyping);
  const isClue = at(position.givens, selected) > 0;

  const edit = (next: Position, done: string): void => {
    setEdits([...edits, next]);
    announce(done);
  };
  const write = (digit: number): void =>
    edit(
      withClue(position, selected, digit),
      `${digit ? `Clue ${digit}` : "No clue"} in ${cellName(selected)}.`,
    );
  const toggle = (cell: number): void => {
    if (!digitAt(position, cell)) return;
    edit(
      withClueToggled(position, cell),
      `${cellName(cell)} is ${at(position.givens, cell) ? "your own" : "a clue"}.`,
    );
  };
  const undo = (): void => {
    setEdits(edits.slice(0, -1));
    announce(edits.length ? "Undone." : "Nothing to undo.");
  };
  useKeys((event) => {
    if (isChord(event)) return letterOf(event) === "z" && !event.shiftKey ? undo : undefined;
    const digit = isErasing(event) ? 0 : digitOf(event);
    return isTyping && digit !== undefined ? () => write(digit) : enterBoard(event);
  });

  // A hint's cells come first, since it ranks them by the player's entries too.
  const isFromHint = toCompare.length > 0 && edits.length === 0;
  const emphasis = isFromHint ? [{ tone: "compare" as const, cells: toCompare }] : verdict.emphasis;
  const cellsToCheck = isFromHint
    ? `Compare ${listed(toCompare.map(cellName))} with the source.`
    : verdict.advice;
  return (
    <Workbench
      title={TASKS[task].title}
      subtitle={<span role="status">{verdict.summary}</span>}
      board={
        <Board
          label="Clues and entries"
          position={position}
          emphasis={isTyping ? emphasis : []}
          selected={selected}
          onSelect={setSelected}
          onPress={isTyping ? undefined : toggle}
        />
      }
      controls={
        isTyping && (
          <div class="clue-controls">
            <div class="row even" role="group" aria-label="Tools">
              <Button look="tool" icon="undo" shortcut="Control+Z" isOff={!edits.length} onClick={undo}>
                Undo
              </Button>
              <Button look="tool" icon="erase" shortcut="Delete" isOff={!isClue} onClick={() => write(0)}>
                No clue
              </Button>
              <Button
                look="tool"
                icon="grid"
                isOff={!digitAt(position, selected)}
                onClick={() => toggle(selected)}
              >
                {isClue ? "Make it my own" : "Make it a clue"}
              </Button>
            </div>
            <Keypad verb="Clue" onDigit={write} />
          </div>
        )
      }
      actions={
        <div class="row even">
          <a class="button" href="#/play">
            Cancel
          </a>
          <Button look="primary" onClick={() => startPlaying(title, position, { source: { kind: "typed" } })}>
            Play on
          </Button>
        </div>
      }
      message={<p class="prose">{`${isTyping ? cellsToCheck : ""} ${TASKS[task].advice}`}</p>}
    />
  );
}
