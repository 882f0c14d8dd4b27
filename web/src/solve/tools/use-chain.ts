import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

import { announce } from "../../app/notices";
import type { ChainJudgement } from "../../engine/expertise";
import { type Job, useJob } from "../../engine/use-job";
import { cellName, hasDigit } from "../../game/geometry";
import { candidatesAt, type Position } from "../../game/position";
import { type DrawnChain, eurekaOf, withCandidate, withoutLast } from "./drawn-chain";

/** Typed text outlasts the tool, so that the reader can judge it at another step. */
const typed = signal("");

export interface ChainWork {
  readonly chain: DrawnChain;
  readonly text: string;
  /** Whether the next candidate joins the last node. */
  readonly joinsGroup: boolean;
  readonly job: Job<ChainJudgement>;
  readonly pick: (cell: number, digit: number) => void;
  readonly undo: () => void;
  readonly toggleGroup: () => void;
  readonly type: (text: string) => void;
  readonly judge: () => void;
  readonly dropVerdict: () => void;
}

/** A chain is either drawn or typed. Typing takes over the text of a drawn one, and a drawing starts afresh. */
export function useChain(position: Position): ChainWork {
  const [chain, setChain] = useState<DrawnChain>([]);
  const [joinsGroup, setJoinsGroup] = useState(false);
  const [asked, setAsked] = useState<{ position: Position; chain: string }>();
  const text = chain.length > 0 ? eurekaOf(chain) : typed.value;
  const draw = (next: DrawnChain): void => {
    setChain(next);
    setJoinsGroup(false);
    setAsked(undefined);
  };
  return {
    chain,
    text,
    joinsGroup,
    job: useJob("judgeChain", asked),
    pick: (cell, digit) => {
      if (!hasDigit(candidatesAt(position, cell), digit))
        return announce(`${cellName(cell)} has no candidate ${digit}.`, true);
      const next = withCandidate(chain, cell, digit, joinsGroup);
      draw(next);
      announce(eurekaOf(next));
    },
    undo: () => draw(withoutLast(chain)),
    toggleGroup: () => setJoinsGroup(!joinsGroup),
    type: (next) => {
      typed.value = next;
      draw([]);
    },
    judge: () => setAsked({ position, chain: text }),
    dropVerdict: () => setAsked(undefined),
  };
}
