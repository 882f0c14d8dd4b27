import { NinefoldError } from "ninefold";

import type { Stock } from "../learn/stock";
import { ADVICE_WHEN_OFFLINE } from "./opening";

const ADDRESSES = import.meta.glob<string>("../learn/positions/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** A lesson's positions and puzzle. They are fetched only when that lesson is open. */
export async function stock(_: unknown, lesson: string): Promise<Stock> {
  const address = ADDRESSES[`../learn/positions/${lesson}.json`];
  if (!address) throw new NinefoldError("usage", "this lesson has no positions yet");
  try {
    return (await (await fetch(address)).json()) as Stock;
  } catch {
    throw new NinefoldError("usage", `the lesson's positions could not be loaded; ${ADVICE_WHEN_OFFLINE}`);
  }
}
