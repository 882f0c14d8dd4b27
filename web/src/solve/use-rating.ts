import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { backgroundEngine } from "../engine/ahead";
import { engineLine } from "../game/packing";
import { type Position, restarted } from "../game/position";

const SCALES = ["level", "se"] as const;

/** For each puzzle, its words on the scales that are done. */
const ratings = signal<ReadonlyMap<string, readonly string[]>>(new Map());

/** The level and rating of the position's clues, as they come. Rating waits for `isDue`, so that the solve comes first. */
export function useRating(position: Position, isDue: boolean): readonly string[] {
  const line = engineLine(restarted(position));
  const known = ratings.value.get(line) ?? [];
  const scale = isDue ? SCALES[known.length] : undefined;
  useEffect(() => {
    if (!scale) return;
    const controller = new AbortController();
    backgroundEngine.run("rating", { line, scale }, controller.signal).then(
      (words) => (ratings.value = new Map(ratings.value).set(line, [...known, words])),
      // The solve is of use without a rating, and the next visit asks again.
      () => undefined,
    );
    return () => controller.abort();
  }, [line, scale]);
  return known;
}
