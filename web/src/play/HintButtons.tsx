import type { VNode } from "preact";

import { cellName } from "../game/geometry";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Dose } from "./request";
import type { Hinting } from "./use-hint";

/** The lesson would give the technique away, so it waits until that is named. */
export function lessonAddress(dose: Dose | undefined): string | undefined {
  const step =
    dose?.kind === "nudge" && dose.index > 0 ? dose.hint.steps[0] : dose?.kind === "step" && dose.step;
  return step ? `#/learn/${step.lesson}` : undefined;
}

/** For a button that goes when it is pressed. The main one leads on. */
const handingOver = (run: () => void) => (): void => {
  run();
  document.querySelector<HTMLElement>(".hint-buttons > .button")?.focus({ preventScroll: true });
};

const NOTHING_TO_DO = (): void => undefined;

function LeftButtons({ hinting: { isOpen, dose, back, wayBack, check } }: { hinting: Hinting }): VNode {
  if (!isOpen) {
    return (
      <div key="closed">
        <Button shortcut="K" onClick={handingOver(check)}>
          Check
        </Button>
      </div>
    );
  }
  if (dose?.kind !== "nudge" && dose?.kind !== "step") {
    return (
      <div key="mistakes">
        {wayBack && (
          <Button label="Go back to before the first mistake" onClick={handingOver(wayBack.run)}>
            Go back
          </Button>
        )}
      </div>
    );
  }
  const lesson = lessonAddress(dose);
  return (
    <div key="route">
      <Button icon="left" label="Less of the hint" isOff={!back} onClick={back ?? NOTHING_TO_DO} />
      {lesson && (
        <a class="button icon-only" href={lesson} aria-label="Lesson" title="Lesson">
          <Icon name="book" />
        </a>
      )}
    </div>
  );
}

function RightButtons({ hinting, selected }: { hinting: Hinting; selected: number }): VNode {
  const { isOpen, dose, forward, askForSelected, close } = hinting;
  if (!isOpen) {
    return (
      <div key="closed">
        <Button label={`Hint for ${cellName(selected)}`} shortcut="C" onClick={handingOver(askForSelected)}>
          {`For ${cellName(selected)}`}
        </Button>
      </div>
    );
  }
  return (
    <div key="open">
      {(dose?.kind === "nudge" || dose?.kind === "step") && (
        <Button
          icon={dose.kind === "nudge" ? "last" : "right"}
          label={forward?.label ?? "Read the next step"}
          isOff={!forward}
          onClick={forward?.run ?? NOTHING_TO_DO}
        />
      )}
      <Button icon="close" label="Put the hint away" shortcut="Escape" onClick={handingOver(close)} />
    </div>
  );
}

/** The main button is one element in one place throughout, so it keeps the focus and stays under the finger. */
export function HintButtons({ hinting, selected }: { hinting: Hinting; selected: number }): VNode {
  const { isOpen, job, next, close } = hinting;
  const isWaiting = !next && job.state === "busy";
  return (
    <div class="hint-buttons">
      <LeftButtons hinting={hinting} />
      <Button
        look={next || isWaiting ? "primary" : undefined}
        {...(isOpen ? {} : { icon: "bulb" })}
        shortcut="H"
        isOff={isWaiting}
        onClick={next?.run ?? close}
      >
        {next?.label ?? (isWaiting ? "Looking…" : "Close")}
      </Button>
      <RightButtons hinting={hinting} selected={selected} />
    </div>
  );
}
