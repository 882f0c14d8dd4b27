import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { game } from "../app/session";
import { Board } from "../board/Board";
import { diagnosisEmphasis } from "../board/DiagnosisText";
import { Workbench } from "../board/Workbench";
import type { StepOutline } from "../engine/linked-step";
import type { ShownSolve } from "../engine/shown-solve";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { counted } from "../ui/words";
import { choices } from "./choices";
import { Overview } from "./Overview";
import { useSharing } from "./sharing";
import { showBoard } from "./show-board";
import { StartChoice } from "./StartChoice";
import { currentStart, startsOf, studyOf } from "./starts";
import { Stepper } from "./Stepper";
import { placeOf, type Stop, stopsOf } from "./stops";
import { StopText } from "./StopText";
import { isUnfinished, type Study } from "./study";
import { ToolButtons } from "./ToolButtons";
import { useRating } from "./use-rating";
import { useTools } from "./use-tools";

function lengthOf({ uses, record }: ShownSolve): string {
  const { length } = uses.flatMap(({ isBasic, indexes }) => (isBasic ? [] : indexes));
  return `${length} beyond the basics${record?.proved_shortest ? ", proved shortest" : ""}`;
}

function useSubtitle(study: Study, solve: ShownSolve | undefined): string {
  const isWhole = solve?.record?.solutions === 1 && !isUnfinished(solve);
  const { length: off } = choices.value.without;
  const parts = [
    ...useRating(study.question.position, isWhole),
    solve?.isShortest && lengthOf(solve),
    off > 0 && `${counted(off, "technique")} off`,
  ];
  // The line keeps its height while the rating is on its way.
  return parts.filter(Boolean).join(" · ") || "\u00a0";
}

/** A link is shorter without the notation, which the steps of a plain solve do not need. */
function outlineAt(solve: ShownSolve | undefined, stop: Stop | undefined): StepOutline | undefined {
  if (!solve || stop?.kind !== "step") return undefined;
  const step = solve.record?.steps[stop.start];
  const isPlain = !solve.isShortest && !solve.chosen.includes(stop.start);
  return step && isPlain ? { ...step, notation: undefined } : step;
}

function Status({ study }: { study: Study }): VNode {
  const controls = { cancel: () => study.cancel(), retry: () => study.retry(), latest: undefined };
  const doing = study.isShortening ? "Seeking the shortest solve" : "Solving and checking";
  return <JobStatus job={{ ...study.progress.value, ...controls }} doing={doing} />;
}

export function SolveView(): VNode {
  const { title } = game.value;
  const { without, foldsSingles } = choices.value;
  const starts = startsOf(game.value);
  const start = currentStart(game.value, starts);
  const study = studyOf(start);
  useLayoutEffect(() => {
    study.resume(without);
    return () => study.pause();
  }, [study, without]);

  const solve = study.solve.value;
  const unfolded = study.unfolded.value;
  const stops = solve ? stopsOf(solve, (run) => foldsSingles && !unfolded.includes(run.start)) : [];
  const place = Math.max(placeOf(stops, study.index.value), 0);
  const stop = stops[place];
  const index = stop?.start ?? 0;
  const position = solve?.positions[index] ?? study.question.position;
  const subtitle = useSubtitle(study, solve);
  useSharing("solve", position, outlineAt(solve, stop));
  useLayoutEffect(showBoard, [study, index, stop?.kind, foldsSingles]);

  const { tool, openTool, closeTool } = useTools();
  const shownTool = tool && <tool.View {...{ title, study, position, index }} onClose={closeTool} />;
  if (tool && !tool.isDialog) return <>{shownTool}</>;

  // The rest of a hard solve comes unannounced, unless the reader has caught up with it.
  const isAwaited = study.progress.value.state !== "busy" || study.isReplacing || stop?.kind === "end";
  return (
    <>
      <Workbench
        title={title}
        subtitle={subtitle}
        board={
          <Board
            label={stop && stop.kind !== "end" ? `The position before step ${index + 1}` : "The position"}
            position={position}
            picture={stop?.kind === "step" ? stop.step.svg : stop?.kind === "run" ? stop.run.svg : undefined}
            emphasis={solve?.diagnosis && diagnosisEmphasis(solve.diagnosis, true)}
          />
        }
        actions={
          <ToolButtons study={study} position={position} openTool={openTool}>
            <Stepper
              place={place}
              last={Math.max(stops.length - 1, 0)}
              spoken={stop?.kind === "end" ? "the end" : `${index + 1}`}
              goTo={(wanted) => study.goTo(stops[wanted]?.start ?? index)}
            />
          </ToolButtons>
        }
        message={
          <div class="solve-words">
            {isAwaited && <Status study={study} />}
            <div aria-live="polite">
              {solve && stop && (
                <StopText
                  key={index}
                  isEdited={start.kind === "edited"}
                  {...{ study, solve, stop, openTool }}
                />
              )}
            </div>
          </div>
        }
      >
        {solve?.caution && <Callout tone="info">{solve.caution}</Callout>}
        <StartChoice starts={starts} start={start} marksNote={solve?.marksNote} />
        {solve && solve.steps.length > 0 && <Overview study={study} solve={solve} stops={stops} />}
      </Workbench>
      {shownTool}
    </>
  );
}
