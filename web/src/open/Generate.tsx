import type { Level } from "ninefold";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { startPlaying } from "../app/session";
import type { JobInput } from "../engine/protocol";
import { useCatalogue, useJob } from "../engine/use-job";
import { digitsFromLine, freshPosition } from "../game/position";
import { familyName } from "../learn/lessons";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { capitalised } from "../ui/words";

const LEVELS: Readonly<Record<Level, string>> = {
  easy: "Singles finish it.",
  medium: "It needs Locked Candidates, or a pair, triple or quad.",
  hard: "It needs a fish, a wing, a single-digit pattern or uniqueness.",
  expert: "It needs a chain, colouring, a finned fish or almost locked sets.",
  extreme: "It needs the heaviest tools, such as forcing chains.",
};

/**
 * With the usual companions no puzzle needs the first three, and one that needs the last takes longer to find than a
 * player will wait.
 */
const NOT_OFFERED = ["full-house", "gurth-mirror", "avoidable-rectangle", "anti-gurth"];

interface Order {
  readonly title: string;
  readonly input: JobInput<"generate">;
}

/** Five bars, as many of them filled as the level is high. */
function Gauge({ height }: { height: number }): VNode {
  return (
    <svg class="thumbnail gauge" viewBox="0 0 9 9" aria-hidden="true">
      {[0, 1, 2, 3, 4].map((bar) => (
        <path key={bar} class={bar <= height ? "filled" : ""} d={`M${1.9 + 1.3 * bar} 6.8v${-0.6 - bar}`} />
      ))}
    </svg>
  );
}

export function Generate(): VNode {
  const [needs, setNeeds] = useState("pointing");
  const [order, setOrder] = useState<Order>();
  const job = useJob("generate", order?.input);
  const techniques = (useCatalogue().output ?? []).filter(({ id }) => !NOT_OFFERED.includes(id));
  const neededName = techniques.find(({ id }) => id === needs)?.name ?? needs;

  useEffect(() => {
    if (order && job.output) startPlaying(order.title, freshPosition(digitsFromLine(job.output)));
  }, [job.output]);

  const generate = ({ title, input }: Order): void => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    setOrder({ title, input: { ...input, seed } });
  };
  const status = order && (
    <JobStatus job={{ ...job, retry: () => generate(order) }} doing="Searching for a puzzle" />
  );

  return (
    <>
      <h2>By level</h2>
      <ul class="tiles">
        {(Object.keys(LEVELS) as Level[]).map((level, height) => (
          <li key={level} class="stack">
            <button
              type="button"
              class="card tile-link"
              onClick={() =>
                generate({ title: `${capitalised(level)} puzzle`, input: { level, symmetry: "rotate180" } })
              }
            >
              <Gauge height={height} />
              <span>
                <strong>{capitalised(level)}</strong>
                <span class="muted">{LEVELS[level]}</span>
              </span>
            </button>
            {order?.input.level === level && status}
          </li>
        ))}
      </ul>
      <h2>By technique</h2>
      <div class="card stack narrow">
        <Select label="Technique" value={needs} onChange={setNeeds}>
          {[...new Set(techniques.map(({ family }) => family))].map((group) => (
            <optgroup key={group} label={familyName(group)}>
              {techniques
                .filter(({ family }) => family === group)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </optgroup>
          ))}
        </Select>
        <p class="muted">
          The basic techniques stall, and this one gets the puzzle done. A rare one can take a while to find.
        </p>
        <Button
          look="primary"
          onClick={() => generate({ title: `A puzzle that needs ${neededName}`, input: { needs } })}
        >
          Generate
        </Button>
        {order?.input.needs && status}
      </div>
    </>
  );
}
