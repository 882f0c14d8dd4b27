// What is the package's own. That its records are the command line's is tested in python/tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

import { load, NinefoldError } from "ninefold";
import { load as loadLite } from "ninefold/lite";

const GURTH = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";
const SOLUTION = "937658214152934876486127593219375648864291735573846921698412357345769182721583469";
const WRONG_ENTRY = `:0000:x:${GURTH.slice(0, 40)}+1${GURTH.slice(41)}::::`;

const engine = await load();
const file = (path) => readFileSync(new URL(path, import.meta.url));
const runModule = (source) =>
  execFileSync(process.execPath, ["--input-type=module"], {
    input: source,
    cwd: new URL("..", import.meta.url),
  }).toString();

function assertRefused(call, kind, words) {
  assert.throws(
    call,
    (error) => error instanceof NinefoldError && error.kind === kind && words.test(error.message),
  );
}

test("a puzzle comes in many forms", () => {
  const cells = [...GURTH.replaceAll(".", "0")].map(Number);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  const bytes = new TextEncoder().encode(GURTH);
  const utf16 = Buffer.from(`\ufeff${GURTH}`, "utf16le");
  for (const form of [bytes, bytes.buffer, utf16, cells, rows, { puzzle: GURTH }, engine.explain(GURTH)]) {
    assert.equal(engine.solve(form).solution, SOLUTION);
  }
});

test("a solve can be the shortest, and steps can be sorted by progress", () => {
  const puzzle = "4..3.5.2..3.....8.1.2..7.......186.2......5..3.6.72...7............3..67.84.....9";
  const short = engine.explain(puzzle, { shortest: true });
  assert.equal(short.proved_shortest, true);
  assert.equal(engine.verify(short).valid, true);
  assert.equal(engine.explain(puzzle).proved_shortest, undefined);
  assert.equal(engine.steps(GURTH, { only: "gurth,chains", sort: "progress" }).steps[0].finishes, "singles");
});

test("bytes are decoded by their mark, by the encoding that is named, or by a guess", () => {
  const line = (...name) => Buffer.concat([Buffer.from(`${GURTH} `), Buffer.from(name)]);
  assert.equal(engine.solve(line(0x5a, 0x6f, 0xeb, 0x92, 0x73)).meta.name, "Zoë’s");
  assert.equal(engine.solve(line(0xd1, 0xf3, 0xe4, 0xee, 0xea, 0xf3)).meta.name, "Судоку");
  assert.equal(engine.solve(line(0xa3, 0xf3, 0x64, 0x9f), { encoding: "cp1250" }).meta.name, "Łódź");
  assert.equal(engine.solve(`${GURTH} Łódź`, { encoding: "cp1250" }).meta.name, "Łódź");
  const [stray, kept] = engine.read(line(0x5a, 0x6f, 0xc3, 0xab, 0x20, 0xff));
  assert.deepEqual([stray.error.kind, kept.meta.name], ["not-text", "Zoë \ufffd"]);
  assertRefused(() => engine.read(line(), { encoding: "ansi" }), "usage", /no encoding "ansi"/);
  assertRefused(() => engine.read(line(), { encoding: 1250 }), "usage", /must be a name/);
});

test("the lite engine answers text as the full one does, and refuses a file", async () => {
  const lite = await loadLite();
  assert.notEqual(lite, engine);
  for (const puzzle of [
    `${GURTH} Судоку`,
    WRONG_ENTRY,
    Uint8Array.from(GURTH, (cell) => Number(cell) || 0),
  ]) {
    for (const command of ["read", "hint", "explain", "rate", "svg"]) {
      assert.deepEqual(lite[command](puzzle), engine[command](puzzle));
    }
  }
  for (const job of [
    () => lite.analyze(GURTH),
    () => lite.check(GURTH, { chain: "(1=9)r1c1" }),
    () => lite.post(lite.hint(GURTH)),
    () => lite.convert(GURTH, "grid"),
    () => lite.page(lite.hint(GURTH)),
    () => lite.practice("x-wing"),
  ]) {
    assertRefused(job, "usage", /does without.*import "ninefold"/);
  }
  assertRefused(() => lite.solve(Buffer.from(GURTH)), "usage", /takes text.*import "ninefold"/);
});

