import type { VNode } from "preact";

import { game, isUnsaved } from "../app/session";
import { clockText } from "../game/clock";
import { isSolved, type Position } from "../game/position";
import type { SavedGame } from "../game/saved";
import { capitalised } from "../ui/words";
import { PuzzleTile } from "./PuzzleTile";

function progressOf(position: Position): string {
  const open = position.givens.filter((clue) => !clue).length;
  return isSolved(position) ? "Solved" : `${position.entries.filter(Boolean).length} of ${open} filled`;
}

function when(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** A saved game, with all that tells it from the others. */
export function GameTile({ saved, onClick }: { saved: SavedGame; onClick: () => void }): VNode {
  const { id, title, level, position, millisecondsPlayed } = saved.game;
  const state = [
    level && capitalised(level),
    progressOf(position),
    millisecondsPlayed >= 1000 && clockText(millisecondsPlayed),
  ];
  const place = [id === game.value.id ? "Open now" : when(saved.savedAt), isUnsaved(id) && "not saved"];
  const note = [state, place].map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
  return <PuzzleTile title={title} note={note} position={position} onClick={onClick} />;
}
