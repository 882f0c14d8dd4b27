import fc from "fast-check";

import {
  digitsFromLine,
  erased,
  freshPosition,
  withAllMarked,
  withEntry,
  withMarkToggled,
} from "../../src/game/position";
import { GURTH_EXAMPLE } from "../../src/open/examples";

fc.configureGlobal({ seed: 1, numRuns: 60 });

export const START = freshPosition(digitsFromLine(GURTH_EXAMPLE.puzzle));

export const anyCell = fc.integer({ min: 0, max: 80 });
export const anyDigit = fc.integer({ min: 1, max: 9 });

/** Whatever a player can make of the first example, clashes included. */
export const anyPosition = fc
  .array(
    fc.tuple(
      fc.constantFrom(withEntry, withMarkToggled, withMarkToggled, erased, withAllMarked),
      anyCell,
      anyDigit,
    ),
    { maxLength: 25, size: "max" },
  )
  .map((moves) => moves.reduce((position, [move, cell, digit]) => move(position, cell, digit), START));
