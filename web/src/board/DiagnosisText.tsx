import type { Mistake } from "ninefold";
import type { VNode } from "preact";

import type { Diagnosis } from "../engine/diagnosis";
import { cellName, cellsNamed } from "../game/geometry";
import { counted } from "../ui/words";
import type { Emphasis } from "./Board";
import { Prose } from "./Prose";

export function MistakeList({ mistakes }: { mistakes: readonly Mistake[] }): VNode {
  return (
    <ul class="mistakes">
      {mistakes.map(({ cell, message }) => (
        <li key={cell}>
          <Prose text={message} />
        </li>
      ))}
    </ul>
  );
}

/** Leads to the view in which the player corrects the clues, with these cells lit. */
export function CorrectCluesLink({ cells = [] }: { cells?: readonly number[] }): VNode {
  return (
    <a class="button" href={`#/play/correct-clues?cells=${cells.map(cellName).join()}`}>
      Correct a clue
    </a>
  );
}

interface Props {
  diagnosis: Diagnosis;
  isLocated: boolean;
  /** Takes the place of the links that correct the game's clues. */
  remedy?: VNode | undefined;
}

/**
 * What is wrong, and the ways to put the clues right. The player's own mistakes are named only if `isLocated`. A
 * suspect's `repaired` puzzle is a guess, so it is never shown: only the source can tell what the clue was.
 */
export function DiagnosisText({ diagnosis, isLocated, remedy }: Props): VNode {
  const { text, mistakes, suspects, cluesToCompare, differing, cluesConflict } = diagnosis;
  const doubtsClues = cluesConflict || [suspects, cluesToCompare, differing].some(({ length }) => length > 0);
  return (
    <div class="stack">
      <Prose text={text} />
      {isLocated && mistakes.length > 0 && <MistakeList mistakes={mistakes} />}
      {remedy && <div class="row">{remedy}</div>}
      {doubtsClues && !remedy && (
        <div class="row clue-links">
          {cluesConflict && (
            <a class="button" href="#/play/own-digits">
              Some digits are my own
            </a>
          )}
          <CorrectCluesLink cells={cluesToCompare} />
        </div>
      )}
      {suspects.length > 0 && (
        <details class="suspects">
          <summary>{counted(suspects.length, "digit")} that may be wrong</summary>
          <MistakeList mistakes={suspects} />
        </details>
      )}
    </div>
  );
}

/** What the board lights for a diagnosis. A clue to compare may well be right, so it is not shown as a mistake. */
export function diagnosisEmphasis(diagnosis: Diagnosis, isLocated: boolean): Emphasis[] {
  return [
    { tone: "mistake", cells: isLocated ? diagnosis.mistakes.flatMap(({ cell }) => cellsNamed(cell)) : [] },
    { tone: "compare", cells: diagnosis.cluesToCompare },
    { tone: "area", cells: diagnosis.differing },
  ];
}
