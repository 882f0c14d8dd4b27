import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import type { StepOutline } from "../engine/linked-step";
import type { Position } from "../game/position";
import { stepLinkPath } from "./step-link";

interface Share {
  /** Such as `this step`. */
  readonly name: string;
  /** What follows the page's address. */
  readonly path: string;
}

const [ofSolve, ofTool] = [signal<Share>(), signal<Share>()];

/** What Share gives while a solve is on screen. A tool with a position or step of its own comes before the solve. */
export const sharedStep = computed(() => ofTool.value ?? ofSolve.value);

export function useSharing(owner: "solve" | "tool", position: Position, step?: StepOutline): void {
  const path = stepLinkPath(position, step);
  useLayoutEffect(() => {
    const share = owner === "tool" ? ofTool : ofSolve;
    share.value = { name: step ? "this step" : "this position", path };
    return () => (share.value = undefined);
  }, [path]);
}
