import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { startPlaying } from "../app/session";
import type { JobInput } from "../engine/protocol";
import type { Recipe } from "../engine/puzzles";
import { useCatalogue, useJob } from "../engine/use-job";
import { digitsFromLine, freshPosition } from "../game/position";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { capitalised } from "../ui/words";
import { LevelRow } from "./LevelRow";

/** How long to look for a puzzle in which the technique is the hardest. */
const SECONDS = 6;

type Order = JobInput<"generate">;

export function Generate(): VNode {
  const [hardest, setHardest] = useState("pointing");
  const [order, setOrder] = useState<Order>();
  const job = useJob("generate", order);
  const { levels = [], families = [] } = useCatalogue().output ?? {};
  const techniques = useJob("techniquesToGenerate", null).output ?? [];

  useEffect(() => {
    if (!order || !job.output) return;
    const level = "level" in order ? order.level : undefined;
    const name = techniques.find(({ id }) => "hardest" in order && id === order.hardest)?.name ?? "";
    const title = level
      ? `${capitalised(level)} puzzle`
      : `A puzzle ${job.output.isAvoidable ? "that offers" : "that needs"} ${name}`;
    startPlaying(title, freshPosition(digitsFromLine(job.output.puzzle)), {
      source: { kind: "generated" },
      level,
    });
  }, [job.output]);

  const generate = (recipe: Recipe): void => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    setOrder({ ...recipe, seed });
  };
  const status = order && (
    <JobStatus job={{ ...job, retry: () => generate(order) }} doing="Searching for a puzzle" />
  );

  return (
    <>
      <h2>A fresh puzzle</h2>
      <LevelRow label="A fresh puzzle" choiceAt={(level) => ({ choose: () => generate({ level }) })} />
      {order && "level" in order && status}
      <details class="level-notes muted">
        <summary>What the levels mean</summary>
        {levels.map(({ id, summary }) => (
          <p key={id}>
            <strong>{capitalised(id)}.</strong> {summary}
          </p>
        ))}
      </details>
      <h2>By technique</h2>
      <div class="card stack narrow">
        <Select label="Technique" value={hardest} onChange={setHardest}>
          {families.map((group) => (
            <optgroup key={group.id} label={group.name}>
              {techniques
                .filter(({ family }) => family === group.id)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </optgroup>
          ))}
        </Select>
        <p class="muted">
          Everything easier stalls, and this one gets the puzzle done. If no such puzzle turns up in a few
          seconds, you get one that offers the technique, though other moves can get round it.
        </p>
        <Button
          look="primary"
          isOff={techniques.length === 0}
          onClick={() => generate({ hardest, seconds: SECONDS })}
        >
          Generate
        </Button>
        {order && "hardest" in order && status}
      </div>
    </>
  );
}
