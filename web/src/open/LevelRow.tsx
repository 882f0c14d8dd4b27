import type { Level } from "ninefold";
import type { VNode } from "preact";

import { LEVELS } from "../game/stored-fields";
import { Icon } from "../ui/Icon";
import { capitalised } from "../ui/words";

export interface LevelChoice {
  readonly note?: string;
  readonly state?: "started" | "done" | undefined;
  readonly choose: () => void;
}

/** Five bars, as many of them filled as the level is high. */
function Gauge({ height }: { height: number }): VNode {
  return (
    <svg class="gauge" viewBox="1 1.5 7 6" aria-hidden="true">
      {[0, 1, 2, 3, 4].map((bar) => (
        <path key={bar} class={bar <= height ? "filled" : ""} d={`M${1.9 + 1.3 * bar} 6.8v${-0.6 - bar}`} />
      ))}
    </svg>
  );
}

/** A button for each level, side by side even on a phone. */
export function LevelRow({
  label,
  choiceAt,
}: {
  label: string;
  choiceAt: (level: Level) => LevelChoice;
}): VNode {
  return (
    <div class="levels" role="group" aria-label={label}>
      {LEVELS.map((level, height) => {
        const { note, state, choose } = choiceAt(level);
        return (
          <button key={level} type="button" class={`card ${state ?? ""}`} onClick={choose}>
            {state === "done" ? <Icon name="check" /> : <Gauge height={height} />}
            <strong>{capitalised(level)}</strong>
            {note && <span>{note}</span>}
          </button>
        );
      })}
    </div>
  );
}
