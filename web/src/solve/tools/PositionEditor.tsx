import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { announce } from "../../app/notices";
import { game } from "../../app/session";
import { Board, enterBoard } from "../../board/Board";
import { Keypad } from "../../board/Keypad";
import { Workbench } from "../../board/Workbench";
import { type Position, withAllMarked } from "../../game/position";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { digitOf, isChord, isErasing, useKeys } from "../../ui/keys";
import { useSharing } from "../sharing";
import { startFromEdited } from "../starts";
import { BackButton } from "./BackButton";
import { cleared, type Pen, withEveryCandidate, written } from "./editing";
import type { ToolProps } from "./tools";

const PENS = [
  ["candidate", "Candidate"],
  ["digit", "Digit"],
  ["clue", "Clue"],
] as const;

const VERBS = { candidate: "Switch candidate", digit: "Enter", clue: "Set clue" };

/** Changes the position on screen, to solve from there. The game stays as it is. */
export function PositionEditor({ title, position: first, onClose }: ToolProps): VNode {
  const [history, setHistory] = useState<readonly Position[]>([]);
  const [pen, setPen] = useState<Pen>("candidate");
  const [cell, setCell] = useState(40);
  const position = history.at(-1) ?? withAllMarked(first);
  useSharing("tool", position);

  const edit = (next: Position | string): void =>
    typeof next === "string" ? announce(next, true) : setHistory([...history, next]);
  const write = (digit: number): void => edit(written(position, cell, digit, pen));
  const erase = (): void => edit(cleared(position, cell));
  const undo = (): void => setHistory(history.slice(0, -1));
  const solve = (): void => {
    startFromEdited(game.value, position);
    onClose();
  };
  useKeys((event) => {
    if (isChord(event)) return event.code === "KeyZ" && !event.shiftKey && !event.altKey ? undo : undefined;
    const digit = digitOf(event);
    if (digit) return () => write(digit);
    return isErasing(event) ? erase : enterBoard(event);
  });

  return (
    <Workbench
      title={title}
      subtitle="Edit the position. Your game stays as it is."
      board={<Board label="The position to edit" position={position} selected={cell} onSelect={setCell} />}
      controls={
        <div class="stack tool-controls">
          <Choice label="What a digit sets" options={PENS} value={pen} onChange={setPen} />
          <Keypad verb={VERBS[pen]} isPencil={pen === "candidate"} onDigit={write} />
        </div>
      }
      actions={
        <div class="tool-actions">
          <BackButton onClose={onClose} />
          <Button icon="undo" label="Undo" isOff={history.length === 0} onClick={undo} />
          <Button icon="erase" label="Erase" onClick={erase} />
          <Button
            icon="dots"
            label="Bring back every candidate"
            onClick={() => edit(withEveryCandidate(position))}
          />
          <Button look="primary" onClick={solve}>
            Solve this
          </Button>
        </div>
      }
    />
  );
}
