import type { VNode } from "preact";

import { game } from "../app/session";
import { Keypad } from "../board/Keypad";
import { CELLS, DIGITS } from "../game/geometry";
import { digitAt, hasUnmarkedCell, type Position } from "../game/position";
import { Button } from "../ui/Button";
import {
  eraseSelected,
  heldDigit,
  isDigitFirst,
  isSelectingSeveral,
  mode,
  MODES,
  pressDigit,
  redoAndSelect,
  setMode,
  toggleSelectingSeveral,
  undoAndSelect,
} from "./input";
import { fillOrClearMarks } from "./moves";
import { settings } from "./settings";

const digitsLeft = (position: Position): number[] =>
  DIGITS.map((digit) => Math.max(9 - CELLS.filter((cell) => digitAt(position, cell) === digit).length, 0));

/** The tools, the modes and the keypad. */
export function Controls(): VNode {
  const { position, past, future } = game.value;
  const { layer, verb } = mode.value;
  const fill = hasUnmarkedCell(position) ? "Fill" : "Clear";
  return (
    <div class={`play-controls writes-${layer}`}>
      <div class="play-tools" role="group" aria-label="Tools">
        <Button look="tool" icon="undo" isOff={!past.length} shortcut="Control+Z" onClick={undoAndSelect}>
          Undo
        </Button>
        <Button look="tool" icon="redo" isOff={!future.length} shortcut="Control+Y" onClick={redoAndSelect}>
          Redo
        </Button>
        <Button look="tool" icon="erase" shortcut="Delete" onClick={eraseSelected}>
          Erase
        </Button>
        <Button look="tool" icon="dots" label={`${fill} marks`} shortcut="F" onClick={fillOrClearMarks}>
          {fill}
        </Button>
        <Button
          look="tool"
          icon="select"
          label="Select several cells"
          isPressed={isSelectingSeveral.value}
          shortcut="M"
          onClick={toggleSelectingSeveral}
        >
          Select
        </Button>
      </div>
      <div class="play-modes" role="group" aria-label="What the keypad writes">
        {MODES.map((option) => (
          <Button
            key={option.layer}
            look="tool"
            icon={option.icon}
            isPressed={option.layer === layer}
            shortcut={option.key}
            onClick={() => setMode(option.layer)}
          >
            {option.name}
          </Button>
        ))}
      </div>
      <Keypad
        verb={verb}
        isPencil={layer === "marks" || layer === "corners"}
        isPalette={layer === "colours"}
        left={settings.value.countsDigits && layer !== "colours" ? digitsLeft(position) : undefined}
        pressed={isDigitFirst() || heldDigit.value ? heldDigit.value : undefined}
        onDigit={(digit) => pressDigit(digit)}
      />
    </div>
  );
}
