import type { Level } from "ninefold";
import { useMemo } from "preact/hooks";

import { useJob } from "../engine/use-job";
import { engineLine } from "../game/packing";
import { clashes, isMarkPuzzle, type Position, restarted } from "../game/position";
import { capitalised, counted } from "../ui/words";

/** A line about the puzzle itself, such as `Medium · 24 clues`. */
export const useSummary = (position: Position): string => useRating(position).summary;

export function useRating(position: Position): { level: Level | undefined; summary: string } {
  const start = useMemo(() => restarted(position), [position.givens, position.allowed]);
  const isClashing = clashes(start).length > 0;
  const { output } = useJob(
    "level",
    useMemo(() => (isClashing ? undefined : { line: engineLine(start) }), [start]),
  );
  const parts = [
    (isClashing || output?.solutions === 0) && "No solution",
    output?.solutions === 2 && "Several solutions",
    output?.level && capitalised(output.level),
    output?.withSymmetry &&
      output.withSymmetry !== output.level &&
      `${output.withSymmetry} with its symmetry`,
    isMarkPuzzle(start) ? "set by its pencil marks" : counted(start.givens.filter(Boolean).length, "clue"),
  ];
  return { level: output?.level, summary: parts.filter(Boolean).join(" · ") };
}
