import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { ShownLine, ShownNet } from "../engine/nets";
import { type Job, useJob } from "../engine/use-job";
import { Button } from "../ui/Button";
import { JobStatus } from "../ui/JobStatus";
import { counted } from "../ui/words";
import { Prose } from "./Prose";
import { linePicture } from "./spotlight";

/** A net with no more lines than this starts unfolded. */
const MOST_LINES_UNFOLDED = 12;

/** In place of a line's number, this stands for the whole step. */
const WHOLE_STEP = 0;

const flattened = (lines: readonly ShownLine[]): ShownLine[] =>
  lines.flatMap((line) => [line, ...flattened(line.lines)]);

interface LinesProps {
  lines: readonly ShownLine[];
  isOutermost?: boolean;
  current: number;
  choose: (number: number) => void;
}

/** An inner supposition is unfolded for as long as it is being read. */
function Lines({ lines, isOutermost = false, current, choose }: LinesProps): VNode {
  return (
    <ol>
      {lines.map((line) => {
        const within = flattened(line.lines).length;
        const isOpen = isOutermost || (current >= line.number && current <= line.number + within);
        return (
          <li key={line.number}>
            <div class="net-line" aria-current={line.number === current ? "step" : undefined}>
              <button
                type="button"
                aria-label={`Line ${line.number}`}
                aria-expanded={within > 0 && !isOutermost ? isOpen : undefined}
                onClick={() => choose(line.number === current ? WHOLE_STEP : line.number)}
              >
                {line.number}
              </button>
              <Prose text={line.text + (within > 0 && !isOpen ? ` … ${counted(within, "line")}` : "")} />
            </div>
            {within > 0 && isOpen && <Lines lines={line.lines} current={current} choose={choose} />}
          </li>
        );
      })}
    </ol>
  );
}

/** The reader's place in a net. */
export interface NetReading {
  readonly all: readonly ShownLine[];
  /** The number of the line that is being read, or 0 for the whole step. */
  readonly current: number;
  readonly choose: (number: number) => void;
  readonly drawing: Job<string>;
}

/** The board shows the line that is being read, in place of `stepPicture`. */
export function useNetReading(net: ShownNet, stepPicture: string, first = WHOLE_STEP): NetReading {
  const all = useMemo(() => flattened(net.lines), [net]);
  const [current, setCurrent] = useState(first);
  const drawing = useJob(
    "drawLine",
    useMemo(() => (current === WHOLE_STEP ? undefined : { ...net.source, line: current }), [net, current]),
  );
  const svg = current === WHOLE_STEP ? undefined : drawing.latest;
  useEffect(() => {
    linePicture.value = svg === undefined ? undefined : { svg, inPlaceOf: stepPicture };
    return () => (linePicture.value = undefined);
  }, [svg, stepPicture]);
  const choose = (number: number): void => setCurrent(Math.min(Math.max(number, WHOLE_STEP), all.length));
  return { all, current, choose, drawing };
}

const suppositionsOf = (lines: readonly ShownLine[]): number[] =>
  lines.filter((line) => line.isSupposition).map((line) => line.number);

export function NetStepper({ reading: { all, current, choose } }: { reading: NetReading }): VNode {
  const suppositions = suppositionsOf(all);
  const earlier = suppositions.filter((number) => number < current).at(-1) ?? WHOLE_STEP;
  const later = suppositions.find((number) => number > current);
  const [isAtStart, isAtEnd] = [current === WHOLE_STEP, current === all.length];
  return (
    <div class="stepper" role="group" aria-label="Move through the net">
      <Button icon="first" label="Previous supposition" isOff={isAtStart} onClick={() => choose(earlier)} />
      <Button icon="left" label="Previous line" isOff={isAtStart} onClick={() => choose(current - 1)} />
      <output>{isAtStart ? "Whole step" : `Line ${current} of ${all.length}`}</output>
      <Button icon="right" label="Next line" isOff={isAtEnd} onClick={() => choose(current + 1)} />
      <Button
        icon="last"
        label="Next supposition"
        isOff={later === undefined}
        onClick={() => choose(later ?? current)}
      />
    </div>
  );
}

export function NetList({ net, reading }: { net: ShownNet; reading: NetReading }): VNode {
  const { current, choose, drawing } = reading;
  // Only the list scrolls, so that the page does not move under the pointer.
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const line = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (line)
      list.current?.scrollTo({ top: line.offsetTop - (list.current.clientHeight - line.offsetHeight) / 2 });
  }, [current]);
  return (
    <>
      {drawing.state === "failed" && <JobStatus job={drawing} doing="Drawing" />}
      <div class="net-lines" ref={list}>
        <Lines lines={net.lines} isOutermost current={current} choose={choose} />
      </div>
    </>
  );
}

/** The lines of a net, folded, with buttons that step through them. */
export function NetLines({ net, stepPicture }: { net: ShownNet; stepPicture: string }): VNode {
  const reading = useNetReading(net, stepPicture);
  const { all, choose } = reading;
  const [isOpen, setOpen] = useState(all.length <= MOST_LINES_UNFOLDED);
  return (
    <details
      class="net"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => {
        setOpen(open);
        if (!open) choose(WHOLE_STEP);
      }}
    >
      <summary>{`${counted(all.length, "line")}, ${counted(suppositionsOf(all).length, "supposition")}`}</summary>
      <NetStepper reading={reading} />
      <NetList net={net} reading={reading} />
    </details>
  );
}
