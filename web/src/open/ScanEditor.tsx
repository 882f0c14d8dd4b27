import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { announce } from "../app/notices";
import { resumeOffer, startPlaying } from "../app/session";
import { Board, type Emphasis, enterBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import type { ScannedImage } from "../engine/scanning";
import { CELLS, cellName, hasDigit } from "../game/geometry";
import {
  at,
  digitAt,
  erased,
  isSamePosition,
  legalAt,
  marksAt,
  type Position,
  withClue,
  withClueToggled,
  withEntry,
  withHiddenMarks,
  withMarkToggled,
} from "../game/position";
import { Button } from "../ui/Button";
import { digitOf, isChord, isErasing, letterOf, useKeys } from "../ui/keys";
import { correctedReadingOf, forgetScan, keepCorrections } from "./kept-scan";
import { remarkOn, ScanAdvice } from "./ScanAdvice";
import { CellPicture, ScanPicture } from "./ScanPicture";

/** A digit that takes the place of an entry is an entry too. Any other is a clue, until the player says otherwise. */
const withDigit = (position: Position, cell: number, digit: number): Position =>
  at(position.entries, cell) ? withEntry(position, cell, digit) : withClue(position, cell, digit);

const forPlay = (position: Position): Position =>
  withHiddenMarks({ ...position, marks: CELLS.map((cell) => marksAt(position, cell)) });

/** The reading of an image beside its picture, to be corrected before it opens. */
export function ScanEditor({ file, scan }: { file: File; scan: ScannedImage }): VNode {
  const { picture, doubtful, changed } = scan;
  const position = correctedReadingOf(file) ?? scan.position;
  const [selected, setSelected] = useState(doubtful[0] ?? 0);
  const [isPencil, setIsPencil] = useState(false);
  const editor = useRef<HTMLDivElement>(null);
  // On a phone the picture, the reading and the keys fit only without the page's heading.
  useEffect(() => {
    editor.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const name = cellName(selected);
  const isClue = at(position.givens, selected) > 0;
  const isFilled = digitAt(position, selected) > 0;

  const correct = (next: Position, done: string): void => {
    keepCorrections(file, next);
    announce(done);
  };
  const mark = (digit: number): void => {
    if (isFilled) return announce(`Erase ${name} before you mark it.`, true);
    if (!hasDigit(legalAt(position, selected), digit)) {
      return announce(`No mark: a ${digit} that ${name} sees rules it out.`, true);
    }
    const verb = hasDigit(marksAt(position, selected), digit) ? "Unmarked" : "Marked";
    correct(withMarkToggled(position, selected, digit), `${verb} ${digit} in ${name}.`);
  };
  const write = (digit: number, isOtherWay = false): void =>
    isPencil === isOtherWay
      ? correct(withDigit(position, selected, digit), `${digit} in ${name}.`)
      : mark(digit);
  const erase = (): void =>
    correct(isClue ? withClue(position, selected, 0) : erased(position, selected), `Erased ${name}.`);
  const toggleClue = (): void => {
    if (isFilled)
      correct(withClueToggled(position, selected), `${name} is ${isClue ? "your own" : "a clue"}.`);
  };
  const togglePencil = (): void => setIsPencil(!isPencil);
  const nextDoubt = (): void =>
    setSelected(doubtful.find((cell) => cell > selected) ?? doubtful[0] ?? selected);
  const play = (): void => {
    startPlaying(file.name, forPlay(position), { source: { kind: "scanned" } });
    // While the player is asked about an earlier game, the position is not yet among the saved ones.
    if (!resumeOffer.value) void forgetScan();
  };

  useKeys((event) => {
    if (isChord(event)) return undefined;
    const digit = digitOf(event);
    if (digit) return () => write(digit, event.shiftKey);
    if (isErasing(event)) return erase;
    return { p: togglePencil, c: toggleClue, n: nextDoubt }[letterOf(event)] ?? enterBoard(event);
  });

  const changedCells = changed.map(({ cell }) => cell);
  const emphasis: Emphasis[] = [
    { tone: "compare", cells: doubtful.filter((cell) => !changedCells.includes(cell)) },
    { tone: "changed", cells: changedCells },
  ];
  const marking = { emphasis, selected, onSelect: setSelected };

  return (
    <div ref={editor} class="scan">
      <ScanPicture picture={picture} {...marking} />
      <Board label="The reading" position={position} {...marking} />
      <section class="scan-cell" aria-label="The selected cell" aria-live="polite">
        <CellPicture picture={picture} cell={selected} />
        <p>
          <strong>{name}</strong> {remarkOn(scan, selected)}
        </p>
      </section>
      <ScanAdvice scan={scan} position={position} />
      <div class="scan-tools stack">
        <Keypad verb={isPencil ? "Mark" : "Write"} isPencil={isPencil} onDigit={(digit) => write(digit)} />
        <div class="tools" role="group" aria-label="Tools">
          <Button look="tool" icon="erase" shortcut="Delete" onClick={erase}>
            Erase
          </Button>
          <Button look="tool" icon="pencil" isPressed={isPencil} shortcut="P" onClick={togglePencil}>
            Pencil
          </Button>
          <Button
            look="tool"
            icon="grid"
            isPressed={isClue}
            isOff={!isFilled}
            shortcut="C"
            onClick={toggleClue}
          >
            Clue
          </Button>
          <Button look="tool" icon="right" isOff={doubtful.length === 0} shortcut="N" onClick={nextDoubt}>
            Next doubt
          </Button>
          <Button
            look="tool"
            icon="restart"
            isOff={isSamePosition(position, scan.position)}
            onClick={() => correct(scan.position, "Back to the reading.")}
          >
            As read
          </Button>
          <Button look="primary" label="Play this position" onClick={play}>
            Play
          </Button>
        </div>
      </div>
    </div>
  );
}
