/** Breaks a symmetry into moves that the eye can follow. */

import { cellAt, CELLS, columnOf, LINES, rowOf } from "../game/geometry";
import { isSame } from "../game/position";
import {
  cellImage,
  cyclesOf,
  inverse,
  KEPT,
  NO_SHUFFLE,
  type Permutation,
  REVERSED,
  type Shuffle,
} from "../game/shuffle";
import { capitalised, listed } from "../ui/words";

export type Motion =
  | { readonly kind: "turn"; readonly degrees: number }
  /** The axis runs through the centre, so many degrees clockwise from the horizontal. */
  | { readonly kind: "reflect"; readonly axis: number }
  | { readonly kind: "slide" }
  | { readonly kind: "relabel" };

export interface Scene {
  readonly title: string;
  readonly text: string;
  readonly motion: Motion;
  /** What the scene does, to the places of the screen. */
  readonly shuffle: Shuffle;
  /** Whether it takes off a disguise. That moves the original grid along with its copy. */
  readonly unmasks: boolean;
}

const movement = (transpose: boolean, rows: Permutation, columns: Permutation): Shuffle => ({
  transpose,
  rows,
  columns,
  digits: KEPT,
});

const turn = (degrees: number, words: string, shuffle: Shuffle): Scene => ({
  title: "Turn the grid",
  text: `Turn it by ${words}.`,
  motion: { kind: "turn", degrees },
  shuffle,
  unmasks: false,
});

const reflection = (axis: number, words: string, shuffle: Shuffle): Scene => ({
  title: "Reflect the grid",
  text: `Reflect it ${words}.`,
  motion: { kind: "reflect", axis },
  shuffle,
  unmasks: false,
});

const TRANSPOSITION = reflection(
  45,
  "in the diagonal from top left to bottom right",
  movement(true, KEPT, KEPT),
);

const RIGID_MOVES: readonly Scene[] = [
  turn(180, "180 degrees", movement(false, REVERSED, REVERSED)),
  turn(90, "90 degrees clockwise", movement(true, KEPT, REVERSED)),
  turn(-90, "90 degrees anticlockwise", movement(true, REVERSED, KEPT)),
  TRANSPOSITION,
  reflection(-45, "in the diagonal from top right to bottom left", movement(true, REVERSED, REVERSED)),
  reflection(90, "from left to right", movement(false, KEPT, REVERSED)),
  reflection(0, "from top to bottom", movement(false, REVERSED, KEPT)),
];

/** `Swap 1-2 and 4-9, and cycle 5→6→7→5.` `names` holds the number that each member goes by, less one. */
function cycleWords(permutation: Permutation, names: Permutation = KEPT): string {
  const cycles = cyclesOf(permutation).map((cycle) => cycle.map((member) => (names[member] ?? 0) + 1));
  const swaps = cycles.filter(({ length }) => length === 2).map((cycle) => cycle.join("-"));
  const longer = cycles.filter(({ length }) => length > 2).map((cycle) => [...cycle, cycle[0]].join("→"));
  const parts = [swaps.length && `swap ${listed(swaps)}`, longer.length && `cycle ${listed(longer)}`];
  return `${capitalised(parts.filter(Boolean).join(", and "))}.`;
}

/** A scene for the rows and one for the columns, where they move at all. */
function slides(
  { rows, columns }: Shuffle,
  describe: (noun: "rows" | "columns", images: Permutation) => Pick<Scene, "title" | "text" | "unmasks">,
): Scene[] {
  const parts = [
    { noun: "rows", images: rows, shuffle: movement(false, rows, KEPT) },
    { noun: "columns", images: columns, shuffle: movement(false, KEPT, columns) },
  ] as const;
  return parts
    .filter(({ images }) => !isSame(images, KEPT))
    .map(({ noun, images, shuffle }) => ({ ...describe(noun, images), motion: { kind: "slide" }, shuffle }));
}

/** The movement that `symmetry` becomes once `unmasking` has rearranged the grid. */
function unmasked(symmetry: Shuffle, unmasking: Shuffle): Shuffle {
  const places = CELLS.map((cell) => cellImage(unmasking, cell));
  const image = (place: number): number => cellImage(unmasking, cellImage(symmetry, places.indexOf(place)));
  const diagonal = LINES.map((line) => image(cellAt(line, line)));
  return movement(symmetry.transpose, diagonal.map(rowOf), diagonal.map(columnOf));
}

/**
 * The scenes that carry the clues onto themselves. `unmasking`, which reorders rows and columns and no more,
 * comes first; the numbers of the lines travel with them, so every cell keeps its name.
 */
export function storyboard(symmetry: Shuffle, unmasking: Shuffle = NO_SHUFFLE): Scene[] {
  const scenes = slides(unmasking, (noun, images) => ({
    title: `Put the ${noun} in order`,
    text: `The order ${inverse(images)
      .map((line) => line + 1)
      .join(" ")} undoes the disguise, and changes nothing in the logic.`,
    unmasks: true,
  }));

  const plain = unmasked(symmetry, unmasking);
  const rigid = RIGID_MOVES.find(
    ({ shuffle }) =>
      shuffle.transpose === plain.transpose &&
      isSame(shuffle.rows, plain.rows) &&
      isSame(shuffle.columns, plain.columns),
  );
  if (rigid) {
    scenes.push(rigid);
  } else {
    if (plain.transpose) scenes.push(TRANSPOSITION);
    scenes.push(
      ...slides(plain, (noun, images) => ({
        title: `Reorder the ${noun}`,
        text: cycleWords(images, inverse(unmasking[noun])),
        unmasks: false,
      })),
    );
  }

  if (!isSame(symmetry.digits, KEPT)) {
    scenes.push({
      title: "Swap the digits",
      text: cycleWords(symmetry.digits),
      motion: { kind: "relabel" },
      shuffle: { ...NO_SHUFFLE, digits: symmetry.digits },
      unmasks: false,
    });
  }
  return scenes;
}
