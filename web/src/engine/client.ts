import { signal } from "@preact/signals";

import { messageOf } from "../ui/words";
import type { JobInput, JobName, JobOutput, Reply, Request } from "./protocol";

/** Most abandoned jobs end within this time, which is cheaper than starting a new worker. */
export const GRACE_MILLISECONDS = 150;

export const spawnWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

interface Job {
  readonly request: Request;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: Error) => void;
}

/** Runs jobs one at a time in a worker. WebAssembly cannot be interrupted, so cancelling replaces the worker. */
export class EngineClient {
  /** Why the engine could not be loaded, for as long as that is so. */
  readonly failure = signal<string | undefined>(undefined);

  private worker: Worker | undefined;
  private isReady = false;
  private running: Job | undefined;
  private waiting: Job[] = [];

  constructor(private readonly spawn: () => Worker) {}

  /** Starts loading, unless that has begun. */
  start(): void {
    if (this.worker) return;
    try {
      const worker = this.spawn();
      worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
      worker.onerror = () => this.receive({ kind: "unavailable", message: "its script did not load" });
      this.worker = worker;
    } catch (error) {
      this.receive({ kind: "unavailable", message: messageOf(error) });
    }
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    abort?: AbortSignal,
  ): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      if (abort?.aborted) return reject(new Error("Cancelled."));
      const job: Job = { request: { name, input }, resolve: resolve as Job["resolve"], reject };
      abort?.addEventListener("abort", () => this.cancel(job));
      this.waiting.push(job);
      this.advance();
    });
  }

  private cancel(job: Job): void {
    job.reject(new Error("Cancelled."));
    this.waiting = this.waiting.filter((other) => other !== job);
    setTimeout(() => {
      if (this.running !== job) return;
      this.stop();
      this.advance();
    }, GRACE_MILLISECONDS);
  }

  private stop(): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    [this.worker, this.isReady, this.running] = [undefined, false, undefined];
  }

  private advance(): void {
    this.start();
    if (!this.isReady || this.running) return;
    this.running = this.waiting.shift();
    if (this.running) this.worker?.postMessage(this.running.request);
  }

  private receive(reply: Reply): void {
    const job = this.running;
    this.running = undefined;
    switch (reply.kind) {
      case "ready":
        this.isReady = true;
        this.failure.value = undefined;
        break;
      case "done":
        job?.resolve(reply.output);
        break;
      case "refused":
        job?.reject(new Error(reply.message));
        break;
      case "crashed":
        job?.reject(new Error(`The engine broke off (${reply.message}). That is a fault in ninefold.`));
        this.stop();
        break;
      case "unavailable":
        this.stop();
        this.failure.value = reply.message;
        for (const lost of [job, ...this.waiting.splice(0)])
          lost?.reject(new Error("The engine could not be loaded."));
        // Only the next job, or the player, asks for another try.
        return;
    }
    this.advance();
  }
}
