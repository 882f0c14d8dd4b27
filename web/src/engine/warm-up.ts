import type { Engine } from "ninefold";

import { digitsFromLine, freshPosition, type Position } from "../game/position";
import { hint } from "./reasoning";
import { begin } from "./solving";

function puzzleThatNeeds(engine: Engine, technique: string): Position {
  const { example } = engine.lesson(technique);
  return freshPosition(digitsFromLine(example.puzzle));
}

/**
 * Runs a hint and the start of a hard solve, and throws them away. Chromium compiles each function of the engine when it
 * is first called, which is most of a first job's time, and the page's two workers share what has been compiled.
 */
export function warmUp(engine: Engine): null {
  hint(engine, { position: puzzleThatNeeds(engine, "aic"), marks: "auto" });
  const position = puzzleThatNeeds(engine, "nested-net");
  begin(engine, { position, marks: "auto", without: [], isShortest: false, chosen: [] });
  return null;
}
