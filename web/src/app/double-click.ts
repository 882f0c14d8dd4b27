/**
 * When a click opens or closes a dialog, or leads to another view or tool, the second half of a double click lands on a
 * control that the player has not seen. That click is dropped.
 */

/** Safari does not count taps, so two are also taken for a double one if they are this close. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

const sceneNow = (): { hash: string; dialog: Element | null; workbench: Element | null } => ({
  hash: location.hash,
  dialog: document.querySelector("dialog[open]"),
  workbench: document.querySelector(".workbench"),
});

export function dropStrayClicks(): void {
  let first: { click: MouseEvent; scene: ReturnType<typeof sceneNow> } | undefined;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);

  const isSecondHalf = (click: MouseEvent, earlier: MouseEvent): boolean =>
    (isTouch ? click.timeStamp - earlier.timeStamp < DOUBLE_TAP.milliseconds : click.detail > 1) &&
    Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY) < DOUBLE_TAP.pixels;

  const judge = (click: MouseEvent): void => {
    // A key or a script makes a click without a count.
    if (click.detail === 0) return;
    const scene = sceneNow();
    const hasChanged = (["hash", "dialog", "workbench"] as const).some(
      (part) => scene[part] !== first?.scene[part],
    );
    if (first && hasChanged && isSecondHalf(click, first.click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = { click, scene };
  };
  addEventListener("click", judge, true);
}
