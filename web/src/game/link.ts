import { packNumbers, packPosition, unpackNumbers, unpackPosition } from "./packing";
import { digitsFromLine, EVERYTHING, freshPosition, isMarkPuzzle, type Position } from "./position";

/** The query of a link to the position. It follows the `#`, so no server ever sees it. */
export function linkQuery(position: Position): string {
  const allowed = isMarkPuzzle(position) ? `&allowed=${packNumbers(position.allowed)}` : "";
  return `p=${packPosition(position)}${allowed}`;
}

/** The position of a link's query, or nothing if the query is damaged. */
export function positionFromQuery(query: URLSearchParams): Position | undefined {
  const text = query.get("p") ?? "";
  if (/^[0-9.]{81}$/.test(text)) return freshPosition(digitsFromLine(text));
  const packedAllowed = query.get("allowed");
  const allowed = packedAllowed === null ? EVERYTHING : unpackNumbers(packedAllowed);
  const position = unpackPosition(text);
  return position && allowed && { ...position, allowed };
}

/** A browser writes some marks, such as closing quotes, with percent signs. */
const CLOSING_PUNCTUATION = /(?:%[0-9a-f]{2}|[^\p{L}\p{N}]){1,24}$/iu;

/** A link without the punctuation that followed it in a message. The dots among its 81 cells are no punctuation. */
export function withoutPunctuation(link: string): string {
  const bare = link.replace(CLOSING_PUNCTUATION, "");
  const upToLastCell = /^.*[?&]p=[0-9.]{81}/.exec(link)?.[0] ?? "";
  return upToLastCell.length > bare.length ? upToLastCell : bare;
}

/** No puzzle has fewer clues. */
const FEWEST_CLUES = 17;

/** The position of a link to this page, wherever the page is hosted. It may stand in a message, but not beside other puzzles. */
export function positionFromLink(message: string): Position | undefined {
  const [, before = "", link, after = ""] = /^(.*?)#\/\w*(\?[^\s\]]+)(.*)$/s.exec(message) ?? [];
  const words = before.slice(0, before.lastIndexOf("://") + 1 || undefined) + after;
  if (!link || words.replace(/[^1-9]/g, "").length >= FEWEST_CLUES) return undefined;
  return positionFromQuery(new URLSearchParams(withoutPunctuation(link)));
}
