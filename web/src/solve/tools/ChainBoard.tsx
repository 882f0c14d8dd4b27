import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { Board } from "../../board/Board";
import { useJob } from "../../engine/use-job";
import { digitsIn } from "../../game/geometry";
import { candidatesAt, type Position } from "../../game/position";
import { ChainDrawing } from "./ChainDrawing";
import { nearestDigit, PICTURE_SIDE, type Point } from "./drawn-chain";
import type { ChainWork } from "./use-chain";

interface Props {
  position: Position;
  work: ChainWork;
  cell: number;
  onSelect: (cell: number) => void;
}

/** A click picks the nearest candidate. A finger is too broad for that: it selects the cell, and the keypad picks. */
export function ChainBoard({ position, work, cell, onSelect }: Props): VNode {
  const plain = useJob("drawPosition", position).output;
  const pointer = useRef<Point>(undefined);
  const verdict = work.job.output;
  const notePointer = ({ pointerType, currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = PICTURE_SIDE / width;
    pointer.current =
      pointerType === "touch" ? undefined : [(clientX - left) * scale, (clientY - top) * scale];
  };
  const press = (pressed: number): void => {
    const digits = digitsIn(candidatesAt(position, pressed));
    const digit = pointer.current && nearestDigit(pressed, digits, pointer.current);
    pointer.current = undefined;
    if (digit) work.pick(pressed, digit);
  };
  return (
    <div class="chain-board" onPointerDownCapture={notePointer}>
      <Board
        label="The position to draw on"
        position={position}
        picture={verdict?.step?.shown.svg ?? plain}
        emphasis={[{ tone: "mistake", cells: verdict?.cells ?? [] }]}
        selected={cell}
        onSelect={onSelect}
        onPress={press}
      />
      {!verdict?.step && <ChainDrawing chain={work.chain} />}
    </div>
  );
}
