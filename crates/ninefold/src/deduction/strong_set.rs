//! Candidates of which at least one is true, with the reason why.

use crate::board::{Candidates, Cell, Cells, Digit, Digits, Houses, Position};
use crate::deduction::{Set, Truth};

/// A reason why one of some candidates, its *guardians*, must be true. Forums call those a strong inference set.
///
/// All but the first are patterns that no solution can hold, and that only the guardians prevent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrongSet {
    /// A cell needs a digit, and a digit needs a place in a house.
    Set(Set),
    /// An almost fish. Each of the bases needs the digit, and the covers are one fewer. So the digit takes a place
    /// outside the covers, or one that serves two bases.
    Fish { digit: Digit, bases: Houses, covers: Houses },
    /// A deadly rectangle, which cannot be filled with its pair alone. Each of `houses` holds two of the corners, and
    /// stands in for them: they hold the pair unless one of its digits lies elsewhere in that house.
    Rectangle { pair: Digits, corners: Cells, houses: Houses },
    /// A bivalue oddagon. Two digits cannot take turns round an odd number of cells. Each sees just two of the others.
    Oddagon { pair: Digits, ring: Cells },
}

impl StrongSet {
    /// The open candidates of which one is true.
    pub(crate) fn guardians(self, position: &Position) -> Candidates {
        let all = match self {
            Self::Set(set) => set.candidates(),
            Self::Fish { digit, bases, covers } => {
                let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
                for base in bases {
                    twice |= once & base.cells();
                    once |= base.cells();
                }
                Candidates::of_digit(digit, (once - covers.cells()) | twice)
            }
            Self::Rectangle { pair, corners, houses } => {
                let (inside, outside) = (corners - houses.cells(), houses.cells() - corners);
                Candidates::from_fn(|digit| if pair.contains(digit) { outside } else { inside })
            }
            Self::Oddagon { pair, ring } => Candidates::product(!pair, ring),
        };
        all & position.open_candidates()
    }

    /// Adds the truths and links which prove that a guardian is true.
    pub(crate) fn prove(self, truths: &mut Vec<Truth>, links: &mut Vec<Set>) {
        let in_houses = |digits: Digits, houses: Houses| {
            houses.iter().flat_map(move |house| digits.iter().map(move |digit| Set::InHouse(digit, house)))
        };
        match self {
            Self::Set(set) => truths.push(set.into()),
            Self::Fish { digit, bases, covers } => {
                truths.extend(in_houses(Digits::of(digit), bases).map(Truth::Set));
                links.extend(in_houses(Digits::of(digit), covers));
            }
            Self::Rectangle { pair, corners, houses } => {
                truths.extend(in_houses(pair, houses).map(Truth::Set));
                truths.push(Truth::deadly(Candidates::product(pair, corners)));
                links.extend((corners & houses.cells()).iter().map(Set::Cell));
            }
            Self::Oddagon { pair, ring } => {
                let cells = round_the_ring(ring);
                let neighbours = cells.clone().zip(cells.clone().cycle().skip(1));
                let joints = neighbours.filter_map(|(cell, next)| (cell.houses() & next.houses()).first());
                truths.extend(cells.map(Set::Cell).map(Truth::Set));
                links.extend(in_houses(pair, joints.collect()));
            }
        }
    }

    /// Whether this is an almost fish of three bases that is no Swordfish. Those are the hardest patterns to see.
    pub(crate) fn is_mixed_fish(self) -> bool {
        let are_parallel =
            |houses: Houses| houses.is_subset(Houses::ROWS) || houses.is_subset(Houses::COLUMNS);
        matches!(self, Self::Fish { bases, covers, .. }
            if bases.len() > 2 && !(are_parallel(bases) && are_parallel(covers)))
    }

    /// The most truths that [`prove`](Self::prove) adds.
    pub(crate) const fn truth_count(self) -> usize {
        match self {
            Self::Set(_) => 1,
            Self::Fish { bases, .. } => bases.len(),
            Self::Rectangle { houses, .. } => 1 + 2 * houses.len(),
            Self::Oddagon { ring, .. } => ring.len(),
        }
    }
}

/// The cells of an oddagon's ring, so that each sees the next and the last sees the first.
pub(crate) fn round_the_ring(ring: Cells) -> impl Iterator<Item = Cell> + Clone {
    let step =
        |&(cell, left): &(Cell, Cells)| (left & cell.peers()).first().map(|next| (next, left.without(next)));
    std::iter::successors(ring.first().map(|first| (first, ring.without(first))), step).map(|(cell, _)| cell)
}
