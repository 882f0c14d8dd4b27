const LIST = new Intl.ListFormat("en-GB");

/** `a, b and c`. */
export const listed = (items: readonly (string | number)[]): string => LIST.format(items.map(String));

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An id such as `half-turn` as a name: `Half turn`. */
export const nameFromId = (id: string): string =>
  capitalised(id.replaceAll("-", " ").replace(/([a-z])(\d)/g, "$1 $2"));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The engine's messages start in lower case and have no full stop, since a terminal puts a place before them. */
export function sentence(text: string): string {
  const started = /^r\d/.test(text) ? text : capitalised(text);
  return /[.!?]$/.test(started) ? started : `${started}.`;
}
