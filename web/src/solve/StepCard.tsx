import type { ComponentChildren, VNode } from "preact";

import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import type { ShownStep } from "../engine/reasoning";
import { headlineOf } from "./stops";

interface Props {
  title: string;
  /** Such as `Step 3 of 58`. */
  place: string;
  headline: string;
  children: ComponentChildren;
}

/** The conclusion comes before its reasons, so that a phone has it straight under the board. */
export function Card({ title, place, headline, children }: Props): VNode {
  return (
    <section class="card stack solve-card" aria-label="This step">
      <div>
        <div class="solve-card-head">
          <h2>{title}</h2>
          <p class="muted">{place}</p>
        </div>
        <div class="headline">
          <Prose text={headline} />
        </div>
      </div>
      {children}
    </section>
  );
}

interface StepProps {
  step: ShownStep;
  place: string;
  /** What goes between the conclusion and the reasons. */
  children?: ComponentChildren;
}

export function StepCard({ step, place, children }: StepProps): VNode {
  const headline = headlineOf(step);
  return (
    <Card title={step.title} place={place} headline={headline}>
      {children}
      <div class={headline === step.conclusion ? "concluded-above" : ""}>
        <StepText step={step} />
      </div>
      <a class="aside-link" href={`#/learn/${step.lesson}`}>
        Lesson on this technique
      </a>
    </Card>
  );
}
