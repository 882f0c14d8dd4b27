import type { Step } from "ninefold";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Board } from "../../board/Board";
import { Workbench } from "../../board/Workbench";
import type { OffersRequest } from "../../engine/expertise";
import { useJob } from "../../engine/use-job";
import { Button } from "../../ui/Button";
import { Callout } from "../../ui/Callout";
import { Check, Choice, Select } from "../../ui/fields";
import { JobStatus } from "../../ui/JobStatus";
import { choices } from "../choices";
import { useSharing } from "../sharing";
import { showBoard } from "../show-board";
import { StepCard } from "../StepCard";
import { type Row, StepList } from "../StepList";
import { useArrowKeys } from "../Stepper";
import { outcomeOf, shortTitle } from "../stops";
import { BackButton } from "./BackButton";
import type { ToolProps } from "./tools";

const SORTS = [
  ["simplest", "Simplest first"],
  ["progress", "Most progress first"],
] as const;

const FINISHES = { singles: "singles", basics: "the basics" };

/** Among the steps of one technique, only the notation tells one from another. */
const rowsOf = (steps: readonly Step[], isOneTechnique: boolean): Row[] =>
  steps.map((step, index) => ({
    number: `${index + 1}`,
    name: isOneTechnique ? step.notation : shortTitle(step.title),
    outcome: `${outcomeOf(step)}${step.finishes ? " · finishes" : ""}`,
    isNotable: step.finishes !== undefined,
  }));

/** Every step that the position offers. The reader can look at each, and take one. */
export function OffersTool({ title, study, index, onClose, ...props }: ToolProps): VNode {
  // The rest of the solve may come meanwhile, with a new copy of this position.
  const [position] = useState(props.position);
  const [request, setRequest] = useState<OffersRequest>({
    position,
    without: choices.value.without,
    sort: "simplest",
    wantsForcing: false,
  });
  const [technique, setTechnique] = useState("");
  const [place, setPlace] = useState(0);
  const job = useJob("offers", request);
  const { record, techniques = [], hasForcing = request.wantsForcing } = job.output ?? {};
  const listed = record?.steps.filter((step) => !technique || step.technique === technique) ?? [];
  const step = listed[place];
  const drawing = useJob(
    "show",
    useMemo(() => record && step && { ...record, steps: [step] }, [step]),
  );
  const shown = step && drawing.latest;
  useLayoutEffect(showBoard, [step]);
  useSharing("tool", position, step);

  const goTo = (wanted: number): void => setPlace(listed[wanted] ? wanted : place);
  useArrowKeys(place, goTo);
  const narrow = (id: string): void => {
    setTechnique(id);
    setPlace(0);
  };
  const ask = (changes: Partial<OffersRequest>): void => {
    setRequest({ ...request, ...changes });
    narrow("");
  };
  const take = (): void => {
    if (step) study.take(step, index);
    onClose();
  };

  return (
    <Workbench
      title={title}
      subtitle={`Steps on offer in place of step ${index + 1}`}
      board={<Board label="The position" position={position} picture={shown?.svg} />}
      actions={
        <div class="tool-actions">
          <BackButton onClose={onClose} />
          <Button icon="left" label="Previous offer" isOff={place === 0} onClick={() => goTo(place - 1)} />
          <Button
            icon="right"
            label="Next offer"
            isOff={!listed[place + 1]}
            onClick={() => goTo(place + 1)}
          />
          <Button look="primary" isOff={!step} onClick={take}>
            Take this step
          </Button>
        </div>
      }
      message={
        <div class="solve-words">
          <JobStatus job={drawing.state === "failed" ? drawing : job} doing="Finding every step" />
          <div aria-live="polite">
            {record && !step && (
              <Callout tone="info">No technique that is switched on has a step here.</Callout>
            )}
            {shown && (
              <StepCard key={shown.svg} step={shown} place={`Offer ${place + 1} of ${listed.length}`}>
                {step.finishes && (
                  <p class="muted">After this, {FINISHES[step.finishes]} finish the puzzle.</p>
                )}
              </StepCard>
            )}
          </div>
        </div>
      }
    >
      <Choice label="Order" options={SORTS} value={request.sort} onChange={(sort) => ask({ sort })} />
      <div class="offer-filters">
        <Select label="Technique" value={technique} onChange={narrow}>
          <option value="">All{record && ` (${record.steps.length})`}</option>
          {techniques.map(({ id, name, count }) => (
            <option key={id} value={id}>{`${name} (${count})`}</option>
          ))}
        </Select>
        <Check isOn={hasForcing} onChange={(wantsForcing) => ask({ wantsForcing })}>
          Forcing steps too
        </Check>
      </div>
      {step && (
        <StepList
          label="Steps on offer"
          rows={rowsOf(listed, technique !== "")}
          current={place}
          onChoose={goTo}
        />
      )}
      {record?.complete === false && <p class="muted">The search was cut short, so there may be more.</p>}
    </Workbench>
  );
}
