import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { announce } from "../app/notices";
import type { Job } from "../engine/use-job";
import { Button } from "./Button";
import { Callout } from "./Callout";
import { sentence } from "./words";

/** Work that ends sooner shows nothing, so that nothing flickers. */
const QUIET_MILLISECONDS = 200;

function useSeconds(isRunning: boolean): number | undefined {
  const [seconds, setSeconds] = useState<number>();
  useEffect(() => {
    if (!isRunning) return;
    const start = performance.now();
    const timer = setInterval(
      () => setSeconds(Math.floor((performance.now() - start) / 1000)),
      QUIET_MILLISECONDS,
    );
    return () => {
      clearInterval(timer);
      setSeconds(undefined);
    };
  }, [isRunning]);
  return isRunning ? seconds : undefined;
}

/** Says that a job is busy, cancelled or has failed. `doing` is such as `Solving`. */
export function JobStatus({ job, doing }: { job: Job<unknown>; doing: string }): VNode | null {
  const seconds = useSeconds(job.state === "busy");
  const isBusy = seconds !== undefined;
  useEffect(() => {
    if (isBusy) announce(`${doing}…`);
    else if (job.state === "cancelled") announce("Cancelled.");
  }, [isBusy, job.state, doing]);

  if (job.state === "failed") {
    return (
      <div role="alert">
        <Callout tone="problem">
          <p>{sentence(job.message)}</p>
          <Button onClick={job.retry}>Try again</Button>
        </Callout>
      </div>
    );
  }
  if (!isBusy && job.state !== "cancelled") return null;
  return (
    <div class="job-status">
      <span class={isBusy ? "spinner" : ""} />
      <p>{isBusy ? `${doing}…${seconds > 1 ? ` ${seconds} s` : ""}` : "Cancelled."}</p>
      <Button onClick={isBusy ? job.cancel : job.retry}>{isBusy ? "Cancel" : "Try again"}</Button>
    </div>
  );
}
