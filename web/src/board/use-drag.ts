import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

import { cellAt } from "../game/geometry";

/**
 * How a cell is reached: by a plain press, by a press with Shift, Ctrl or Cmd, by a drag that goes on from either,
 * or by Shift with an arrow.
 */
export type Gesture = "press" | "toggle" | "drag" | "extend";

/** A drag takes a cell only this near to its middle, in cell widths, so that a diagonal one spares the neighbours. */
const REACH = 0.45;

function cellUnder(event: PointerEvent, grid: Element, reach = Infinity): number | undefined {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [x, y] = [((event.clientX - left) / width) * 9, ((event.clientY - top) / height) * 9];
  const isInside = x >= 0 && x < 9 && y >= 0 && y < 9;
  return isInside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach
    ? cellAt(Math.floor(y), Math.floor(x))
    : undefined;
}

/** The handlers by which a grid's cells are selected with a mouse, a pen or a finger. */
export function useDrag(
  onGesture: ((cell: number, gesture: Gesture) => void) | undefined,
): HTMLAttributes<HTMLDivElement> {
  const lastCell = useRef<number | undefined>(undefined);
  if (!onGesture) return {};
  const end = (): void => (lastCell.current = undefined);
  return {
    onPointerDown(event) {
      const cell = cellUnder(event, event.currentTarget);
      if (cell === undefined || !event.isPrimary || event.button !== 0) return;
      lastCell.current = cell;
      onGesture(cell, event.shiftKey || event.ctrlKey || event.metaKey ? "toggle" : "press");
    },
    onPointerMove(event) {
      // The button may have been let go outside the grid.
      if (event.buttons === 0) end();
      if (lastCell.current === undefined || !event.isPrimary) return;
      const cell = cellUnder(event, event.currentTarget, REACH);
      if (cell === undefined || cell === lastCell.current) return;
      lastCell.current = cell;
      onGesture(cell, "drag");
    },
    onTouchMove(event) {
      // Chromium takes a quick drag for a fling even where `touch-action` forbids scrolling, and then drops the next
      // tap as the one that stops it. A cancelled move starts no fling. Two fingers are left to zoom.
      if (event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    onPointerUp: end,
    onPointerCancel: end,
  };
}
