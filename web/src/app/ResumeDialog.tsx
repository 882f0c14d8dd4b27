import type { VNode } from "preact";

import { isSolved, isUntouched } from "../game/position";
import { GameTile } from "../open/GameTile";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { goOnWith, resumeOffer } from "./session";

export function ResumeDialog(): VNode | null {
  const offer = resumeOffer.value;
  if (!offer) return null;
  const { saved, position, decline } = offer;
  const isDone = isSolved(saved.game.position);
  const close = (): void => (resumeOffer.value = undefined);
  const choosing = (choice: () => void) => () => {
    close();
    choice();
  };
  const goOn = choosing(() => goOnWith(saved.game));
  return (
    <Dialog title={`You have ${isDone ? "solved" : "begun"} this puzzle`} onClose={close}>
      <GameTile saved={saved} onClick={goOn} />
      <div class="row even">
        <Button look="primary" onClick={goOn}>
          {isDone ? "See my game" : "Resume"}
        </Button>
        <Button onClick={choosing(decline)}>
          {isUntouched(position) ? "Start afresh" : "Open the new position"}
        </Button>
      </div>
      <p class="muted">Your game stays saved either way.</p>
    </Dialog>
  );
}
