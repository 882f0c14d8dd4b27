import type { VNode } from "preact";

import type { Lesson } from "./lessons";

const BOX = "M0 3h3v3H0z";
const ROW = "M0 4h9v1H0z";

/** An emblem for one of the first lessons. The cases with a column are those with a row, mirrored. */
export function Sketch({ lesson }: { lesson: Lesson }): VNode {
  const isPointing = lesson.technique === "pointing";
  const crosses = isPointing ? ["4.2 4.2", "7.2 4.2"] : ["1.2 3.2", "2.2 5.2"];
  return (
    <svg class="thumbnail sketch" viewBox="-0.2 -0.2 9.4 9.4" aria-hidden="true">
      <path class="rules" d="M3 0v9M6 0v9M0 3h9M0 6h9" />
      {lesson.case ? (
        <g transform={lesson.case % 2 ? undefined : "matrix(0 1 1 0 0 0)"}>
          <path class="area nf-blue" d={isPointing ? BOX : ROW} />
          <path class="area nf-orange" d={isPointing ? ROW : BOX} />
          <path class="dots nf-blue" d="M.5 4.5h0M2.5 4.5h0" />
          <path class="crosses nf-red" d={crosses.map((corner) => `M${corner}l.6 .6m0-.6l-.6 .6`).join("")} />
        </g>
      ) : (
        <>
          <path class="dots nf-blue" d="M1.5 1.5h0M7.5 7.5h0M4.5 .5h0M4.5 8.5h0" />
          <path class="dots nf-orange" d="M6.5 2.5h0M2.5 6.5h0M.5 3.5h0M8.5 5.5h0" />
          <circle class="centre nf-green" cx={4.5} cy={4.5} r={0.8} />
        </>
      )}
    </svg>
  );
}
