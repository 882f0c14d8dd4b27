import { load } from "ninefold";
import { describe, expect, test } from "vitest";

import { judgeChain, offers } from "../../src/engine/expertise";
import { beginAtLink } from "../../src/engine/linked-step";
import { begin, finish } from "../../src/engine/solving";
import { cellsNamed } from "../../src/game/geometry";
import { positionFromQuery, withoutPunctuation } from "../../src/game/link";
import { candidatesAt, digitAt, digitsFromLine, freshPosition, isSolved } from "../../src/game/position";
import { choicesFrom } from "../../src/solve/choices";
import { stepFromQuery, stepLinkPath } from "../../src/solve/step-link";
import { stopsOf } from "../../src/solve/stops";
import { isUnfinished, Study } from "../../src/solve/study";
import { eurekaOf, nearestDigit, spotOf, withCandidate } from "../../src/solve/tools/drawn-chain";
import { cleared, written } from "../../src/solve/tools/editing";

const engine = await load();

const EASY = ".6.14..5.4.93......8........25..16..194.5.372..84..51........9......64.1.4..19.3.";
const FISH = ".6.1..54.2....3..1.51..9.....6..1..5.2.....3.5..8..4.....9..18.9..4....2.45..7.6.";
const CHAINS = "5.8.63....3.........7.25.8.3.1....4.7..2.6..9.2....1.5.8.57.4.........9....19.5.3";
const FORUM = "3.......8........628.....35.6.3...1.7.9.2....1....97.3..1.4..6....29.3.......7..9";
const KRAKEN = ".5..6.2..6....8......95.74...5....67..8...1..93....5...13.92......5....1..7.1..9.";
const NETS = "..34.6....5...9...6...2..1.2...7.1.........27.9......8..4..567.8...6...1...3.....";

const questionOf = (puzzle) => ({ position: freshPosition(digitsFromLine(puzzle)), marks: "auto" });
const requestOf = (puzzle) => ({ ...questionOf(puzzle), without: [], isShortest: false, chosen: [] });
const isAccepted = ({ steps }) => steps.length > 0 && steps.every(({ rejection }) => !rejection);
const techniquesOf = ({ record }) => record.steps.map(({ technique }) => technique);

describe("a solve", () => {
  test("of an ordinary puzzle is the engine's, with the same words and pictures", () => {
    const solve = begin(engine, requestOf(CHAINS));
    const record = engine.explain(CHAINS);
    expect(solve.record.steps).toEqual(record.steps);
    for (const step of [0, 7, 15, 30, record.steps.length - 1]) {
      expect(solve.steps[step].svg).toBe(engine.svg(record, { step }));
      expect(solve.steps[step].html).toBe(engine.html(record, { step }));
    }
    expect(isSolved(solve.positions.at(-1))).toBe(true);
  });

  test("of a hard puzzle comes in two parts, and the second changes nothing of the first", () => {
    const first = begin(engine, requestOf(NETS));
    expect([isUnfinished(first), isAccepted(first)]).toEqual([true, true]);
    const whole = finish(engine, { ...requestOf(NETS), kept: first.record });
    expect([whole.record.outcome, isAccepted(whole)]).toEqual(["solved", true]);
    expect(whole.steps.slice(0, first.steps.length)).toEqual(first.steps);
    expect(whole.runs.slice(0, first.runs.length)).toEqual(first.runs);
    expect(engine.post(whole.record)).toContain("[code]");
  });

  test("folds its runs of singles, unless it has nothing else", () => {
    const stops = stopsOf(begin(engine, requestOf(FISH)), () => true);
    const isSingle = (stop) => stop?.kind === "run" || stop?.step?.isSingle === true;
    expect(stops.some(({ kind }) => kind === "run")).toBe(true);
    expect(stops.filter((stop, place) => isSingle(stop) && isSingle(stops[place + 1]))).toEqual([]);
    expect(begin(engine, requestOf(EASY)).runs).toEqual([]);
  });
});

describe("a link to a step", () => {
  const { positions, steps } = begin(engine, requestOf(CHAINS));
  const position = positions[steps.findIndex(({ isSingle }) => !isSingle)];
  const offered = offers(engine, { position, without: [], sort: "simplest", wantsForcing: false }).record
    .steps;
  const follow = (step, from = position) => {
    const query = new URLSearchParams(withoutPunctuation(`${stepLinkPath(from, step)}.`).split("?")[1]);
    const linked = stepFromQuery(query);
    return beginAtLink(engine, { ...requestOf(CHAINS), position: positionFromQuery(query), linked });
  };

  test("opens at the very step on offer, whatever its technique", async () => {
    const lastOfEach = new Map(offered.map((step) => [step.technique, step]));
    expect(lastOfEach.size).toBeGreaterThan(4);
    for (const step of lastOfEach.values()) {
      const solve = await follow(step);
      expect([solve.steps[0].notation, isAccepted(solve)]).toEqual([step.notation, true]);
    }
  }, 60_000);

  test("brings back the reader's own chain, which is not on offer", async () => {
    const solve = begin(engine, requestOf(FORUM));
    const before = solve.positions[techniquesOf(solve).indexOf("w-wing")];
    const chain = "(1)r9c4 = r9c5 - (1=6)r3c5 - r3c6 = r8c6";
    const { raw } = (await judgeChain(engine, { position: before, chain })).step;
    const request = { position: before, without: [], sort: "simplest", wantsForcing: false };
    expect(offers(engine, request).record.steps.map(({ notation }) => notation)).not.toContain(raw.notation);
    const opened = await follow(raw, before);
    expect([opened.steps[0].notation, isAccepted(opened)]).toEqual([raw.notation, true]);
  });

  test("falls back on the technique and conclusions, and says if they lead to no step", async () => {
    const step = offered.find(({ technique }) => technique === "als-xz");
    for (const notation of [undefined, "no chain"])
      expect((await follow({ ...step, notation })).steps[0].conclusions).toEqual(step.conclusions);
    expect((await follow({ technique: "unheard-of", conclusions: ["r1c2=1"] })).caution).toContain(
      "not among",
    );
  });
});

