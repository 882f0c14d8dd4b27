//! The links that each kind of chain may use.

use super::graph::{Basis, Graph, LinkingSet, NodeId};
use crate::board::{Cell, Cells, Digit, Digits, House, HouseKind, INTERSECTIONS, Position};
use crate::technique::als::AlsIndex;
use crate::technique::scratch::Cached;

/// A kind of chain, by the nodes and links that it admits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) enum Kind {
    /// Cells with the same two candidates.
    RemotePair,
    /// Conjugate pairs of one digit.
    X,
    /// Cells with two candidates.
    Xy,
    /// Both of those.
    Plain,
    /// Also a digit's places in an intersection.
    Grouped,
    /// Also a digit's places in an almost locked set.
    Als,
}

impl Graph {
    /// Makes this the graph of `kind`, with the simplest links first.
    pub(in crate::technique) fn rebuild(
        &mut self,
        position: &Position,
        kind: Kind,
        index: &mut Cached<AlsIndex>,
    ) {
        self.clear();
        match kind {
            Kind::RemotePair => {
                self.add_cells(position, with_a_twin(position, two_candidate_cells(position)))
            }
            Kind::Xy => self.add_cells(position, two_candidate_cells(position)),
            Kind::X => self.add_conjugate_pairs(position, &Tally::of_houses(position)),
            Kind::Plain | Kind::Grouped | Kind::Als => {
                let tallies = Tally::of_houses(position);
                self.add_cells(position, two_candidate_cells(position));
                self.add_conjugate_pairs(position, &tallies);
                if kind != Kind::Plain {
                    self.add_grouped_pairs(position, &tallies);
                }
                if kind == Kind::Als {
                    self.add_sets(position, &tallies, index.get(position, AlsIndex::rebuild));
                }
                self.link_within_cells();
            }
        }
        self.link_within_houses();
        if kind == Kind::RemotePair {
            let pair =
                |id: NodeId| self.nodes[id as usize].cells.first().map(|cell| position.candidates(cell));
            self.weak.retain(|&[one, other]| pair(one) == pair(other));
        }
    }

    fn add_cells(&mut self, position: &Position, cells: Cells) {
        for cell in cells {
            let mut digits = position.candidates(cell).iter();
            if let (Some(one), Some(other)) = (digits.next(), digits.next()) {
                let ends = [self.single(one, cell), self.single(other, cell)];
                self.add_strong(ends, Basis::Cell);
            }
        }
    }

    fn add_conjugate_pairs(&mut self, position: &Position, tallies: &[Tally; 27]) {
        for house in House::all() {
            for digit in tallies[house.index()].just_twice() {
                let mut places = (position.places(digit) & house.cells()).iter();
                let (Some(one), Some(other)) = (places.next(), places.next()) else { continue };
                let block = one.block();
                let is_also_a_pair_of_its_box = house != block
                    && other.block() == block
                    && tallies[block.index()].just_twice().contains(digit);
                if !is_also_a_pair_of_its_box {
                    let ends = [self.single(digit, one), self.single(digit, other)];
                    self.add_strong(ends, Basis::House(house));
                }
            }
        }
    }

    /// The houses in which a digit has three places or more, all in two nodes.
    fn add_grouped_pairs(&mut self, position: &Position, tallies: &[Tally; 27]) {
        for house in House::all() {
            for digit in tallies[house.index()].thrice {
                let places = position.places(digit) & house.cells();
                let link = |one: Cells, other: Cells| {
                    let ends = [self.group(digit, one, house), self.group(digit, other, house)];
                    self.add_strong(ends, Basis::House(house));
                };
                if house.kind() == HouseKind::Box {
                    halve_box(places, link)
                } else {
                    halve_line(places, link)
                }
            }
        }
    }

