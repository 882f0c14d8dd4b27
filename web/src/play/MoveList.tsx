import type { ComponentChild, VNode } from "preact";

import { Mention } from "../board/Prose";
import { cellName, DIGITS } from "../game/geometry";
import type { Move } from "../game/position";

const separator = (index: number, count: number): string =>
  index === 0 ? "" : index === count - 1 ? " and " : ", ";

/** A step's conclusion, such as `Remove 3 from r7c3 and r8c4.`, with the moves that are made ticked off. */
export function MoveList({
  moves,
  isMade,
}: {
  moves: readonly Move[];
  isMade: (move: Move) => boolean;
}): VNode {
  const cellsOf = (group: Move[]): ComponentChild[] =>
    group.map((move, index) => [
      separator(index, group.length),
      <Mention
        key="cell"
        name={cellName(move.cell)}
        words={cellName(move.cell)}
        hue={isMade(move) ? "made" : ""}
      />,
      isMade(move) && <span key="tick" class="tick" role="img" aria-label="done" />,
    ]);
  const sentence = (places: boolean, verb: string, preposition: string): ComponentChild => {
    const groups = DIGITS.map((digit) =>
      moves.filter((move) => move.places === places && move.digit === digit),
    );
    const clauses = groups
      .filter(({ length }) => length > 0)
      .map((group, index) => [
        index > 0 ? "; " : `${verb} `,
        `${group[0]?.digit} ${preposition} `,
        cellsOf(group),
      ]);
    return clauses.length > 0 && [clauses, ". "];
  };
  return (
    <p class="prose move-list">
      {sentence(true, "Place", "in")}
      {sentence(false, "Remove", "from")}
    </p>
  );
}
