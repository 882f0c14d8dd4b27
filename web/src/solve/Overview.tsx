import type { VNode } from "preact";

import type { ShownSolve } from "../engine/shown-solve";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { counted } from "../ui/words";
import { choices, choose } from "./choices";
import { showBoard } from "./show-board";
import { type Row, StepList } from "./StepList";
import { outcomeOf, placeOf, shortTitle, type Stop } from "./stops";
import { isUnfinished, type Study } from "./study";

function rowsOf(stops: readonly Stop[], { chosen }: ShownSolve): Row[] {
  return stops.flatMap((stop) => {
    const number = `${stop.start + 1}`;
    if (stop.kind === "end") return [];
    if (stop.kind === "run")
      return { number, name: counted(stop.run.end - stop.start, "single"), outcome: "", isNotable: false };
    const { title, isSingle } = stop.step;
    const name = shortTitle(title) + (chosen.includes(stop.start) ? " · chosen" : "");
    return { number, name, outcome: outcomeOf(stop.step), isNotable: !isSingle };
  });
}

function TechniquesUsed({ study, solve }: { study: Study; solve: ShownSolve }): VNode {
  const goToNext = (indexes: readonly number[]): void => {
    study.goTo(indexes.find((index) => index > study.index.value) ?? indexes[0] ?? 0);
    showBoard();
  };
  return (
    <ul class="techniques-used" aria-label="Techniques used, the hardest first">
      {solve.uses.map(({ id, name, indexes }) => (
        <li key={id}>
          <button type="button" title="Go to its next use" onClick={() => goToNext(indexes)}>
            {name}
            {indexes.length > 1 && <span> ×{indexes.length}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The whole solve at a glance. */
export function Overview({
  study,
  solve,
  stops,
}: {
  study: Study;
  solve: ShownSolve;
  stops: readonly Stop[];
}): VNode {
  return (
    <div class="stack overview" aria-busy={isUnfinished(solve)}>
      <TechniquesUsed study={study} solve={solve} />
      <StepList
        label="Steps of the solve"
        rows={rowsOf(stops, solve)}
        current={placeOf(stops, study.index.value)}
        onChoose={(place) => study.goTo(stops[place]?.start ?? study.index.value)}
      />
      <div class="row spread">
        <Check isOn={choices.value.foldsSingles} onChange={(foldsSingles) => choose({ foldsSingles })}>
          Fold runs of singles
        </Check>
        {solve.chosen.length > 0 && (
          <Button look="quiet" icon="restart" onClick={() => study.dropChosenSteps()}>
            Drop the chosen steps
          </Button>
        )}
      </div>
    </div>
  );
}
