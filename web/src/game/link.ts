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

/** The position of a whole link to this page, wherever the page is hosted. */
export function positionFromLink(link: string): Position | undefined {
  const query = /^\S*#\/\w*\?(\S+)$/.exec(link.trim())?.[1];
  return query ? positionFromQuery(new URLSearchParams(query)) : undefined;
}
