/** Work that nobody waits for yet. It has a worker of its own, so that it never holds up what the player asks for. */

import { useEffect } from "preact/hooks";

import { EngineClient, spawnWorker } from "./client";
import type { JobInput, JobName, JobOutput } from "./protocol";

/** It starts with its first job. */
export const backgroundEngine = new EngineClient(spawnWorker);

/** Moves that follow one another faster than this are no time for thought, and start no work. */
const PAUSE_MILLISECONDS = 250;

/** A first hint is worked out within this time, and should not queue behind the warm-up. */
const WARM_UP_DELAY_MILLISECONDS = 1000;

/** Gets the engine's code compiled before the player needs it. */
export function warmUpAfter(engineLoaded: Promise<unknown>): void {
  const warmUp = (): void => void backgroundEngine.run("warmUp", null).catch(() => undefined);
  // The main worker reports an engine that does not load.
  engineLoaded.then(
    () => setTimeout(warmUp, WARM_UP_DELAY_MILLISECONDS),
    () => undefined,
  );
}

interface Work<Output> {
  readonly key: string;
  readonly promise: Promise<Output>;
  /** Present once it is done, so that a view can show it without waiting a frame. */
  output?: Output;
}

let ahead: Work<unknown> | undefined;

const keyOf = (name: JobName, input: unknown): string => `${name} ${JSON.stringify(input)}`;

/** The work on just this job, if it has been begun ahead. */
export function workedAhead<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
): Work<JobOutput<Name>> | undefined {
  const isMeant = ahead?.key.startsWith(`${name} `) && ahead.key === keyOf(name, input);
  return isMeant ? (ahead as Work<JobOutput<Name>>) : undefined;
}

/** Works a job out while the player thinks. `useJob` takes the result if it is asked for an equal input. */
export function useWorkAhead<Name extends JobName>(name: Name, input: JobInput<Name> | undefined): void {
  const key = keyOf(name, input);
  useEffect(() => {
    if (input === undefined) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      const work: Work<unknown> = { key, promise: backgroundEngine.run(name, input, controller.signal) };
      work.promise.then(
        (output) => (work.output = output),
        // Whoever asks for the job runs it again, and reports the failure then.
        () => undefined,
      );
      ahead = work;
    }, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
      if (ahead?.key === key) ahead = undefined;
    };
  }, [key]);
}
