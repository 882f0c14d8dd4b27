/** How two games, or a game and a puzzle, are related. */

import type { Game } from "./game";
import { isSame, isSamePosition, isSolved, isUntouched, type Position } from "./position";

export const isSamePuzzle = (first: Position, second: Position): boolean =>
  isSame(first.givens, second.givens) && isSame(first.allowed, second.allowed);

const historyOf = ({ past, position, future }: Game): Position[] => [...past, position, ...future];

/** Whether `later` has every move of `earlier`, so that nothing is lost if it takes that one's place. */
export function continues(later: Game, earlier: Game): boolean {
  const history = historyOf(later);
  return historyOf(earlier).every((position, index) => {
    const other = history[index];
    return other !== undefined && (other === position || isSamePosition(other, position));
  });
}

/** Whether the player has ever entered a digit in the game, and so knows part of its solution. */
export const hasHadEntries = (game: Game): boolean =>
  historyOf(game).some(({ entries }) => entries.some(Boolean));

/** How far the player has come with a puzzle, given all its games. */
export function standingOf(games: readonly Game[]): "done" | "started" | undefined {
  if (games.some(({ position }) => isSolved(position))) return "done";
  return games.some(({ position }) => !isUntouched(position)) ? "started" : undefined;
}
