//! A slower search, for the rare position on which the fast ones thrash.
//!
//! Five digits that share four cells of a box make no single and no pair. A search that guesses elsewhere
//! meets that same contradiction under every combination of its guesses. This one has two defences. It looks
//! for such pigeonholes at every node. And for subtler trouble it counts how often each rule has been broken,
//! and branches where that count is high and the options are few.

use super::Solutions;
use crate::board::{Candidate, Candidates, Grid};

/// Each cell holds exactly one digit, and each row, column and box holds each digit exactly once.
const RULES: usize = 4 * 81;

/// Candidates are numbered `9 * cell + digit`.
const CANDIDATES: usize = 9 * 81;

/// For each candidate, the four rules that it is an option of, each with the option's bit. The rules run:
/// cells, then nine digits for each row, for each column and for each box.
static RULES_OF: [[(u16, u16); 4]; CANDIDATES] = {
    let mut table = [[(0, 0); 4]; CANDIDATES];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let (cell, digit) = (candidate as u16 / 9, candidate as u16 % 9);
        let (row, column) = (cell / 9, cell % 9);
        let (block, within) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        table[candidate] = [
            (cell, 1 << digit),
            (81 + 9 * row + digit, 1 << column),
            (162 + 9 * column + digit, 1 << row),
            (243 + 9 * block + digit, 1 << within),
        ];
        candidate += 1;
    }
    table
};

/// For each rule, the candidates that are its nine options.
static OPTIONS_OF: [[u16; 9]; RULES] = {
    let mut table = [[0; 9]; RULES];
    let mut index = 0;
    while index < 4 * CANDIDATES {
        let (rule, bit) = RULES_OF[index / 4][index % 4];
        table[rule as usize][bit.trailing_zeros() as usize] = (index / 4) as u16;
        index += 1;
    }
    table
};

/// The solutions that use only `allowed` candidates.
pub(super) fn solve(allowed: &Candidates) -> Solutions {
    let number = |Candidate { cell, digit }| 9 * cell.index() + digit.index();
    let mut options = Options([0o777; RULES]);
    let mut search = Search { weights: [1; RULES], found: Solutions::None };
    if (Candidates::ALL - *allowed).iter().try_for_each(|struck| options.remove(number(struck))).is_ok() {
        search.explore(options, None);
    }
    search.found
}

struct Search {
    /// One more than the number of times that each rule has been broken.
    weights: [u64; RULES],
    found: Solutions,
}

impl Search {
    /// Finds the solutions within `options` that contain `guess`, and notes the rule that ends the branch.
    fn explore(&mut self, options: Options, guess: Option<usize>) {
        if let Err(Broken(rule)) = self.try_explore(options, guess) {
            self.weights[rule] += 1;
        }
    }

    fn try_explore(&mut self, mut options: Options, guess: Option<usize>) -> Result<(), Broken> {
        guess.map_or(Ok(()), |guess| options.place(guess))?;
        while self.found.count() < 2 {
            options.check_pigeonholes()?;
            let Some(rule) = self.most_troubled(&options) else {
                self.found = self.found.and(options.solution());
                break;
            };
            let guess = first(rule, options.0[rule]);
            self.explore(options, Some(guess));
            options.remove(guess)?;
        }
        Ok(())
    }

    /// The undecided rule with the most weight for each option.
    fn most_troubled(&self, options: &Options) -> Option<usize> {
        /// By number of options, a whole number in proportion to its reciprocal; nothing for a decided rule.
        const SHARE: [u64; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];
        let score = |rule: usize| self.weights[rule] * SHARE[options.0[rule].count_ones() as usize];
        (0..RULES).max_by_key(|&rule| score(rule)).filter(|&rule| score(rule) > 0)
    }
}

/// The candidate behind the first of a rule's `options`.
fn first(rule: usize, options: u16) -> usize {
    OPTIONS_OF[rule][options.trailing_zeros() as usize].into()
}

/// A rule that cannot be kept.
struct Broken(usize);

/// The live options of each rule, one bit each. Where there is only one, it has been placed.
#[derive(Clone, Copy)]
struct Options([u16; RULES]);

impl Options {
    /// Removes every rival of `candidate`, and all that follows by singles.
    fn place(&mut self, candidate: usize) -> Result<(), Broken> {
        for (rule, own) in RULES_OF[candidate] {
            let rule = usize::from(rule);
            while let rivals @ 1.. = self.0[rule] & !own {
                self.remove(first(rule, rivals))?;
            }
        }
        Ok(())
    }

    /// Removes `candidate` if it is live, and all that follows by singles.
    fn remove(&mut self, candidate: usize) -> Result<(), Broken> {
        let rules = RULES_OF[candidate].map(|(rule, own)| (usize::from(rule), own));
        for (rule, own) in rules {
            self.0[rule] &= !own;
            if self.0[rule] == 0 {
                return Err(Broken(rule));
            }
        }
        for (rule, _) in rules {
            if self.0[rule].is_power_of_two() {
                self.place(first(rule, self.0[rule]))?;
            }
        }
        Ok(())
    }

    /// Checks that each house has a different cell for every digit, and each digit a different column for
    /// every row.
    fn check_pigeonholes(&self) -> Result<(), Broken> {
        let houses = (81..RULES).step_by(9).map(|start| (start, 1));
        let digits = (81..90).map(|start| (start, 9));
        for (start, step) in houses.chain(digits) {
            let mut owners = [None; 9];
            for rule in (start..).step_by(step).take(9) {
                if !self.find_hole(rule, &mut owners, &mut 0) {
                    return Err(Broken(rule));
                }
            }
        }
        Ok(())
    }

    /// Gives `rule` an option that has not been `tried`, finding another for its present owner if it has one.
    fn find_hole(&self, rule: usize, owners: &mut [Option<usize>; 9], tried: &mut u16) -> bool {
        while let untried @ 1.. = self.0[rule] & !*tried {
            let hole = untried.trailing_zeros() as usize;
            *tried |= 1 << hole;
            if owners[hole].is_none_or(|owner| self.find_hole(owner, owners, tried)) {
                owners[hole] = Some(rule);
                return true;
            }
        }
        false
    }

    fn solution(&self) -> Grid {
        Grid::from_values(std::array::from_fn(|cell| self.0[cell].trailing_zeros() as u8 + 1))
    }
}
