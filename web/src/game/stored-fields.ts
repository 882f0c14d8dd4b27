/** Readers of the fields of stored JSON. Each throws if the value is not of its kind. */

import type { Level } from "ninefold";

export function damaged(): never {
  throw new Error("a stored field is missing or malformed");
}

export type Fields = Record<string, unknown>;

export const objectOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? (value as Fields) : damaged();
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : damaged());
export const numberOf = (value: unknown): number => (typeof value === "number" ? value : damaged());
export const countOf = (value: unknown): number =>
  Number.isSafeInteger(value) && numberOf(value) >= 0 ? numberOf(value) : damaged();
export const textOf = (value: unknown): string => (typeof value === "string" ? value : damaged());
export const dateOf = (value: unknown): string =>
  /^\d{4}-\d\d-\d\d$/.test(textOf(value)) ? textOf(value) : damaged();
export const oneOf = <Option>(options: readonly Option[], value: unknown): Option =>
  options.find((option) => option === value) ?? damaged();

/** The levels that a record may name, easiest first. */
export const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert", "extreme"];

export const levelOf = (value: unknown): Level | undefined =>
  value === undefined ? undefined : oneOf(LEVELS, value);
