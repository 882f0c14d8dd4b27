//! Follows what a supposition forces, and records it in a trail. In a SAT solver this is called unit propagation.
//!
//! It works breadth first, in *rounds*: the singles that the supposition leaves are round 1, those that they leave are
//! round 2, and so on. So each fact is reached by a short way, and the net that is trimmed from the trail is small.
//! When the singles run out, it tries the clauses of the [lemmas](super::lemmas), and then [subsets](super::subsets).

use std::ops::Range;

use super::lemmas::{Lemmas, Upshot};
use super::literals::opposite;
use super::masks::{CANDIDATES, SetId, SetMasks, SingleQueue, sets_of, table_index};
use super::shortest::{Offer, ShortestSearch};
use super::subsets::{Subset, SubsetFinder};
use super::trail::{Contradiction, Ground, Reason, Trail};
use super::trim::{Net, Trimmer};
use crate::board::{Candidate, Literal, Position};
use crate::technique::{Flow, Sink};

/// What it costs, in units of the work budget, to take in a position, to follow one fact, and to look for subsets.
const WORK_PER_POSITION: usize = 800;
const WORK_PER_FACT: usize = 8;
const WORK_PER_SCAN: usize = 80;

#[derive(Default)]
pub(super) struct Propagator {
    pub(super) trail: Trail,
    /// The position before anything is supposed.
    pub(super) initial: SetMasks,
    /// The singles that the position has before anything is supposed.
    singles: Vec<SetId>,
    pub(super) lemmas: Lemmas,
    finder: SubsetFinder,
    subsets: Vec<Subset>,
    queue: SingleQueue,
    /// It is taken out while its result is added to the trail.
    shortest: Option<Box<ShortestSearch>>,
    trimmer: Trimmer,
    /// The links of forcing chains: a placement that is forced, and the set of two in which it is the one that is left.
    links: Vec<(Candidate, SetId)>,
    /// For each open candidate, the `links` that its placement sets off.
    links_from: Vec<Range<usize>>,
    /// Work that has been done but not yet counted against the budget. Counting it later keeps the sink out of the
    /// loops.
    uncounted_work: usize,
}

impl Propagator {
    /// Takes in the position from which all suppositions start.
    pub(super) fn begin(&mut self, position: &Position) {
        self.initial = SetMasks::new(position);
        self.singles.clear();
        self.singles.extend(SetId::all().filter(|&set| self.initial.option_count(set) == 1));
        self.uncounted_work = WORK_PER_POSITION;
        self.lemmas.clear();
        self.finder = SubsetFinder::default();
    }

    /// The same, for suppositions that are also followed with the subsets and named patterns that are switched on.
    pub(super) fn begin_nets(&mut self, position: &Position, sink: &Sink) {
        self.begin(position);
        self.lemmas.collect(position, &self.initial, sink);
        self.finder = SubsetFinder::new(sink);
    }

    /// Counts the work since the last call against the budget.
    pub(super) fn spend_work(&mut self, sink: &mut Sink) -> Flow {
        sink.spend(std::mem::take(&mut self.uncounted_work))
    }

    /// Lists the links of forcing chains: a placement rules out one of a set's two candidates, and so forces the other.
    pub(super) fn find_chain_links(&mut self) {
        self.links.clear();
        self.links_from.resize(CANDIDATES, 0..0);
        for placed in self.initial.open() {
            let first = self.links.len();
            for rival in self.initial.rivals(placed) {
                for set in sets_of(rival).into_iter().filter(|&set| self.initial.is_two_way(set)) {
                    let forced = self.initial.options(set).filter(|&other| other != rival && other != placed);
                    self.links.extend(forced.map(|forced| (forced, set)));
                }
            }
            self.links_from[table_index(placed)] = first..self.links.len();
            self.uncounted_work += 2 * WORK_PER_FACT;
        }
    }

    /// Starts a new trail from `supposed`, and follows the links that [`Self::find_chain_links`] has listed.
    ///
    /// Each link is judged by the initial position alone, so that each fact rests on exactly one earlier fact. That
    /// also means that no contradiction is noticed: the trail may well put two digits in one cell.
    pub(super) fn suppose_in_chains(&mut self, supposed: Candidate) {
        self.trail.truncate(0);
        self.trail.push(Literal::Place(supposed), Reason::Supposed, 0);
        let mut is_reached = [false; CANDIDATES];
        is_reached[table_index(supposed)] = true;
        // The trail is its own queue: the facts from `next` on have yet to be followed.
        let mut next = 0;
        while let Some(&fact) = self.trail.facts().get(next) {
            for &(forced, set) in &self.links[self.links_from[table_index(fact.literal.candidate())].clone()]
            {
                if !std::mem::replace(&mut is_reached[table_index(forced)], true) {
                    self.trail.push(
                        Literal::Place(forced),
                        Reason::Inferred(Ground::Set(set)),
                        fact.round.saturating_add(1),
                    );
                }
            }
            next += 1;
        }
        self.uncounted_work += WORK_PER_FACT * next;
    }

    /// Starts a new trail from `supposed`, and follows it. Returns the position in which nothing more follows.
    pub(super) fn suppose(&mut self, supposed: Literal) -> Result<SetMasks, Contradiction> {
        self.trail.truncate(0);
        self.queue.clear();
        self.singles.iter().for_each(|&set| self.queue.push_if(set, true));
        let mut masks = self.initial;
        self.follow_with_queue(&mut masks, supposed, Reason::Supposed).map(|()| masks)
    }

    /// Adds a fact to the trail and to `masks`, and then all that follows.
    pub(super) fn follow(
        &mut self,
        masks: &mut SetMasks,
        literal: Literal,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        self.queue.clear();
        self.follow_with_queue(masks, literal, reason)
    }

