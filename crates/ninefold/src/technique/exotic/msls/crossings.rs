//! Looks for a locked set among the open cells where four or five rows cross four or five columns.

use super::locked_set::{self, Covers};
use crate::board::{Cell, Cells, House, HouseKind, Houses, Position, ones};
use crate::technique::mask::{Mask, count, mask_where, take_lowest};
use crate::technique::{Flow, Sink};

/// The fewest and the most rows, and columns, of a set. The checker's search grows too long on larger ones.
const FEWEST_LINES: usize = 4;
const MOST_LINES: usize = 5;

/// The most crossings that may be filled. The pattern lives on having many open cells for few covers, and this limit
/// rules out nearly all choices of lines before their candidates are looked at.
const MOST_FILLED: usize = 2;

pub(super) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let filled_rows: [Mask; 9] = std::array::from_fn(|column| {
        (House::column(column).cells() - position.open()).iter().map(|cell| 1 << (cell.index() / 9)).sum()
    });
    for rows in (0..512).filter(|&rows| (FEWEST_LINES..=MOST_LINES).contains(&count(rows))) {
        let open = ones(rows).map(House::row).collect::<Houses>().cells() & position.open();
        let filled = filled_rows.map(|filled| count(filled & rows));
        let fit = std::array::from_fn(|most| mask_where(|column| filled[column] <= most));
        let search = Search { position, open, rows: count(rows), filled, fit };
        search.add_columns(Cells::NONE, 0, search.fit[MOST_FILLED], 0, sink)?;
    }
    Flow::Continue(())
}

/// The search within one choice of rows.
struct Search<'a> {
    position: &'a Position,
    /// The open cells of the rows.
    open: Cells,
    rows: usize,
    /// For each column, how many of its crossings with the rows are filled.
    filled: [usize; 9],
    /// For each number of filled crossings, the columns that have no more.
    fit: [Mask; MOST_FILLED + 1],
}

impl Search<'_> {
    /// Adds each of the `later` columns to the `chosen` ones, which have given `cells` and have `filled` crossings.
    fn add_columns(
        &self,
        cells: Cells,
        chosen: usize,
        mut later: Mask,
        filled: usize,
        sink: &mut Sink,
    ) -> Flow {
        let chosen = chosen + 1;
        while later != 0 {
            let column = take_lowest(&mut later);
            let filled = filled + self.filled[column];
            let further = later & self.fit[MOST_FILLED - filled];
            if chosen + count(further) < FEWEST_LINES || !sink.wants(chosen * self.rows - filled) {
                continue;
            }
            let cells = cells | (self.open & House::column(column).cells());
            if chosen >= FEWEST_LINES {
                locked_set::report(
                    self.position,
                    cells,
                    Houses::ALL,
                    &|covers| line_by_line(cells, covers),
                    sink,
                )?;
            }
            if chosen < MOST_LINES && further != 0 {
                self.add_columns(cells, chosen, further, filled, sink)?;
            }
        }
        Flow::Continue(())
    }
}

/// From one row to the next, the checker's search must remember which covers in columns it has used. So the cells go row
/// by row if the columns have the fewer covers, and otherwise column by column.
fn line_by_line(cells: Cells, covers: &Covers) -> Vec<Cell> {
    let by_rows = locked_set::count(covers, HouseKind::Column) <= locked_set::count(covers, HouseKind::Row);
    let line = if by_rows { House::row } else { House::column };
    (0..9).flat_map(|index| line(index).cells() & cells).collect()
}
