import { signal } from "@preact/signals";

/** The cells of the mention that the reader points at, has focused or has tapped. */
export const spotlight = signal<readonly number[]>([]);
