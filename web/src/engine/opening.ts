/** Reads what the player pastes or drops. */

import { type Converted, type Engine, type Input, load, NinefoldError, type Unreadable } from "ninefold";

import { positionFromLink } from "../game/link";
import { packedPositionsIn } from "../game/packing";
import type { Position } from "../game/position";
import { clashingPosition, positionOf } from "./records";

/** A collection is read whole, and its records are ten times its size. */
const MOST_MEGABYTES = 8;
const MOST_PUZZLES = 1000;
const MOST_ERRORS = 5;
const LONGEST_NAME = 80;

/** The words that point to an option of the command line. The page has a list of encodings in their place. */
const ADVICE_ON_OPTION = /, as in --encoding \S+/;

export const ADVICE_WHEN_OFFLINE =
  "that takes a connection the first time, and Help can download everything for use offline";

export interface Reading {
  readonly puzzles: readonly {
    readonly line: number;
    readonly name: string | undefined;
    readonly position: Position;
  }[];
  readonly total: number;
  readonly errors: readonly string[];
  readonly errorTotal: number;
  /** A file's encoding is guessed, and this one has letters that a wrong guess would garble. */
  readonly dependsOnEncoding: boolean;
}

/** The engine that reads files and holds the course. It is a larger download than the one that the page starts with, so it is put off. */
export const fullEngine = (purpose = "reads files"): Promise<Engine> =>
  load().catch(() => {
    throw new NinefoldError(
      "usage",
      `the part of this page that ${purpose} could not be loaded; ${ADVICE_WHEN_OFFLINE}`,
    );
  });

function nameOf({ meta }: Converted | Unreadable): string | undefined {
  const letters = Array.from((meta?.title ?? meta?.name ?? "").trim());
  return letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "") || undefined;
}

function readingOf(engine: Engine, input: Input, encoding?: string): Reading {
  const records = engine.read(input, { encoding });
  const readable = records.flatMap((record) => ("error" in record ? [] : [record]));
  const errors = records.flatMap((record) => ("error" in record ? [record.error] : []));
  const dependsOnEncoding =
    typeof input !== "string" &&
    (errors.some(({ message }) => ADVICE_ON_OPTION.test(message)) ||
      records.slice(0, MOST_PUZZLES).some((record) => /[^ -~…]/.test(nameOf(record) ?? "")));

  const only = records.length === 1 ? records[0] : undefined;
  const packed = only && typeof input === "string" ? packedPositionsIn(input) : [];
  const clashing =
    only && errors[0]?.kind === "duplicate" && (packed[0] ?? clashingPosition(engine, input, encoding));
  if (clashing) return { ...onePuzzle(nameOf(only), clashing), dependsOnEncoding };

  return {
    puzzles: readable.slice(0, MOST_PUZZLES).map((record) => ({
      line: record.line,
      name: nameOf(record),
      position: positionOf(engine, record, packed),
    })),
    total: readable.length,
    errors: errors.slice(0, MOST_ERRORS).map(({ message }) => message.replace(ADVICE_ON_OPTION, "")),
    errorTotal: errors.length,
    dependsOnEncoding,
  };
}

const onePuzzle = (name: string | undefined, position: Position): Reading => ({
  puzzles: [{ line: 1, name, position }],
  total: 1,
  errors: [],
  errorTotal: 0,
  dependsOnEncoding: false,
});

/** `encoding` is the player's choice for a file, if they have made one. */
export async function read(
  engine: Engine,
  { content, encoding }: { content: string | File; encoding?: string | undefined },
): Promise<Reading> {
  if ((typeof content === "string" ? content.length : content.size) > MOST_MEGABYTES * 2 ** 20) {
    throw new NinefoldError(
      "limit",
      `this page reads up to ${MOST_MEGABYTES} MB at a time; paste just the puzzles that you want`,
    );
  }
  if (typeof content === "string") {
    const linked = positionFromLink(content);
    return linked ? onePuzzle("Shared puzzle", linked) : readingOf(engine, content);
  }
  const bytes = await content.arrayBuffer().catch(() => {
    throw new NinefoldError("not-text", `${content.name} could not be opened; choose a file, not a folder`);
  });
  return readingOf(await fullEngine(), bytes, encoding);
}
