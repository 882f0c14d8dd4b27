import type { VNode } from "preact";

import { engine } from "../engine/use-job";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announcement, dismiss, type Notice, notices } from "./notices";

function Banner({ notice, onDismiss }: { notice: Notice; onDismiss?: () => void }): VNode {
  const { tone, text, action } = notice;
  return (
    <div class={`banner ${tone}`} role={tone === "problem" ? "alert" : "status"}>
      {tone === "problem" && <Icon name="alert" />}
      <p>{text}</p>
      {action && (
        <Button
          onClick={() => {
            onDismiss?.();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      {onDismiss && <Button look="quiet" icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

export function Banners(): VNode {
  const failure = engine.failure.value;
  return (
    <>
      {failure !== undefined && (
        <Banner
          notice={{
            tone: "problem",
            text: `The engine could not be loaded (${failure}). You can play, but hints, solves and lessons need it.`,
            action: { label: "Reload", run: () => location.reload() },
          }}
        />
      )}
      {notices.value.map((notice) => (
        <Banner key={notice.text} notice={notice} onDismiss={() => dismiss((other) => other === notice)} />
      ))}
    </>
  );
}

export function Announcer(): VNode {
  const { text, isShown, serial } = announcement.value;
  // A new element is read out even if its words are the same as the last.
  return (
    <div id="announcer" aria-live="polite">
      <p key={serial} class={isShown ? "toast" : "unseen"}>
        {text}
      </p>
    </div>
  );
}
