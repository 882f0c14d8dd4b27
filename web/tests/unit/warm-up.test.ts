import { load } from "ninefold/lite";
import { expect, test, vi } from "vitest";

import { warmUp } from "../../src/engine/warm-up";

test("the warm-up reaches a hint, a solve, the checker and the drawing, with the lite engine alone", async () => {
  const engine = await load();
  const spies = ["hint", "explain", "verify", "svg"].map((job) => vi.spyOn(engine, job as "hint"));
  warmUp(engine);
  for (const spy of spies) expect(spy).toHaveReturned();
});
