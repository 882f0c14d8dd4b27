//! Uniqueness: a puzzle with one solution cannot end in a pattern whose digits could all be switched.
//!
//! The finders here look for the patterns; `deadly` draws the conclusions, which are the same for all of them.

mod deadly;
mod say;

use self::deadly::Deadly;
use super::single_digit::pairs::{Sizes, conjugate_houses};
use super::{Entry, Family, Flow, Level, Sink, View};
use crate::board::{Candidates, Cell, Cells, Digit, Digits, Houses, Position};

pub(super) const UNIQUE_RECTANGLE: Entry = Entry {
    id: "unique-rectangle",
    name: "Unique Rectangle",
    family: Family::Uniqueness,
    level: Some(Level::Hard),
    find: |view, _, sink| {
        open_rectangles(view, |rectangle| {
            rectangle.report_types_1_to_5(sink)?;
            rectangle.report_type_6(sink)
        })
    },
    say: say::say,
    lesson: "Four cells in two rows, two columns and two boxes cannot end up with just two digits, for the two \
        could be swapped to give a second solution. So if the puzzle has one solution, some corner takes an extra \
        digit. If only one corner has extras, it loses the pair (type 1). If the extras are all one digit, cells \
        that see them all lose it (types 2 and 5). Extras in one house can act as one cell of a naked subset \
        (type 3). And if one digit of the pair is confined to the corners, that can rule out the other digit \
        (type 4) or fix its own diagonal (type 6). Look for two cells in line with the same two candidates.",
    example: ":0000:x:+3627..4.+17+14+6+2.+3.+5..+81+43+6+27..92+178+63+23+6...1+7+98+7+1+936+54+2.+8+3..2+7..+6.5.+7.+2.8.+27...9..::::",
};

pub(super) const HIDDEN_RECTANGLE: Entry = Entry {
    id: "hidden-rectangle",
    name: "Hidden Rectangle",
    find: |view, _, sink| open_rectangles(view, |rectangle| rectangle.report_hidden(sink)),
    lesson: "Take a rectangle in two boxes, with one corner that has only X and Y. Suppose that in the row and \
        the column of the opposite corner, X can only go in the rectangle. If that corner were Y, both its \
        neighbours would be X and the first corner Y, and the two digits could be swapped to give a second \
        solution. So if the puzzle has one solution, the opposite corner is not Y. Start from any cell with two \
        candidates; the other corners may have many.",
    example: ":0000:x:...24+185.+81+23..+4+67+45.6+78.1+27.+4...+1...381.+45+7.+1+9+5.6.24.......621..+1.3+6.+8+558+6.+1+2..+4::::",
    ..UNIQUE_RECTANGLE
};

pub(super) const AVOIDABLE_RECTANGLE: Entry = Entry {
    id: "avoidable-rectangle",
    name: "Avoidable Rectangle",
    find: |view, _, sink| avoidable_rectangles(view, sink),
    lesson: "A rectangle in two boxes cannot end up with just two digits even if you have filled some corners \
        already, so long as none is a clue: the digits could still be swapped to give a second solution. So if \
        the puzzle has one solution, and three corners read X, Y and X, the fourth is not Y. With fewer corners \
        filled, the extra digits of the others work as in a Unique Rectangle. Look among the digits that you \
        entered yourself.",
    example: ":0000:x:..+56+83+12+9+3+6+912+75+4+88+1+2..+9+3+67.3+8..+1+2+5+6+2.+6..54+8+1+1+542+68+97+3+62+397+4+8+15..+1..6+7+9+2..7.+1+2+634::::",
    ..UNIQUE_RECTANGLE
};

pub(super) const BUG: Entry = Entry {
    id: "bug",
    name: "Bivalue Universal Grave",
    find: |view, _, sink| grave(view, sink),
    lesson: "If every open cell had two candidates, and every candidate came twice in each of its houses, any \
        solution would have a twin made of the other candidates. So in a puzzle with one solution, some candidate \
        beyond that pattern is true. Look, late in a solve, for one cell with three candidates when all the rest \
        have two: it takes the digit that comes three times in its row. Extras in several cells work as in a \
        Unique Rectangle.",
    example: ":0000:x:+3+28.1.+9+47+79+63+4+8+1+254+1+59..+38+6+1.+7.8+3+69+2+6.2+7..+8+13+8+3+92+6+15+7+458....+7+6+9+27....4+5+8+9+64+8..231::::",
    ..UNIQUE_RECTANGLE
};

