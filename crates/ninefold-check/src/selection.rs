//! The search behind a line of truths and links: one candidate for each truth, with no two in one link.

use std::collections::HashSet;

use crate::Rejection;
use crate::budget::Budget;
use crate::candidates::Candidates;
use crate::geometry::{MEMBERS, Set};

pub(crate) const MAX_TRUTHS: usize = 81;
const MAX_NODES: usize = 200_000;

/// Whether each set, by its index, is a link.
pub(crate) type Links = [bool; Set::COUNT];

/// Some of a line's truths: one bit for each place in the list.
type Pending = u128;

/// Whether `live` holds a selection. There must be at most [`MAX_TRUTHS`] truths.
pub(crate) fn exists(
    truths: &[Candidates],
    links: &Links,
    live: Candidates,
    budget: &mut Budget,
) -> Result<bool, Rejection> {
    let mut search = Search { truths, links, budget, nodes: 0, failures: None };
    search.extend((1 << truths.len()) - 1, live)
}

struct Search<'a> {
    truths: &'a [Candidates],
    links: &'a Links,
    budget: &'a mut Budget,
    nodes: usize,
    /// Made on the first failure, which most searches never meet.
    failures: Option<HashSet<(Pending, Candidates)>>,
}

impl Search<'_> {
    fn extend(&mut self, pending: Pending, live: Candidates) -> Result<bool, Rejection> {
        let Some(first) = places(pending).next() else { return Ok(true) };
        self.budget.spend(self.truths.len())?;
        let mut usable = Candidates::NONE;
        for i in places(pending) {
            let options = self.truths[i] & live;
            if options.is_empty() {
                return Ok(false);
            }
            usable = usable | options;
        }
        let key = (self.earliest_alike(pending, usable), usable);
        if self.failures.as_ref().is_some_and(|failures| failures.contains(&key)) {
            return Ok(false);
        }
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(Rejection::limit(format!("a line's search passes {MAX_NODES} nodes")));
        }
        for x in (self.truths[first] & usable).iter() {
            let rest =
                places(pending).filter(|&i| !self.truths[i].contains(x)).fold(0, |rest, i| rest | 1 << i);
            let links = x.set_indices().into_iter().filter(|&set| self.links[set]);
            if self.extend(rest, links.fold(usable, |left, set| left - MEMBERS[set]))? {
                return Ok(true);
            }
        }
        self.failures.get_or_insert_default().insert(key);
        Ok(false)
    }

    /// The earliest truths that offer the same options, in the same order, as the pending ones.
    ///
    /// A failure depends on that list of options alone. These truths and `usable` name the list in 112 bytes, where
    /// a copy of it could take kilobytes.
    fn earliest_alike(&self, pending: Pending, usable: Candidates) -> Pending {
        let mut next = 0;
        places(pending).fold(0, |alike, i| {
            let twin = (next..i).find(|&j| self.truths[j] & usable == self.truths[i] & usable).unwrap_or(i);
            next = twin + 1;
            alike | 1 << twin
        })
    }
}

fn places(mut pending: Pending) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = pending.trailing_zeros() as usize;
        pending &= pending.checked_sub(1)?;
        Some(place)
    })
}
