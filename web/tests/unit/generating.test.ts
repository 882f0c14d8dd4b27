import { load } from "ninefold";
import { expect, test } from "vitest";

import { generate, techniquesToGenerate } from "../../src/engine/puzzles";

const engine = await load();

test("the page offers each technique that the generator does not refuse", () => {
  const offered = techniquesToGenerate(engine).map(({ id }) => id);
  const others = engine.techniques().filter(({ id }) => !offered.includes(id));
  expect(others.map(({ id }) => id)).toEqual(["gurth-mirror"]);
});

test("a technique that is hardly ever the hardest gets a puzzle that offers it", () => {
  expect(generate(engine, { hardest: "pointing", seconds: 0, seed: 1 }).isAvoidable).toBe(false);
  const { puzzle, isAvoidable } = generate(engine, { hardest: "bivalue-oddagon", seconds: 0, seed: 1 });
  expect(isAvoidable).toBe(true);
  const only = ["singles", "locked-candidates", "subsets", "bivalue-oddagon"];
  expect(engine.explain(puzzle, { only }).steps.map(({ technique }) => technique)).toContain(
    "bivalue-oddagon",
  );
});
