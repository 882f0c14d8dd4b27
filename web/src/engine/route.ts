/** What the page needs of a hint's record while the player follows it. */

import { type Engine, type Hint, NinefoldError, type Step } from "ninefold";

import type { RouteStep } from "../game/following";
import { cellsNamed, hasDigit } from "../game/geometry";
import { marksAt, moveFromLiteral, type Position } from "../game/position";
import { gridsOf } from "./grids";

/** The roles of a picture's marks that stand on something other than a live candidate. */
const NO_CANDIDATES = ["blocker", "gone"];

export function routeStep({ conclusions, picture }: Step, isSingle: boolean): RouteStep {
  const moves = conclusions.map(moveFromLiteral);
  const removals = moves.flatMap(({ cell, places }) => (places ? [] : [cell]));
  // Singles and symmetries are seen in the digits.
  const marks = isSingle || picture.symmetry ? [] : picture.marks;
  const pattern = marks.flatMap(({ role, cells }) => (NO_CANDIDATES.includes(role) ? [] : cells));
  return { moves, needsMarksIn: [...new Set([...removals, ...pattern.flatMap(cellsNamed)])] };
}

export interface Redrawing {
  readonly record: Hint;
  readonly index: number;
  /** Every open cell has its candidates marked. */
  readonly position: Position;
  readonly candidates: boolean;
  readonly conclusion: boolean;
}

/**
 * A step's picture on a position in which the player has moved on, less the moves that are made. There is none if
 * the pattern has gone from that position, or if its digits clash.
 */
export function redrawStep(
  engine: Engine,
  { record, index, position, ...options }: Redrawing,
): { svg: string | undefined } {
  const isOpen = (cell: number, digit: number): boolean => hasDigit(marksAt(position, cell), digit);
  const steps = record.steps.slice(index, index + 1).map((step) => ({
    ...step,
    conclusions: step.conclusions.filter((literal) => {
      const { cell, digit } = moveFromLiteral(literal);
      return isOpen(cell, digit);
    }),
    picture: {
      ...step.picture,
      marks: step.picture.marks
        .map((mark) => ({
          ...mark,
          cells: mark.cells.filter(
            (name) =>
              NO_CANDIDATES.includes(mark.role) || cellsNamed(name).some((cell) => isOpen(cell, mark.digit)),
          ),
        }))
        .filter(({ cells }) => cells.length > 0),
    },
  }));
  try {
    return {
      svg: engine.svg({ ...record, ...gridsOf(position), steps }, { step: 0, ...options }),
    };
  } catch (error) {
    if (error instanceof NinefoldError) return { svg: undefined };
    throw error;
  }
}
