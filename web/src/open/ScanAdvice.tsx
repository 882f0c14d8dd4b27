import type { VNode } from "preact";

import type { ScannedImage } from "../engine/scanning";
import { cellName } from "../game/geometry";
import { clashes, type Position } from "../game/position";
import { useRating } from "../play/use-summary";
import { Callout } from "../ui/Callout";
import { listed } from "../ui/words";

/** What follows the cell's name, beside its enlarged picture. */
export function remarkOn({ doubtful, changed }: ScannedImage, cell: number): string {
  const change = changed.find((each) => each.cell === cell);
  if (!change) return doubtful.includes(cell) ? "is in doubt." : "in your image";
  const [seen, taken] = [change.seen ? `like ${change.seen}` : "empty", change.taken || "empty"];
  return `looked ${seen}, but was taken as ${taken} so that the puzzle has one solution.`;
}

/** `position` is the reading with the player's corrections. */
export function ScanAdvice({ scan, position }: { scan: ScannedImage; position: Position }): VNode {
  const { doubtful, changed, tellsClues } = scan;
  const { summary, isFaulty } = useRating(position);
  const remarks = [
    doubtful.length > 0 && `Compare the framed ${doubtful.length === 1 ? "cell" : "cells"} with the picture.`,
    changed.length > 0 &&
      `The rules changed what was seen in ${listed(changed.map(({ cell }) => cellName(cell)))}.`,
    clashes(position).length > 0 &&
      "The underlined digits clash. If the picture has them too, play on and ask for a hint.",
    !tellsClues &&
      "The image does not tell clues from your own digits, so all count as clues. Switch off Clue for yours.",
  ].filter(Boolean);
  return (
    <section class="scan-advice" aria-label="Advice" tabIndex={0}>
      <Callout tone={isFaulty ? "problem" : remarks.length > 0 ? "info" : "good"}>
        <p>
          <strong role="status">{summary}.</strong>{" "}
          {remarks.join(" ") || "No cell is in doubt. Still, compare the reading with the picture."}
        </p>
      </Callout>
    </section>
  );
}
