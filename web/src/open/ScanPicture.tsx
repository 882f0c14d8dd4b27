import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Emphasis } from "../board/Board";
import { cellAt, cellName, columnOf, LINES, rowOf } from "../game/geometry";

interface CropProps {
  /** The straightened picture, ten cells wide. */
  picture: ImageBitmap;
  label: string;
  /** The square to show, in cells from the picture's corner. */
  left: number;
  top: number;
  size: number;
}

function Crop({ picture, label, left, top, size }: CropProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cell = picture.width / 10;
  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d");
    if (!element || !context) return;
    // A canvas that is shown at less than half its size loses thin strokes, in WebKit most of all.
    const side = Math.round(Math.min(size * cell, 2 * element.clientWidth * devicePixelRatio));
    element.width = element.height = side;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, left * cell, top * cell, size * cell, size * cell, 0, 0, side, side);
  }, [picture, left, top, size]);
  return <canvas ref={canvas} role="img" aria-label={label} width={1} height={1} />;
}

/** One cell of the picture, with a little of its neighbours in case the paper is bent. */
export function CellPicture({ picture, cell }: { picture: ImageBitmap; cell: number }): VNode {
  const [left, top] = [columnOf(cell) + 0.35, rowOf(cell) + 0.35];
  return (
    <Crop picture={picture} label={`${cellName(cell)} in your image`} left={left} top={top} size={1.3} />
  );
}

interface Props {
  picture: ImageBitmap;
  emphasis: readonly Emphasis[];
  selected: number;
  onSelect: (cell: number) => void;
}

/** The picture, marked like the board beside it. Keys and speech use that board. */
export function ScanPicture({ picture, emphasis, selected, onSelect }: Props): VNode {
  const renderCell = (cell: number): VNode => {
    const tones = emphasis.filter(({ cells }) => cells.includes(cell)).map(({ tone }) => tone);
    const classes = ["cell", ...tones, cell === selected ? "selected" : ""];
    return <div key={cell} class={classes.join(" ")} onClick={() => onSelect(cell)} />;
  };
  return (
    <div class="board scan-picture">
      <Crop picture={picture} label="The grid in your image" left={0} top={0} size={10} />
      <div class="grid over-picture" aria-hidden="true">
        {LINES.map((row) => (
          <div key={row}>{LINES.map((column) => renderCell(cellAt(row, column)))}</div>
        ))}
      </div>
    </div>
  );
}
