import type { Step } from "ninefold";
import { useMemo, useState } from "preact/hooks";

import type { Exercise } from "../engine/learning";
import type { ShownStep } from "../engine/reasoning";
import { type Job, useJob } from "../engine/use-job";
import { cellName, CELLS, hasDigit } from "../game/geometry";
import { candidatesAt, digitAt, moveFromLiteral } from "../game/position";
import type { Tone } from "../ui/Callout";
import { judge } from "./judge";
import type { Lesson } from "./lessons";
import { countFound, foundCount } from "./progress";

/** What the player has done with one position. */
interface Attempt {
  readonly exercise?: Exercise | undefined;
  readonly selected?: number;
  readonly places?: boolean;
  readonly reply?: { readonly tone: Tone; readonly text: string };
  /** The step that the player has found, or has asked to see. */
  readonly answer?: Step;
}

export interface Practice {
  readonly job: Job<Exercise>;
  readonly round: number;
  readonly selected: number;
  /** Whether a digit is to be placed, and not removed. */
  readonly places: boolean;
  readonly reply: Attempt["reply"];
  readonly isOver: boolean;
  readonly answer: Job<ShownStep>;
  readonly select: (cell: number) => void;
  readonly setPlaces: (places: boolean) => void;
  readonly tryDigit: (digit: number) => void;
  readonly nudge: () => void;
  readonly giveUp: () => void;
  readonly goOn: () => void;
}

const TONES = { found: "good", beside: "info", wrong: "problem" } as const;

export function usePractice(lesson: Lesson, isWanted: boolean): Practice {
  const [round, setRound] = useState(() => foundCount(lesson.id));
  const job = useJob(
    "exercise",
    useMemo(() => (isWanted ? { lesson, round } : undefined), [lesson, round, isWanted]),
  );
  const exercise = job.output;
  const [stored, setStored] = useState<Attempt>({});
  const attempt: Attempt = stored.exercise === exercise ? stored : {};
  const change = (changes: Partial<Attempt>): void => setStored({ ...attempt, exercise, ...changes });
  const answer = useJob(
    "show",
    useMemo(
      () => exercise && attempt.answer && { ...exercise.record, steps: [attempt.answer] },
      [attempt.answer],
    ),
  );

  const selected =
    attempt.selected ?? CELLS.find((cell) => exercise && !digitAt(exercise.position, cell)) ?? 0;
  const intended = exercise?.intended.conclusions.map(moveFromLiteral)[0];
  const places = attempt.places ?? intended?.places ?? false;

  const tryDigit = (digit: number): void => {
    if (!exercise || attempt.answer) return;
    const { position, record, solution } = exercise;
    if (!hasDigit(candidatesAt(position, selected), digit)) {
      const why = digitAt(position, selected) ? "is filled" : `has no candidate ${digit}`;
      return change({
        reply: {
          tone: "info",
          text: `${cellName(selected)} ${why}. Choose a cell, then one of its candidates.`,
        },
      });
    }
    const judgement = judge(lesson, record.steps, solution, { cell: selected, digit, places });
    const reply = { tone: TONES[judgement.verdict], text: judgement.text };
    if (judgement.verdict !== "found") return change({ reply });
    countFound(lesson.id);
    change({ reply, answer: judgement.step });
  };

  return {
    job,
    round,
    selected,
    places,
    reply: attempt.reply,
    isOver: attempt.answer !== undefined,
    answer,
    select: (cell) => change({ selected: cell }),
    setPlaces: (isPlacing) => change({ places: isPlacing }),
    tryDigit,
    nudge: () => exercise && change({ reply: { tone: "info", text: nudgeFor(exercise.intended) } }),
    giveUp: () =>
      exercise && change({ reply: { tone: "info", text: "Here it is." }, answer: exercise.intended }),
    goOn: () => setRound(round + 1),
  };
}

const HOUSE_NOUNS: Readonly<Record<string, string>> = { r: "row", c: "column", b: "box" };

/** Names the digit and a house of the pattern, or else the row of the conclusion. */
function nudgeFor({ conclusions, picture }: Step): string {
  const [literal = ""] = conclusions;
  const { digit, places } = moveFromLiteral(literal);
  const base = picture.houses.find(({ role }) => role === "base")?.house;
  const [letter = "", number = ""] = base ?? literal;
  const house = `${HOUSE_NOUNS[letter] ?? ""} ${number}`;
  if (!base) return `The move is in ${house}${places ? "" : `, and concerns the digit ${digit}`}.`;
  return places ? `Look at ${house}.` : `Start from ${house}. The digit to remove is ${digit}.`;
}
