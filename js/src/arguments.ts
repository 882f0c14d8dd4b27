// Puts arguments into the form that the WebAssembly module takes. Callers without types can pass anything.

import { NinefoldError } from "./error.js";
import type { Meta } from "./records.js";

type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function plainJson(data: object | null | undefined): string {
  if (data === undefined || data === null) return "{}";
  return JSON.stringify(data, (_, value: unknown) => {
    if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
    // JSON has no big integers, and would turn NaN into null, which asks for the default or an open cell.
    const isText = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
    return isText ? value.toString() : value;
  });
}

const UTF_8 = new TextEncoder();
const REUSED_BYTES = new Uint8Array(1 << 18);

/** The text as UTF-8, valid until the next call. Allocating an array takes several times as long as filling one. */
export function borrowedUtf8(text: string): Uint8Array {
  const { read, written } = UTF_8.encodeInto(text, REUSED_BYTES);
  return read === text.length ? REUSED_BYTES.subarray(0, written) : UTF_8.encode(text);
}

export function jsonOf(record: unknown): string {
  return typeof record === "string" ? record : JSON.stringify(record ?? null);
}

/** A field of a record or of its JSON. */
function fieldOf(record: unknown, name: string): unknown {
  if (typeof record !== "string") return isObject(record) ? record[name] : undefined;
  try {
    // Without its opening quote, the name is ten times as quick to search for, since JSON is full of quotes.
    return record.includes(`${name}"`) ? (JSON.parse(record) as Fields)[name] : undefined;
  } catch {
    // The module says what is wrong with the text.
    return undefined;
  }
}

export function hasSteps(subject: unknown): boolean {
  return fieldOf(subject, "steps") !== undefined;
}

export function metaOf(record: unknown): Meta | undefined {
  const meta = fieldOf(record, "meta");
  return isObject(meta) ? (meta as Meta) : undefined;
}

/** The input as text, unless it is the bytes of a file. */
export function contentOf(input: unknown): string | Uint8Array {
  if (typeof input === "string") return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (ArrayBuffer.isView(input)) {
    const bytes = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    const isWide = "BYTES_PER_ELEMENT" in input && input.BYTES_PER_ELEMENT !== 1;
    const isCells = isWide || (bytes.length === 81 && bytes.every((byte) => byte <= 9));
    return isCells ? plainJson(input) : bytes;
  }
  if (Array.isArray(input)) return plainJson(input);
  if (isObject(input) && "puzzle" in input) return plainJson(positionOf(input));
  throw new NinefoldError("usage", "give text, bytes, an array of cells, or an object with a puzzle field");
}

function positionOf(record: Fields): Fields {
  const { meta, puzzle, givens, candidates, unnoted, origin } = record;
  if ("line" in record && candidates === undefined && ("solutions" in record || "valid" in record)) {
    throw new NinefoldError(
      "usage",
      "a record of solve, rate, symmetry or verify lacks the pencil marks and does not tell givens from " +
        "entries; pass the original puzzle, or the record's .puzzle for the digits alone",
    );
  }
  // An origin of 81 cells is the givens, unless a caution says that it took the entries to settle the puzzle.
  const isGivens =
    hasSteps(record) && !record["caution"] && typeof origin === "string" && origin.length === 81;
  return { meta, puzzle, givens: givens ?? (isGivens ? origin : undefined), candidates, unnoted };
}
