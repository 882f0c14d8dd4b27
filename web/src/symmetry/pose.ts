/** Where everything is at one moment of a storyboard. Lengths are in cells, from the centre of the grid. */

import { columnOf, rowOf } from "../game/geometry";
import { cellImage, digitImage } from "../game/shuffle";
import type { Motion, Scene } from "./storyboard";

/** The linear part of an SVG matrix: (x, y) goes to (ax + cy, bx + dy). */
type Shape = readonly [a: number, b: number, c: number, d: number];

export interface Pose {
  readonly x: number;
  readonly y: number;
  /** How the tile is turned or squeezed. */
  readonly shape: Shape;
  readonly digit: number;
}

const UPRIGHT: Shape = [1, 0, 0, 1];

const eased = (progress: number): number => (1 - Math.cos(Math.PI * progress)) / 2;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const resting = (place: number, digit: number): Pose => ({
  x: columnOf(place) - 4,
  y: rowOf(place) - 4,
  shape: UPRIGHT,
  digit,
});

/** What a turn or a reflection has done to the whole sheet, part of the way through. */
function sheetShape(motion: Extract<Motion, { kind: "turn" | "reflect" }>, progress: number): Shape {
  if (motion.kind === "turn") {
    const angle = radians(motion.degrees) * progress;
    // The sheet shrinks as it turns, so that its corners stay in the frame.
    const scale = 1 / (1 + (Math.SQRT2 - 1) * Math.sin(2 * angle) ** 2);
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    return [cos, sin, -sin, cos];
  }
  // Seen from above, a sheet that flips over is squeezed towards its axis and grows out on the other side.
  const [x, y] = [-Math.sin(radians(motion.axis)), Math.cos(radians(motion.axis))];
  const squeeze = 1 - Math.cos(Math.PI * progress);
  return [1 - squeeze * x * x, -squeeze * x * y, -squeeze * x * y, 1 - squeeze * y * y];
}

function moving({ motion, shuffle }: Scene, place: number, digit: number, progress: number): Pose {
  const from = resting(place, digit);
  switch (motion.kind) {
    case "turn":
    case "reflect": {
      const shape = sheetShape(motion, progress);
      const [a, b, c, d] = shape;
      return { x: a * from.x + c * from.y, y: b * from.x + d * from.y, shape, digit };
    }
    case "slide": {
      const to = resting(cellImage(shuffle, place), digit);
      const [across, down] = [to.x - from.x, to.y - from.y];
      // Lines that pass each other keep to their own side.
      const swerve = 0.22 * Math.sin(Math.PI * progress);
      return {
        ...from,
        x: from.x + across * progress - Math.sign(down) * swerve,
        y: from.y + down * progress + Math.sign(across) * swerve,
      };
    }
    case "relabel": {
      const partner = digitImage(shuffle, digit);
      if (partner === digit) return from;
      const width = Math.abs(Math.cos(Math.PI * progress));
      return { ...from, shape: [width, 0, 0, 1], digit: progress < 0.5 ? digit : partner };
    }
  }
}

/** The pose of the tile that starts on `cell`. Each scene takes one unit of `time`. */
export function poseAt(scenes: readonly Scene[], time: number, cell: number, digit: number): Pose {
  let [place, shown] = [cell, digit];
  for (const [index, scene] of scenes.entries()) {
    if (time <= index) break;
    if (time < index + 1) return moving(scene, place, shown, eased(time - index));
    [place, shown] = [cellImage(scene.shuffle, place), digitImage(scene.shuffle, shown)];
  }
  return resting(place, shown);
}
