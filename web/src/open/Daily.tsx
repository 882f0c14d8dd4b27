import type { Level } from "ninefold";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { gamesOf, goOnWith, startPlaying } from "../app/session";
import { dailyPuzzle } from "../game/daily";
import { standingOf } from "../game/kinship";
import { localDate } from "../game/statistics";
import { capitalised } from "../ui/words";
import { type LevelChoice, LevelRow } from "./LevelRow";

/** The date by the player's own calendar. It turns at midnight, also in a view that was left open. */
function useToday(): string {
  const [today, setToday] = useState(localDate(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function Daily(): VNode {
  const date = useToday();
  const day = new Date(date).toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });

  const choiceAt = (level: Level): LevelChoice => {
    const puzzle = dailyPuzzle(date, level);
    const games = gamesOf(puzzle).map(({ game }) => game);
    const state = standingOf(games);
    return {
      state,
      note: capitalised(state ?? "play"),
      choose: () =>
        games[0]
          ? goOnWith(games[0])
          : startPlaying(`Daily ${level}, ${day}`, puzzle, { source: { kind: "daily", date }, level }),
    };
  };

  return (
    <>
      <h2>
        Today's puzzles <span class="muted">{day}</span>
      </h2>
      <LevelRow label="Today's puzzles" choiceAt={choiceAt} />
    </>
  );
}
