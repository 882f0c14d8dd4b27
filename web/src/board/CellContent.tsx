/** What a cell holds, for the eye and for the ear. */

import type { VNode } from "preact";

import { digitsIn } from "../game/geometry";
import { at, cornersAt, digitAt, marksAt, type Position } from "../game/position";
import { COLOUR_NAMES } from "../game/writing";

export function spokenContent(position: Position, cell: number): string {
  const digit = digitAt(position, cell);
  const named = (name: string, mask: number): string => (mask ? `${name} ${digitsIn(mask).join(" ")}` : "");
  const written = digit
    ? `${at(position.givens, cell) ? "clue " : ""}${digit}`
    : [named("marks", marksAt(position, cell)), named("corner", cornersAt(position, cell))]
        .filter(Boolean)
        .join(", ");
  const colours = digitsIn(at(position.colours, cell)).map((colour) => COLOUR_NAMES[colour - 1]);
  return [written || "empty", ...colours].join(", ");
}

/** The cell's colours as equal slices, for its `background-image`. */
export function paintOf(position: Position, cell: number): string | undefined {
  const colours = digitsIn(at(position.colours, cell));
  const slices = colours.map(
    (colour, index) => `var(--paint-${colour}) 0 ${(index + 1) / colours.length}turn`,
  );
  return slices.length > 0 ? `conic-gradient(from 30deg, ${slices.join()})` : undefined;
}

interface Props {
  position: Position;
  cell: number;
  litDigit: number;
  linesUpMarks: boolean;
}

export function CellContent({ position, cell, litDigit, linesUpMarks }: Props): VNode {
  const digit = digitAt(position, cell);
  if (digit) return <span class={at(position.givens, cell) ? "given" : "entry"}>{digit}</span>;
  const [marks, corners] = [digitsIn(marksAt(position, cell)), digitsIn(cornersAt(position, cell))];
  const spans = (digits: number[]): VNode[] =>
    digits.map((mark) => (
      <span key={mark} class={`mark-${mark}${mark === litDigit ? " same" : ""}`}>
        {mark}
      </span>
    ));
  // Corner marks take the fixed spots, so the centre marks of their cell line up in the middle.
  const isInLine = linesUpMarks || corners.length > 0;
  return (
    <>
      {corners.length > 0 && <span class="marks corners">{spans(corners)}</span>}
      <span
        class={isInLine ? "marks in-line" : "marks"}
        style={isInLine ? { "--count": marks.length } : undefined}
      >
        {spans(marks)}
      </span>
    </>
  );
}
