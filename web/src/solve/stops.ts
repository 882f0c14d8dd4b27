/** Where the reader can stand in a solve: at a step, at a folded run of singles, or at the end. */

import type { ShownStep } from "../engine/reasoning";
import type { Run, ShownSolve } from "../engine/shown-solve";
import { counted, listed } from "../ui/words";

export type Stop = { readonly start: number } & (
  | { readonly kind: "step"; readonly step: ShownStep }
  | { readonly kind: "run"; readonly run: Run }
  | { readonly kind: "end" }
);

/** A longer conclusion does not fit under the board of a small phone. */
const LONGEST_HEADLINE = 76;
const LONGEST_OUTCOME = 20;

export function stopsOf({ steps, runs }: ShownSolve, isFolded: (run: Run) => boolean): Stop[] {
  const folded = runs.filter(isFolded);
  const stops = steps.flatMap((step, start): Stop[] => {
    const run = folded.find((each) => each.start <= start && start < each.end);
    if (!run) return [{ kind: "step", start, step }];
    return run.start === start ? [{ kind: "run", start, run }] : [];
  });
  return [...stops, { kind: "end", start: steps.length }];
}

/** Which of the stops holds the step. */
export const placeOf = (stops: readonly Stop[], index: number): number =>
  stops.findLastIndex(({ start }) => start <= index);

const countsOf = (conclusions: readonly string[]): [placed: number, removed: number] => {
  const placed = conclusions.filter((literal) => literal.includes("=")).length;
  return [placed, conclusions.length - placed];
};

/** A step's title without the form of its technique, for a list. */
export const shortTitle = (title: string): string => title.replace(/ \(.*/, "");

/** What a step comes to: the end of its notation if that is short, and otherwise a count. */
export function outcomeOf({ notation, conclusions }: Pick<ShownStep, "notation" | "conclusions">): string {
  const [placed, removed] = countsOf(conclusions);
  const written = conclusions.length === 1 ? conclusions.join() : (notation.split(" => ").at(-1) ?? "");
  if (written.length <= LONGEST_OUTCOME) return written;
  return placed ? counted(placed, "digit") : counted(removed, "removal");
}

/** A step's conclusion, summed up if it is long. */
export function headlineOf({ conclusion, conclusions }: ShownStep): string {
  if (conclusion.length <= LONGEST_HEADLINE) return conclusion;
  const [placed, removed] = countsOf(conclusions);
  const parts = [
    placed && `places ${counted(placed, "digit")}`,
    removed && `removes ${counted(removed, "candidate")}`,
  ];
  return `It ${listed(parts.filter(Boolean))}, as the board shows.`;
}
