/** As in solve.css. */
const UPRIGHT_PHONE = "(max-width: 47.99rem) and (orientation: portrait)";

/** For when the step on screen changes. On a phone the reader may have scrolled far below it, or its conclusion. */
export function showBoard(): void {
  if (matchMedia(UPRIGHT_PHONE).matches) scrollTo(0, 0);
}
