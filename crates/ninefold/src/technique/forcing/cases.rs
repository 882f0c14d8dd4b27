//! Conclusions by cases: literals that every candidate of a set leads to. One of those candidates, the *cases*, is
//! true.
//!
//! The search has three stages.
//!
//! 1. The *survey* follows each open candidate once, and stores all that it leads to.
//! 2. Intersecting those outcomes over a set gives the set's conclusions. Many sets may reach the same conclusion, so
//!    each is scored by the rounds that its cases take, which is a cheap estimate of the size of its proof.
//! 3. For each conclusion, the cases of the set with the lowest score are followed once more, and trimmed to a net.
//!
//! The two cases "this candidate is true" and "it is false" need no search of their own. Removing a candidate forces
//! something only if it lies in a set of two, and the cases of that set then say the same.

use super::literals::{Literals, effect_of};
use super::masks::{CANDIDATES, SetId, table_index};
use super::proof;
use super::propagator::Propagator;
use super::trim::{Net, size};
use super::worth::Worth;
use crate::board::{Candidate, Candidates, Literal, Position};
use crate::deduction::{Effect, ruled_out_by};
use crate::technique::{Flow, Hit, Sink};

/// Whether a case is followed along the links of chains, or with all singles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Following {
    Chains,
    Nets,
}

impl Following {
    /// Starts a new trail from the case. Returns false if it ends in a contradiction.
    fn follow(self, propagator: &mut Propagator, case: Candidate) -> bool {
        match self {
            Self::Chains => {
                propagator.suppose_in_chains(case);
                true
            }
            Self::Nets => propagator.suppose(Literal::Place(case)).is_ok(),
        }
    }
}

#[derive(Default)]
pub(super) struct CaseSearch {
    /// What each open candidate leads to. It is empty for one that ends in a contradiction, so that its sets conclude
    /// nothing: removing that candidate is the simpler step.
    outcomes: Vec<Literals>,
    /// For each conclusion, the score of the set at hand.
    rounds: Vec<usize>,
    /// For each conclusion, the lowest score so far and its set.
    quickest: Vec<(usize, SetId)>,
    /// The proof of the conclusion at hand.
    net: Net,
}

/// A literal's place in a table of both literals of every candidate.
fn literal_index(literal: Literal) -> usize {
    2 * table_index(literal.candidate()) + usize::from(matches!(literal, Literal::Place(_)))
}

impl CaseSearch {
    /// Follows every open candidate, and returns those that end in a contradiction.
    pub(super) fn survey(&mut self, propagator: &mut Propagator, following: Following) -> Candidates {
        self.outcomes.resize(CANDIDATES, Literals::default());
        if following == Following::Chains {
            propagator.find_chain_links();
        }
        let (initial, mut failing) = (propagator.initial, Candidates::NONE);
        for case in initial.open() {
            self.outcomes[table_index(case)] = if following.follow(propagator, case) {
                propagator.trail.outcome()
            } else {
                failing.insert(case);
                Literals::default()
            };
        }
        failing
    }

    /// Those of `wanted` on which the surveyed cases of a set agree.
    fn agreed(&self, propagator: &Propagator, set: SetId, wanted: &Literals) -> Literals {
        if propagator.initial.option_count(set) < 2 {
            return Literals::default();
        }
        let mut agreed = *wanted;
        for case in propagator.initial.options(set) {
            agreed.keep(&self.outcomes[table_index(case)]);
            // A case can lead to its own removal, since chains notice no contradiction. Such a removal is left to
            // another set on that chain, from which it reads better.
            agreed.removed.remove(case);
        }
        agreed
    }

    /// All of `wanted` that the surveyed cases of some set agree on.
    pub(super) fn conclusions(&self, propagator: &Propagator, wanted: &Literals) -> Literals {
        SetId::all().fold(Literals::default(), |all, set| all | self.agreed(propagator, set, wanted))
    }

