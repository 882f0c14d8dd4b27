import { batch, signal } from "@preact/signals";
import type { Step } from "ninefold";

import type { StepOutline } from "../engine/linked-step";
import type { Question } from "../engine/reasoning";
import type { ShownSolve } from "../engine/shown-solve";
import type { SolveRequest } from "../engine/solving";
import type { Progress } from "../engine/use-job";
import { messageOf } from "../ui/words";

type Stage = "begin" | "beginAtLink" | "finish";
type Request = SolveRequest & { readonly linked?: StepOutline | undefined };
export type Solver = (stage: Stage, request: Request, abort: AbortSignal) => Promise<ShownSolve>;

interface Task {
  readonly stage: Stage;
  readonly request: Request;
  /** Where the reader stands once the solve has come. By default they stay where they are. */
  readonly index?: number;
}

/** Whether only the first steps are known. */
export const isUnfinished = ({ record }: ShownSolve): boolean => record?.outcome === "budget";

/** The solve of one position, as the reader has shaped it, and their place in it. It outlasts the view. */
export class Study {
  readonly solve = signal<ShownSolve | undefined>(undefined);
  /** The step on screen. One past the last step is the end. */
  readonly index = signal(0);
  /** The first steps of the runs of singles that the reader has opened. */
  readonly unfolded = signal<readonly number[]>([]);
  readonly progress = signal<Progress<never>>({ state: "idle" });

  private without: readonly string[] | undefined;
  /** What has been asked for and has not come. */
  private task: Task | undefined;
  private controller: AbortController | undefined;

  constructor(
    readonly question: Question,
    private readonly solver: Solver,
    private readonly linked?: StepOutline,
  ) {}

  /** Whether work is in hand that does more than add to the steps on screen. */
  get isReplacing(): boolean {
    return this.progress.value.state === "busy" && this.task?.stage !== "finish";
  }

  /** Whether the work in hand is the search for the shortest solve. */
  get isShortening(): boolean {
    return this.isReplacing && this.task?.request.isShortest === true;
  }

  /**
   * Does whatever work is left, without these techniques. If they have changed, the steps before the reader's place
   * stay, up to the first that the engine took by a technique that is now off.
   */
  resume(without: readonly string[]): void {
    const isSame = this.without?.join() === without.join();
    this.without = without;
    const solve = this.solve.peek();
    if (isSame) return this.progress.peek().state === "busy" ? this.retry() : undefined;
    if (!solve) return this.rework([], { linked: this.linked });
    const before = this.stepsBefore(this.index.peek());
    const firstOff = before.findIndex(
      ({ technique }, index) => without.includes(technique) && !solve.chosen.includes(index),
    );
    if (solve.isShortest) this.setShortest(true);
    else this.rework(firstOff < 0 ? before : before.slice(0, firstOff));
  }

  /** Frees the engine for another view. */
  pause(): void {
    this.controller?.abort();
  }

  goTo(index: number): void {
    this.index.value = Math.min(Math.max(index, 0), this.solve.peek()?.steps.length ?? 0);
  }

  /** Takes this step in place of the one at `index`, and solves on from there. */
  take(step: Step, index: number): void {
    const chosen = [...(this.solve.peek()?.chosen ?? []).filter((earlier) => earlier < index), index];
    this.rework([...this.stepsBefore(index), step], { chosen });
  }

  /** Solves again from the last step that the reader chose, or else from the start. */
  setShortest(isShortest: boolean): void {
    this.rework(this.stepsBefore((this.solve.peek()?.chosen.at(-1) ?? -1) + 1), { isShortest });
  }

  dropChosenSteps(): void {
    this.rework([]);
  }

  cancel(): void {
    this.pause();
    // The solve on screen is whole without a shorter one, so there is nothing to try again.
    const solve = this.solve.peek();
    const isSpare = solve && !solve.isShortest && this.task?.request.isShortest;
    this.progress.value = { state: isSpare ? "idle" : "cancelled" };
  }

  retry(): void {
    if (this.task) void this.run(this.task);
  }

  private stepsBefore(index: number): Step[] {
    return this.solve.peek()?.record?.steps.slice(0, index) ?? [];
  }

  private rework(steps: Step[], changes: Partial<Request> = {}): void {
    const { record, chosen = [], isShortest = false } = this.solve.peek() ?? {};
    const request = {
      ...this.question,
      without: this.without ?? [],
      isShortest,
      kept: record && steps.length > 0 ? { ...record, steps } : undefined,
      chosen: chosen.filter((index) => index < steps.length),
      ...changes,
    };
    void this.run({ stage: changes.linked ? "beginAtLink" : "begin", request, index: steps.length });
  }

  private async run(task: Task): Promise<void> {
    this.pause();
    const { signal: abort } = (this.controller = new AbortController());
    this.task = task;
    this.progress.value = { state: "busy" };
    try {
      const solve = await this.solver(task.stage, task.request, abort);
      if (!abort.aborted) batch(() => this.receive(solve, task));
    } catch (error) {
      if (!abort.aborted) this.progress.value = { state: "failed", message: messageOf(error) };
    }
  }

  private receive(solve: ShownSolve, { stage, request, index }: Task): void {
    this.solve.value = solve;
    this.task = undefined;
    this.progress.value = { state: "idle" };
    if (index !== undefined) {
      this.index.value = index;
      // The reader stays at their step, even if it now lies within a run.
      const around = solve.runs.filter(({ start, end }) => start < index && index < end);
      this.unfolded.value = around.map(({ start }) => start);
    }
    if (stage !== "finish" && isUnfinished(solve))
      void this.run({
        stage: "finish",
        request: { ...request, kept: solve.whole ?? solve.record, chosen: solve.chosen },
      });
  }
}