test("with known givens, an entry that clashes is a mistake", () => {
  const clash = `3${GURTH.slice(1)}`;
  const cells = [...GURTH].map((cell) => Number(cell) || 0);
  const forms = [GURTH, cells, Uint8Array.from(cells), engine.read(WRONG_ENTRY)[0], Buffer.from(WRONG_ENTRY)];
  for (const [position, options] of [
    ...forms.map((givens) => [clash, { givens }]),
    [clash, { givens: Buffer.from(GURTH, "utf16le"), encoding: "utf-16le" }],
    [`:0000:x:+${clash}::::`],
    [{ puzzle: clash, givens: GURTH }],
  ]) {
    const named = engine.hint(position, options).mistakes.map(({ kind, cell }) => [kind, cell]);
    assert.deepEqual(named, [["wrong-entry", "r1c1"]]);
  }
  assertRefused(() => engine.hint(clash), "duplicate", /your own entry.*`givens`/);
});

test("givens that are unreadable or of another puzzle are refused", () => {
  assertRefused(() => engine.steps(`.1${GURTH.slice(2)}`, { givens: GURTH }), "syntax", /r1c2/);
  for (const form of [String, Buffer.from]) {
    const explain = (text) => () => engine.explain(GURTH, { givens: form(text) });
    assertRefused(explain(GURTH.slice(1)), "usage", /givens cannot be read.*found 80 cells/);
    assertRefused(explain(`${GURTH}\n${GURTH}`), "usage", /givens cannot be read.*second puzzle/);
  }
});

test("partial notes are no mistake unless they are called complete, also in a record that was read", () => {
  const noted = { puzzle: GURTH, givens: GURTH, candidates: "1........" + "123456789".repeat(80) };
  const [record] = engine.read(noted);
  assert.ok(record.unnoted.includes("r5c5") && !record.unnoted.includes("r1c1"));
  for (const position of [noted, record]) {
    const hint = engine.hint(position);
    assert.deepEqual([hint.marks, hint.mistakes, hint.meta], ["partial", [], undefined]);
    assert.match(hint.marks_note, /partial notes/);
    assert.equal(engine.hint(position, { marks: "complete" }).mistakes[0].kind, "missing-candidate");
    assert.equal(engine.explain(position, { marks: "partial" }).outcome, "solved");
  }
});

test("a hint goes to the cell that is asked for", () => {
  assert.deepEqual(engine.hint(GURTH, { cell: "r1c1" }).steps.at(-1).conclusions, ["r1c1=9"]);
  assert.equal(engine.hint(GURTH, { cell: "r1c2" }).cause, "cell-filled");
  assertRefused(() => engine.hint(GURTH, { cell: "r0c1" }), "usage", /r0c1/);
});

test("a record that was read keeps entries apart from givens", () => {
  assert.deepEqual(engine.hint(engine.read(WRONG_ENTRY)[0]), engine.hint(WRONG_ENTRY));
});

test("explain and hint reveal the right digit only when asked", () => {
  for (const command of ["explain", "hint"]) {
    const digit = (options) => engine[command](WRONG_ENTRY, options).mistakes[0].digit;
    assert.deepEqual([digit(), digit({ reveal: true })], [undefined, 9]);
  }
});

