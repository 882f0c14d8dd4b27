import type { VNode } from "preact";

import { game } from "../app/session";
import { hasMarks } from "../game/position";
import { MarksReading } from "../play/MarksReading";
import { Choice } from "../ui/fields";
import { pickStart, type Start } from "./starts";

interface Props {
  starts: readonly Start[];
  start: Start;
  marksNote: string | undefined;
}

export function StartChoice({ starts, start, marksNote }: Props): VNode | null {
  if (starts.length < 2) return null;
  return (
    <div class="stack">
      <Choice
        label="Where to start"
        options={starts.map(({ kind, name }) => [kind, name] as const)}
        value={start.kind}
        onChange={(kind) => pickStart(game.value, kind)}
      />
      {start.kind === "mine" && hasMarks(start.question.position) && <MarksReading note={marksNote} />}
    </div>
  );
}
