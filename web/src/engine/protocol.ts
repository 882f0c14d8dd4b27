/** What the page and its worker say to each other. */

import type { Engine } from "ninefold";

import type * as jobs from "./jobs";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Jobs[Name] extends (
  engine: Engine,
  input: infer Input,
) => unknown
  ? Input
  : never;
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
}

export type Reply =
  | { readonly kind: "ready" }
  | { readonly kind: "unavailable"; readonly message: string }
  | { readonly kind: "done"; readonly output: unknown }
  /** The engine turned the input down, and is fit for the next. */
  | { readonly kind: "refused"; readonly message: string }
  /** The engine broke off, and its memory cannot be trusted. */
  | { readonly kind: "crashed"; readonly message: string };
