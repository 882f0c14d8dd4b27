//! Maps of a class, drawn at random, for making puzzles that have them.

use super::permutation::Permutation;
use super::{Symmetry, SymmetryClass};
use crate::random::Random;

impl SymmetryClass {
    /// A movement of this class, with the rows and columns in any order.
    pub(crate) fn any_movement(self, random: &mut Random) -> Symmetry {
        let reordering = Symmetry::movement(random.below(2) == 1, any_lines(random), any_lines(random));
        reordering.inverse().then(&self.plain_movements()[0]).then(&reordering)
    }

    /// `movement`, which is of this class, with a relabelling that some solved grid allows.
    pub(crate) fn with_any_digits(self, movement: Symmetry, random: &mut Random) -> Symmetry {
        let lengths = random.choose(self.digit_cycles().iter()).expect("every class has a solved grid");
        let (digits, mut images) = (random.order::<9>(), [0; 9]);
        let mut rest = &digits[..];
        for length in lengths.bytes() {
            let cycle;
            (cycle, rest) = rest.split_at(usize::from(length - b'0'));
            for (index, &digit) in cycle.iter().enumerate() {
                images[usize::from(digit)] = cycle[(index + 1) % cycle.len()];
            }
        }
        Symmetry { digits: Permutation(images), ..movement }
    }
}

fn any_lines(random: &mut Random) -> Permutation {
    let (bands, within) = (random.order::<3>(), [(); 3].map(|()| random.order::<3>()));
    Permutation(std::array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3]))
}
