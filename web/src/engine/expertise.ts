/** The jobs of the Solve view's tools. Their positions have every candidate marked. */

import { type AvailableSteps, type Engine, type Explanation, NinefoldError, type Step } from "ninefold";

import { cellsNamed } from "../game/geometry";
import { engineLine } from "../game/packing";
import type { Position } from "../game/position";
import { capitalised } from "../ui/words";
import { fullEngine } from "./opening";
import { level } from "./puzzles";
import { show, type ShownStep } from "./reasoning";
import { knownAmong } from "./solving";

export interface OffersRequest {
  readonly position: Position;
  readonly without: readonly string[];
  readonly sort: "simplest" | "progress";
  /** Forcing steps are most of the work and of the list, so they are left out while there is any other. */
  readonly wantsForcing: boolean;
}

export interface Offers {
  readonly record: AvailableSteps;
  readonly hasForcing: boolean;
  /** The techniques that have a step, the easiest first. */
  readonly techniques: readonly { readonly id: string; readonly name: string; readonly count: number }[];
}

export interface ChainJudgement {
  readonly isValid: boolean;
  /** The verdict, its reason and any note, a line each. */
  readonly text: string;
  /** The cells that a fault is about. */
  readonly cells: readonly number[];
  /** The chain as a step, if it concludes something in the position as it stands. */
  readonly step: { readonly raw: Step; readonly shown: ShownStep } | undefined;
}

/** The sentence that points to an option of the package. On the page, the reader steps past the basics. */
const ADVICE_ON_OPTION = /To judge it there[^.]*\./;

export function offers(engine: Engine, request: OffersRequest): Offers {
  const { position, sort, wantsForcing } = request;
  const without = [...knownAmong(engine, request.without), ...(wantsForcing ? [] : ["forcing"])];
  const record = engine.steps(engineLine(position), { without, sort });
  if (record.steps.length === 0 && !wantsForcing) return offers(engine, { ...request, wantsForcing: true });
  const techniques = engine.techniques().flatMap(({ id, name }) => {
    const count = record.steps.filter(({ technique }) => technique === id).length;
    return count > 0 ? [{ id, name, count }] : [];
  });
  return { record, hasForcing: wantsForcing, techniques };
}

export async function judgeChain(
  _: Engine,
  { position, chain }: { position: Position; chain: string },
): Promise<ChainJudgement> {
  const engine = await fullEngine("judges chains");
  let record;
  try {
    record = engine.check(engineLine(position), chain);
  } catch (error) {
    if (!(error instanceof NinefoldError)) throw error;
    return { isValid: false, text: `${capitalised(error.message)}.`, cells: [], step: undefined };
  }
  const [raw] = record.steps;
  const verdict = !record.valid
    ? "The chain is not valid."
    : `The chain is valid${raw ? "" : ", but removes nothing"}.`;
  const reason = record.reason?.replace(ADVICE_ON_OPTION, "Go on past those steps, and judge it there.");
  return {
    isValid: record.valid,
    text: [[verdict, reason].filter(Boolean).join(" "), record.note].filter(Boolean).join("\n"),
    cells: record.look_at?.flatMap(cellsNamed) ?? [],
    step: raw && { raw, shown: show(engine, record) },
  };
}

export const post = async (_: Engine, record: Explanation): Promise<string> =>
  (await fullEngine("writes posts")).post(record);

/** Its candidates stand in fixed spots, where a chain can be drawn. */
export const drawPosition = (engine: Engine, position: Position): string =>
  engine.svg(engineLine(position), { legend: false });

/** The puzzle's rating on one scale, in words such as `Expert` or `SE 7.2`. Nothing, unless it has one solution. */
export function rating(engine: Engine, { line, scale }: { line: string; scale: "level" | "se" }): string {
  if (scale === "se") {
    const { se } = engine.rate(line, { scale });
    return se ? `SE ${se.er.toFixed(1)}${se.lower_bound ? " or more" : ""}` : "";
  }
  const { level: plain = "", withSymmetry = plain } = level(engine, { line });
  return capitalised(plain) + (withSymmetry === plain ? "" : `, ${withSymmetry} with its symmetry`);
}
