//! Patterns that go through the ways to fill a few truths, and rule out each in one stroke.

use super::{Als, Claim, Fit, View, need, union};
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Cell};

pub(super) fn death_blossom(view: &View) -> Fit {
    let claim = Claim::read(view)?;
    let sets = claim.sets(1)?;
    let is_stem = |stem: Candidates, mut used: Candidates| {
        let mut has_petal = false;
        for option in stem.iter().filter(|option| !claim.removals.is_subset(option.rivals())) {
            let is_petal = |set: &&Als| {
                set.seers.contains(option) && claim.removals.is_subset(set.seers_without(option.digit()))
            };
            let petals = union(sets.iter().filter(is_petal).map(|set| set.marks));
            if petals.is_empty() {
                return false;
            }
            (has_petal, used) = (true, used | petals);
        }
        has_petal && used == claim.marks
    };
    let fits = match claim.in_houses[..] {
        [] => claim.cells().any(|cell| is_stem(claim.in_cell(cell), claim.in_cell(cell))),
        [stem] => is_stem(view.live(stem), Candidates::NONE),
        _ => false,
    };
    need(fits, "a stem, and for each of its candidates an almost locked set that the removals see")
}

pub(super) fn aligned_exclusion(view: &View) -> Fit {
    let claim = Claim::of_cells(view)?;
    let excluders = Excluders { claim: &claim, sets: [claim.sets(1)?, claim.sets(2)?] };

    let mut cleared: Vec<_> = claim.removals.iter().map(Candidate::cell).collect();
    cleared.dedup();

    // The aligned cells are those with removals, and up to two more among the truths.
    let used_with = |more: &[Cell]| {
        let mut aligned = cleared.clone();
        aligned.extend(more.iter().filter(|cell| !cleared.contains(cell)));
        (2..=3).contains(&aligned.len()).then_some(())?;
        claim.removals.iter().try_fold(Candidates::NONE, |used, removal| {
            let others: Vec<_> = aligned.iter().copied().filter(|&cell| cell != removal.cell()).collect();
            Some(used | excluders.of_all(&mut vec![removal], &others)?)
        })
    };
    let fits = |more: &[Cell]| used_with(more) == Some(claim.marks);
    let cells: Vec<_> = claim.cells().collect();
    need(
        cells.iter().enumerate().any(|(at, &a)| fits(&[a]) || cells[..at].iter().any(|&b| fits(&[a, b]))),
        "two or three cells whose every combination with a removal is excluded by one set",
    )
}

struct Excluders<'a> {
    claim: &'a Claim,
    /// The sets with one digit to spare, and those with two.
    sets: [Vec<Als>; 2],
}

impl Excluders<'_> {
    /// If every way to add a candidate of each of `cells` to `chosen` is excluded, the marks that play a part.
    fn of_all(&self, chosen: &mut Vec<Candidate>, cells: &[Cell]) -> Option<Candidates> {
        let Some((&cell, rest)) = cells.split_first() else { return self.of(chosen) };
        let options = Some(self.claim.in_cell(cell)).filter(|options| !options.is_empty())?;
        options.iter().try_fold(Candidates::NONE, |used, option| {
            chosen.push(option);
            let excluders = self.of_all(chosen, rest);
            chosen.pop();
            Some(used | excluders?)
        })
    }

    /// If the combination is excluded, the marks of the sets that it would leave short of a digit, and of the cells
    /// that are to blame. The removal comes first, and its cell need not be a truth.
    fn of(&self, chosen: &[Candidate]) -> Option<Candidates> {
        let blamed = |others: Candidates| {
            union(chosen[1..].iter().filter(|&&x| others.contains(x)).map(|x| self.claim.in_cell(x.cell())))
        };
        let mut used = blamed(union(chosen.iter().map(|x| x.rivals())));
        for (spare, sets) in (1..).zip(&self.sets) {
            for set in sets {
                let takers = chosen.iter().filter(|&&x| set.seers.contains(x));
                if takers.fold(0u16, |mask, x| mask | 1 << x.digit().0).count_ones() > spare {
                    used = used | set.marks | blamed(set.seers);
                }
            }
        }
        (!used.is_empty()).then_some(used)
    }
}