pub(super) const UNIQUE_LOOP: Entry = Entry {
    id: "unique-loop",
    name: "Unique Loop",
    find: |view, _, sink| loops(view, sink),
    lesson: "Take six or more cells of which every row, column and box holds two or none. They cannot end up with \
        just two digits, for the two could be swapped all the way round to give a second solution. So if the \
        puzzle has one solution, one of the cells takes an extra digit, and the extras work as in a Unique \
        Rectangle. Look for the same two candidates in many cells, and follow them from house to house.",
    example: ":0000:x:.+2..+7.....4.+2+8..71+7...3.52...3+4+92+1+5+7+297+85+1...+154+76+38+92+4+1+59+2+8+7+36+972+3+1+64+8+5.+3.5+47+219:611 811 613 621 633:::",
    ..UNIQUE_RECTANGLE
};

/// The cells in which `digit` is live, and which the origin allows to hold `other` instead.
fn switchable(position: &Position, allowed: &Candidates, digit: Digit, other: Digit) -> Cells {
    position.live()[digit] & allowed[other]
}

fn both(pair: Digits) -> [Digit; 2] {
    let mut digits = pair.iter();
    [(); 2].map(|()| digits.next().expect("a pair has two digits"))
}

/// The cells in line with `corner` inside its box.
fn beside(corner: Cell) -> Cells {
    (corner.block().cells() & (corner.row().cells() | corner.column().cells())).without(corner)
}

/// The rectangles in two boxes that have `corner` and `neighbour` as the side in one box, and could have one digit in
/// `corner` and its opposite, out of `own`, and another in the other two, out of `other`. Each is given by the
/// corner in line with `corner`.
fn far_corners(corner: Cell, neighbour: Cell, own: Cells, other: Cells) -> Cells {
    let line = if corner.row() == neighbour.row() { corner.column() } else { corner.row() };
    let offset = (neighbour.index() as u32).wrapping_sub(corner.index() as u32);
    (line.cells() - corner.block().cells()) & other & Cells::from_bits(own.bits().rotate_right(offset))
}

fn rectangle(corner: Cell, neighbour: Cell, far: Cell) -> Cells {
    Cells::of(corner)
        .with(neighbour)
        .with(far)
        .with(Cell::at(far.index() + neighbour.index() - corner.index()))
}

/// Visits the rectangles of open cells that could still end up with just the two candidates of one corner.
fn open_rectangles(View { position, unique, .. }: View, mut visit: impl FnMut(&Deadly) -> Flow) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let (allowed, two_way) = (unique.origin.allowed(), Sizes::of(position).exactly(2));
    for corner in two_way {
        let pair = position.candidates(corner);
        let [x, y] = both(pair);
        // A rectangle is visited from the first of its corners that have just the pair.
        let earlier =
            (two_way - two_way.after(corner)).without(corner) & position.live()[x] & position.live()[y];
        let [xs, ys] =
            [(x, y), (y, x)].map(|(a, b)| (switchable(position, &allowed, a, b) & position.open()) - earlier);
        for neighbour in beside(corner) & (xs | ys) {
            let far = |own: Cells, other: Cells| {
                if other.contains(neighbour) {
                    far_corners(corner, neighbour, own, other)
                } else {
                    Cells::NONE
                }
            };
            for far in far(xs, ys) | far(ys, xs) {
                visit(&Deadly::of_pair(position, rectangle(corner, neighbour, far), pair))?;
            }
        }
    }
    Flow::Continue(())
}

