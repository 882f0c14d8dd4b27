import type { VNode } from "preact";

import { Board } from "../../board/Board";
import { NetList, NetStepper, useNetReading } from "../../board/NetLines";
import { Prose } from "../../board/Prose";
import { Workbench } from "../../board/Workbench";
import type { ShownNet } from "../../engine/nets";
import type { ShownStep } from "../../engine/reasoning";
import { useArrowKeys } from "../Stepper";
import { BackButton } from "./BackButton";
import type { ToolProps } from "./tools";

function Reader({
  title,
  position,
  onClose,
  step,
  net,
}: ToolProps & { step: ShownStep; net: ShownNet }): VNode {
  const reading = useNetReading(net, step.svg, 1);
  const { all, current, choose } = reading;
  useArrowKeys(current, choose);
  const line = all[current - 1];
  const words = line ? `[${line.number}] ${line.text}` : net.preface;
  return (
    <Workbench
      title={title}
      subtitle={step.title}
      board={<Board label="The position before the step" position={position} picture={step.svg} />}
      actions={
        <div class="tool-actions net">
          <BackButton onClose={onClose} />
          <NetStepper reading={reading} />
        </div>
      }
      message={
        <div class="card net-reading" aria-live="polite">
          <Prose text={current === all.length ? `${words}\n${net.instruction}` : words} />
        </div>
      }
    >
      <div class="card net">
        <NetList net={net} reading={reading} />
      </div>
    </Workbench>
  );
}

/** A net a line at a time, with the line's words beside its picture. */
export function NetReader(props: ToolProps): VNode {
  const step = props.study.solve.value?.steps[props.index];
  return step?.net ? (
    <Reader {...props} step={step} net={step.net} />
  ) : (
    <BackButton onClose={props.onClose} />
  );
}
