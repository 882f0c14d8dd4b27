/** A puzzle that is being typed in, cell after cell. Nothing changes a draft; a key makes a new one. */

import { at, digitsFromLine, isSame, lineFromDigits, NOTHING, type PerCell, replaced } from "./position";

const LAST_CELL = 80;

/** How many changes can be undone: enough to type a whole grid over another, and still get the first back. */
const UNDO_LIMIT = 200;

interface Sheet {
  readonly clues: PerCell;
  readonly cursor: number;
}

export interface Draft extends Sheet {
  /** The cell that the last key wrote, until the user goes elsewhere. The cursor has moved on from it, if it could. */
  readonly typed: number | undefined;
  readonly past: readonly Sheet[];
  readonly future: readonly Sheet[];
}

export const EMPTY_DRAFT: Draft = { clues: NOTHING, cursor: 0, typed: undefined, past: [], future: [] };

const sheetOf = ({ clues, cursor }: Sheet): Sheet => ({ clues, cursor });

export const movedTo = (draft: Draft, cursor: number): Draft => ({ ...draft, cursor, typed: undefined });

export function withClues(draft: Draft, clues: PerCell, cursor = 0): Draft {
  if (isSame(clues, draft.clues)) return movedTo(draft, cursor);
  const past = [...draft.past, sheetOf(draft)].slice(-UNDO_LIMIT);
  return { clues, cursor, typed: undefined, past, future: [] };
}

export const isTypedThrough = (draft: Draft): boolean => draft.typed === LAST_CELL;

/** Writes a digit, or 0 for a blank, and moves on. After the last cell there is nowhere to write. */
export function typedOn(draft: Draft, digit: number): Draft {
  if (isTypedThrough(draft)) return draft;
  const { clues, cursor } = draft;
  return {
    ...withClues(draft, replaced(clues, cursor, digit), Math.min(cursor + 1, LAST_CELL)),
    typed: cursor,
  };
}

/** Erases the cell just typed, or else the selected clue, or else the cell before. The cursor ends up there. */
export function rubbedOut(draft: Draft): Draft {
  const { clues, cursor, typed } = draft;
  const cell = typed ?? (at(clues, cursor) ? cursor : Math.max(cursor - 1, 0));
  return withClues(draft, replaced(clues, cell, 0), cell);
}

export function undoneDraft(draft: Draft): Draft {
  const sheet = draft.past.at(-1);
  if (!sheet) return draft;
  return {
    ...sheet,
    typed: undefined,
    past: draft.past.slice(0, -1),
    future: [sheetOf(draft), ...draft.future],
  };
}

export function redoneDraft(draft: Draft): Draft {
  const [sheet, ...future] = draft.future;
  return sheet ? { ...sheet, typed: undefined, past: [...draft.past, sheetOf(draft)], future } : draft;
}

/** The stored form: a line for each sheet that can be undone to, and last the present one. */
export const writeDraft = (draft: Draft): string =>
  [...draft.past, draft].map(({ clues, cursor }) => `${lineFromDigits(clues)} ${cursor}`).join("\n");

/** Keeps every line that can be read. */
export function readDraft(text: string): Draft {
  const sheets = [...text.matchAll(/^([1-9.]{81}) (\d\d?)$/gm)].map(([, line = "", cursor]) => ({
    clues: digitsFromLine(line),
    cursor: Math.min(Number(cursor), LAST_CELL),
  }));
  return { ...EMPTY_DRAFT, ...sheets.at(-1), past: sheets.slice(0, -1) };
}
