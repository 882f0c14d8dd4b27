import { borrowedUtf8, contentOf, hasSteps, isObject, jsonOf, metaOf, plainJson } from "./arguments.js";
import type { Judgement, Quiz } from "./course.js";
import { NinefoldError } from "./error.js";
import type {
  AnalyzeOptions,
  CheckOptions,
  ConvertOptions,
  ExplainOptions,
  Format,
  GenerateOptions,
  HintOptions,
  Input,
  JudgeOptions,
  PracticeOptions,
  Puzzle,
  QuizOptions,
  RateOptions,
  ReadOptions,
  RecordWithSteps,
  SolveOptions,
  StepsOptions,
  SvgOptions,
  TextOptions,
} from "./options.js";
import type {
  Analysis,
  AvailableSteps,
  ChainVerdict,
  Converted,
  CourseLesson,
  Exercise,
  Explanation,
  Generated,
  Hint,
  LessonStage,
  Problem,
  Rating,
  Solved,
  Symmetries,
  Technique,
  Unreadable,
  Verdict,
  WorkedExample,
} from "./records.js";
import type { Terms } from "./terms.js";

/** What a WebAssembly module offers. It throws an error as a string of JSON. */
export interface Session {
  reply(command: string, options: string, input: Uint8Array, encoding?: string): string;
}

/** What was made, and an error if that is too little. */
interface Made<Item> {
  made: Item[];
  error: Problem | null;
}

/**
 * The engine, which `load` gives. Its methods return the command line's JSON records as plain objects, and
 * throw a `NinefoldError` for bad input. They block until they are done, so a page calls them in a Web Worker.
 */
export class Engine {
  readonly #session: Session;
  readonly #readsFiles: boolean;

  /** @internal */
  constructor(session: Session, readsFiles: boolean) {
    this.#session = session;
    this.#readsFiles = readsFiles;
  }

  /** Reads any number of puzzles. One that is unreadable gives a record with `error`, and does not throw. */
  read(input: Input, options?: ReadOptions): (Converted | Unreadable)[] {
    return this.#ask("read", input, { encoding: options?.encoding }) as (Converted | Unreadable)[];
  }

  /** Solves step by step, easiest technique first. */
  explain(puzzle: Puzzle, options?: ExplainOptions & ReadOptions): Explanation {
    return this.#ask("explain", puzzle, options) as Explanation;
  }

  /** Names the player's mistakes, or else gives the steps to the next digit, in stages. */
  hint(puzzle: Puzzle, options?: HintOptions & ReadOptions): Hint {
    return this.#ask("hint", puzzle, options) as Hint;
  }

  /** Lists the steps that the position offers as it stands. */
  steps(puzzle: Puzzle, options?: StepsOptions & ReadOptions): AvailableSteps {
    return this.#ask("steps", puzzle, options) as AvailableSteps;
  }

  /** Judges a chain in Eureka notation. One that fails is an answer, but text that is no chain throws. */
  check(puzzle: Puzzle, chain: string, options?: CheckOptions & ReadOptions): ChainVerdict {
    return this.#ask("check", puzzle, { ...options, chain }) as ChainVerdict;
  }

  /** Finds up to two solutions by brute force. With `count`, it counts them all. */
  solve(puzzle: Puzzle, options?: SolveOptions & ReadOptions): Solved {
    const known = options && { count: options.count, limit: options.limit, encoding: options.encoding };
    return this.#ask("solve", puzzle, known) as Solved;
  }

  /** Finds the spare clues, the backdoors and the depth of trial and error, or only the `facts` named. */
  analyze(puzzle: Puzzle, options?: AnalyzeOptions & ReadOptions): Analysis {
    return this.#ask("analyze", puzzle, options) as Analysis;
  }

  /** Rates on Sudoku Explainer's scale and by level. */
  rate(puzzle: Puzzle, options?: RateOptions & ReadOptions): Rating {
    return this.#ask("rate", puzzle, options) as Rating;
  }

  /** Finds every symmetry of the filled cells, plain or disguised. */
  symmetry(puzzle: Puzzle, options?: ReadOptions): Symmetries {
    return this.#ask("symmetry", puzzle, { encoding: options?.encoding }) as Symmetries;
  }

  /** Hands a record, or its JSON, to the independent checker. A rejection is an answer, and does not throw. */
  verify(record: RecordWithSteps | string): Verdict {
    const { line, ...verdict } = this.#ask("verify", jsonOf(record)) as Verdict;
    const meta = metaOf(record);
    return { line, ...(meta && { meta: { ...meta } }), ...verdict };
  }

  /** The record's `puzzle` is the least equivalent line, which equivalent puzzles and no others share. */
  canonical(puzzle: Puzzle, options?: ReadOptions): Converted {
    return this.#ask("canonical", puzzle, { encoding: options?.encoding }) as Converted;
  }

  /** Writes a puzzle in a format. The record has its `text`, and lists in `lost` what the format cannot hold. */
  convert(
    puzzle: Puzzle,
    to: Format,
    options?: Omit<ConvertOptions, "to"> & ReadOptions,
  ): Converted & Required<Pick<Converted, "text" | "lost">> {
    if (typeof to !== "string") {
      throw new NinefoldError(
        "usage",
        'name a format, as in convert(puzzle, "grid"); read(input) only reads',
      );
    }
    const { shuffle, encoding } = options ?? {};
    return this.#ask("convert", puzzle, { to, shuffle, encoding }) as Required<Converted>;
  }

