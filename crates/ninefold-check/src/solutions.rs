//! A plain search for solutions, which always branches on the smallest of the 324 sets.

use crate::Rejection;
use crate::budget::Budget;
use crate::candidates::Candidates;
use crate::geometry::{Candidate, MEMBERS, Set};

const UNITS_PER_PLACEMENT: usize = 16;
/// The size given to a set that has its digit, so that it is never the smallest.
const SETTLED: u8 = u8::MAX;

/// The solutions within `live`, but no more than two.
pub(crate) fn up_to_two(live: Candidates, budget: &mut Budget) -> Result<Vec<Candidates>, Rejection> {
    let mut start = State { live, sizes: [0; Set::COUNT] };
    for set in live.iter().flat_map(Candidate::set_indices) {
        start.sizes[set] += 1;
    }
    let mut found = Vec::new();
    let mut untried = vec![start];
    while found.len() < 2
        && let Some(mut state) = untried.pop()
    {
        while let Some((x, is_forced)) = state.next_choice() {
            budget.spend(UNITS_PER_PLACEMENT)?;
            if !is_forced {
                let mut otherwise = state.clone();
                otherwise.remove(x);
                untried.push(otherwise);
            }
            state.place(x);
        }
        if state.sizes == [SETTLED; Set::COUNT] {
            found.push(state.live);
        }
    }
    Ok(found)
}

#[derive(Clone)]
struct State {
    live: Candidates,
    /// How many live candidates each set has.
    sizes: [u8; Set::COUNT],
}

impl State {
    /// A candidate of the smallest open set, and whether it is alone there. None at a solution or a dead end.
    fn next_choice(&self) -> Option<(Candidate, bool)> {
        let least = self.sizes.iter().copied().fold(SETTLED, u8::min);
        if least == 0 || least == SETTLED {
            return None;
        }
        let set = self.sizes.iter().position(|&size| size == least)?;
        Some(((MEMBERS[set] & self.live).first()?, least == 1))
    }

    fn remove(&mut self, x: Candidate) {
        self.live.remove(x);
        for set in x.set_indices() {
            self.sizes[set] -= 1;
        }
    }

    fn place(&mut self, x: Candidate) {
        for rival in (self.live & x.rivals()).iter() {
            self.remove(rival);
        }
        for set in x.set_indices() {
            self.sizes[set] = SETTLED;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RejectionKind;
    use crate::position::parse_origin;

    #[test]
    fn hostile_grids_are_counted_on_a_small_budget() {
        for row in include_str!("../tests/data/hostile.tsv").lines() {
            let [name, puzzle, count] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let mut budget = Budget::of(50_000 * UNITS_PER_PLACEMENT);
            let found = up_to_two(parse_origin(puzzle).unwrap(), &mut budget).expect(name);
            assert_eq!(found.len().to_string(), count, "{name}");
        }
    }

    #[test]
    fn the_search_stops_when_the_budget_runs_out() {
        let rejection = up_to_two(Candidates::ALL, &mut Budget::of(80 * UNITS_PER_PLACEMENT)).unwrap_err();
        assert_eq!(rejection.kind(), RejectionKind::Limit);
    }
}
