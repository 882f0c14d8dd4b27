import type { ComponentChildren, VNode } from "preact";

import { Icon, type IconName } from "./Icon";

interface Props {
  onClick: () => void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only an icon, or less than it means. */
  label?: string;
  look?: "primary" | "quiet" | "tool" | undefined;
  /** The button does nothing, but keeps the focus if it has it. */
  isOff?: boolean;
  isPressed?: boolean;
  shortcut?: string;
}

export function Button({ onClick, children, icon, label, look, isOff, isPressed, shortcut }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ""} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-keyshortcuts={shortcut}
      onClick={() => {
        if (!isOff) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
