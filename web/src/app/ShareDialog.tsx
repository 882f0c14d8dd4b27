import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { linkQuery } from "../game/link";
import { isUntouched, restarted } from "../game/position";
import { sharedStep } from "../solve/sharing";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { useCopy } from "../ui/use-copy";
import { route } from "./route";
import { game } from "./session";

export function ShareDialog({ onClose }: { onClose: () => void }): VNode {
  const [hasProgress, setHasProgress] = useState(true);
  const { position } = game.value;
  const { view, part } = route.value;
  const lesson = view !== "learn" ? undefined : part ? "this lesson" : "the course";
  const step = sharedStep.value;
  const path = lesson
    ? `#/learn${part ? `/${part}` : ""}`
    : (step?.path ?? `#/play?${linkQuery(hasProgress ? position : restarted(position))}`);
  const link = new URL(path, location.href).href;
  const { field, copy, outcome } = useCopy(link, "link");

  return (
    <Dialog title={`Share ${lesson ?? step?.name ?? "your game"}`} onClose={onClose}>
      <p class="muted">
        {lesson
          ? "Your progress stays in this browser. "
          : !step && "The link leaves out corner marks and colours. "}
        Nothing is sent to a server.
      </p>
      <textarea ref={field} class="code" aria-label="Link" readOnly rows={5} value={link} />
      {!lesson && !step && !isUntouched(position) && (
        <Check isOn={hasProgress} onChange={setHasProgress}>
          Include my digits and pencil marks
        </Check>
      )}
      <div class="row">
        <Button look="primary" onClick={copy}>
          Copy link
        </Button>
        <p role="status">{outcome}</p>
      </div>
    </Dialog>
  );
}
