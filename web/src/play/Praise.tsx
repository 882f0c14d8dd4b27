/** The end of a game: its summary, and the ways on. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { announce } from "../app/notices";
import { game } from "../app/session";
import { clockText } from "../game/clock";
import type { Game } from "../game/game";
import { lineFromDigits } from "../game/position";
import { figuresAt, localDate, type Result, streaks } from "../game/statistics";
import { lessonEndingWith, update } from "../learn/progress";
import { Icon } from "../ui/Icon";
import { counted } from "../ui/words";
import { Figures } from "./Figures";
import { results } from "./results";

const PRAISE = "Solved. Well done!";

/** How the game's time stands among the player's others at its level. */
function comparison(
  { id, level, isPartlyTimed, millisecondsPlayed, hintsUsed }: Game,
  all: readonly Result[],
): string {
  if (isPartlyTimed) return "Some digits were known already, so the time sets no record.";
  if (!level) return "Every row, column and box holds each digit once.";
  const { best, mean } = figuresAt(
    all.filter((result) => result.game !== id),
    level,
  );
  if (mean === undefined) return `Your first timed ${level} puzzle.`;
  if (hintsUsed === 0 && millisecondsPlayed < (best ?? Infinity))
    return `Your best time yet at the ${level} level!`;
  return `Your other ${level} games: ${best === undefined ? "" : `best ${clockText(best)}, `}mean ${clockText(mean)}.`;
}

export function Praise(): VNode {
  const { millisecondsPlayed, hintsUsed, checksUsed } = game.value;
  const all = typeof results.value === "string" ? [] : results.value;
  useEffect(() => announce(PRAISE), []);
  return (
    <section class="card praise" aria-label="Summary">
      <h2>
        <Icon name="check" />
        {PRAISE}
      </h2>
      <Figures
        figures={{
          Time: millisecondsPlayed > 0 ? clockText(millisecondsPlayed) : "–",
          Hints: hintsUsed,
          Checks: checksUsed,
          Streak: counted(streaks(all, localDate(new Date())).current, "day"),
        }}
      />
      <p class="muted">{comparison(game.value, all)}</p>
    </section>
  );
}

export function WaysOn(): VNode {
  const first = useRef<HTMLAnchorElement>(null);
  const lesson = lessonEndingWith(lineFromDigits(game.value.position.givens));
  useEffect(() => {
    if (lesson) update(lesson, { isSolved: true });
    // The key or button that made the last move has gone, and the focus with it.
    if (document.activeElement === document.body) first.current?.focus();
  }, []);
  return (
    <div class="row even ways-on">
      <a
        ref={first}
        class="button primary"
        href={lesson ? `#/learn/${lesson}?part=puzzle` : "#/new/generate"}
      >
        {lesson ? "Back to the course" : "Another puzzle"}
      </a>
      <a class="button" href="#/solve">
        See ninefold's way
      </a>
    </div>
  );
}
