import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Beside the title. */
  extra?: ComponentChildren;
  board: ComponentChildren;
  /** The keypad and the tools. With them, a phone shows everything at once and the page does not scroll. */
  controls?: ComponentChildren;
  /** One row of buttons that never moves. On a phone it lies along the bottom of the screen. */
  actions?: ComponentChildren;
  /** Words about the board. On a phone they lie straight under it, and at least their first three lines are in sight. */
  message?: ComponentChildren;
  children?: ComponentChildren;
}

/** A board and the panel that goes with it: side by side on a wide screen, one above the other on a narrow one. */
export function Workbench({
  title,
  subtitle,
  extra,
  board,
  controls,
  actions,
  message,
  children,
}: Props): VNode {
  return (
    <div class="workbench">
      <div class="workbench-title">
        <div>
          <h1>{title}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        {extra}
      </div>
      <div class="workbench-board">{board}</div>
      <div class="workbench-panel stack">
        {controls && <div class="workbench-controls">{controls}</div>}
        {actions && <div class="workbench-actions">{actions}</div>}
        {message && <div class="workbench-message">{message}</div>}
        {children}
      </div>
    </div>
  );
}

/** Where the panel is under the board, scrolls the board to the top of the screen, to make room for the panel's words. */
export function raiseBoard(): void {
  const [title, board] = [".workbench-title", ".workbench-board"].map((part) =>
    document.querySelector(part)?.getBoundingClientRect(),
  );
  if (title && board && board.top >= title.bottom) scrollTo({ top: scrollY + title.bottom });
}
