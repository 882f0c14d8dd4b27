import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { enterBoard } from "../../board/Board";
import { Keypad } from "../../board/Keypad";
import { Prose } from "../../board/Prose";
import { Workbench } from "../../board/Workbench";
import { ALL_DIGITS } from "../../game/geometry";
import { candidatesAt } from "../../game/position";
import { Button } from "../../ui/Button";
import { Callout } from "../../ui/Callout";
import { JobStatus } from "../../ui/JobStatus";
import { digitOf, isChord, isErasing, useKeys } from "../../ui/keys";
import { useSharing } from "../sharing";
import { showBoard } from "../show-board";
import { StepCard } from "../StepCard";
import { BackButton } from "./BackButton";
import { ChainBoard } from "./ChainBoard";
import { isStrongBefore } from "./drawn-chain";
import type { ToolProps } from "./tools";
import { type ChainWork, useChain } from "./use-chain";

function prompt({ chain, text, joinsGroup, job }: ChainWork): string {
  const last = chain.at(-1);
  if (job.state !== "idle") return "Your chain";
  if (!last)
    return text.trim()
      ? "Press Enter or Judge when it is whole."
      : "Pick the first candidate, or type a chain.";
  if (joinsGroup) return `Pick another ${last.digit} of the group.`;
  return isStrongBefore(chain.length)
    ? "Strong link: if not that, which must be true?"
    : "Weak link: which is then false? Or judge it.";
}

function Verdict({ work: { job } }: { work: ChainWork }): VNode {
  if (!job.output) return <JobStatus job={job} doing="Judging" />;
  const { isValid, text, step } = job.output;
  const words = <Prose text={text} />;
  if (!step) return <Callout tone={isValid ? "info" : "problem"}>{words}</Callout>;
  return (
    <StepCard step={step.shown} place="Valid">
      {words}
    </StepCard>
  );
}

function ChainField({ work }: { work: ChainWork }): VNode {
  return (
    <div class="field">
      <label for="chain-text">{prompt(work)}</label>
      <textarea
        id="chain-text"
        class="code"
        aria-label="Chain"
        rows={3}
        autocapitalize="off"
        spellcheck={false}
        placeholder="(6)r8c6 = r3c6 - (6=1)r3c5 - r9c5 = r9c4"
        value={work.text}
        enterkeyhint="go"
        onInput={({ currentTarget }) => work.type(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          if (work.text.trim()) work.judge();
        }}
      />
    </div>
  );
}

/** The reader draws a chain or types one, has it judged, and can take it as the next step. */
export function ChainTool({ title, study, index, onClose, ...props }: ToolProps): VNode {
  // The rest of the solve may come meanwhile, with a new copy of this position.
  const [position] = useState(props.position);
  const [cell, setCell] = useState(40);
  const work = useChain(position);
  const isAsked = work.job.state !== "idle";
  const step = work.job.output?.step;
  useSharing("tool", position, step?.raw);
  useLayoutEffect(() => (isAsked ? showBoard() : undefined), [isAsked]);
  useKeys((event) => {
    if (isChord(event)) return undefined;
    const digit = digitOf(event);
    if (digit) return () => work.pick(cell, digit);
    return isErasing(event) ? work.undo : enterBoard(event);
  });
  const take = (): void => {
    if (step) study.take(step.raw, index);
    onClose();
  };

  const isUndrawn = work.chain.length === 0;
  return (
    <Workbench
      title={title}
      subtitle={`Your chain in place of step ${index + 1}`}
      board={<ChainBoard position={position} work={work} cell={cell} onSelect={setCell} />}
      actions={
        <div class="tool-actions chain-actions">
          <BackButton onClose={onClose} />
          {isAsked ? (
            <Button icon="pencil" label="Change the chain" onClick={work.dropVerdict} />
          ) : (
            <Button icon="undo" label="Undo" isOff={isUndrawn} onClick={work.undo} />
          )}
          {isAsked ? (
            <Button look={step && "primary"} isOff={!step} onClick={take}>
              Take it
            </Button>
          ) : (
            <Button isOff={isUndrawn} isPressed={work.joinsGroup} onClick={work.toggleGroup}>
              Group
            </Button>
          )}
          <Button look="primary" isOff={isAsked || !work.text.trim()} onClick={work.judge}>
            Judge
          </Button>
        </div>
      }
      message={
        <div class="stack chain-words">
          {!isAsked && (
            <Keypad
              verb="Pick"
              spent={ALL_DIGITS & ~candidatesAt(position, cell)}
              onDigit={(digit) => work.pick(cell, digit)}
            />
          )}
          <div aria-live="polite">{isAsked && <Verdict work={work} />}</div>
          <ChainField work={work} />
        </div>
      }
    />
  );
}