    /// The same, but it also follows the singles that are in the queue already.
    fn follow_with_queue(
        &mut self,
        masks: &mut SetMasks,
        literal: Literal,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        // A new subset has a truth that has changed since `scanned`. The queue is read from `next`.
        let (mut scanned, mut next, mut round) = (*masks, 0, 0_u8);
        self.add(masks, literal, reason, round)?;
        loop {
            let (known, round_end) = (self.trail.len(), self.queue.sets().len());
            round = round.saturating_add(1);
            if next < round_end {
                for at in std::mem::replace(&mut next, round_end)..round_end {
                    // A set that has been filled since it was queued has no option left.
                    let set = self.queue.sets()[at];
                    if let Some(single) = masks.options(set).next() {
                        self.add(masks, Literal::Place(single), Reason::Inferred(Ground::Set(set)), round)?;
                    }
                }
                continue;
            }
            self.apply_clauses(masks, round)?;
            if self.trail.len() == known && !self.finder.is_off() {
                self.apply_subsets(masks, &mut scanned, round)?;
            }
            if self.trail.len() == known {
                return Ok(());
            }
        }
    }

    fn apply_clauses(&mut self, masks: &mut SetMasks, round: u8) -> Result<(), Contradiction> {
        self.uncounted_work += self.lemmas.clauses().len() / 2;
        self.lemmas.clauses().try_for_each(|clause| match self.lemmas.upshot(clause, |it| masks.value(it)) {
            Upshot::Nothing => Ok(()),
            Upshot::Forces(literal) => {
                self.add(masks, literal, Reason::Inferred(Ground::Clause(clause)), round)
            }
            Upshot::Broken => Err(Contradiction(Ground::Clause(clause))),
        })
    }

    fn apply_subsets(
        &mut self,
        masks: &mut SetMasks,
        scanned: &mut SetMasks,
        round: u8,
    ) -> Result<(), Contradiction> {
        self.uncounted_work += WORK_PER_SCAN;
        self.finder.find(masks, scanned, &mut self.subsets);
        *scanned = *masks;
        (0..self.subsets.len()).try_for_each(|at| self.add_removals(masks, self.subsets[at], round))
    }

    fn add_removals(&mut self, masks: &mut SetMasks, subset: Subset, round: u8) -> Result<(), Contradiction> {
        let reason = Reason::Inferred(Ground::Subset(subset));
        subset.removals(masks).try_for_each(|it| self.add(masks, Literal::Remove(it), reason, round))
    }

    /// Records a fact about an open candidate and applies it, which queues the singles that it leaves.
    #[inline]
    fn add(
        &mut self,
        masks: &mut SetMasks,
        literal: Literal,
        reason: Reason,
        round: u8,
    ) -> Result<(), Contradiction> {
        self.uncounted_work += WORK_PER_FACT;
        self.trail.push(literal, reason, round);
        if !masks.apply(literal, &mut self.queue) {
            return Ok(());
        }
        // Several sets may be empty. The one that began with the fewest candidates is likely to need the fewest premises.
        let emptied = self.queue.sets().iter().filter(|&&set| masks.is_emptied(set));
        let emptied = emptied.min_by_key(|&&set| self.initial.option_count(set));
        Err(Contradiction(Ground::Set(*emptied.expect("an emptied set is queued"))))
    }

    /// Adds a fact to the trail and to `masks`, and follows nothing.
    pub(super) fn replay(
        &mut self,
        masks: &mut SetMasks,
        literal: Literal,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        self.queue.clear();
        self.add(masks, literal, reason, 0)
    }

    /// Looks for a way from `masks` to a contradiction whose size is below `limit`, and adds it to the trail.
    pub(super) fn follow_shortest(&mut self, mut masks: SetMasks, limit: usize) -> Result<(), Contradiction> {
        let mut search = self.shortest.take().unwrap_or_default();
        self.uncounted_work += search.run(&masks, self.finder, &self.lemmas, limit);
        self.queue.clear();
        let verdict = search.result().map_or(Ok(()), |(lines, last)| {
            for &Offer { ground, literal, .. } in lines {
                match (literal, ground) {
                    (None, Ground::Subset(subset)) => self.add_removals(&mut masks, subset, 0)?,
                    (Some(it), _) if masks.value(it).is_none() => {
                        self.add(&mut masks, it, Reason::Inferred(ground), 0)?;
                    }
                    (Some(it), _) if masks.value(it) == Some(false) => return Err(Contradiction(ground)),
                    _ => {}
                }
            }
            Err(Contradiction(last))
        });
        self.shortest = Some(search);
        verdict
    }

    /// Adds to `net` the trail's fact at `last`, and all that it rests on.
    pub(super) fn trim(&mut self, last: usize, net: &mut Net) {
        self.uncounted_work +=
            self.trimmer.trim(&mut self.trail, (&self.initial, &self.lemmas), (0, last), net);
    }

    /// Concludes that the supposition at `start` in the trail is false, since it has led to this contradiction. Adds
    /// that fact to the trail, and sets `net` to its proof: the supposition, the later facts that are needed, and the
    /// new fact.
    pub(super) fn refute(&mut self, start: usize, Contradiction(set): Contradiction, net: &mut Net) {
        let (supposed, last) = (self.trail.facts()[start].literal, self.trail.len());
        self.trail.push(opposite(supposed), self.trail.refutation(start, set), 0);
        net.clear();
        self.uncounted_work +=
            self.trimmer.trim(&mut self.trail, (&self.initial, &self.lemmas), (start, last), net);
    }
}
