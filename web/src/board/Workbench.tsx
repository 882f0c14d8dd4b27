import type { ComponentChildren, VNode } from "preact";

import { MessageSheet } from "./MessageSheet";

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
  /** The message asks for nothing but the keypad, so it may stay over the tools. */
  needsNoTools?: boolean;
  /** The panel is greyed, and takes no input. */
  isOnHold?: boolean;
  children?: ComponentChildren;
}

/** A held Enter would press a button again and again, and so run through hint after hint. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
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
  needsNoTools = false,
  isOnHold = false,
  children,
}: Props): VNode {
  return (
    <div class={`workbench${controls ? " fitted" : ""}`} onKeyDown={controls ? ignoreHeldEnter : undefined}>
      <div class="workbench-title">
        <div>
          <h1>{title}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        {extra}
      </div>
      <div class="workbench-board">{board}</div>
      <div class="workbench-panel stack" inert={isOnHold}>
        {controls && <div class="workbench-controls">{controls}</div>}
        {actions && <div class="workbench-actions">{actions}</div>}
        {controls ? (
          <MessageSheet needsNoTools={needsNoTools}>{!isOnHold && message}</MessageSheet>
        ) : (
          message && <div class="workbench-message">{message}</div>
        )}
        {children}
      </div>
    </div>
  );
}
