import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { game } from "../app/session";
import { Board, type Emphasis } from "../board/Board";
import { CELLS, sharedHouse } from "../game/geometry";
import { isSolved } from "../game/position";
import { Button } from "../ui/Button";
import {
  heldDigit,
  isDigitFirst,
  isSelectingSeveral,
  mode,
  moveCursor,
  pressCell,
  select,
  selection,
} from "./input";
import { settings } from "./settings";
import { isPaused, togglePause } from "./use-clock";

/** The cells that see all the selected ones. For one cell, these are its row, column and box. */
const seenByAll = (cells: readonly number[]): number[] =>
  cells.length > 0 ? CELLS.filter((other) => cells.every((cell) => sharedHouse(cell, other))) : [];

function Cover(): VNode {
  const cover = useRef<HTMLDivElement>(null);
  // The focus goes from the board to the button and back, so that the keyboard never loses its place.
  useLayoutEffect(() => {
    cover.current?.querySelector("button")?.focus();
    return () =>
      queueMicrotask(() => document.querySelector<HTMLElement>('.playable [tabindex="0"]')?.focus());
  }, []);
  return (
    <div ref={cover} class="board cover">
      <h2>Paused</h2>
      <Button look="primary" icon="play" onClick={togglePause}>
        Play on
      </Button>
    </div>
  );
}

interface Props {
  picture?: string | undefined;
  emphasis?: readonly Emphasis[] | undefined;
}

/** The board of the game on the table, as the settings have it, with what a hint shows on it. */
export function PlayBoard({ picture, emphasis = [] }: Props): VNode {
  const { position } = game.value;
  if (isSolved(position))
    return (
      <div class="solved">
        <Board label="Puzzle" position={position} />
      </div>
    );
  if (isPaused()) return <Cover />;

  const { shadesHouses, lightsSameDigit, showsClashes, linesUpMarks } = settings.value;
  const { cells, cursor } = selection.value;
  const isHinting = picture !== undefined || emphasis.some((part) => part.cells.length > 0);
  const litDigit = mode.value.layer === "colours" || picture ? 0 : heldDigit.value;
  const toggle = isSelectingSeveral.value ? (cell: number) => select(cell, "toggle") : undefined;
  return (
    <Board
      label="Puzzle"
      position={position}
      picture={picture}
      emphasis={emphasis}
      shownDigit={litDigit || (lightsSameDigit && cells.length === 1 ? undefined : 0)}
      shaded={shadesHouses && !isHinting ? seenByAll(cells) : []}
      hidesClashes={!showsClashes}
      linesUpMarks={linesUpMarks}
      selected={cursor}
      selectedCells={cells}
      onSelect={moveCursor}
      onGesture={isDigitFirst() ? undefined : select}
      onPress={isDigitFirst() ? pressCell : toggle}
    />
  );
}
