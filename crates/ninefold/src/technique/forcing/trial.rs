//! Follows a supposition, breadth first so that each fact is reached by a short way, and keeps its trail.

use std::ops::Range;

use super::literals::opposite;
use super::tally::{CANDIDATES, Contradiction, Queue, SetId, Tally, index, sets_of};
use super::trail::{Net, Reason, Trail};
use crate::board::{Candidate, Literal, Position};
use crate::technique::{Flow, Sink};

/// Units of work, as measured.
const WORK_PER_START: usize = 800;
const WORK_PER_FACT: usize = 8;

#[derive(Default)]
pub(super) struct Trial {
    pub(super) trail: Trail,
    /// The position before anything is supposed.
    pub(super) start: Tally,
    /// The singles that the position has anyway.
    singles: Vec<SetId>,
    queue: Queue,
    /// The links of plain chains, each a placement and the set that forces it.
    links: Vec<(Candidate, SetId)>,
    /// For each open candidate, the `links` that its placement sets off.
    links_from: Vec<Range<usize>>,
    unpaid_work: usize,
}

impl Trial {
    pub(super) fn begin(&mut self, position: &Position) {
        self.start = Tally::new(position);
        self.singles.clear();
        self.singles.extend(SetId::all().filter(|&set| self.start.option_count(set) == 1));
        self.unpaid_work = WORK_PER_START;
    }

    /// Counts the work since the last call against the budget.
    pub(super) fn pay(&mut self, sink: &mut Sink) -> Flow {
        sink.spend(std::mem::take(&mut self.unpaid_work))
    }

    /// Lists the links of plain chains: a placement rules out one of a set's two candidates, and so forces the other.
    pub(super) fn find_links(&mut self) {
        self.links.clear();
        self.links_from.resize(CANDIDATES, 0..0);
        for placed in self.start.open() {
            let first = self.links.len();
            for rival in self.start.rivals(placed) {
                for set in sets_of(rival).into_iter().filter(|&set| self.start.is_two_way(set)) {
                    let forced = self.start.options(set).filter(|&other| other != rival && other != placed);
                    self.links.extend(forced.map(|forced| (forced, set)));
                }
            }
            self.links_from[index(placed)] = first..self.links.len();
            self.unpaid_work += 2 * WORK_PER_FACT;
        }
    }

    /// Starts a trail, and follows it along the links that were found. None takes notice of what another has done.
    pub(super) fn suppose_in_chains(&mut self, supposed: Candidate) {
        self.trail.truncate(0);
        self.trail.push(Literal::Place(supposed), Reason::Supposed, 0);
        let mut is_reached = [false; CANDIDATES];
        is_reached[index(supposed)] = true;
        let mut next = 0;
        while let Some(&fact) = self.trail.facts().get(next) {
            for &(forced, set) in &self.links[self.links_from[index(fact.literal.candidate())].clone()] {
                if !std::mem::replace(&mut is_reached[index(forced)], true) {
                    self.trail.push(
                        Literal::Place(forced),
                        Reason::Single(set),
                        fact.round.saturating_add(1),
                    );
                }
            }
            next += 1;
        }
        self.unpaid_work += WORK_PER_FACT * next;
    }

    /// Starts a trail, and follows it with singles.
    pub(super) fn suppose(&mut self, supposed: Literal) -> Result<Tally, Contradiction> {
        self.trail.truncate(0);
        self.queue.clear();
        self.singles.iter().for_each(|&set| self.queue.push_if(set, true));
        let mut tally = self.start;
        self.follow_with_queue(&mut tally, supposed, Reason::Supposed).map(|()| tally)
    }

    /// Adds a fact to the trail and to `tally`, and then every single that follows.
    pub(super) fn follow(
        &mut self,
        tally: &mut Tally,
        literal: Literal,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        self.queue.clear();
        self.follow_with_queue(tally, literal, reason)
    }

    fn follow_with_queue(
        &mut self,
        tally: &mut Tally,
        mut literal: Literal,
        mut reason: Reason,
    ) -> Result<(), Contradiction> {
        let (mut next, mut round, mut round_end) = (0, 0, 0);
        loop {
            self.unpaid_work += WORK_PER_FACT;
            self.trail.push(literal, reason, round);
            if tally.apply(literal, &mut self.queue) {
                // The set that had fewest candidates is likely to need fewest premises.
                let emptied = self.queue.sets()[next..].iter().filter(|&&set| tally.is_emptied(set));
                let emptied = emptied.min_by_key(|&&set| self.start.option_count(set));
                return Err(Contradiction(*emptied.expect("an emptied set is queued")));
            }
            (literal, reason) = loop {
                let Some(&set) = self.queue.sets().get(next) else { return Ok(()) };
                if next == round_end {
                    (round, round_end) = (round + 1, self.queue.sets().len());
                }
                next += 1;
                if let Some(single) = tally.options(set).next() {
                    break (Literal::Place(single), Reason::Single(set));
                }
            };
        }
    }

    /// Adds to `net` what the fact at `last` rests on.
    pub(super) fn trim(&mut self, position: &Position, last: usize, net: &mut Net) {
        self.unpaid_work += self.trail.trim(position, 0, last, net);
    }

    /// Ends the supposition at `start` with its contradiction, and makes `net` all that this needs from there on.
    pub(super) fn refute(
        &mut self,
        position: &Position,
        start: usize,
        Contradiction(set): Contradiction,
        net: &mut Net,
    ) {
        let (supposed, last) = (self.trail.facts()[start].literal, self.trail.len());
        self.trail.push(opposite(supposed), self.trail.refutation(start, set), 0);
        net.clear();
        self.unpaid_work += self.trail.trim(position, start, last, net);
    }
}