test("bad input throws an error with a kind, and leaves the engine fit", () => {
  assertRefused(() => engine.explain(GURTH.slice(1)), "cell-count", /found 80 cells/);
  assertRefused(() => engine.solve(`${GURTH}\n${GURTH}`), "syntax", /second puzzle/);
  assertRefused(() => engine.solve(undefined), "usage", /give text/);
  assertRefused(() => engine.explain(GURTH, { keepAllSteps: true }), "usage", /no option .* keep_all_steps/);
  assertRefused(() => engine.rate(GURTH, { budget: NaN }), "usage", /budget must be/);
  assertRefused(() => engine.rate(GURTH, "se"), "usage", /must be an object/);
  assertRefused(() => engine.svg(engine.hint(GURTH), { step: 9 }), "usage", /no step 9/);
  assertRefused(() => engine.svg(GURTH, { highlight: ["r0"] }), "usage", /cells and houses/);
  assertRefused(() => engine.page({ steps: [] }), "syntax", /cannot draw/);
  assert.equal(engine.solve(GURTH).solution, SOLUTION);
});

test("long text is read to its end, and leaves nothing behind for the next call", () => {
  for (const count of [2500, 2700, 6000]) {
    const records = engine.read(`${GURTH} # 数独のパズル\n`.repeat(count));
    assert.equal(records.filter((record) => record.puzzle === GURTH).length, count);
    assert.equal(engine.read(GURTH).length, 1);
  }
});

test("typed arrays hold cells", () => {
  const cells = [...GURTH.replaceAll(".", "0")].map(Number);
  for (const Type of [Int32Array, Uint8Array, Float64Array]) {
    const rows = Array.from({ length: 9 }, (_, row) => Type.from(cells.slice(9 * row, 9 * row + 9)));
    for (const form of [Type.from(cells), rows]) assert.equal(engine.solve(form).solution, SOLUTION);
  }
  assertRefused(() => engine.solve(Float64Array.from(cells).fill(NaN, 0, 1)), "syntax", /r1c1/);
});

test("a record stands for its puzzle, or is refused", () => {
  const wrongMarks = `:0000:x:${GURTH}:911::`;
  for (const command of ["solve", "rate", "symmetry"]) {
    assertRefused(() => engine.solve(engine[command](wrongMarks)), "usage", /original .*\.puzzle/);
  }
  for (const puzzle of [GURTH, `${GURTH} Monday`, WRONG_ENTRY, wrongMarks]) {
    assert.deepEqual(engine.read(engine.explain(puzzle)), engine.read(puzzle));
  }
  assert.equal(engine.rate(engine.generate({ seed: 1 })[0]).meta, undefined);
});

