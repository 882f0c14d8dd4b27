import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { cellAt, cellName, columnOf, DIGITS, digitsIn, LINES, rowOf } from "../game/geometry";
import { at, clashes, digitAt, marksAt, type Position } from "../game/position";
import { isChord } from "../ui/keys";
import { linePicture, spotlight } from "./spotlight";

export interface Emphasis {
  readonly tone: "area" | "focus" | "mistake" | "compare" | "suspect" | "changed" | "unpaired" | "marked";
  readonly cells: readonly number[];
}

interface Props {
  label: string;
  position: Position;
  /** The engine's SVG. It takes the place of the digits for the eye, while the grid stays for keys and speech. */
  picture?: string | undefined;
  emphasis?: readonly Emphasis[] | undefined;
  /** The digit to light up wherever it stands or is marked. By default, that of the selected cell. */
  shownDigit?: number;
  /** With these two the board is played on. Without, it can only be read. */
  selected?: number | undefined;
  onSelect?: ((cell: number) => void) | undefined;
  /** A click, a tap, Space or Enter on a cell. Moving there with the arrows does not count. */
  onPress?: ((cell: number) => void) | undefined;
}

const SPOKEN_TONES = {
  area: "in the hint",
  focus: "in the hint's pattern",
  mistake: "needs another look",
  compare: "compare with the source",
  suspect: "may be miscopied",
  changed: "changed from what was seen",
  unpaired: "breaks the symmetry",
  marked: "marked as the pattern",
};

/** Where a key leads from `cell`, as the ARIA grid pattern has it. */
function destination(event: KeyboardEvent, cell: number): number | undefined {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  if (event.key === "Home") return event.ctrlKey ? 0 : cellAt(row, 0);
  if (event.key === "End") return event.ctrlKey ? 80 : cellAt(row, 8);
  if (isChord(event)) return undefined;
  return {
    ArrowUp: cellAt(Math.max(row - 1, 0), column),
    ArrowDown: cellAt(Math.min(row + 1, 8), column),
    ArrowLeft: cellAt(row, Math.max(column - 1, 0)),
    ArrowRight: cellAt(row, Math.min(column + 1, 8)),
    PageUp: cellAt(0, column),
    PageDown: cellAt(8, column),
  }[event.key];
}

function spokenContent(position: Position, cell: number): string {
  const [digit, marks] = [digitAt(position, cell), marksAt(position, cell)];
  if (digit) return at(position.givens, cell) ? `clue ${digit}` : `${digit}`;
  return marks ? `marks ${digitsIn(marks).join(" ")}` : "empty";
}

function Content({
  position,
  cell,
  litDigit,
}: {
  position: Position;
  cell: number;
  litDigit: number;
}): VNode {
  const digit = digitAt(position, cell);
  if (digit) return <span class={at(position.givens, cell) ? "given" : "entry"}>{digit}</span>;
  return (
    <span class="marks">
      {digitsIn(marksAt(position, cell)).map((mark) => (
        <span key={mark} class={`mark-${mark}${mark === litDigit ? " same" : ""}`}>
          {mark}
        </span>
      ))}
    </span>
  );
}

const lineNumbers = (): VNode[] => DIGITS.map((number) => <span key={number}>{number}</span>);

/** Lies under the grid. Both it and the engine's picture leave half a cell of margin, so the grid fits either. */
function Sheet({ picture }: { picture: string | undefined }): VNode {
  const line = linePicture.value;
  const svg = line && line.inPlaceOf === picture ? line.svg : picture;
  if (svg)
    return <div key="picture" class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
  return (
    <div class="sheet" aria-hidden="true">
      <div class="column-numbers">{lineNumbers()}</div>
      <div class="row-numbers">{lineNumbers()}</div>
    </div>
  );
}

export function Board({
  label,
  position,
  picture,
  emphasis = [],
  shownDigit,
  selected,
  onSelect,
  onPress,
}: Props): VNode {
  const [visited, setVisited] = useState(0);
  const [cursor, moveCursor] = [selected ?? visited, onSelect ?? setVisited];
  const grid = useRef<HTMLDivElement>(null);
  const cursorElement = (): HTMLElement | null | undefined => grid.current?.querySelector('[tabindex="0"]');
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) cursorElement()?.focus();
  }, [cursor]);

  const clashing = clashes(position).flat();
  const isPlain = selected !== undefined && !picture && emphasis.length === 0;
  const litDigit = shownDigit ?? (isPlain ? digitAt(position, selected) : 0);
  const lit = spotlight.value;

  const renderCell = (cell: number): VNode => {
    const tones = emphasis.filter(({ cells }) => cells.includes(cell)).map(({ tone }) => tone);
    const isClashing = clashing.includes(cell);
    const classes = [
      "cell",
      ...tones,
      isClashing && "clash",
      lit.includes(cell) && "lit",
      litDigit > 0 && digitAt(position, cell) === litDigit && "same",
    ];
    const spoken = [cellName(cell), spokenContent(position, cell), isClashing && "clashes"];
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        tabIndex={cell === cursor ? 0 : -1}
        aria-label={[...spoken, ...tones.map((tone) => SPOKEN_TONES[tone])].filter(Boolean).join(", ")}
        aria-selected={onSelect ? cell === selected : undefined}
        aria-readonly={!onSelect || at(position.givens, cell) > 0}
        onClick={() => {
          moveCursor(cell);
          onPress?.(cell);
        }}
      >
        {!picture && <Content position={position} cell={cell} litDigit={litDigit} />}
      </div>
    );
  };

  return (
    <div class="board">
      <Sheet picture={picture} />
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        class={`grid${picture ? " over-picture" : ""}${onSelect ? " playable" : ""}`}
        onKeyDown={(event) => {
          if (onPress && [" ", "Enter"].includes(event.key)) {
            event.preventDefault();
            onPress(cursor);
          }
          const next = destination(event, cursor);
          if (next === undefined) return;
          event.preventDefault();
          moveCursor(next);
        }}
      >
        {LINES.map((row) => (
          <div key={row} role="row">
            {LINES.map((column) => renderCell(cellAt(row, column)))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** For an arrow key that is pressed while the board lacks the focus: it takes the focus there. */
export function enterBoard({ key, target }: KeyboardEvent): (() => void) | undefined {
  if (!key.startsWith("Arrow") || target instanceof HTMLInputElement) return undefined;
  return () => document.querySelector<HTMLElement>('.playable [tabindex="0"]')?.focus();
}
