import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { dismissInfo } from "../app/notices";
import { game } from "../app/session";
import { CorrectCluesLink, DiagnosisText } from "../board/DiagnosisText";
import { Prose } from "../board/Prose";
import { StepText } from "../board/StepText";
import { cellName } from "../game/geometry";
import { hasMarks } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { MarksReading } from "./MarksReading";
import { type Dose, type Hinting, illustration } from "./use-hint";

function heading(dose: Dose | undefined): string {
  switch (dose?.kind) {
    case undefined:
      return "Hint";
    case "diagnosis": {
      const { mistakes, cluesConflict } = dose.diagnosis;
      return mistakes.length > 0 || cluesConflict ? "Something has gone wrong" : "No hint to give";
    }
    case "nudge":
      return ["Where to look", "The technique", "The pattern"][dose.index] ?? "Hint";
    case "step":
      return dose.step.title;
  }
}

function Words({ dose }: { dose: Dose }): VNode {
  switch (dose.kind) {
    case "diagnosis":
      return <DiagnosisText diagnosis={dose.diagnosis} isLocated={dose.isLocated} />;
    case "nudge":
      return <Prose text={dose.hint.stages[dose.index]?.text ?? ""} />;
    case "step":
      return <StepText step={dose.step} />;
  }
}

function progress(dose: Dose | undefined, cell: string | undefined): string | undefined {
  if (!dose || dose.kind === "diagnosis") return undefined;
  const stage = `Hint ${dose.kind === "nudge" ? dose.index + 1 : 4} of 4${cell ? ` for ${cell}` : ""}`;
  const { length } = dose.hint.steps;
  return dose.kind === "step" && length > 1 ? `${stage} · step ${dose.index + 1} of ${length}` : stage;
}

export function HintButtons({ hinting, selected }: { hinting: Hinting; selected: number }): VNode {
  const { isOpen, job, next, back, skipToLastStep, askForSelected, close } = hinting;
  // The main button is one element throughout, so it keeps the focus from the first press to the last.
  return (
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
      {!isOpen && (
        <Button
          shortcut="C"
          onClick={() => {
            askForSelected();
            // This button goes, and the main one leads on.
            document.querySelector<HTMLElement>('.hint-buttons [aria-keyshortcuts="H"]')?.focus();
          }}
        >
          {`Hint for ${cellName(selected)}`}
        </Button>
      )}
      {skipToLastStep && <Button icon="last" label="Skip to the last step" onClick={skipToLastStep} />}
      {isOpen && (next ?? job.state === "busy") && (
        <Button icon="close" label="Put the hint away" shortcut="Escape" onClick={close} />
      )}
    </div>
  );
}

export function HintWords({ hinting: { cell, job, dose } }: { hinting: Hinting }): VNode {
  const hint = job.output;
  const isMarked = hasMarks(game.value.position);
  const hidesNotes = isMarked && hint?.drawsCandidates && !hint.buildsOnMarks && illustration(dose).picture;
  const eyebrow = progress(dose, cell);
  useEffect(dismissInfo, []);
  return (
    <section class="hint open" aria-label="Hint">
      <div class="hint-words stack">
        <h2>{heading(dose)}</h2>
        {dose && <Words dose={dose} />}
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        {hidesNotes && <p class="muted">The picture shows the hint's candidates in place of your notes.</p>}
      </div>
      <JobStatus job={job} doing="Looking for a hint" />
      {hint?.caution && (
        <Callout tone="info">
          <p>{hint.caution}</p>
          <CorrectCluesLink />
        </Callout>
      )}
      {isMarked && <MarksReading note={hint?.marksNote} />}
    </section>
  );
}
