import type { VNode } from "preact";

import { spotlight } from "../board/spotlight";
import { cellAt, CELLS, LINES } from "../game/geometry";
import { at, type Move, type PerCell } from "../game/position";
import { cyclesOf, type Permutation } from "../game/shuffle";
import { type Pose, poseAt } from "./pose";
import type { Scene } from "./storyboard";

interface Props {
  label: string;
  clues: PerCell;
  /** The images of the digits. Those of one cycle share a colour. */
  partners: Permutation;
  scenes: readonly Scene[];
  time: number;
  fixedCells: readonly number[];
  /** What follows from the symmetry, shown once every scene has played. */
  conclusions: readonly Move[];
}

/** Drawing units to a cell. Browsers set text of a size below 1 badly. */
const CELL = 60;
const HALF = 4.5 * CELL;
const MARGIN = CELL / 2;

const placed = ({ x, y, shape }: Pose, isShaped: boolean): string =>
  `translate(${x * CELL} ${y * CELL})${isShaped ? ` matrix(${shape.join(" ")} 0 0)` : ""}`;

const rules = (every: number): string =>
  [...LINES, 9]
    .filter((line) => line % every === 0)
    .map((line) => line * CELL - HALF)
    .map((offset) => `M${offset} ${-HALF}V${HALF}M${-HALF} ${offset}H${HALF}`)
    .join("");

/** The class that colours a digit, by its cycle. Digits that stay as they are share one. */
export function hueOf(partners: Permutation, digit: number): string {
  const index = cyclesOf(partners)
    .filter(({ length }) => length > 1)
    .findIndex((cycle) => cycle.includes(digit - 1));
  return index < 0 ? "hue-own" : `hue-${index}`;
}

function Conclusions({ moves }: { moves: readonly Move[] }): VNode {
  const placement = moves.find(({ places }) => places);
  if (placement) {
    return (
      <g class="placed">
        <circle r={24} />
        <text>{placement.digit}</text>
      </g>
    );
  }
  return (
    <>
      {moves.map(({ digit }) => (
        <g
          key={digit}
          class="removed"
          transform={`translate(${((digit - 1) % 3) * 17 - 17} ${Math.floor((digit - 1) / 3) * 17 - 17})`}
        >
          <text>{digit}</text>
          <path d="M-6 6 6-6" />
        </g>
      ))}
    </>
  );
}

/**
 * Two layers: the original, which stays behind as outlines with small digits, and a copy on tiles that makes the
 * moves. When the copy comes to rest, each tile agrees with the outline under it.
 */
export function Stage({ label, clues, partners, scenes, time, fixedCells, conclusions }: Props): VNode {
  const unmasking = scenes.filter(({ unmasks }) => unmasks);
  const original = (cell: number): Pose => poseAt(unmasking, time, cell, at(clues, cell));
  const filled = CELLS.filter((cell) => at(clues, cell));
  const motion = scenes[Math.ceil(time) - 1]?.motion;
  const axis = scenes.map((scene) => scene.motion).find((each) => each.kind === "reflect")?.axis;
  const isPlain = time >= unmasking.length;
  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };
  const tile = { x: -21, y: -21, width: 42, height: 42, rx: 9 };

  return (
    <svg
      class="stage"
      role="img"
      aria-label={label}
      viewBox={`${-HALF - MARGIN} ${-HALF - MARGIN} ${10 * CELL} ${10 * CELL}`}
    >
      {filled.map((cell) => (
        <rect
          key={cell}
          class={`outline ${hueOf(partners, at(clues, cell))}`}
          {...square}
          transform={placed(original(cell), false)}
        />
      ))}
      <path class="thin" d={rules(1)} />
      <path class="thick" d={rules(3)} />
      {LINES.map((line) => {
        const { x, y } = original(cellAt(line, line));
        return (
          <g key={line} class="line-number">
            <text x={x * CELL} y={-HALF - MARGIN / 2}>
              {line + 1}
            </text>
            <text x={-HALF - MARGIN / 2} y={y * CELL}>
              {line + 1}
            </text>
          </g>
        );
      })}
      {axis !== undefined && isPlain && (
        <path
          class="axis"
          d={`M${-HALF} 0H${HALF}`}
          transform={`rotate(${axis}) scale(${axis % 90 ? Math.SQRT2 : 1} 1)`}
        />
      )}
      {fixedCells.map((cell) => (
        <circle key={cell} class="fixed" r={27} transform={placed(original(cell), false)} />
      ))}
      {filled.map((cell) => {
        const pose = poseAt(scenes, time, cell, at(clues, cell));
        return (
          <g key={cell} class={`tile ${hueOf(partners, pose.digit)}`}>
            <rect {...tile} transform={placed(pose, true)} />
            <text transform={placed(pose, motion?.kind === "relabel")}>{pose.digit}</text>
          </g>
        );
      })}
      {time > unmasking.length &&
        filled.map((cell) => (
          <g
            key={cell}
            class={`ghost ${hueOf(partners, at(clues, cell))}`}
            transform={`${placed(original(cell), false)} translate(-19 -19)`}
          >
            <circle r={9.5} />
            <text>{at(clues, cell)}</text>
          </g>
        ))}
      {time >= scenes.length &&
        [...new Set(conclusions.map(({ cell }) => cell))].map((cell) => (
          <g key={cell} transform={placed(original(cell), false)}>
            <Conclusions moves={conclusions.filter((move) => move.cell === cell)} />
          </g>
        ))}
      {spotlight.value.map((cell) => (
        <rect key={cell} class="lit" {...square} transform={placed(original(cell), false)} />
      ))}
    </svg>
  );
}
