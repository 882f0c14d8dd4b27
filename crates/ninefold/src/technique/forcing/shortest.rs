//! Finds a short way from a supposition to a contradiction.
//!
//! The [propagator](super::propagator) stops at the first contradiction that it meets, which often joins several long
//! branches. This search is slower, and is run only on a supposition that is known to fail. It is Dijkstra's algorithm
//! for inferences with several premises (Knuth, 1977):
//!
//! 1. Whatever follows from the lines taken so far is an *offer*: a single, a subset, what a clause forces, or a
//!    contradiction. Its size is that of all the lines that it rests on, directly or not.
//! 2. The smallest offer is taken as the next line, and makes further offers.
//! 3. The search ends when the smallest offer is a contradiction.
//!
//! Branches share lines, so each line keeps the set of those that it rests on, and sizes are those of unions. That makes
//! the result short, but not always the shortest.
//!
//! The search goes on past a large contradiction in the hope of a smaller one, so its lines may clash with each other.
//! Each still follows from its own premises. The propagator [replays](super::Propagator::replay) those that the result
//! needs, and stops at the first clash among them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lemmas::{Lemmas, Upshot};
use super::masks::{CANDIDATES, SetId, SetMasks, sets_of, table_index};
use super::subsets::{Subset, SubsetFinder};
use super::trail::Ground;
use crate::board::{Candidate, Literal};

/// Some of the lines taken so far: a bit for each, in order. The search gives up when it has used all the bits.
type Lines = u128;

/// The numbers of the lines, ascending.
fn numbers(mut lines: Lines) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = lines.trailing_zeros() as usize;
        lines &= lines.checked_sub(1)?;
        Some(number)
    })
}

/// What it costs, in units of the work budget, to set up a search, and to take one line.
const WORK_PER_SEARCH: usize = 400;
const WORK_PER_LINE: usize = 80;

/// An inference, or a contradiction.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) ground: Ground,
    /// What it establishes. A subset has its own removals instead, and a contradiction has nothing.
    pub(super) literal: Option<Literal>,
    rests_on: Lines,
}

impl Offer {
    const fn is_contradiction(&self) -> bool {
        self.literal.is_none() && !matches!(self.ground, Ground::Subset(_))
    }
}

#[derive(Default)]
pub(super) struct ShortestSearch {
    /// What is given: the supposition, and whatever holds around it. That costs nothing to use.
    given: SetMasks,
    /// The same without what the lines rule out. No set is marked as filled, so one that a line fills can still run empty.
    left: SetMasks,
    /// Only what is smaller than this is of use.
    limit: usize,
    offers: Vec<Offer>,
    /// The size and the place in `offers` of each that is still to be taken.
    waiting: BinaryHeap<Reverse<(usize, usize)>>,
    /// The smallest contradiction so far.
    best: Option<Offer>,
    /// The lines taken. Each counts among those that it rests on.
    lines: Vec<Offer>,
    /// The lines that count double.
    long_lines: Lines,
    /// For each candidate, the lines that rule it out.
    ruled_out_by: Vec<Lines>,
    /// For each candidate, the line that places it.
    placed_by: Vec<Option<u8>>,
    /// For each clause, what it has been offered for.
    upshots: Vec<Upshot>,
    subsets: Vec<Subset>,
}

impl ShortestSearch {
    /// Looks for a contradiction whose [size](Ground::size), with all that it rests on, is below `limit`. Returns the work
    /// that this took.
    pub(super) fn run(
        &mut self,
        given: &SetMasks,
        finder: SubsetFinder,
        lemmas: &Lemmas,
        limit: usize,
    ) -> usize {
        self.reset(given, lemmas, limit);
        SetId::all().for_each(|set| self.offer_set(set));
        let mut scanned = SetMasks::default();
        while self.lines.len() < Lines::BITS as usize {
            self.offer_subsets(finder, &scanned);
            self.offer_clauses(lemmas);
            scanned = self.left;
            let Some(offer) = self.next_offer() else { break };
            self.take(offer);
        }
        WORK_PER_SEARCH + WORK_PER_LINE * self.lines.len()
    }

    /// The lines that the last search needs, in order, and then its contradiction.
    pub(super) fn result(&self) -> Option<(impl Iterator<Item = &Offer>, Ground)> {
        self.best.map(|best| (numbers(best.rests_on).map(|line| &self.lines[line]), best.ground))
    }

    fn reset(&mut self, given: &SetMasks, lemmas: &Lemmas, limit: usize) {
        (self.given, self.left, self.limit, self.best, self.long_lines) = (*given, *given, limit, None, 0);
        self.offers.clear();
        self.waiting.clear();
        self.lines.clear();
        self.ruled_out_by.clear();
        self.ruled_out_by.resize(CANDIDATES, 0);
        self.placed_by.clear();
        self.placed_by.resize(CANDIDATES, None);
        self.upshots.clear();
        self.upshots.resize(lemmas.clauses().len(), Upshot::Nothing);
    }

    /// The smallest offer that says something new, if a contradiction that rests on it could still be of use.
    fn next_offer(&mut self) -> Option<Offer> {
        loop {
            let Reverse((size, at)) = self.waiting.pop()?;
            if size + 1 >= self.limit {
                return None;
            }
            let offer = self.offers[at];
            let is_new = match (offer.literal, offer.ground) {
                (Some(Literal::Place(candidate)), _) => !self.is_placed(candidate),
                (Some(Literal::Remove(candidate)), _) => self.left.is_open(candidate),
                (None, Ground::Subset(subset)) => subset.removals(&self.left).any(|it| !self.is_placed(it)),
                (None, _) => false,
            };
            if is_new {
                return Some(offer);
            }
        }
    }

