import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { game, startPlaying } from "../app/session";
import { Board } from "../board/Board";
import { Workbench } from "../board/Workbench";
import type { ShownSymmetries } from "../engine/reasoning";
import { useCatalogue, useJob } from "../engine/use-job";
import {
  digitsFromLine,
  freshPosition,
  isMarkPuzzle,
  lineFromDigits,
  type Position,
  restarted,
} from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { Check, Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { counted, nameFromId } from "../ui/words";
import { Asymmetric } from "./Asymmetric";
import { Demonstration, symmetryName } from "./Demonstration";

const OWN = "own";
const FIRST_SAMPLE = "half-turn";

/** Why the grid on show is not simply the player's clues. */
function remarkOn(position: Position, own: ShownSymmetries): string | undefined {
  const added = digitsFromLine(own.puzzle).filter((digit, cell) => digit && !position.givens[cell]).length;
  if (added === 0) return undefined;
  return `The clues are not symmetric, but the grid is once basic steps have placed ${counted(added, "more digit")}.`;
}

function SubjectChoice({ value, onChange }: { value: string; onChange: (value: string) => void }): VNode {
  const classes = useCatalogue().output?.symmetry_classes ?? [];
  return (
    <Select label="Show your puzzle, or a sample of a class" value={value} onChange={onChange}>
      <option value={OWN}>Your puzzle</option>
      {[...new Set(classes.map(({ group }) => group))].map((name) => (
        <optgroup key={name} label={name}>
          {classes
            .filter(({ group }) => group === name)
            .map(({ id }) => (
              <option key={id} value={id}>
                {nameFromId(id)}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  );
}

export function SymmetryView(): VNode {
  const { title, position } = game.value;
  const clues = lineFromDigits(position.givens);
  // The clues alone say nothing about a puzzle that its pencil marks set.
  const own = useJob(
    "symmetries",
    useMemo(() => (isMarkPuzzle(position) ? undefined : { line: clues }), [clues]),
  );
  const hasNone = own.state === "idle" || own.output?.maps.length === 0;

  const [kind, setKind] = useState(OWN);
  const [isDisguised, setIsDisguised] = useState(false);
  const [picked, setPicked] = useState(0);
  const sample = useJob(
    "symmetrySample",
    useMemo(() => (kind === OWN ? undefined : { kind, isDisguised }), [kind, isDisguised]),
  );

  if (hasNone && kind === OWN) {
    return (
      <Asymmetric symmetries={own.output} onSample={() => setKind(FIRST_SAMPLE)}>
        <SubjectChoice value={kind} onChange={setKind} />
      </Asymmetric>
    );
  }

  const job = kind === OWN ? own : sample;
  // The last one stays while the next is made, and with it the controls and their focus.
  const symmetries = job.output ?? job.latest ?? (hasNone ? undefined : own.output);
  const map = symmetries?.maps[kind === OWN ? picked : 0];
  const status = <JobStatus job={job} doing="Finding the symmetry" />;
  if (!symmetries || !map) {
    return (
      <Workbench
        key="waiting"
        title="Symmetry"
        subtitle={title}
        board={<Board label="The clues" position={restarted(position)} />}
      >
        {status}
      </Workbench>
    );
  }

  const remark = kind === OWN && remarkOn(position, symmetries);
  const subject = kind === OWN ? title : "A sample, and not your puzzle";
  return (
    <Demonstration
      symmetries={symmetries}
      map={map}
      subject={
        kind === OWN && symmetries.order > 2
          ? `${subject} · ${counted(symmetries.order - 1, "symmetry", "symmetries")}`
          : subject
      }
      preface={
        remark && (
          <Callout tone="info">
            <p>{remark}</p>
          </Callout>
        )
      }
    >
      <section class="stack lesser" aria-label="Other symmetries">
        <SubjectChoice value={kind} onChange={setKind} />
        {kind === OWN && symmetries.maps.length > 1 && (
          <Select
            label="Which of its symmetries"
            value={String(picked)}
            onChange={(index) => setPicked(Number(index))}
          >
            {symmetries.maps.map((each, index) => (
              <option key={index} value={index}>{`${index + 1}. ${symmetryName(each)}`}</option>
            ))}
          </Select>
        )}
        {kind !== OWN && (
          <div class="row spread">
            <Check isOn={isDisguised} onChange={setIsDisguised}>
              In disguise
            </Check>
            <Button
              onClick={() =>
                startPlaying(symmetryName(map), freshPosition(digitsFromLine(symmetries.puzzle)), {
                  source: { kind: "example" },
                })
              }
            >
              Play this puzzle
            </Button>
          </div>
        )}
        {status}
      </section>
    </Demonstration>
  );
}