describe("a study", () => {
  async function opened(puzzle) {
    const stages = [];
    const study = new Study(questionOf(puzzle), async (stage, request) => {
      stages.push(stage);
      return { begin, finish }[stage](engine, request);
    });
    const after = async (act) => {
      act();
      await expect.poll(() => study.progress.value.state).toBe("idle");
      return study.solve.value;
    };
    return { study, stages, after, solve: await after(() => study.resume([])) };
  }

  test("is not computed again on return, and keeps its place", async () => {
    const { study, stages, after } = await opened(FISH);
    study.goTo(9);
    study.pause();
    await after(() => study.resume([]));
    expect([stages, study.index.value]).toEqual([["begin"], 9]);
  });

  test("gets the engine's own solve in the end, if that was found at once but is slow to draw", async () => {
    const { stages, solve } = await opened(KRAKEN);
    expect([stages, solve.record.outcome]).toEqual([["begin", "finish"], "solved"]);
    expect(solve.record.steps).toEqual(engine.explain(KRAKEN).steps);
  });

  test("goes back to the first step whose technique is switched off, and on from where it stuck", async () => {
    const { study, after, solve } = await opened(FISH);
    const fish = techniquesOf(solve).indexOf("x-wing");
    const hard = engine
      .techniques()
      .flatMap(({ id, level }) => (["easy", "medium"].includes(level) ? [] : id));
    study.goTo(fish + 5);
    const stuck = await after(() => study.resume([...hard, "from-a-later-release"]));
    expect([stuck.record.outcome, study.index.value]).toEqual(["stuck", fish]);
    expect(techniquesOf(stuck)).not.toContain("x-wing");
    study.goTo(Infinity);
    const freed = await after(() => study.resume([]));
    expect([freed.record.outcome, isAccepted(freed)]).toEqual(["solved", true]);
    expect(study.index.value).toBe(stuck.steps.length);
  });

  test("keeps a chosen step when the solve is shortened", async () => {
    const { study, after, solve } = await opened(FISH);
    const index = techniquesOf(solve).indexOf("x-wing");
    const request = { position: solve.positions[index], without: [], sort: "simplest", wantsForcing: false };
    const step = offers(engine, request).record.steps.at(-1);
    await after(() => study.take(step, index));
    const short = await after(() => study.setShortest(true));
    expect([short.record.steps[index], short.chosen, isAccepted(short)]).toEqual([step, [index], true]);
    expect(short.record.proved_shortest).toBe(false);
    expect((await after(() => study.dropChosenSteps())).record.proved_shortest).toBe(true);
  });
});

describe("the tools", () => {
  const cell = (name) => cellsNamed(name)[0];
  const drawn = (...picks) =>
    picks.reduce((chain, [digit, name, joins]) => withCandidate(chain, cell(name), digit, joins), []);

  test("a drawn chain is written as the engine reads it", async () => {
    const { positions, record } = begin(engine, requestOf(FORUM));
    const position = positions[record.steps.findIndex(({ technique }) => technique === "w-wing")];
    const nodes = "6r8c6 6r3c6 6r3c5 1r3c5 1r9c5 1r9c4".split(" ").map((node) => [+node[0], node.slice(1)]);
    const verdict = await judgeChain(engine, { position, chain: eurekaOf(drawn(...nodes)) });
    expect(verdict.step.raw.conclusions).toEqual(["r9c4<>6"]);
    const early = await judgeChain(engine, { position: positions[0], chain: eurekaOf(drawn(...nodes)) });
    expect(early.text).toMatch(/^The chain is not valid.*\n.*Go on past those steps/);
    expect((await judgeChain(engine, { position, chain: "hello" })).isValid).toBe(false);
  });

  test("candidates are grouped, taken back and found by the pointer", () => {
    const grouped = [
      [5, "r8c1"],
      [5, "r8c3", true],
      [5, "r8c7"],
    ];
    expect(eurekaOf(drawn(...grouped))).toBe("(5)r8c1,r8c3 = (5)r8c7");
    expect(eurekaOf(drawn(...grouped, [5, "r8c7"], [5, "r8c3"]))).toBe("(5)r8c1");
    expect(nearestDigit(40, [1, 6, 7], spotOf(40, 9))).toBe(6);
  });

  test("an edit leaves every open cell a candidate", () => {
    const [position] = begin(engine, requestOf(FISH)).positions;
    const two = written(position, 0, 3, "candidate");
    expect([position, two].map((each) => candidatesAt(each, 0))).toEqual([0b11000100, 0b11000000]);
    expect(written(written(two, 0, 7, "candidate"), 0, 8, "candidate")).toMatch(/must keep one/);
    expect(written(position, 0, 6, "candidate")).toMatch(/rule out 6/);
    expect(candidatesAt(cleared(two, 1), 0)).toBe(0b11100000);
    expect(digitAt(written(position, 1, 7, "digit"), 1)).toBe(7);
  });

  test("stored choices are read, and damaged ones give the defaults", () => {
    const stored = '{"version":1,"without":["bug"],"folds_singles":false}';
    expect(choicesFrom(stored)).toEqual({ without: ["bug"], foldsSingles: false });
    for (const json of [undefined, "{", "null", "7", '{"version":1,"without":3}', stored.replace("1", "2")])
      expect(choicesFrom(json)).toEqual({ without: [], foldsSingles: true });
  });
});
