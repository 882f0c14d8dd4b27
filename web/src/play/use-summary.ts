import type { Level } from "ninefold";
import { useMemo } from "preact/hooks";

import { useJob } from "../engine/use-job";
import { engineLine } from "../game/packing";
import { clashes, isMarkPuzzle, type Position, restarted } from "../game/position";
import { capitalised, counted } from "../ui/words";

/** A line about the puzzle itself, such as `Medium · 24 clues`. */
export const useSummary = (position: Position): string => useRating(position).summary;

interface Rating {
  readonly level: Level | undefined;
  readonly summary: string;
  /** The clues are known to have no solution, or several. */
  readonly isFaulty: boolean;
}

export function useRating(position: Position): Rating {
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
  const isFaulty = isClashing || (output !== undefined && output.solutions !== 1);
  return { isFaulty, level: output?.level, summary: parts.filter(Boolean).join(" · ") };
}
