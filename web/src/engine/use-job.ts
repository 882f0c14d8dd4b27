import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { messageOf } from "../ui/words";
import { workedAhead } from "./ahead";
import { EngineClient, spawnWorker } from "./client";
import type { JobInput, JobName, JobOutput } from "./protocol";

export const engine = new EngineClient(spawnWorker);

export type Progress<Output> =
  | { readonly state: "idle" | "busy" | "cancelled"; readonly output?: undefined }
  | { readonly state: "failed"; readonly message: string; readonly output?: undefined }
  | { readonly state: "done"; readonly output: Output };

export type Job<Output> = Progress<Output> & {
  readonly cancel: () => void;
  readonly retry: () => void;
  /** The latest output for any input, to show while the next is on its way. */
  readonly latest: Output | undefined;
};

/**
 * Runs a job whenever `input` is a new object, and none while it is undefined. A job that is no longer wanted
 * is cancelled.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
): Job<JobOutput<Name>> {
  type Output = JobOutput<Name>;
  const [attempt, setAttempt] = useState(0);
  const [ended, setEnded] = useState<{ input: unknown; attempt: number; progress: Progress<Output> }>();
  const cancel = useRef<() => void>(undefined);
  const latest = useRef<Output>(undefined);
  const ready = useMemo(() => workedAhead(name, input)?.output, [name, input]);

  // An ordinary effect would wait for the next paint, which the worker need not.
  useLayoutEffect(() => {
    if (input === undefined) return;
    // An engine that failed to load gets another try even if the other worker has the answer, or its warning would stay.
    engine.start();
    if (ready !== undefined) return;
    const controller = new AbortController();
    const end = (progress: Progress<Output>): void => {
      if (!controller.signal.aborted) setEnded({ input, attempt, progress });
    };
    const run = (): Promise<Output> => engine.run(name, input, controller.signal);
    (workedAhead(name, input)?.promise.catch(run) ?? run()).then(
      (output) => end({ state: "done", output }),
      (error: unknown) => end({ state: "failed", message: messageOf(error) }),
    );
    cancel.current = () => {
      end({ state: "cancelled" });
      controller.abort();
    };
    return () => controller.abort();
  }, [name, input, attempt]);

  const isCurrent = ended !== undefined && ended.input === input && ended.attempt === attempt;
  const progress: Progress<Output> = isCurrent
    ? ended.progress
    : ready !== undefined
      ? { state: "done", output: ready }
      : { state: input === undefined ? "idle" : "busy" };
  latest.current = progress.output ?? latest.current;
  return {
    ...progress,
    latest: latest.current,
    cancel: () => cancel.current?.(),
    retry: () => setAttempt(attempt + 1),
  };
}

export const useCatalogue = (): Job<JobOutput<"catalogue">> => useJob("catalogue", null);