    /// Any two digits of an almost locked set are strongly linked. A digit that nothing sees leads nowhere.
    fn add_sets(&mut self, position: &Position, tallies: &[Tally; 27], index: &AlsIndex) {
        let settled = settled_digits(position, tallies);
        for als in index.sets.iter().filter(|als| als.cells.has_several()) {
            let places = |digit| position.places(digit) & als.cells;
            // A digit with one place is also seen by the other candidates of that cell.
            let in_one_cell: Digits =
                (als.digits - als.exposed).iter().filter(|&digit| !places(digit).has_several()).collect();
            let digits = als.exposed | in_one_cell;

            // If those digits have just one other cell in the house, two links through that cell say the same
            // with less: a digit that is not in the set is in the cell, so no other digit is.
            let elsewhere = digits.iter().fold(Cells::NONE, |cells, digit| cells | position.places(digit));
            let is_roundabout = !((elsewhere & als.house.cells()) - als.cells).has_several()
                && digits.is_subset(settled[als.house.index()]);
            if is_roundabout || !digits.has_several() {
                continue;
            }
            let basis = Basis::Als(self.sets.len() as u32);
            self.sets.push(LinkingSet { cells: als.cells, digits: als.digits, house: als.house });
            let mut ids = [0; 9];
            for (count, digit) in digits.iter().enumerate() {
                ids[count] = self.group(digit, places(digit), als.house);
                ids[..count].iter().for_each(|&other| self.add_strong([other, ids[count]], basis));
            }
        }
    }
}

/// The digits that have at least one, two and three places in a house.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Digits,
    twice: Digits,
    thrice: Digits,
}

impl Tally {
    fn of_houses(position: &Position) -> [Self; 27] {
        let mut tallies = [Self::default(); 27];
        for cell in position.open() {
            let digits = position.candidates(cell);
            for house in [cell.block(), cell.row(), cell.column()] {
                let Self { once, twice, thrice } = &mut tallies[house.index()];
                *thrice |= *twice & digits;
                *twice |= *once & digits;
                *once |= digits;
            }
        }
        tallies
    }

    fn just_twice(self) -> Digits {
        self.twice - self.thrice
    }
}

fn two_candidate_cells(position: &Position) -> Cells {
    let (mut once, mut twice, mut thrice) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for places in Digit::all().map(|digit| position.places(digit)) {
        thrice |= twice & places;
        twice |= once & places;
        once |= places;
    }
    twice - thrice
}

/// Those of the two-candidate `cells` that see another with the same candidates.
fn with_a_twin(position: &Position, cells: Cells) -> Cells {
    let has_twin = |&cell: &Cell| {
        let digits = position.candidates(cell).iter();
        !digits.fold(cells & cell.peers(), |twins, digit| twins & position.places(digit)).is_empty()
    };
    cells.iter().filter(has_twin).collect()
}

/// Passes on the two nodes that make up a digit's `places` in a line, if they lie in two boxes.
fn halve_line(places: Cells, mut link: impl FnMut(Cells, Cells)) {
    let in_first_box = |cells: Cells| cells.first().map_or(Cells::NONE, |cell| cells & cell.block().cells());
    let rest = places - in_first_box(places);
    if !rest.is_empty() && in_first_box(rest) == rest {
        link(places - rest, rest);
    }
}

/// Passes on each two nodes that make up a digit's `places` in a box. A row's group and a column's may share a cell.
fn halve_box(places: Cells, mut link: impl FnMut(Cells, Cells)) {
    let nodes_with =
        |cell: Cell| [Cells::of(cell), places & cell.row().cells(), places & cell.column().cells()];
    let Some(first) = places.first() else { return };
    // One node holds the first place, and the other holds whatever that one misses.
    for (index, one) in nodes_with(first).into_iter().enumerate() {
        let rest = places - one;
        let Some(missed) = rest.first().filter(|_| index == 0 || one.has_several()) else { continue };
        let [alone, in_row, in_column] = nodes_with(missed);
        if rest == alone {
            link(one, alone);
        }
        for other in [in_row, in_column] {
            // If the two share the first place, they come up in both orders.
            let is_new = !other.contains(first) || index == 1;
            if rest.is_subset(other) && other.has_several() && other != places && is_new {
                link(one, other);
            }
        }
    }
}

/// For each house, the digits with several places in it, other than locked candidates that have something to remove.
fn settled_digits(position: &Position, tallies: &[Tally; 27]) -> [Digits; 27] {
    let mut settled = tallies.map(|tally| tally.twice);
    for (block, line) in INTERSECTIONS {
        let digits_in = |cells: Cells| {
            (cells & position.open()).iter().fold(Digits::NONE, |all, cell| all | position.candidates(cell))
        };
        let (in_box, in_line) =
            (digits_in(block.cells() - line.cells()), digits_in(line.cells() - block.cells()));
        settled[block.index()] -= in_line - in_box;
        settled[line.index()] -= in_box - in_line;
    }
    settled
}
