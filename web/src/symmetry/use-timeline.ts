import { useLayoutEffect, useState } from "preact/hooks";

const SCENE_MILLISECONDS = 1900;
const REST_MILLISECONDS = 900;

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export interface Timeline {
  /** Each scene takes one unit. */
  readonly time: number;
  readonly isRunning: boolean;
  readonly jumpTo: (time: number) => void;
  /** Plays on to `time`, with a rest between scenes. */
  readonly runTo: (time: number) => void;
}

/** Where the run stands `elapsed` milliseconds after it left `from`. Without motion, a scene is a cut and a long rest. */
export function timeAfter(from: number, elapsed: number, isStill: boolean): number {
  const period = SCENE_MILLISECONDS + REST_MILLISECONDS;
  const beats = Math.floor(from) + ((from % 1) * SCENE_MILLISECONDS + elapsed) / period;
  const within = ((beats % 1) * period) / SCENE_MILLISECONDS;
  return Math.floor(beats) + (isStill ? 1 : Math.min(within, 1));
}

/** The timeline starts afresh for each `subject`. */
export function useTimeline(subject: unknown): Timeline {
  const [time, setTime] = useState(0);
  const [run, setRun] = useState<{ from: number; to: number }>();

  useLayoutEffect(() => {
    if (!run) return;
    const [start, isStill] = [performance.now(), prefersStillness()];
    let frame = requestAnimationFrame(function draw() {
      const now = Math.min(timeAfter(run.from, performance.now() - start, isStill), run.to);
      setTime(now);
      if (now < run.to) frame = requestAnimationFrame(draw);
      else setRun(undefined);
    });
    return () => cancelAnimationFrame(frame);
  }, [run]);

  const jumpTo = (to: number): void => {
    setRun(undefined);
    setTime(to);
  };
  useLayoutEffect(() => jumpTo(0), [subject]);
  return {
    time,
    isRunning: run !== undefined,
    jumpTo,
    // What is already past is played again from its start.
    runTo: (to) => setRun({ from: time < to ? time : 0, to }),
  };
}
