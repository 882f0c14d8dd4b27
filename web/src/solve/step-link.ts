/** A link to a step of a solve. It holds the position before the step, and `step`, such as `x-wing.r1c2x5.r4c2x5`. */

import type { StepOutline } from "../engine/solving";
import { linkQuery } from "../game/link";
import type { Position } from "../game/position";

export function stepLinkPath(position: Position, step: StepOutline | undefined): string {
  const conclusions = step?.conclusions.map((literal) => literal.replace("<>", "x").replace("=", "p")) ?? [];
  return `#/solve?${linkQuery(position)}${step ? `&step=${[step.technique, ...conclusions].join(".")}` : ""}`;
}

export function stepFromQuery(query: URLSearchParams): StepOutline | undefined {
  const [technique, ...parts] = (query.get("step") ?? "").split(".");
  const conclusions = parts
    .flatMap((part) => /^r[1-9]c[1-9][xp][1-9]/.exec(part) ?? [])
    .map((part) => part.replace("x", "<>").replace("p", "="));
  return technique && conclusions.length > 0 ? { technique, conclusions } : undefined;
}