    fn take(&mut self, offer: Offer) {
        let line = self.lines.len();
        self.lines.push(Offer { rests_on: offer.rests_on | 1 << line, ..offer });
        self.long_lines |= Lines::from(offer.ground.size() > 1) << line;
        match (offer.literal, offer.ground) {
            (Some(Literal::Place(candidate)), _) => {
                self.placed_by[table_index(candidate)] = Some(line as u8);
                self.given.rivals(candidate).for_each(|rival| self.rule_out(rival, line));
            }
            (Some(Literal::Remove(candidate)), _) => self.rule_out(candidate, line),
            (None, Ground::Subset(subset)) => {
                for candidate in subset.removals(&self.given) {
                    if !self.is_placed(candidate) {
                        self.rule_out(candidate, line);
                    }
                }
            }
            (None, _) => {}
        }
    }

    /// A candidate that is gone already gets a second reason, which may make for smaller offers.
    fn rule_out(&mut self, candidate: Candidate, line: usize) {
        self.ruled_out_by[table_index(candidate)] |= 1 << line;
        self.left.strike(candidate);
        sets_of(candidate).into_iter().for_each(|set| self.offer_set(set));
    }

    /// Offers the single or the contradiction of a set that has one option left, or none.
    #[inline]
    fn offer_set(&mut self, set: SetId) {
        if !self.left.has_at_most_one(set) {
            return;
        }
        let single = self.left.options(set).next();
        if !single.is_some_and(|single| self.is_placed(single)) {
            let rests_on = self.ruling_out(self.given.options(set).filter(|&it| Some(it) != single), 0);
            self.offer(Offer { ground: Ground::Set(set), literal: single.map(Literal::Place), rests_on });
        }
    }

    fn offer_subsets(&mut self, finder: SubsetFinder, scanned: &SetMasks) {
        finder.find(&self.left, scanned, &mut self.subsets);
        for at in 0..self.subsets.len() {
            let subset = self.subsets[at];
            let rests_on = self.ruling_out(subset.obstacles(&self.given), 0);
            self.offer(Offer { ground: Ground::Subset(subset), literal: None, rests_on });
        }
    }

    fn offer_clauses(&mut self, lemmas: &Lemmas) {
        for (at, clause) in lemmas.clauses().enumerate() {
            let upshot = lemmas.upshot(clause, |literal| self.value(literal));
            if upshot == Upshot::Nothing || std::mem::replace(&mut self.upshots[at], upshot) == upshot {
                continue;
            }
            let literal = if let Upshot::Forces(literal) = upshot { Some(literal) } else { None };
            let (literals, mut placing) = (lemmas.literals(clause).iter().copied(), 0);
            let false_ones = literals.filter(|&it| Some(it) != literal && self.given.is_open(it.candidate()));
            for false_one in false_ones.clone().filter(|it| matches!(it, Literal::Remove(_))) {
                let line = self.placed_by[table_index(false_one.candidate())];
                placing |= line.map_or(0, |line| self.lines[usize::from(line)].rests_on);
            }
            let gone = false_ones.filter(|it| matches!(it, Literal::Place(_))).map(Literal::candidate);
            let rests_on = self.ruling_out(gone, placing);
            self.offer(Offer { ground: Ground::Clause(clause), literal, rests_on });
        }
    }

    fn offer(&mut self, offer: Offer) {
        let size = self.size(offer.rests_on) + offer.ground.size();
        if size < self.limit && offer.is_contradiction() {
            (self.limit, self.best) = (size, Some(offer));
        } else if size < self.limit {
            self.waiting.push(Reverse((size, self.offers.len())));
            self.offers.push(offer);
        }
    }

    /// Adds to `lines` enough others to rule out all the candidates, with what those rest on. The latest line that bears
    /// on them goes first, since the offer is being made for its sake. After that, each choice adds as little as it can.
    fn ruling_out(&self, candidates: impl Iterator<Item = Candidate> + Clone, mut lines: Lines) -> Lines {
        let choices = candidates.map(|candidate| self.ruled_out_by[table_index(candidate)]);
        if let Some(latest) = choices.clone().fold(0, |all, some| all | some).checked_ilog2() {
            lines |= self.lines[latest as usize].rests_on;
        }
        for choice in choices {
            if choice & lines == 0 {
                let with_one = numbers(choice).map(|line| lines | self.lines[line].rests_on);
                lines = with_one.min_by_key(|&lines| self.size(lines)).unwrap_or(lines);
            }
        }
        lines
    }

    const fn size(&self, lines: Lines) -> usize {
        (lines.count_ones() + (lines & self.long_lines).count_ones()) as usize
    }

    fn is_placed(&self, candidate: Candidate) -> bool {
        self.placed_by[table_index(candidate)].is_some()
    }

    /// Whether a literal is true, false or open. If the lines make it both, it counts as false.
    fn value(&self, literal: Literal) -> Option<bool> {
        let value = self.left.value(literal);
        if !self.is_placed(literal.candidate()) {
            return value;
        }
        Some(matches!(literal, Literal::Place(_)) && value.is_none())
    }
}
