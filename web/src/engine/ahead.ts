/** Work that nobody waits for yet. It has a worker of its own, so that it never holds up what the player asks for. */

import { useEffect } from "preact/hooks";

import { EngineClient, spawnWorker } from "./client";
import type { JobInput, JobName, JobOutput } from "./protocol";

/** It starts with its first job. */
export const backgroundEngine = new EngineClient(spawnWorker);

/** Moves that follow one another faster than this are no time for thought, and start no work. */
const PAUSE_MILLISECONDS = 250;

let ahead: { readonly key: string; readonly output: Promise<unknown> } | undefined;

const keyOf = (name: JobName, input: unknown): string => `${name} ${JSON.stringify(input)}`;

/** The output of just this job, if it has been worked out ahead or is being so. */
export function workedAhead<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> | undefined {
  if (!ahead?.key.startsWith(`${name} `) || ahead.key !== keyOf(name, input)) return undefined;
  return ahead.output as Promise<JobOutput<Name>>;
}

/** Works a job out while the player thinks. `useJob` takes the result if it is asked for an equal input. */
export function useWorkAhead<Name extends JobName>(name: Name, input: JobInput<Name> | undefined): void {
  const key = keyOf(name, input);
  useEffect(() => {
    if (input === undefined) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      const output = backgroundEngine.run(name, input, controller.signal);
      // Whoever asks for the job runs it again, and reports the failure then.
      output.catch(() => undefined);
      ahead = { key, output };
    }, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
      if (ahead?.key === key) ahead = undefined;
    };
  }, [key]);
}
