import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { dismissInfo } from "../app/notices";
import { game, setGame, startPlaying } from "../app/session";
import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import { raiseBoard } from "../board/Workbench";
import { cellName, sharedHouse } from "../game/geometry";
import { digitAt, digitsFromLine, freshPosition, hasMarks } from "../game/position";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { type Dose, type Hinting, ownMistakes } from "./use-hint";

function heading(dose: Dose | undefined): string {
  switch (dose?.kind) {
    case undefined:
      return "Hint";
    case "clash":
      return "Digits clash";
    case "diagnosis":
      return ownMistakes(dose.hint).length ? "Something has gone wrong" : "No hint to give";
    case "nudge":
      return ["Where to look", "The technique", "The pattern"][dose.index] ?? "Hint";
    case "step":
      return dose.step.title;
  }
}

function Diagnosis({ dose: { hint, isLocated } }: { dose: Extract<Dose, { kind: "diagnosis" }> }): VNode {
  const isTold = isLocated || ownMistakes(hint).length === 0;
  return (
    <>
      <Prose text={hint.diagnosis} />
      {isTold && hint.mistakes.length > 0 && (
        <ul class="mistakes">
          {hint.mistakes.map(({ cell, message, repaired }) => (
            <li key={cell}>
              <Prose text={message} />
              {repaired && (
                <Button
                  onClick={() => startPlaying(game.value.title, freshPosition(digitsFromLine(repaired)))}
                >
                  {`Play it with ${cell} corrected`}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {game.value.hintsReadMarks && hint.mistakes.some(({ kind }) => kind === "missing-candidate") && (
        <p class="muted">If you mark only some of a cell's candidates, switch off the box below.</p>
      )}
    </>
  );
}

function Words({ dose }: { dose: Dose }): VNode {
  switch (dose.kind) {
    case "clash": {
      const sentences = dose.pairs.map(([first, second]) => {
        const [digit, house = ""] = [digitAt(game.value.position, first), sharedHouse(first, second)];
        return `${cellName(first)} and ${cellName(second)} both hold ${digit}, and ${house} can have only one.`;
      });
      return <Prose text={sentences.join("\n")} />;
    }
    case "diagnosis":
      return <Diagnosis dose={dose} />;
    case "nudge":
      return <Prose text={dose.hint.stages[dose.index]?.text ?? ""} />;
    case "step":
      return <StepText step={dose.step} />;
  }
}

function progress(dose: Dose | undefined): string | undefined {
  if (dose?.kind === "nudge") return `Hint ${dose.index + 1} of 4`;
  if (dose?.kind !== "step") return undefined;
  const { length } = dose.hint.steps;
  return length > 1 ? `Hint 4 of 4 · step ${dose.index + 1} of ${length}` : "Hint 4 of 4";
}

export function HintCard({ hinting: { isOpen, job, dose, next, back, close } }: { hinting: Hinting }): VNode {
  const { position, hintsReadMarks } = game.value;
  useEffect(() => {
    if (!isOpen) return;
    dismissInfo();
    raiseBoard();
  }, [isOpen]);
  // The main button is one element throughout, so it keeps the focus from the first press to the last.
  return (
    <section class={`hint ${isOpen ? "card open" : ""}`} aria-label="Hint">
      <div class="row hint-buttons">
        {back && <Button icon="left" label="Less of the hint" onClick={back} />}
        <Button
          key="main"
          look={next || !isOpen ? "primary" : undefined}
          {...(isOpen ? {} : { icon: "bulb" })}
          shortcut="H"
          isOff={job.state === "busy"}
          onClick={next?.run ?? close}
        >
          {next?.label ?? (job.state === "busy" ? "Hint" : "Close")}
        </Button>
        {isOpen && (next ?? job.state === "busy") && (
          <Button icon="close" label="Put the hint away" shortcut="Escape" onClick={close} />
        )}
      </div>
      <div class="hint-words stack" aria-live="polite">
        {isOpen && (
          <div>
            {progress(dose) && <p class="eyebrow">{progress(dose)}</p>}
            <h2>{heading(dose)}</h2>
          </div>
        )}
        {dose && <Words dose={dose} />}
      </div>
      <JobStatus job={job} doing="Looking for a hint" />
      {isOpen && dose?.kind !== "clash" && hasMarks(position) && (
        <Check isOn={hintsReadMarks} onChange={(isOn) => setGame({ ...game.value, hintsReadMarks: isOn })}>
          Build on my pencil marks
        </Check>
      )}
    </section>
  );
}
