import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { cellAt, cellName, CELLS, columnOf, DIGITS, LINES, rowOf } from "../game/geometry";
import { at, clashes, digitAt, type Position } from "../game/position";
import { digitOf, isChord } from "../ui/keys";
import { CellContent, paintOf, spokenContent } from "./CellContent";
import { linePicture, spotlight } from "./spotlight";
import { type Gesture, useDrag } from "./use-drag";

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
  shownDigit?: number | undefined;
  /** Cells to tint faintly, such as the houses of the selected one. */
  shaded?: readonly number[];
  hidesClashes?: boolean;
  /** Centre marks stand in a line, and not each in its own spot. */
  linesUpMarks?: boolean;
  /** With these two the board is played on. Without, it can only be read. */
  selected?: number | undefined;
  onSelect?: ((cell: number) => void) | undefined;
  /** With these two, several cells can be selected, and `selected` is only the cursor. */
  selectedCells?: readonly number[];
  onGesture?: ((cell: number, gesture: Gesture) => void) | undefined;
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
  shaded = [],
  hidesClashes = false,
  linesUpMarks = false,
  selected,
  onSelect,
  selectedCells,
  onGesture,
  onPress,
}: Props): VNode {
  const [visited, setVisited] = useState(0);
  const [cursor, moveCursor] = [selected ?? visited, onSelect ?? setVisited];
  const grid = useRef<HTMLDivElement>(null);
  const cursorElement = (): HTMLElement | null | undefined => grid.current?.querySelector('[tabindex="0"]');
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) cursorElement()?.focus();
  }, [cursor]);

  const dragging = useDrag(onGesture);

  const clashing = useMemo(() => (hidesClashes ? [] : clashes(position).flat()), [position, hidesClashes]);
  const isPlain = selected !== undefined && !picture && emphasis.length === 0;
  const litDigit = shownDigit ?? (isPlain ? digitAt(position, selected) : 0);
  const lit = spotlight.value;
  // Most renders change only what is lit. Preact skips an element that it is given again, and so the hundreds of marks.
  const contents = useMemo(
    () =>
      CELLS.map((cell) => ({
        seen: <CellContent {...{ position, cell, litDigit, linesUpMarks }} />,
        spoken: spokenContent(position, cell),
      })),
    [position, litDigit, linesUpMarks],
  );

  const renderCell = (cell: number): VNode => {
    const tones = emphasis.filter(({ cells }) => cells.includes(cell)).map(({ tone }) => tone);
    const isClashing = clashing.includes(cell);
    const classes = [
      "cell",
      ...tones,
      shaded.includes(cell) && "shaded",
      isClashing && "clash",
      lit.includes(cell) && "lit",
      litDigit > 0 && digitAt(position, cell) === litDigit && "same",
    ];
    const spoken = [cellName(cell), contents[cell]?.spoken, isClashing && "clashes"];
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        style={{ backgroundImage: picture ? undefined : paintOf(position, cell) }}
        tabIndex={cell === cursor ? 0 : -1}
        aria-label={[...spoken, ...tones.map((tone) => SPOKEN_TONES[tone])].filter(Boolean).join(", ")}
        aria-selected={onSelect ? (selectedCells?.includes(cell) ?? cell === selected) : undefined}
        aria-readonly={!onSelect || at(position.givens, cell) > 0}
        onClick={({ detail }) => {
          // A pointer has had its turn already. A screen reader may send the click alone.
          if (onGesture) return detail === 0 ? onGesture(cell, "press") : undefined;
          moveCursor(cell);
          onPress?.(cell);
        }}
      >
        {!picture && contents[cell]?.seen}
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
        aria-multiselectable={onGesture ? true : undefined}
        {...dragging}
        onKeyDown={(event) => {
          // With Shift, or with NumLock off, the number pad's digits come as arrows.
          if (onSelect && digitOf(event) !== undefined) return;
          if (onPress && [" ", "Enter"].includes(event.key)) {
            event.preventDefault();
            if (!event.repeat) onPress(cursor);
          }
          const next = destination(event, cursor);
          if (next === undefined) return;
          event.preventDefault();
          if (event.shiftKey && onGesture) onGesture(next, "extend");
          else moveCursor(next);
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
