import type { VNode } from "preact";

import { type DrawnChain, isStrongBefore, PICTURE_SIDE, type Point, spotOf } from "./drawn-chain";

const RING = 9.5;

/** How far a link bows out, in the picture's units. A straight one would run through the digits in its line. */
const BOW = 24;

/** The point on the rim of the ring at `centre` that faces `target`. */
function rim([x, y]: Point, [targetX, targetY]: Point): Point {
  const share = RING / Math.hypot(targetX - x, targetY - y);
  return [x + (targetX - x) * share, y + (targetY - y) * share];
}

function between(from: Point, to: Point): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = BOW / Math.hypot(dx, dy);
  const bend: Point = [from[0] + dx / 2 + dy * share, from[1] + dy / 2 - dx * share];
  return `M${rim(from, bend).join()}Q${bend.join()} ${rim(to, bend).join()}`;
}

/** Lies over the picture of the position. As in a step's picture, strong links are solid and weak ones dashed. */
export function ChainDrawing({ chain }: { chain: DrawnChain }): VNode {
  const nodes = chain.map(({ digit, cells }) => cells.map((cell) => spotOf(cell, digit)));
  return (
    <svg class="chain-drawing" viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden="true">
      {nodes.map((spots, index) => {
        const [from, to] = [nodes[index - 1]?.at(-1), spots[0]];
        return (
          <g key={index} class={isStrongBefore(index) ? "on" : "off"}>
            {spots.length > 1 && <path class="band" d={`M${spots.join("L")}`} />}
            {from && to && from.join() !== to.join() && <path d={between(from, to)} />}
            {spots.map(([x, y]) => (
              <circle key={`${x} ${y}`} cx={x} cy={y} r={RING} />
            ))}
          </g>
        );
      })}
    </svg>
  );
}
