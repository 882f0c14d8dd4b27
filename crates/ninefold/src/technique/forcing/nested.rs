//! Nets within a supposition.
//!
//! One level of nesting is searched in full. Below that, trying everything would take too long, so the search takes
//! the cases of one promising set at a time. Given time, that refutes any false supposition.

use std::cmp::Reverse;
use std::mem::swap;
use std::ops::ControlFlow::{self, Continue};

use super::literals::{Literals, effect_of, opposite};
use super::proof;
use super::tally::{CANDIDATES, Contradiction, SetId, Tally, index, sets_of};
use super::trail::{Inference, Net, Reason};
use super::trial::Trial;
use crate::board::{Candidate, Candidates, Literal, Position};
use crate::technique::{Flow, Hit, Sink};

/// The checker follows splits no deeper.
const MOST_OPEN_SUPPOSITIONS: usize = 16;

/// A solve takes the best of this many nets. More would shorten its steps only a little.
const NETS_COMPARED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nesting {
    OneLevel,
    AnyDepth,
}

#[derive(Default)]
pub(super) struct Memory {
    /// The suppositions to try, each with its promise.
    suppositions: Vec<(usize, Literal)>,
    /// For each open candidate, how much its singles remove.
    reach: Vec<usize>,
    /// The inner suppositions of a net that is being shortened.
    inner: Vec<Candidate>,
    net: Net,
    best_net: Net,
    shorter_net: Net,
}

pub(super) struct Search<'a, 'b> {
    pub(super) position: &'a Position,
    pub(super) trial: &'a mut Trial,
    pub(super) memory: &'a mut Memory,
    pub(super) sink: &'a mut Sink<'b>,
}

/// `Break` if the budget ran out, and else whether the supposition at hand stands.
type Verdict = ControlFlow<(), Result<(), Contradiction>>;

impl Search<'_, '_> {
    /// Reports nets that prove some of `wanted`, and says whether there were any.
    pub(super) fn report(&mut self, wanted: &Literals, nesting: Nesting) -> ControlFlow<(), bool> {
        self.line_up(wanted);
        let (mut standing, mut found, mut least_cost) = (Literals::default(), 0, usize::MAX);
        for next in 0..self.memory.suppositions.len() {
            let (_, supposed) = self.memory.suppositions[next];
            if standing.contains(supposed) {
                continue;
            }
            let Err(contradiction) = self.suppose(supposed, nesting)? else {
                // This proves nothing, even if the grid is full. All that followed would stand too, so it is skipped.
                standing = standing | self.trial.trail.outcome();
                continue;
            };
            let Memory { net, best_net, .. } = &mut *self.memory;
            self.trial.refute(self.position, 0, contradiction, net);
            if most_open_suppositions(net) > MOST_OPEN_SUPPOSITIONS {
                continue;
            }
            found += 1;
            if self.sink.wants_every_conclusion() {
                self.report_net(nesting)?;
                continue;
            }
            // The very smallest nets tend to remove what is of no use, and would make the solve longer.
            let cost = (net.len() << 10) / gain(&self.trial.start, supposed.candidate());
            if cost < least_cost {
                least_cost = cost;
                swap(net, best_net);
            }
            if found == NETS_COMPARED {
                break;
            }
        }
        if found > 0 && !self.sink.wants_every_conclusion() {
            swap(&mut self.memory.net, &mut self.memory.best_net);
            self.report_net(nesting)?;
        }
        Continue(found > 0)
    }

    fn report_net(&mut self, nesting: Nesting) -> Flow {
        let supposed = self.memory.net[0].literal;
        if nesting == Nesting::OneLevel {
            self.shorten(supposed)?;
        }
        let (position, net) = (self.position, &self.memory.net);
        let hit = Hit::new(effect_of(opposite(supposed))).sized(net.len());
        self.sink.report(&hit, &|| proof::by_contradiction(position, net))
    }

    /// Lists the opposites of `wanted`, first those that are likely to fail soon and whose removal helps most.
    fn line_up(&mut self, wanted: &Literals) {
        let start = self.trial.start;
        self.memory.suppositions.clear();
        for supposed in wanted.iter().map(opposite) {
            let promise = match supposed {
                Literal::Place(candidate) => {
                    let _ = self.trial.suppose(supposed);
                    (self.trial.trail.outcome().removed & *self.position.live()).len()
                        * gain(&start, candidate)
                }
                // Where taking a candidate off fails, so does placing any of its rivals.
                Literal::Remove(_) if !self.sink.wants_every_conclusion() => continue,
                Literal::Remove(_) => 0,
            };
            self.memory.suppositions.push((promise, supposed));
        }
        self.memory.suppositions.sort_unstable_by_key(|&(promise, supposed)| (Reverse(promise), supposed));
    }

    fn suppose(&mut self, supposed: Literal, nesting: Nesting) -> Verdict {
        let verdict = match self.trial.suppose(supposed) {
            Err(contradiction) => Err(contradiction),
            Ok(mut tally) if nesting == Nesting::OneLevel => self.apply_nets(&mut tally),
            Ok(tally) => self.descend(tally)?,
        };
        self.trial.pay(self.sink)?;
        Continue(verdict)
    }

