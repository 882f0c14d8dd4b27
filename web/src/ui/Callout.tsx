import type { ComponentChildren, VNode } from "preact";

import { Icon } from "./Icon";

export type Tone = "good" | "problem" | "info";

const ICONS = { good: "check", problem: "alert", info: "bulb" } as const;

export function Callout({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`callout ${tone}`}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
