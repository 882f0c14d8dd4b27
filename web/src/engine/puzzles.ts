import { type Engine, type GenerateOptions, type Level, NinefoldError, type Technique } from "ninefold";

export const countSolutions = (engine: Engine, { line }: { line: string }): 0 | 1 | 2 =>
  engine.solve(line).solutions;

export function level(
  engine: Engine,
  { line }: { line: string },
): { solutions: number; level: Level | undefined; withSymmetry: Level | undefined } {
  const rating = engine.rate(line, { scale: "level" });
  return { solutions: rating.solutions, level: rating.level, withSymmetry: rating.level_with_symmetry };
}

/** The techniques that a puzzle can be made for. Asked for no puzzles, the generator only says whether it refuses. */
export function techniquesToGenerate(engine: Engine): Technique[] {
  return engine.techniques().filter(({ id }) => {
    try {
      engine.generate({ hardest: id, count: 0 });
      return true;
    } catch (error) {
      if (error instanceof NinefoldError) return false;
      throw error;
    }
  });
}

/** The work of the first search for a technique, and of the last resort. */
const BUDGETS = { first: 20_000_000, last: 1_000_000_000 };

function withinBudget(engine: Engine, options: GenerateOptions): string | undefined {
  try {
    return engine.generate(options)[0]?.puzzle;
  } catch (error) {
    // Not every technique that can be the hardest can be asked for as needed.
    if (error instanceof NinefoldError && (error.kind === "budget" || options.needs)) return undefined;
    throw error;
  }
}

/** A budget takes far longer on one device than on another, so ever larger ones are tried until the time is up. */
function withinTime(engine: Engine, hardest: string, seed: number, seconds: number): string | undefined {
  const end = performance.now() + 1000 * seconds;
  for (let round = 0; ; round++) {
    const puzzle = withinBudget(engine, { hardest, seed: seed + round, budget: BUDGETS.first * (round + 1) });
    if (puzzle || performance.now() >= end) return puzzle;
  }
}

export type Recipe = { readonly level: Level } | { readonly hardest: string; readonly seconds: number };

/**
 * Some techniques are hardly ever the hardest, since an easier one gets round them. If no such puzzle turns up in time,
 * the one that is made `isAvoidable`: the basics stall, and the technique is one way to finish.
 */
export function generate(
  engine: Engine,
  { seed, ...recipe }: Recipe & { seed: number },
): { puzzle: string; isAvoidable: boolean } {
  const exact =
    "level" in recipe
      ? withinBudget(engine, { level: recipe.level, symmetry: "rotate180", seed })
      : withinTime(engine, recipe.hardest, seed, recipe.seconds);
  const puzzle =
    exact ??
    ("hardest" in recipe && withinBudget(engine, { needs: recipe.hardest, seed, budget: BUDGETS.last }));
  if (puzzle) return { puzzle, isAvoidable: !exact };
  throw new NinefoldError(
    "budget",
    "such puzzles are rare, and this search found none; try again, or practise the technique under Learn",
  );
}