    /// Reports, for each of `wanted` that the surveyed cases of some set agree on, the set that is quickest.
    pub(super) fn report(
        &mut self,
        position: &Position,
        propagator: &mut Propagator,
        following: Following,
        wanted: &Literals,
        sink: &mut Sink,
    ) -> Flow {
        let mut reached = Literals::default();
        for set in SetId::all() {
            let agreed = self.agreed(propagator, set, wanted);
            if agreed.is_empty() {
                continue;
            }
            // Many searches conclude nothing, so the tables are not cleared until they are needed.
            if reached.is_empty() {
                self.rounds.resize(2 * CANDIDATES, 0);
                self.quickest.clear();
                self.quickest.resize(2 * CANDIDATES, (usize::MAX, set));
            }
            self.score_set(propagator, following, set, &agreed);
            reached = reached | agreed;
            propagator.spend_work(sink)?;
        }
        // A chain is short anyway, and a solve takes the shortest.
        let is_weighed = following == Following::Nets;
        let hoped_for = if is_weighed { Worth::hoped_for(sink) } else { Worth::UNWEIGHED };
        for conclusion in reached.iter() {
            let (rounds, set) = self.quickest[literal_index(conclusion)];
            if sink.wants(hoped_for.cost(rounds)) {
                let effect = self.build_net(propagator, following, set, conclusion, wanted);
                let worth = if is_weighed { Worth::of(&effect, propagator, sink) } else { Worth::UNWEIGHED };
                let hit = Hit::new(effect).sized(worth.cost(size(&self.net)));
                sink.report(&hit, &|| {
                    proof::by_cases(position, &propagator.lemmas, set, &self.net, &effect)
                })?;
            }
        }
        propagator.spend_work(sink)
    }

    /// Scores a set for each of the conclusions that its cases agree on, and records it wherever it is the best so far.
    /// The score is one for each case, plus the round in which each case reaches the conclusion.
    fn score_set(
        &mut self,
        propagator: &mut Propagator,
        following: Following,
        set: SetId,
        agreed: &Literals,
    ) {
        let cases = propagator.initial.option_count(set);
        agreed.iter().for_each(|conclusion| self.rounds[literal_index(conclusion)] = cases);
        for case in propagator.initial.options(set) {
            following.follow(propagator, case);
            // A removal is reached with the first fact that rules the candidate out.
            let mut pending = agreed.removed;
            for fact in propagator.trail.facts() {
                if matches!(fact.literal, Literal::Place(_)) && agreed.contains(fact.literal) {
                    self.rounds[literal_index(fact.literal)] += usize::from(fact.round);
                }
                // Most facts remove nothing of interest.
                let reached = pending & ruled_out_by(fact.literal);
                if !reached.is_empty() {
                    pending = pending - reached;
                    for candidate in reached.iter() {
                        self.rounds[literal_index(Literal::Remove(candidate))] += usize::from(fact.round);
                    }
                }
            }
        }
        for at in agreed.iter().map(literal_index) {
            if self.rounds[at] < self.quickest[at].0 {
                self.quickest[at] = (self.rounds[at], set);
            }
        }
    }

    /// Sets `self.net` to the ways by which the cases of `set` reach `conclusion`, one after another. Returns the
    /// effect: the placement, or else every removal in `wanted` that the last facts of those ways all bring about.
    fn build_net(
        &mut self,
        propagator: &mut Propagator,
        following: Following,
        set: SetId,
        conclusion: Literal,
        wanted: &Literals,
    ) -> Effect {
        let reaches_conclusion = |literal: Literal| match (literal, conclusion) {
            (Literal::Place(placed), Literal::Remove(candidate)) => placed.clashes_with(candidate),
            _ => literal == conclusion,
        };
        self.net.clear();
        let mut removed = self.agreed(propagator, set, wanted).removed;
        for case in propagator.initial.options(set) {
            following.follow(propagator, case);
            let last = propagator.trail.facts().iter().position(|fact| reaches_conclusion(fact.literal));
            let last = last.expect("every case reaches the conclusion");
            removed = removed & ruled_out_by(propagator.trail.facts()[last].literal);
            propagator.trim(last, &mut self.net);
        }
        if matches!(conclusion, Literal::Place(_)) { effect_of(conclusion) } else { Effect::remove(removed) }
    }
}
