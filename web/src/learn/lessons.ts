import type { Step, Technique } from "ninefold";

export interface Lesson {
  readonly id: string;
  readonly name: string;
  /** The heading under which it is listed. */
  readonly group: string;
  readonly technique: string;
  readonly case?: number;
  readonly level: string | null;
  /** A line to list it by. */
  readonly summary?: string;
  readonly text: string;
}

export const FIRST_GROUP = "Start here";

/** In each case a digit is confined within the first house, and leaves the rest of the second. */
const LOCKED_CASES = [
  ["pointing", "box", "row"],
  ["pointing", "box", "column"],
  ["claiming", "row", "box"],
  ["claiming", "column", "box"],
] as const;

const FAMILY_NAMES: Readonly<Record<string, string>> = {
  singles: "Singles",
  "locked-candidates": "Locked Candidates",
  symmetry: "Symmetry",
  subsets: "Subsets",
  fish: "Fish",
  "single-digit": "Single-digit patterns",
  wings: "Wings",
  uniqueness: "Uniqueness",
  coloring: "Colouring",
  chains: "Chains",
  als: "Almost locked sets",
  forcing: "Forcing chains and nets",
};

export const familyName = (family: string): string => FAMILY_NAMES[family] ?? family;

export const lessonOf = (step: Pick<Step, "technique" | "case">): string =>
  step.case ? `locked-candidates-${step.case}` : step.technique;

function lockedLesson([technique, within, rest]: (typeof LOCKED_CASES)[number], index: number): Lesson {
  const number = index + 1;
  return {
    id: `locked-candidates-${number}`,
    name: `Locked Candidates: ${within} to ${rest}`,
    group: FIRST_GROUP,
    technique,
    case: number,
    level: "medium",
    summary: `Case ${number}: found in the ${within}, removed from the ${rest}.`,
    text:
      `A ${within} and a ${rest} that cross share three cells. If a digit can go nowhere else in the ${within}, it ` +
      `is locked in those cells. Whichever of them takes it, the ${rest} gets its digit there too, so every other ` +
      `cell of the ${rest} loses it.\nThis is case ${number} of four, also called ${technique}. To spot it, take a ` +
      `digit that has two or three places left in a ${within}, and see whether they all lie in one ${rest}.`,
  };
}

/** The four cases of Locked Candidates, Gurth's placement, and then the rest of the catalogue by family. */
export function lessonsFrom(catalogue: readonly Technique[]): Lesson[] {
  const lessons = catalogue
    .filter(({ family }) => family !== "locked-candidates")
    .map(({ id, name, family, level, lesson }): Lesson => {
      const common = { id, name, technique: id, level, text: lesson };
      return id === "gurth"
        ? {
            ...common,
            group: FIRST_GROUP,
            summary: "When the clues are symmetric, digits and all, so is the solution.",
          }
        : { ...common, group: familyName(family) };
    });
  const groups = new Set([FIRST_GROUP, ...lessons.map(({ group }) => group)]);
  const byGroup = [...groups].flatMap((name) => lessons.filter(({ group }) => group === name));
  return [...LOCKED_CASES.map(lockedLesson), ...byGroup];
}