  /** Makes puzzles with one solution. If the budget runs out first, the error has those made so far. */
  generate(options?: GenerateOptions): Generated[] {
    const { made, error } = this.#make("generate", "", options) as Made<Generated>;
    if (error) throw new NinefoldError(error.kind, error.message, made);
    return made;
  }

  /**
   * Deals positions of unrelated puzzles, in which a technique or family is the move to find. If the budget runs out
   * first, the error has those found so far as `exercises`.
   */
  practice(technique: string, options?: PracticeOptions): Exercise[] {
    if (typeof technique !== "string") {
      throw new NinefoldError("usage", 'name a technique or family, as in practice("x-wing")');
    }
    const { made, error } = this.#make("practice", technique, options) as Made<Exercise>;
    if (error) throw new NinefoldError(error.kind, error.message, [], made);
    return made;
  }

  /** The catalogue, easiest technique first. */
  techniques(): Technique[] {
    return this.#ask("techniques", "") as Technique[];
  }

  /** The families, levels, cases of Locked Candidates and classes of symmetry, for menus and lessons. */
  terms(): Terms {
    return this.#ask("terms", "") as Terms;
  }

  /** One technique's entry, with a worked example and the `stages` of its lessons. */
  lesson(id: string): Technique & { example: WorkedExample } {
    return this.#ask("lesson", id) as Technique & { example: WorkedExample };
  }

  /** The lessons of the course, in the order in which to take them. `ninefold/lite` has no course. */
  course(): CourseLesson[] {
    return this.#ask("course", "") as CourseLesson[];
  }

  /** One lesson of the course, in stages that each have a picture. */
  courseLesson(id: string): CourseLesson & { stages: LessonStage[] } {
    return this.#ask("course lesson", id) as CourseLesson & { stages: LessonStage[] };
  }

  /** Sets the task of finding a lesson's move in a position, such as the `text` of what `practice` deals. */
  quiz(puzzle: Puzzle, options: QuizOptions & ReadOptions): Quiz {
    return this.#ask("quiz", puzzle, options) as Quiz;
  }

  /** Judges a learner's answer to that task: first the pattern alone, and then with a conclusion. */
  judge(puzzle: Puzzle, options: JudgeOptions & ReadOptions): Judgement {
    return this.#ask("judge", puzzle, options) as Judgement;
  }

  /** Draws a puzzle, or one step of a record or of its JSON, as SVG. */
  svg(subject: RecordWithSteps | Puzzle, options?: SvgOptions & ReadOptions): string {
    return hasSteps(subject)
      ? this.#reply("svg", jsonOf(subject), options)
      : this.#reply("puzzle svg", subject, options);
  }

  /** A step's text as HTML. What names a cell, house or digit has `data-cell`, `data-house` or `data-digit`. */
  html(record: RecordWithSteps | string, options: TextOptions): string {
    if (!isObject(options) || typeof options.step !== "number") {
      throw new NinefoldError("usage", "give a step's index, as in html(record, { step: 0 })");
    }
    return this.#reply("html", jsonOf(record), options);
  }

  /** A self-contained HTML document with every step's words and picture. */
  page(record: RecordWithSteps | string): string {
    return this.#reply("page", jsonOf(record));
  }

  /** Text to paste on a forum: the grid after basics, and a line of notation for each harder step. */
  post(record: Explanation | Hint | string): string {
    return this.#reply("post", jsonOf(record));
  }

  #make(command: string, input: string, options: GenerateOptions | PracticeOptions | undefined): unknown {
    const given: unknown = options ?? {};
    if (!isObject(given))
      throw new NinefoldError("usage", "the options must be an object, such as { count: 3 }");
    // As on the command line, a new seed is short enough to type.
    const seed = options?.seed ?? Math.floor(Math.random() * 1e12);
    return this.#ask(command, input, { ...options, seed });
  }

  #ask(command: string, input: Puzzle, options?: object): unknown {
    return JSON.parse(this.#reply(command, input, options));
  }

  #reply(command: string, input: Puzzle, options?: object): string {
    const content = contentOf(input);
    const isText = typeof content === "string";
    if (!isText && !this.#readsFiles) {
      throw new NinefoldError(
        "usage",
        'ninefold/lite takes text; to read the bytes of a file, import "ninefold"',
      );
    }
    const { json, encoding } = this.#forModule(options);
    try {
      // Text reaches the module as UTF-8, whatever `encoding` says.
      return isText
        ? this.#session.reply(command, json, borrowedUtf8(content))
        : this.#session.reply(command, json, content, encoding);
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
      const { kind, message } = JSON.parse(thrown) as Problem;
      throw new NinefoldError(kind, message);
    }
  }

  /** The module takes `encoding` apart from the other options, and `givens` as text. */
  #forModule(options: object | undefined): { json: string; encoding?: string | undefined } {
    if (!isObject(options)) return { json: plainJson(options) };
    const { givens, encoding: name, ...others } = options;
    const encoding = name ?? undefined;
    if (encoding !== undefined && typeof encoding !== "string") {
      throw new NinefoldError("usage", 'encoding must be a name, such as "windows-1250"');
    }
    const text = typeof givens === "object" && givens !== null ? this.#givensText(givens, encoding) : givens;
    return { json: plainJson({ ...others, givens: text }), encoding };
  }

  #givensText(givens: object, encoding: string | undefined): string {
    const content = contentOf(givens);
    if (typeof content === "string") return content;
    const lines = this.read(content, { encoding }).map((record) => {
      if (!("error" in record)) return record.givens ?? record.puzzle;
      throw new NinefoldError("usage", `the givens cannot be read: ${record.error.message}`);
    });
    return JSON.stringify(lines);
  }
}
