import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { HelpDialog } from "./HelpDialog";
import { ShareDialog } from "./ShareDialog";
import { isDark, toggleTheme } from "./theme";
import { type View, VIEWS } from "./views";

export function Header({ current }: { current: View }): VNode {
  const [dialog, setDialog] = useState<"share" | "help">();
  const close = (): void => setDialog(undefined);
  return (
    <header class="header">
      <a class="brand" href="#/play">
        <img src="icon.svg" alt="" width={26} height={26} />
        ninefold
      </a>
      <nav class="views" aria-label="Views">
        {VIEWS.map((view) => (
          <a key={view.id} href={`#/${view.id}`} aria-current={view === current ? "page" : undefined}>
            <Icon name={view.icon} />
            {view.name}
          </a>
        ))}
      </nav>
      <div class="header-tools">
        <Button look="quiet" icon="share" label="Share" onClick={() => setDialog("share")} />
        <Button
          look="quiet"
          icon={isDark.value ? "sun" : "moon"}
          label={isDark.value ? "Light theme" : "Dark theme"}
          onClick={toggleTheme}
        />
        <Button look="quiet" icon="help" label="Help" onClick={() => setDialog("help")} />
      </div>
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </header>
  );
}
