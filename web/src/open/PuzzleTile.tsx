import type { VNode } from "preact";

import { Thumbnail } from "../board/Thumbnail";
import type { Position } from "../game/position";

interface Props {
  title: string;
  note: string;
  position: Position;
  onClick: () => void;
}

export function PuzzleTile({ title, note, position, onClick }: Props): VNode {
  return (
    <button type="button" class="card tile-link" onClick={onClick}>
      <Thumbnail position={position} />
      <span>
        <strong>{title}</strong>
        <span class="muted">{note}</span>
      </span>
    </button>
  );
}
