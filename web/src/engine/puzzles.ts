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

function withinBudget(engine: Engine, options: GenerateOptions): string | undefined {
  try {
    return engine.generate(options)[0]?.puzzle;
  } catch (error) {
    if (error instanceof NinefoldError && (error.kind === "budget" || options.needs)) return undefined;
    throw error;
  }
}

/**
 * Some techniques are hardly ever the hardest, since an easier one gets round them. For those the puzzle `isAvoidable`:
 * the basics stall, and the technique is one way to finish.
 */
export function generate(engine: Engine, options: GenerateOptions): { puzzle: string; isAvoidable: boolean } {
  const { hardest, ...rest } = options;
  const exact = withinBudget(engine, options);
  const puzzle = exact ?? (hardest && withinBudget(engine, { ...rest, needs: hardest }));
  if (puzzle) return { puzzle, isAvoidable: !exact };
  throw new NinefoldError(
    "budget",
    "such puzzles are rare, and this search found none; try again, or practise the technique under Learn",
  );
}
