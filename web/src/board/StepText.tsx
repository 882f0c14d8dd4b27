import type { VNode } from "preact";

import type { ShownStep } from "../engine/reasoning";
import { Icon } from "../ui/Icon";
import { sentence } from "../ui/words";
import { NetLines } from "./NetLines";
import { Prose } from "./Prose";

export function StepWords({ step }: { step: ShownStep }): VNode {
  if (!step.net) return <Prose html={step.html} />;
  return (
    <>
      <Prose text={step.net.preface} />
      <NetLines key={step.svg} net={step.net} stepPicture={step.svg} />
      <div class="net-instruction">
        <Prose text={step.net.instruction} />
      </div>
    </>
  );
}

/** A step's words, with what the checker made of it. */
export function StepText({ step }: { step: ShownStep }): VNode {
  return (
    <div class="step-text stack">
      <StepWords step={step} />
      <StepProof step={step} />
    </div>
  );
}

/** The experts' notation, and the checker's verdict. */
export function StepProof({ step }: { step: ShownStep }): VNode {
  const subject = `this step${step.assumesUnique ? ", and confirmed the one solution that it relies on" : ""}`;
  return (
    <>
      <p class="code notation">{step.notation}</p>
      <Verdict subject={subject} rejection={step.rejection} />
    </>
  );
}

/** What the checker made of `subject`, such as `this step`. */
export function Verdict({ subject, rejection }: { subject: string; rejection: string | undefined }): VNode {
  return rejection === undefined ? (
    <p class="verdict good">
      <Icon name="shield" />
      <span>The checker accepted {subject}.</span>
    </p>
  ) : (
    <p class="verdict problem">
      <Icon name="alert" />
      <span>The checker did not accept this. {sentence(rejection)}</span>
    </p>
  );
}
