import { useMemo } from "preact/hooks";

import type { Emphasis } from "../board/Board";
import type { ClueDoubts } from "../engine/clues";
import { useJob } from "../engine/use-job";
import { cellName } from "../game/geometry";
import { engineLine } from "../game/packing";
import { clashes, type Position, restarted } from "../game/position";
import type { Tone } from "../ui/Callout";
import { counted, listed } from "../ui/words";

/** No puzzle with fewer clues has one solution. */
const FEWEST_CLUES = 17;

export interface ClueVerdict {
  readonly tone: Tone;
  readonly summary: string;
  /** Which cells to check, or nothing. */
  readonly advice: string;
  readonly isClashing: boolean;
  readonly emphasis: Emphasis[];
}

function adviceOn({ likeliest, others }: ClueDoubts): string {
  if (likeliest.length === 0) return "Check the clues against their source.";
  const rest = others.length > 0 ? ", then the tinted ones" : "";
  return `Compare ${listed(likeliest.map(cellName))} with the source${rest}.`;
}

/**
 * How many solutions the clues have, and which cells to check if that is not one. Several solutions are no fault
 * until the clues are all there.
 */
export function useClueVerdict(position: Position, areAllThere: boolean): ClueVerdict {
  const start = useMemo(() => restarted(position), [position.givens, position.allowed]);
  const count = start.givens.filter(Boolean).length;
  const isClashing = clashes(start).length > 0;
  const solutions = useJob(
    "countSolutions",
    useMemo(() => (isClashing ? undefined : { line: engineLine(start) }), [start]),
  );
  const isInDoubt =
    solutions.output === 0 || (solutions.output === 2 && areAllThere && count >= FEWEST_CLUES);
  const doubts = useJob("doubtClues", isInDoubt ? start : undefined).output;

  const verdict = (tone: Tone, words: string): ClueVerdict => ({
    tone,
    summary: counted(count, "clue") + words,
    advice: doubts ? adviceOn(doubts) : "",
    isClashing,
    emphasis: doubts
      ? [
          { tone: "compare", cells: doubts.likeliest },
          { tone: "suspect", cells: doubts.others },
        ]
      : [],
  });
  if (isClashing) return verdict("problem", ", and the underlined ones clash");
  switch (solutions.latest) {
    case undefined:
      return verdict("info", "");
    case 0:
      return verdict("problem", ", with no solution");
    case 1:
      return verdict("good", ", with exactly one solution");
    case 2:
      return verdict("info", `, with several solutions${areAllThere ? "" : " so far"}`);
  }
}
