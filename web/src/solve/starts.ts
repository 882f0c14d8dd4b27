/** The positions that a game's solve can start from, and the studies of those that were lately on screen. */

import { signal } from "@preact/signals";

import { attempt } from "../app/browser-storage";
import { route } from "../app/route";
import type { Question } from "../engine/reasoning";
import type { StepOutline } from "../engine/linked-step";
import { engine } from "../engine/use-job";
import type { Game } from "../game/game";
import { linkQuery, positionFromQuery } from "../game/link";
import { isSolved, isUntouched, type Position, restarted } from "../game/position";
import { stepFromQuery } from "./step-link";
import { Study } from "./study";

const START_NAMES = {
  clues: "From the clues",
  mine: "From my position",
  edited: "As edited",
  linked: "As linked",
};
export type StartKind = keyof typeof START_NAMES;

export interface Start {
  readonly kind: StartKind;
  readonly name: string;
  readonly question: Question;
  readonly step?: StepOutline | undefined;
}

/** A study of the hardest puzzles holds several megabytes of pictures. */
const MOST_STUDIES = 6;
const EDITED_KEY = "ninefold.edited-position";

function storedEdit(): { gameId: string; position: Position } | undefined {
  const query = new URLSearchParams(attempt(() => sessionStorage.getItem(EDITED_KEY)) ?? "");
  const [gameId, position] = [query.get("game"), positionFromQuery(query)];
  return gameId && position ? { gameId, position } : undefined;
}

const edited = signal(storedEdit());
const picked = signal<{ gameId: string; kind: StartKind } | undefined>(
  edited.value && { gameId: edited.value.gameId, kind: "edited" },
);
const linked = signal<{ position: Position; step: StepOutline | undefined } | undefined>(undefined);
const studies = new Map<string, Study>();

// The page takes the query off a link as it opens it, so its step is noted here first.
route.subscribe(({ view, query }) => {
  const position = view === "solve" && positionFromQuery(query);
  if (!position) return;
  linked.value = isUntouched(position) ? undefined : { position, step: stepFromQuery(query) };
  picked.value = undefined;
  studies.clear();
});

/** Corner marks and colours are left out of this, as they are of a solve. */
const isAlike = (first: Position, second: Position): boolean => linkQuery(first) === linkQuery(second);

export function startsOf({ id, past, position, marksReading: marks }: Game): Start[] {
  const start = (kind: StartKind, question: Question): Start => ({ kind, name: START_NAMES[kind], question });
  const clues = restarted(position);
  const starts = [start("clues", { position: clues, marks: "auto" })];
  if (!isAlike(position, clues) && !isSolved(position)) starts.push(start("mine", { position, marks }));
  const link = linked.value;
  // A link belongs to the game that it opened, and not to a later one of the same puzzle.
  if (link && [past[0] ?? position, position].some((each) => isAlike(each, link.position))) {
    const own = starts.findIndex(({ question }) => isAlike(question.position, link.position));
    if (own >= 0) starts.splice(own, 1);
    const question = { position: link.position, marks: own >= 0 ? marks : "auto" } as const;
    starts.push({ ...start("linked", question), step: link.step });
  }
  if (edited.value?.gameId === id)
    starts.push(start("edited", { position: edited.value.position, marks: "complete" }));
  return starts;
}

/** Until the reader picks, a grid that came with digits or marks is solved from those, and any other from its clues. */
export function currentStart({ id, past, position }: Game, starts: readonly Start[]): Start {
  const opened = past[0] ?? position;
  const usual = isAlike(opened, restarted(opened)) ? "clues" : "mine";
  const wanted = [picked.value?.gameId === id && picked.value.kind, "linked", usual, "clues"];
  return wanted.flatMap((kind) => starts.filter((start) => start.kind === kind))[0] as Start;
}

export function pickStart({ id }: Game, kind: StartKind): void {
  picked.value = { gameId: id, kind };
}

export function startFromEdited(game: Game, position: Position): void {
  edited.value = { gameId: game.id, position };
  attempt(() => sessionStorage.setItem(EDITED_KEY, `game=${game.id}&${linkQuery(position)}`));
  pickStart(game, "edited");
}

export function studyOf({ question, step }: Start): Study {
  const key = `${linkQuery(question.position)} ${question.marks}`;
  const study = studies.get(key) ?? new Study(question, engine.run.bind(engine), step);
  // A map keeps its order, so the first key is that of the study least lately used.
  studies.delete(key);
  studies.set(key, study);
  for (const old of [...studies.keys()].slice(0, -MOST_STUDIES)) studies.delete(old);
  return study;
}
