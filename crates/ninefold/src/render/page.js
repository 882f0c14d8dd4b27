// Pointing at a cell, house or digit in a step's words lights it on that step's board.
const square = (row, column, rows, columns) =>
  `M${60 * column - 30} ${60 * row - 30}h${60 * columns}v${60 * rows}h${-60 * columns}z`;

function outline({ cell, house, digit }, board) {
  if (cell) return square(+cell[1], +cell[3], 1, 1);
  if (house) {
    const n = +house[1];
    if (house[0] === "r") return square(n, 1, 1, 9);
    if (house[0] === "c") return square(1, n, 9, 1);
    return square(n - ((n - 1) % 3), 3 * ((n - 1) % 3) + 1, 3, 3);
  }
  let path = "";
  for (const text of board.querySelectorAll(":scope > g > text:not(.nf-labels, .nf-map)")) {
    const size = +text.getAttribute("font-size");
    const radius = size > 20 ? 24 : 10;
    [...text.textContent].forEach((glyph, index) => {
      if (glyph !== digit) return;
      const x = text.x.baseVal[index].value - radius;
      const y = text.y.baseVal[index].value - 0.36 * size;
      path += `M${x} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0z`;
    });
  }
  return path;
}

document.addEventListener("pointerover", ({ target }) => {
  document.querySelector("path.lit")?.remove();
  document.querySelector("span.lit")?.classList.remove("lit");
  if (!target.matches("span[data-cell], span[data-house], span[data-digit]")) return;
  const board = target.closest("section").querySelector("svg");
  const light = document.createElementNS(board.namespaceURI, "path");
  light.setAttribute("d", outline(target.dataset, board));
  light.classList.add("lit");
  target.classList.add("lit");
  board.lastElementChild.before(light);
});

// A printout has every puzzle, and keeps the singles as they are folded.
addEventListener("beforeprint", () => document.querySelectorAll(".puzzle").forEach((puzzle) => (puzzle.open = true)));