    /// Removes every candidate whose singles fail, until none does.
    fn apply_nets(&mut self, tally: &mut Tally) -> Result<(), Contradiction> {
        'progress: loop {
            let mut standing = Candidates::NONE;
            // A removal from a small set goes furthest, so that the net needs few of them.
            for sizes in [2..=2, 3..=3, 4..=4, 5..=9] {
                let mut has_removed = false;
                for set in SetId::all() {
                    if !sizes.contains(&tally.option_count(set)) {
                        continue;
                    }
                    for candidate in tally.options(set) {
                        if tally.is_open(candidate) && !standing.contains(candidate) {
                            has_removed |= self.apply_net(tally, candidate, &mut standing)?;
                        }
                    }
                }
                if has_removed {
                    continue 'progress;
                }
            }
            return Ok(());
        }
    }

    /// Removes the candidate if its singles fail, and says whether they did. If not, they all join `standing`.
    fn apply_net(
        &mut self,
        tally: &mut Tally,
        candidate: Candidate,
        standing: &mut Candidates,
    ) -> Result<bool, Contradiction> {
        let (start, mut inner) = (self.trial.trail.len(), *tally);
        if let Err(Contradiction(set)) =
            self.trial.follow(&mut inner, Literal::Place(candidate), Reason::Supposed)
        {
            let reason = self.trial.trail.refutation(start, set);
            return self.trial.follow(tally, Literal::Remove(candidate), reason).map(|()| true);
        }
        self.trial.trail.facts()[start..].iter().for_each(|fact| standing.insert(fact.literal.candidate()));
        self.trial.trail.truncate(start);
        Ok(false)
    }

    /// Tries the net without each of its inner nets in turn, since the others can often do without its result.
    fn shorten(&mut self, supposed: Literal) -> Flow {
        let mut kept = 0;
        loop {
            let Memory { inner, net, .. } = &mut *self.memory;
            inner.clear();
            inner.extend(
                net[1..]
                    .iter()
                    .filter(|it| matches!(it.reason, Reason::Supposed))
                    .map(|it| it.literal.candidate()),
            );
            if kept >= inner.len() {
                return Continue(());
            }
            inner.remove(kept);
            self.trial.pay(self.sink)?;
            if let Err(contradiction) = self.replay(supposed) {
                let Memory { net, shorter_net, .. } = &mut *self.memory;
                self.trial.refute(self.position, 0, contradiction, shorter_net);
                if shorter_net.len() < net.len() {
                    swap(net, shorter_net);
                    continue;
                }
            }
            kept += 1;
        }
    }

    /// Follows a supposition with only the inner suppositions that are listed.
    fn replay(&mut self, supposed: Literal) -> Result<(), Contradiction> {
        let (mut tally, mut standing) = (self.trial.suppose(supposed)?, Candidates::NONE);
        let mut has_removed = true;
        while std::mem::take(&mut has_removed) {
            for next in 0..self.memory.inner.len() {
                let candidate = self.memory.inner[next];
                has_removed |=
                    tally.is_open(candidate) && self.apply_net(&mut tally, candidate, &mut standing)?;
            }
        }
        Ok(())
    }

    /// Goes on until there is a contradiction, or until some inner supposition fills the grid.
    fn descend(&mut self, mut tally: Tally) -> Verdict {
        loop {
            self.trial.pay(self.sink)?;
            if let Err(contradiction) = self.apply_nets(&mut tally) {
                return Continue(Err(contradiction));
            }
            let Some(candidate) = self.most_promising_case(&tally) else { return Continue(Ok(())) };
            let (supposed, start, mut inner) = (Literal::Place(candidate), self.trial.trail.len(), tally);
            let verdict = match self.trial.follow(&mut inner, supposed, Reason::Supposed) {
                Ok(()) => self.descend(inner)?,
                failure => failure,
            };
            let Err(contradiction) = verdict else { return Continue(Ok(())) };

            // Trimming at once keeps the trail short.
            let net = &mut self.memory.net;
            self.trial.refute(self.position, start, contradiction, net);
            self.trial.trail.put_back(start, &net[..net.len() - 1]);
            let reason = self.trial.trail.refutation(start, contradiction.0);
            if let Err(contradiction) = self.trial.follow(&mut tally, opposite(supposed), reason) {
                return Continue(Err(contradiction));
            }
        }
    }

    /// A case of the set whose cases leave least to search. It is the one that goes furthest, since the last case of
    /// a set needs no supposition. `None` if the grid is full.
    fn most_promising_case(&mut self, tally: &Tally) -> Option<Candidate> {
        let (start, reach) = (self.trial.trail.len(), &mut self.memory.reach);
        reach.resize(CANDIDATES, 0);
        for candidate in tally.open() {
            let _ = self.trial.follow(&mut tally.clone(), Literal::Place(candidate), Reason::Supposed);
            let placed = self.trial.trail.facts()[start..].iter().map(|fact| fact.literal.candidate());
            reach[index(candidate)] = placed.map(|placed| tally.rivals(placed).count()).sum();
            self.trial.trail.truncate(start);
        }
        let left_to_search =
            |set| tally.options(set).map(|case| (1 << 20) / (1 + reach[index(case)])).sum::<usize>();
        let set =
            SetId::all().filter(|&set| tally.option_count(set) > 0).min_by_key(|&set| left_to_search(set))?;
        tally.options(set).max_by_key(|&case| reach[index(case)])
    }
}

/// How much the removal of a candidate helps: most where it leaves a single.
fn gain(tally: &Tally, candidate: Candidate) -> usize {
    sets_of(candidate)
        .into_iter()
        .map(|set| 64 / tally.option_count(set).saturating_sub(1).clamp(1, 8).pow(2))
        .sum()
}

fn most_open_suppositions(net: &[Inference]) -> usize {
    let open = net.iter().scan(0, |open, inference| {
        match inference.reason {
            Reason::Supposed => *open += 1,
            Reason::Single(_) => {}
            Reason::Refuted { .. } => *open -= 1,
        }
        Some(*open)
    });
    open.max().unwrap_or(0)
}
