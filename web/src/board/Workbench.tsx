import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Beside the title. */
  extra?: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A board and the panel that goes with it: side by side on a wide screen, one above the other on a narrow one. */
export function Workbench({ title, subtitle, extra, board, children }: Props): VNode {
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
      <div class="workbench-panel stack">{children}</div>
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
