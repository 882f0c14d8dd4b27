import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { clockText } from "../game/clock";
import { Button } from "../ui/Button";
import { GameMenu } from "./GameMenu";
import { toggleDigitFirst } from "./input";
import { settings } from "./settings";
import { StatisticsDialog } from "./StatisticsDialog";
import { isPaused, millisecondsShown, togglePause } from "./use-clock";

function Timer(): VNode {
  return (
    <Button look="quiet" icon={isPaused() ? "play" : "pause"} shortcut="T" onClick={togglePause}>
      <span class="unseen">{isPaused() ? "Resume" : "Pause"} </span>
      {settings.value.showsTimer && <span role="timer">{clockText(millisecondsShown.value)}</span>}
    </Button>
  );
}

/** What stands beside the game's title. */
export function GameBar({ isFinished }: { isFinished: boolean }): VNode {
  const [dialog, setDialog] = useState<"menu" | "statistics">();
  const close = (): void => setDialog(undefined);
  return (
    <div class="game-bar">
      {!isFinished && <Timer />}
      {!isFinished && (
        <Button
          look="quiet"
          icon="bolt"
          label="Digit first"
          isPressed={settings.value.isDigitFirst}
          shortcut="D"
          onClick={toggleDigitFirst}
        />
      )}
      {isFinished && (
        <Button look="quiet" icon="chart" label="Statistics" onClick={() => setDialog("statistics")} />
      )}
      <Button look="quiet" icon="sliders" label="Game and settings" onClick={() => setDialog("menu")} />
      {dialog === "menu" && <GameMenu onStatistics={() => setDialog("statistics")} onClose={close} />}
      {dialog === "statistics" && <StatisticsDialog onClose={close} />}
    </div>
  );
}
