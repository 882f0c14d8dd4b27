/**
 * The difference between two positions as a short text, so that a whole history takes little storage.
 *
 * A change is a layer's letter, the new value, and the row and column of each cell that takes it: `e9:55` enters 9
 * in r5c5, and `m3:1112` leaves the marks 1 and 2 in r1c1 and r1c2. Spaces part the changes of one move.
 */

import { ALL_DIGITS, cellAt, CELLS, columnOf, rowOf } from "./geometry";
import { at, type Position } from "./position";

const LAYERS = [
  { letter: "e", name: "entries", greatest: 9 },
  { letter: "m", name: "marks", greatest: ALL_DIGITS },
  { letter: "k", name: "corners", greatest: ALL_DIGITS },
  { letter: "c", name: "colours", greatest: ALL_DIGITS },
] as const;

export function changesBetween(before: Position, after: Position): string {
  return LAYERS.flatMap(({ letter, name }) => {
    if (before[name] === after[name]) return [];
    const placesByValue = new Map<number, string>();
    for (const cell of CELLS) {
      const value = at(after[name], cell);
      if (value === at(before[name], cell)) continue;
      placesByValue.set(value, `${placesByValue.get(value) ?? ""}${rowOf(cell) + 1}${columnOf(cell) + 1}`);
    }
    return [...placesByValue].map(([value, places]) => `${letter}${value}:${places}`);
  }).join(" ");
}

/** Throws if the text is malformed. */
export const withChanges = (position: Position, changes: string): Position =>
  changes.split(" ").filter(Boolean).reduce(withChange, position);

function withChange(position: Position, change: string): Position {
  const [, letter, value, places] = /^(\w)(\d+):((?:[1-9]{2})+)$/.exec(change) ?? [];
  const layer = LAYERS.find((layer) => layer.letter === letter);
  if (!layer || !places || Number(value) > layer.greatest) throw new Error(`${change} is not a change`);
  const values = [...position[layer.name]];
  for (let index = 0; index < places.length; index += 2)
    values[cellAt(Number(places[index]) - 1, Number(places[index + 1]) - 1)] = Number(value);
  return { ...position, [layer.name]: values };
}
