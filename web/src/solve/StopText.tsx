import type { VNode } from "preact";

import { DiagnosisText } from "../board/DiagnosisText";
import { Prose } from "../board/Prose";
import { Verdict } from "../board/StepText";
import type { Run, ShownSolve } from "../engine/shown-solve";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { counted } from "../ui/words";
import { choices } from "./choices";
import { Card, StepCard } from "./StepCard";
import type { Stop } from "./stops";
import { isUnfinished, type Study } from "./study";
import type { ToolName } from "./ToolButtons";

interface Props {
  study: Study;
  solve: ShownSolve;
  /** Whether the solve is of an edited position, whose faults are not the game's. */
  isEdited: boolean;
  openTool: (name: ToolName) => void;
}

const outOf = (solve: ShownSolve): string => `of ${isUnfinished(solve) ? "…" : solve.steps.length}`;

function Ending({ study, solve, isEdited, openTool }: Props): VNode | null {
  const { record, steps, diagnosis } = solve;
  if (isUnfinished(solve) && study.progress.value.state !== "idle") return null;
  if (record?.outcome === "solved") {
    const isAccepted = steps.every(({ rejection }) => rejection === undefined);
    return (
      <Callout tone={isAccepted ? "good" : "problem"}>
        <p>
          Solved in {counted(steps.length, "step")}, without a guess. The checker{" "}
          {isAccepted ? "accepted every one" : "did not accept them"}.
        </p>
      </Callout>
    );
  }
  if (diagnosis) {
    return (
      <Callout tone="problem">
        <DiagnosisText
          diagnosis={diagnosis}
          isLocated
          remedy={isEdited ? <Button onClick={() => openTool("edit")}>Edit it again</Button> : undefined}
        />
      </Callout>
    );
  }
  const isLimited = choices.value.without.length > 0;
  return (
    <Callout tone="info">
      <p>No technique {isLimited && "that is switched on "}goes further from here.</p>
      {isLimited && <Button onClick={() => openTool("techniques")}>Switch more on</Button>}
    </Callout>
  );
}

function Singles({ study, solve, run: { start, end } }: Props & { run: Run }): VNode {
  const singles = solve.steps.slice(start, end);
  const isLast = end === solve.steps.length && solve.record?.outcome === "solved";
  return (
    <Card
      title={counted(singles.length, "single")}
      place={`Steps ${start + 1}–${end} ${outOf(solve)}`}
      headline={isLast ? "Singles finish the puzzle." : `Singles place ${counted(singles.length, "digit")}.`}
    >
      <Button onClick={() => (study.unfolded.value = [...study.unfolded.value, start])}>
        Go through them one by one
      </Button>
      <Prose text={`In this order: ${singles.flatMap(({ conclusions }) => conclusions).join(", ")}.`} />
      <Verdict subject="these steps" rejection={singles[0]?.rejection} />
    </Card>
  );
}

/** The words for where the reader stands. */
export function StopText({ stop, ...props }: Props & { stop: Stop }): VNode {
  const { solve, openTool } = props;
  switch (stop.kind) {
    case "end":
      return <Ending {...props} />;
    case "run":
      return <Singles {...props} run={stop.run} />;
    case "step":
      return (
        <StepCard step={stop.step} place={`Step ${stop.start + 1} ${outOf(solve)}`}>
          {stop.step.net && <Button onClick={() => openTool("net")}>Go through it line by line</Button>}
        </StepCard>
      );
  }
}
