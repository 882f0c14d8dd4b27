import type { VNode } from "preact";

/** A few named figures, side by side. */
export function Figures({ figures }: { figures: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
