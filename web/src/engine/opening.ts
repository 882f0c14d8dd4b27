import { type Converted, type Engine, type GenerateOptions, type Level, NinefoldError } from "ninefold";

import { CELLS } from "../game/geometry";
import { positionFromLink } from "../game/link";
import { packedPositionsIn } from "../game/packing";
import {
  at,
  digitsFromLine,
  engineLine,
  EVERYTHING,
  freshPosition,
  isSame,
  legalAt,
  masksFromCandidates,
  type Position,
  withoutMarks,
} from "../game/position";

/** A collection is read whole, and its records are ten times its size. */
const MOST_MEGABYTES = 8;
const MOST_PUZZLES = 1000;
const MOST_ERRORS = 5;
const LONGEST_PACKED_LINE = 1000;

export interface Reading {
  readonly puzzles: readonly {
    readonly line: number;
    readonly name: string | undefined;
    readonly position: Position;
  }[];
  readonly total: number;
  readonly errors: readonly string[];
  readonly errorTotal: number;
}

/** The position of a record, with every candidate marked. Without `givens`, all its filled cells are clues. */
export function markedPosition({
  puzzle,
  givens = puzzle,
  candidates,
}: {
  puzzle: string;
  givens?: string;
  candidates: string;
}): Position {
  const clues = digitsFromLine(givens);
  const entries = digitsFromLine(puzzle).map((digit, cell) => (clues[cell] ? 0 : digit));
  const position = { ...freshPosition(clues), entries };
  // What only a filled cell rules out comes back when that cell is erased.
  const marks = masksFromCandidates(candidates).map(
    (live, cell) => live | (at(EVERYTHING, cell) & ~legalAt(position, cell)),
  );
  return { ...position, marks };
}

function positionOf(engine: Engine, record: Converted, source: string): Position {
  const position = markedPosition(record);
  // A record has candidates in every cell. Only the packing itself tells which cells had marks.
  const packed = packedPositionsIn(source).find(
    ({ givens, entries }) => isSame(givens, position.givens) && isSame(entries, position.entries),
  );
  if (CELLS.every((cell) => at(position.marks, cell) === at(EVERYTHING, cell)))
    return packed ?? withoutMarks(position);
  const isSetByMarks =
    engine.solve(record.givens ?? record.puzzle).solutions === 2 &&
    engine.solve(engineLine(position)).solutions === 1;
  return isSetByMarks ? freshPosition(digitsFromLine(record.puzzle), position.marks) : (packed ?? position);
}

export async function read(engine: Engine, { content }: { content: string | File }): Promise<Reading> {
  if ((typeof content === "string" ? content.length : content.size) > MOST_MEGABYTES * 2 ** 20) {
    throw new NinefoldError(
      "limit",
      `this page reads up to ${MOST_MEGABYTES} MB at a time; paste just the puzzles that you want`,
    );
  }
  const linked = typeof content === "string" && positionFromLink(content);
  if (linked)
    return {
      puzzles: [{ line: 1, name: "Shared puzzle", position: linked }],
      total: 1,
      errors: [],
      errorTotal: 0,
    };

  const input = typeof content === "string" ? content : await bytesOf(content);
  const records = engine.read(input);
  const lines = (typeof input === "string" ? input : new TextDecoder().decode(input)).split("\n");
  // A JSON or XML file may be one long line, which is not worth a search for each of its puzzles.
  const sourceOf = (line: number): string => lines[line - 1]?.slice(0, LONGEST_PACKED_LINE) ?? "";
  const puzzles = records.flatMap((record) => ("error" in record ? [] : [record]));
  const errors = records.flatMap((record) => ("error" in record ? [record.error.message] : []));
  return {
    puzzles: puzzles.slice(0, MOST_PUZZLES).map((record) => ({
      line: record.line,
      name: (record.meta?.title ?? record.meta?.name)?.trim().slice(0, 80) || undefined,
      position: positionOf(engine, record, sourceOf(record.line)),
    })),
    total: puzzles.length,
    errors: errors.slice(0, MOST_ERRORS),
    errorTotal: errors.length,
  };
}

const bytesOf = (file: File): Promise<ArrayBuffer> =>
  file.arrayBuffer().catch(() => {
    throw new NinefoldError("not-text", `${file.name} could not be opened; choose a file, not a folder`);
  });

export const countSolutions = (engine: Engine, { line }: { line: string }): 0 | 1 | 2 =>
  engine.solve(line).solutions;

export function level(
  engine: Engine,
  { line }: { line: string },
): { solutions: number; level: Level | undefined; withSymmetry: Level | undefined } {
  const rating = engine.rate(line, { scale: "level" });
  return { solutions: rating.solutions, level: rating.level, withSymmetry: rating.level_with_symmetry };
}

export function generate(engine: Engine, options: GenerateOptions): string {
  try {
    return engine.generate(options)[0]?.puzzle ?? "";
  } catch (error) {
    if (!(error instanceof NinefoldError) || error.kind !== "budget") throw error;
    throw new NinefoldError(
      "budget",
      "such puzzles are rare, and this search found none; try again, or practise the technique under Learn",
    );
  }
}
