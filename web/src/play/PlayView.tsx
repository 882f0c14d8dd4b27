import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { route } from "../app/route";
import { amendGame, game } from "../app/session";
import { Workbench } from "../board/Workbench";
import { isSolved } from "../game/position";
import { isChord, letterOf, useKeys } from "../ui/keys";
import { ClueEditor, isClueTask } from "./ClueEditor";
import { Controls } from "./Controls";
import { GameBar } from "./GameBar";
import { HintButtons } from "./HintButtons";
import { HintWords } from "./HintWords";
import { mode, resetInput, selection } from "./input";
import { PlayBoard } from "./PlayBoard";
import { Praise, WaysOn } from "./Praise";
import { asksOnlyForDigits } from "./request";
import { recordResult } from "./results";
import { hintShortcutFor, shortcutFor } from "./shortcuts";
import { isPaused, togglePause, useClock } from "./use-clock";
import { useHint } from "./use-hint";
import { useIllustration } from "./use-illustration";
import { useRating } from "./use-summary";

export function PlayView(): VNode {
  const { part } = route.value;
  return isClueTask(part) ? <ClueEditor key={part} task={part} /> : <GameView />;
}

/** Counts the game if it is solved while it is on the table. Its level and last seconds may arrive a moment later. */
function useRecording(isFinished: boolean): void {
  const wasUnderWay = useRef(!isFinished);
  const { level, millisecondsPlayed } = game.value;
  useEffect(() => {
    if (isFinished && wasUnderWay.current) recordResult(game.peek());
  }, [isFinished, level, millisecondsPlayed]);
}

function GameView(): VNode {
  const { id, title, position } = game.value;
  const { cursor } = selection.value;
  const hinting = useHint(game.value, cursor);
  const { request } = hinting;
  const illustration = useIllustration(hinting.dose, request);
  const { level, summary } = useRating(position);
  const isFinished = isSolved(position);
  const isOnHold = !isFinished && isPaused();

  useLayoutEffect(() => resetInput(id), [id]);
  useEffect(() => {
    if (level && !game.peek().level) amendGame(id, (kept) => ({ ...kept, level }));
  }, [id, level]);
  useClock(isFinished);
  useRecording(isFinished);
  useKeys((event) => {
    if (isFinished) return undefined;
    if (isOnHold) return letterOf(event) === "t" && !isChord(event) ? togglePause : undefined;
    return hintShortcutFor(event, hinting) ?? shortcutFor(event);
  });

  return (
    <Workbench
      title={title}
      subtitle={summary}
      extra={<GameBar isFinished={isFinished} />}
      board={<PlayBoard {...illustration} />}
      controls={isFinished ? <Praise /> : <Controls />}
      actions={isFinished ? <WaysOn /> : <HintButtons hinting={hinting} selected={cursor} />}
      message={
        request &&
        !isFinished && <HintWords hinting={hinting} request={request} hasPicture={!!illustration.picture} />
      }
      needsNoTools={asksOnlyForDigits(hinting.dose) && mode.value.layer === "entries"}
      isOnHold={isOnHold}
    />
  );
}