test("a missing or misplaced argument is refused", () => {
  const record = engine.hint(GURTH);
  for (const options of [3, "hard", [3]]) assertRefused(() => engine.generate(options), "usage", /count: 3/);
  for (const options of [undefined, {}, { step: "start" }]) {
    assertRefused(() => engine.html(record, options), "usage", /step's index/);
  }
  assertRefused(() => engine.convert(GURTH), "usage", /name a format/);
});

test("a record's JSON does as well as the record", () => {
  const record = engine.explain(`${GURTH} Monday`);
  assert.equal(engine.svg(JSON.stringify(record), { step: 1 }), engine.svg(record, { step: 1 }));
  for (const form of [record, JSON.stringify(record)])
    assert.deepEqual(engine.verify(form).meta, { name: "Monday" });
});

test("a generated puzzle tells the seed that repeats it", () => {
  const made = engine.generate({ count: 2 });
  assert.deepEqual(engine.generate({ count: 2, seed: BigInt(made[0].seed) }), made);
  assert.notDeepEqual(engine.generate({ count: 2 }), made);
});

test("a stored record can be verified and drawn", () => {
  const record = JSON.parse(JSON.stringify(engine.explain(GURTH)));
  assert.equal(engine.verify(record).valid, true);
  const pictures = ["start", ...record.steps.keys(), "end"].map((step) => engine.svg(record, { step }));
  assert.equal(new Set(pictures).size, record.steps.length + 2);
  assert.equal(pictures[0], engine.svg(GURTH));
  for (const option of ["conclusion", "candidates", "legend"]) {
    assert.notEqual(engine.svg(record, { step: 0, [option]: false }), pictures[1]);
  }
  assert.match(engine.svg(GURTH, { highlight: ["r4c5", "b9"] }), /Highlighted: box 9, r4c5/);
  assert.match(engine.html(record, { step: 0 }), /Place .*data-cell="r5c5"/);
  assert.doesNotMatch(engine.html(record, { step: 0, conclusion: false }), /Place /);
  assert.match(engine.page(record), /^<!doctype html>/i);
});

test("the terms are those that the records use", () => {
  const { families, levels, locked_cases, symmetry_classes } = engine.terms();
  const used = (field) => [...new Set(engine.techniques().flatMap((technique) => technique[field] ?? []))];
  const ids = (terms) => terms.map(({ id }) => id);
  assert.deepEqual(ids(families), used("family"));
  assert.deepEqual(ids(levels), used("level"));
  assert.ok(ids(symmetry_classes).includes(engine.symmetry(GURTH).maps[0].class));
  const [step] = engine.lesson("claiming").example.steps;
  const { technique, base, cover } = locked_cases.find((each) => each.case === step.case);
  assert.equal(technique, "claiming");
  assert.match(step.title, new RegExp(`${base} to ${cover}`));
});

test("the deepest searches fit the stack of a worker", async () => {
  const hard = file("../../crates/ninefold/tests/data/hard.txt").toString().trim().split("\n").at(-1);
  const source = `import(${JSON.stringify(import.meta.resolve("ninefold"))}).then(async ({ load }) => {
    const engine = await load();
    const verdicts = ["default", "se"].map((profile) => engine.verify(engine.explain("${hard}", { profile })));
    verdicts.push(...engine.techniques().map(({ id }) => engine.verify(engine.lesson(id).example)));
    require("node:worker_threads").parentPort.postMessage(verdicts.filter(({ valid }) => !valid));
  })`;
  assert.deepEqual(await once(new Worker(source, { eval: true }), "message"), [[]]);
});

test("the browser's entry point takes the module's bytes, also after a failed load", () => {
  const printed = runModule(`
    import { readFileSync } from "node:fs";
    import { load } from "./dist/index.js";
    await load(new Uint8Array(3)).catch(() => console.log("failed"));
    console.log((await load(readFileSync("wasm/ninefold_bg.wasm"))).solve("${GURTH}").solution);`);
  assert.equal(printed, `failed\n${SOLUTION}\n`);
});

test("the lite module leaves room for a page in a download of 1 MB", () => {
  assert.ok(gzipSync(file("../wasm/lite_bg.wasm")).length < 870_000);
});

test("the examples in the docs run", () => {
  for (const page of ["../README.md", "../../docs/javascript.md"]) {
    const examples = [
      ...file(page)
        .toString()
        .matchAll(/```js\n(.*?)```/gs),
    ].map(([, code]) => code);
    assert.match(
      runModule(examples.filter((code) => !/Worker|postMessage/.test(code)).join("")),
      /Place 9 in r5c5/,
    );
  }
});

test("a posted chain is judged valid on the posted grid", () => {
  const puzzle = "3.......8........628.....35.6.3...1.7.9.2....1....97.3..1.4..6....29.3.......7..9";
  const post = engine.post(engine.explain(puzzle));
  const line = post.split("\n").find((text) => text.includes("=>"));
  const verdict = engine.check(post, line);
  assert.equal(verdict.valid, true);
  assert.equal(engine.verify(verdict).valid, true);
  assert.equal(engine.check(puzzle, line).valid, false);
  assertRefused(() => engine.check(puzzle, "(6)r8x6"), "usage", /character 1/);
  assertRefused(() => engine.post(verdict), "syntax", /explain or hint/);
});

test("a net is drawn at each of its lines", () => {
  const { example } = engine.lesson("nested-net");
  const inner = example.steps[0].net[0].lines.find((line) => line.supposes);
  assert.ok(engine.svg(example, { step: 0, line: inner.number }).includes(`[${inner.number}] ${inner.text}`));
  assertRefused(() => engine.svg(example, { step: 0, line: 1000 }), "usage", /no line 1000/);
});
