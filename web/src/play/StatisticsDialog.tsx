import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { clockText } from "../game/clock";
import { figuresAt, localDate, type Result, streaks } from "../game/statistics";
import { LEVELS } from "../game/stored-fields";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { Dialog } from "../ui/Dialog";
import { capitalised, counted } from "../ui/words";
import { Figures } from "./Figures";
import { forgetResults, results } from "./results";

function Table({ all }: { all: readonly Result[] }): VNode {
  const { current, longest } = streaks(all, localDate(new Date()));
  const levels = all.some(({ level }) => !level) ? [...LEVELS, undefined] : LEVELS;
  const timeText = (time: number | undefined): string => (time === undefined ? "–" : clockText(time));
  return (
    <>
      <Figures
        figures={{
          Solved: all.length,
          Streak: counted(current, "day"),
          "Longest streak": counted(longest, "day"),
        }}
      />
      <table class="statistics">
        <thead>
          <tr>
            {["Level", "Solved", "Best", "Mean"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((level) => {
            const { solved, best, mean } = figuresAt(all, level);
            return (
              <tr key={level}>
                <th scope="row">{capitalised(level ?? "unrated")}</th>
                <td>{solved}</td>
                <td>{timeText(best)}</td>
                <td>{timeText(mean)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">
        Times are of first tries, played from their start, and a best time is one without hints.
      </p>
    </>
  );
}

export function StatisticsDialog({ onClose }: { onClose: () => void }): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const all = results.value;
  const forget = (): void => {
    forgetResults();
    setIsAsking(false);
  };
  return (
    <Dialog title="Statistics" onClose={onClose}>
      {typeof all === "string" ? (
        <Callout tone="problem">
          <p>
            The statistics {all === "newer" ? "come from a newer version of this page" : "are damaged"}. They
            have been left as they are, and no game is added to them until you reset them.
          </p>
        </Callout>
      ) : (
        <Table all={all} />
      )}
      {/* The button that deletes appears at the other end of the row, where a double click cannot reach it. */}
      <div class="row spread">
        <Button isOff={all.length === 0} onClick={() => setIsAsking(!isAsking)}>
          {isAsking ? "Keep them" : "Reset"}
        </Button>
        {isAsking && <Button onClick={forget}>Delete for good</Button>}
      </div>
    </Dialog>
  );
}