/// The rectangles that could still end up with just two digits, and have a filled corner.
fn avoidable_rectangles(View { position, unique, .. }: View, sink: &mut Sink) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let allowed = unique.origin.allowed();
    let unfixed = |digit| {
        Digit::all().filter(|&other| other != digit).fold(Cells::NONE, |all, other| all | allowed[other])
    };
    // A rectangle is visited from the first of its filled corners that is tried.
    let mut untried = Cells::ALL;
    for x in Digit::all() {
        let unfixed = unfixed(x);
        for corner in position.placed(x) & unfixed {
            untried = untried.without(corner);
            for neighbour in beside(corner) & allowed[x] & untried {
                for y in position.candidates(neighbour) {
                    let [xs, ys] = [(x, y), (y, x)].map(|(a, b)| switchable(position, &allowed, a, b));
                    for far in far_corners(corner, neighbour, xs & untried, ys & untried) {
                        if xs.contains(corner) {
                            let rectangle = Deadly::of_pair(
                                position,
                                rectangle(corner, neighbour, far),
                                Digits::of(x).with(y),
                            );
                            rectangle.report_types_1_to_5(sink)?;
                            rectangle.report_hidden(sink)?;
                        }
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// All the open cells as one deadly pattern.
fn grave(View { position, unique, .. }: View, sink: &mut Sink) -> Flow {
    let sizes = Sizes::of(position);
    let roof = sizes.at_least(3);
    // Every conclusion needs a cell that sees all those with extras, or a house that holds them.
    if unique.is_none() || roof.is_empty() || !sizes.exactly(1).is_empty() || roof.common_peers().is_empty() {
        return Flow::Continue(());
    }
    // An extra candidate makes a third place for its digit in each of its houses.
    let pairs = Candidates::from_fn(|digit| {
        let places = position.places(digit);
        places - (roof - conjugate_houses(places).cells())
    });
    let is_paired =
        |places: Cells| places.iter().all(|cell| cell.houses().is_subset(conjugate_houses(places)));
    if roof.iter().all(|cell| pairs.digits_in(cell).len() == 2)
        && Digit::all().all(|digit| is_paired(pairs[digit]))
    {
        Deadly::of_pairs(position, &pairs).report_types_1_to_5(sink)?;
    }
    Flow::Continue(())
}

/// A loop has at least this many cells without extras.
const LEAST_PLAIN_CELLS: usize = 3;

fn loops(View { position, unique, .. }: View, sink: &mut Sink) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let sizes = Sizes::of(position);
    let mut two_way = sizes.exactly(2);
    while let Some(cell) = two_way.first() {
        let pair = position.candidates(cell);
        let [x, y] = both(pair);
        let mut plain = two_way & position.live()[x] & position.live()[y];
        two_way -= plain;
        if plain.len() < LEAST_PLAIN_CELLS {
            continue;
        }
        let allowed = unique.origin.allowed();
        let mut places =
            [(x, y), (y, x)].map(|(a, b)| switchable(position, &allowed, a, b) & sizes.at_least(2));
        // Each loop is found from the first of its plain cells.
        while let Some(start) = plain.first().filter(|_| plain.len() >= LEAST_PLAIN_CELLS) {
            for places in [places, [places[1], places[0]]] {
                let search = LoopSearch { position, pair, plain, places };
                let taken = [start.houses(), Houses::NONE];
                search.extend(Cells::of(start), taken, [start.peers(), Cells::NONE], Digits::NONE, sink)?;
            }
            (plain, places) = (plain.without(start), places.map(|cells| cells.without(start)));
        }
    }
    Flow::Continue(())
}

/// Writes the two digits of `pair` into cells until every house has both or neither.
struct LoopSearch<'a> {
    position: &'a Position,
    pair: Digits,
    /// The cells that have just the pair.
    plain: Cells,
    /// Where each of the two digits may be written.
    places: [Cells; 2],
}

impl LoopSearch<'_> {
    /// `taken` and `seen` hold, for each digit, the houses that have it and the cells in them.
    fn extend(
        &self,
        cells: Cells,
        taken: [Houses; 2],
        seen: [Cells; 2],
        extras: Digits,
        sink: &mut Sink,
    ) -> Flow {
        sink.spend(2)?;
        let Some(house) = ((taken[0] | taken[1]) - (taken[0] & taken[1])).first() else {
            let is_loop = cells.len() > 4 && (cells & self.plain).len() >= LEAST_PLAIN_CELLS;
            return if is_loop {
                Deadly::of_pair(self.position, cells, self.pair).report_types_1_to_5(sink)
            } else {
                Flow::Continue(())
            };
        };
        let side = usize::from(taken[0].contains(house));
        for cell in (self.places[side] & house.cells()) - seen[side] - cells {
            let (cells, extras) = (cells.with(cell), extras | (self.position.candidates(cell) - self.pair));
            // Nothing follows from extras of several digits unless they lie in one house.
            if extras.has_several() && (cells - self.plain).common_houses().is_empty() {
                continue;
            }
            let (mut taken, mut seen) = (taken, seen);
            taken[side] |= cell.houses();
            seen[side] |= cell.peers();
            self.extend(cells, taken, seen, extras, sink)?;
        }
        Flow::Continue(())
    }
}
