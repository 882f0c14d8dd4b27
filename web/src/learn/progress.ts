import { recall, remember } from "../app/browser-storage";

/** How many practice positions of the lesson the player has found the move in. */
export const foundCount = (lesson: string): number =>
  Math.max(0, parseInt(recall(`practised.${lesson}`) ?? "") || 0);

export function countFound(lesson: string): void {
  remember(`practised.${lesson}`, String(foundCount(lesson) + 1));
}
