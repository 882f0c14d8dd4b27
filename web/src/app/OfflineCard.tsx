import type { VNode } from "preact";

import { Button } from "../ui/Button";
import { applyUpdate, installOffer, isInstalled, keepForGood, type Stored, stored } from "./offline";

const STATES: Record<Stored, string> = {
  nothing: "This browser has not stored the page, so it needs a network to open.",
  play: "Playing, hints and solves work with no network. Lessons, files and images do once you have used them.",
  downloading: "Downloading the lessons and the reader of files and images…",
  failed: "The download broke off. Check the connection and the free space, and try again.",
  everything: "Everything is on this device, and works with no network.",
};

/** Says what works offline, and offers to store the rest, to install and to update. */
export function OfflineCard(): VNode {
  const [state, offer, update] = [stored.value, installOffer.value, applyUpdate.value];
  const install = (): void => {
    // An offer can be taken up only once.
    installOffer.value = undefined;
    void offer?.prompt?.();
  };
  return (
    <section class="stack" aria-label="Offline use">
      <div class="row">
        <Button isOff={state !== "play" && state !== "failed"} onClick={keepForGood}>
          Download everything
        </Button>
        {offer && <Button onClick={install}>Install the app</Button>}
        {update && <Button onClick={update}>Update now</Button>}
      </div>
      <p class="muted" aria-live="polite">
        {STATES[state]}
        {!offer &&
          !isInstalled() &&
          " To install it, choose Install or Add to Home Screen in the browser's menu."}
      </p>
    </section>
  );
}
