//! Fish of rows and columns. A line's places fit in nine bits, so trying every choice of bases is quick.

use super::anatomy::Fish;
use crate::board::{Cells, House, Houses};
use crate::technique::{Flow, Scratch, Sink, Technique, View};

/// Some of nine parallel lines, a bit for each.
type Lines = u16;

/// The lines that pass through the same three boxes.
const THIRDS: [Lines; 3] = [0o007, 0o070, 0o700];

/// A box has three lines each way. One is the cover that loses the digit, which leaves two for fins.
pub(super) const WITH_FINS: usize = 2;
pub(super) const WITHOUT_FINS: usize = 0;

/// Reports the fish named `technique`, whose `size` bases may meet `fin_lines` lines besides their covers.
pub(super) fn find(
    technique: Technique,
    size: usize,
    fin_lines: usize,
    View { position, .. }: View,
    scratch: &mut Scratch,
    sink: &mut Sink,
) -> Flow {
    for digit in
        sink.scope().digits.into_iter().filter(|&digit| !scratch.fish.misfits(position, digit).is_empty())
    {
        sink.spend(10 * (size + fin_lines))?;
        let places = position.places(digit);
        let [rows, columns] = crossings(places);
        let (first_row, first_column) = (House::row(0), House::column(0));
        for (crossed, first_base, first_cover) in
            [(rows, first_row, first_column), (columns, first_column, first_row)]
        {
            let pool = lines_where(|line| (2..=size + fin_lines).contains(&count(crossed[line])));
            Search { crossed, size, fin_lines }.choose_bases(pool, 0, 0, &mut |bases, covers| {
                let fish =
                    Fish { places, bases: houses(first_base, bases), covers: houses(first_cover, covers) };
                if fish.line_name() == Some(technique) {
                    fish.report(technique, digit, sink)
                } else {
                    Flow::Continue(())
                }
            })?;
        }
    }
    Flow::Continue(())
}

struct Search {
    /// For each line that may be a base, the lines that cross it at a place.
    crossed: [Lines; 9],
    size: usize,
    fin_lines: usize,
}

impl Search {
    /// Adds lines of `pool` to `bases`, whose places lie on the lines of `met`.
    fn choose_bases(
        &self,
        mut pool: Lines,
        bases: Lines,
        met: Lines,
        visit: &mut impl FnMut(Lines, Lines) -> Flow,
    ) -> Flow {
        if count(bases) == self.size {
            return if self.fin_lines == 0 {
                visit(bases, met)
            } else {
                self.choose_covers(bases, met, visit)
            };
        }
        while count(bases | pool) >= self.size {
            let line = pool.trailing_zeros() as usize;
            pool &= pool - 1;
            let met = met | self.crossed[line];
            if count(met) <= self.size + self.fin_lines {
                self.choose_bases(pool, bases | 1 << line, met, visit)?;
            }
        }
        Flow::Continue(())
    }

    /// Leaves some lines of `met` uncovered, such that the fins share a box with a place that they can remove.
    fn choose_covers(&self, bases: Lines, met: Lines, visit: &mut impl FnMut(Lines, Lines) -> Flow) -> Flow {
        for across in THIRDS.into_iter().filter(|&third| count(met & !third) < self.size) {
            for uncovered in (1..7).map(|some| some << across.trailing_zeros()) {
                let covers = met & !uncovered;
                if uncovered & !met != 0 || count(covers) != self.size {
                    continue;
                }
                let finned = bases & lines_where(|line| self.crossed[line] & uncovered != 0);
                let losing = !bases & lines_where(|line| self.crossed[line] & covers & across != 0);
                if THIRDS.iter().any(|&along| finned & !along == 0 && losing & along != 0) {
                    visit(bases, covers)?;
                }
            }
        }
        Flow::Continue(())
    }
}

/// For each row the columns of its places, and for each column the rows.
fn crossings(places: Cells) -> [[Lines; 9]; 2] {
    let (mut rows, mut columns) = ([0; 9], [0; 9]);
    for cell in places {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        rows[row] |= 1 << column;
        columns[column] |= 1 << row;
    }
    [rows, columns]
}

fn lines_where(holds: impl Fn(usize) -> bool) -> Lines {
    (0..9).fold(0, |lines, line| lines | Lines::from(holds(line)) << line)
}

fn houses(first: House, lines: Lines) -> Houses {
    Houses::from_bits(u32::from(lines) << first.index())
}

/// A table, because a portable build has no instruction that counts bits.
fn count(lines: Lines) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut lines = 0;
        while lines < 512 {
            counts[lines] = lines.count_ones() as u8;
            lines += 1;
        }
        counts
    };
    COUNTS[usize::from(lines) % 512].into()
}
