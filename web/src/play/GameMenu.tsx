import type { VNode } from "preact";

import { game } from "../app/session";
import { isSolved, isUntouched } from "../game/position";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { restart } from "./moves";
import { choose, type Setting, settings } from "./settings";

const CHOICES: readonly (readonly [Setting, string])[] = [
  ["showsTimer", "Show the timer"],
  ["shadesHouses", "Shade the selected row, column and box"],
  ["lightsSameDigit", "Light the selected cell's digit everywhere"],
  ["showsClashes", "Show digits that clash"],
  ["countsDigits", "Count the digits left"],
  ["linesUpMarks", "Write centre marks in a line"],
  ["isDigitFirst", "Digit first: choose a digit, then its cells"],
];

export function GameMenu({
  onStatistics,
  onClose,
}: {
  onStatistics: () => void;
  onClose: () => void;
}): VNode {
  const { position } = game.value;
  const startAgain = (): void => {
    onClose();
    restart();
  };
  return (
    <Dialog title="Game and settings" onClose={onClose}>
      <div class="row game-menu">
        <Button icon="chart" onClick={onStatistics}>
          Statistics
        </Button>
        <Button icon="restart" isOff={isUntouched(position)} onClick={startAgain}>
          {isSolved(position) ? "Play it again" : "Start again"}
        </Button>
        <a class="button" href="#/play/correct-clues">
          Edit the clues
        </a>
      </div>
      <div class="settings" role="group" aria-label="Settings">
        {CHOICES.map(([setting, name]) => (
          <Check key={setting} isOn={settings.value[setting]} onChange={(isOn) => choose(setting, isOn)}>
            {name}
          </Check>
        ))}
      </div>
    </Dialog>
  );
}
