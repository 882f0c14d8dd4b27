/** The 26 kinds of symmetry that a solved grid can have, in groups. docs/symmetry.md defines them. */
export const CLASS_GROUPS: readonly (readonly [name: string, classes: readonly string[]])[] = [
  ["Turns", ["half-turn", "quarter-turn"]],
  ["Reflections", ["diagonal", "diagonal-mini-diagonals", "diagonal-jumping-diagonals"]],
  [
    "Sticks",
    [
      "sticks",
      "sticks-mini-columns",
      "sticks-jumping-rows",
      "sticks-jumping2-gliding1",
      "sticks-jumping1-gliding2",
      "sticks-gliding-rows",
    ],
  ],
  [
    "Shifts that come round in three",
    [
      "mini-rows",
      "mini-rows2-diag1",
      "mini-rows1-diag2",
      "mini-diagonals",
      "jumping-rows",
      "jumping2-gliding1",
      "jumping1-gliding2",
      "gliding-rows",
      "jumping-diagonals",
    ],
  ],
  [
    "Shifts that come round in nine",
    ["full-rows", "full2-waving1", "full1-waving2", "waving-rows", "broken-columns", "full-diagonals"],
  ],
];
