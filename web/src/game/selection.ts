/** The cells that the next digit goes to. */
export interface Selection {
  readonly cells: readonly number[];
  /** Where the arrow keys start from. It need not be selected. */
  readonly cursor: number;
}

export const only = (cell: number): Selection => ({ cells: [cell], cursor: cell });

function including({ cells }: Selection, cell: number, isIncluded: boolean): Selection {
  const others = cells.filter((other) => other !== cell);
  return { cells: isIncluded ? [...others, cell] : others, cursor: cell };
}

export const toggled = (selection: Selection, cell: number): Selection =>
  including(selection, cell, !selection.cells.includes(cell));

/** A drag goes on as it began: it adds cells, unless it started by taking one out. */
export const dragged = (selection: Selection, cell: number): Selection =>
  including(selection, cell, selection.cells.includes(selection.cursor));

/** For Shift with an arrow: both the cell that is left and the one that is reached are selected. */
export const extended = (selection: Selection, cell: number): Selection =>
  including(including(selection, selection.cursor, true), cell, true);
