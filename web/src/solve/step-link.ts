/**
 * A link to a step of a solve. It holds the position before the step, and `step`, such as `x-wing.r1c2x5.r4c2x5`. A
 * step that a solve from there might not take has its `notation` too.
 */

import type { StepOutline } from "../engine/linked-step";
import { linkQuery } from "../game/link";
import type { Position } from "../game/position";

/** Only a net has more, and it would make too long a link for a message. */
const LONGEST_NOTATION = 500;

export function stepLinkPath(position: Position, step: StepOutline | undefined): string {
  const path = `#/solve?${linkQuery(position)}`;
  if (!step) return path;
  const { technique, conclusions, notation = "" } = step;
  const query = new URLSearchParams(notation && notation.length <= LONGEST_NOTATION ? { notation } : {});
  // This comes last, because the punctuation at the end of a link is taken off when it is opened.
  query.set("step", [technique, ...conclusions].join(".").replaceAll("<>", "x").replaceAll("=", "p"));
  return `${path}&${query}`;
}

export function stepFromQuery(query: URLSearchParams): StepOutline | undefined {
  const [technique, ...parts] = (query.get("step") ?? "").split(".");
  const conclusions = parts
    .flatMap((part) => /^r[1-9]c[1-9][xp][1-9]/.exec(part) ?? [])
    .map((part) => part.replace("x", "<>").replace("p", "="));
  const notation = query.get("notation")?.slice(0, LONGEST_NOTATION);
  return technique && conclusions.length > 0 ? { technique, conclusions, notation } : undefined;
}
