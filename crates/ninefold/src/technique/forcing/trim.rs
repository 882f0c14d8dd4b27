//! Trims a trail to the facts that one conclusion needs, and finds the premises of each.
//!
//! Most of what follows from a supposition has nothing to do with the conclusion. The trail says in which set a fact
//! was the last candidate, but not why the set's other candidates were gone, since recording that would slow down the
//! many suppositions that lead nowhere. So trimming works it out afterwards. It goes backwards from the conclusion. For
//! each fact that is needed, it picks earlier facts that rule out the rest of that fact's set, and marks those as
//! needed in turn. A premise always comes before the fact that rests on it, so one pass is enough.

use std::hint::select_unpredictable;

use super::lemmas::Lemmas;
use super::literals::opposite;
use super::masks::{SetMasks, sets_of};
use super::trail::{Fact, Ground, Reason, Trail, in_force};
use crate::board::{Candidate, Cells, Digits, Literal};
use crate::deduction::Set;

/// The two truths of a pair may each have seven other candidates, which is the most that a line must rule out.
const MOST_PREMISES: usize = 14;

/// A fact that a result needs, with the earlier ones that rule out the alternatives to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inference {
    pub(super) literal: Literal,
    pub(super) reason: Reason,
    premises: [Option<Literal>; MOST_PREMISES],
}

impl Inference {
    /// The premises, the earliest first.
    pub(super) fn premises(&self) -> impl Iterator<Item = Literal> + '_ {
        self.premises.iter().flatten().copied()
    }
}

/// The inferences that a result needs, in order. The nets of several cases may follow one another.
pub(super) type Net = Vec<Inference>;

/// How much these inferences are to read, in lines of the length of a single's.
pub(super) fn size(net: &[Inference]) -> usize {
    // The removals of one subset share a line.
    let lines = net.chunk_by(|one, next| {
        matches!((one.reason, next.reason), (Reason::Inferred(one), Reason::Inferred(next)) if one == next)
    });
    let size = |line: &[Inference]| match line[0].reason {
        Reason::Supposed => 1,
        Reason::Inferred(ground) | Reason::Refuted { emptied: ground, .. } => ground.size(),
    };
    lines.map(size).sum()
}

/// Some candidates of one set: the bits of their digits if the set is a cell, and otherwise the bits of their cells.
type Members = u128;

/// An earlier fact that could be a premise of the fact at hand.
#[derive(Clone, Copy)]
struct PossiblePremise {
    /// Its place in the trail.
    at: usize,
    /// The members of the set that it rules out. This is cleared when the fact is found to be redundant.
    rules_out: Members,
}

#[derive(Default)]
pub(super) struct Trimmer {
    /// The latest comes first.
    possible: Vec<PossiblePremise>,
    /// The places in the trail of the premises of the fact at hand.
    chosen: Vec<usize>,
    /// How many facts have been looked at.
    work: usize,
}

impl Trimmer {
    /// Adds to `net` the trail's fact at `last` and those that it rests on, back to the supposition at `start`. Facts
    /// from before `start` may be premises, but are not added. Returns the number of facts that were looked at.
    pub(super) fn trim(
        &mut self,
        trail: &mut Trail,
        (initial, lemmas): (&SetMasks, &Lemmas),
        (start, last): (usize, usize),
        net: &mut Net,
    ) -> usize {
        let facts = trail.facts_mut();
        facts[start..=last].iter_mut().for_each(|fact| fact.is_needed = false);
        facts[start].is_needed = true;
        facts[last].is_needed = true;
        let net_start = net.len();
        for at in (start..=last).rev() {
            let Fact { literal, reason, is_needed: true, .. } = facts[at] else { continue };
            self.chosen.clear();
            match reason {
                Reason::Supposed => {}
                Reason::Inferred(ground) => {
                    self.justify(&mut facts[..at], initial, lemmas, ground, Some(literal))
                }
                Reason::Refuted { emptied, span } => {
                    facts[at - span as usize].is_needed = true;
                    self.justify(&mut facts[..at], initial, lemmas, emptied, None);
                }
            }
            self.chosen.sort_unstable();
            self.chosen.dedup();
            let premises = std::array::from_fn(|i| self.chosen.get(i).map(|&at| facts[at].literal));
            net.push(Inference { literal, reason, premises });
        }
        net[net_start..].reverse();
        std::mem::take(&mut self.work)
    }

    /// Chooses among the `earlier` facts the premises that leave only `survivor` of `ground`, or nothing.
    fn justify(
        &mut self,
        earlier: &mut [Fact],
        initial: &SetMasks,
        lemmas: &Lemmas,
        ground: Ground,
        survivor: Option<Literal>,
    ) {
        match ground {
            Ground::Set(set) => {
                let others = initial.options(set).filter(|&it| Some(Literal::Place(it)) != survivor);
                self.rule_out(earlier, set.set(), others);
            }
            Ground::Subset(subset) => {
                for &truth in subset.truths() {
                    let obstacles = subset.obstacles(initial).filter(|&it| sets_of(it).contains(&truth));
                    self.rule_out(earlier, truth.set(), obstacles);
                }
            }
            Ground::Clause(clause) => {
                for &literal in lemmas.literals(clause).iter().filter(|&&it| Some(it) != survivor) {
                    if let Literal::Place(candidate) = literal {
                        self.rule_out(earlier, Set::Cell(candidate.cell), [candidate].into_iter());
                    } else {
                        let placement = in_force(earlier).find(|(_, fact)| fact.literal == opposite(literal));
                        let (at, _) = placement.expect("a removal is false only if its candidate is placed");
                        earlier[at].is_needed = true;
                        self.chosen.push(at);
                    }
                }
            }
        }
    }

    /// Chooses facts that between them rule out these members of a set, and marks them as needed.
    ///
    /// It starts with all that rule out any, and drops each one that the rest can do without. The order of that decides
    /// how large the net gets. A fact that is needed anyway costs nothing, so those are the last to be dropped. Among the
    /// others, a late fact tends to rest on more than an early one, so the latest are dropped first.
    fn rule_out(&mut self, facts: &mut [Fact], set: Set, members: impl Iterator<Item = Candidate>) {
        let to_rule_out = members.fold(0, |all, member| all | ruled_out(Literal::Remove(member), set));
        self.possible.clear();
        for (at, fact) in in_force(facts) {
            let rules_out = ruled_out(fact.literal, set) & to_rule_out;
            if rules_out != 0 {
                self.possible.push(PossiblePremise { at, rules_out });
            }
            self.work += 1;
        }
        for are_needed in [false, true] {
            for i in 0..self.possible.len() {
                let PossiblePremise { at, rules_out } = self.possible[i];
                if facts[at].is_needed == are_needed {
                    self.possible[i].rules_out = 0;
                    if self.possible.iter().fold(0, |all, premise| all | premise.rules_out) != to_rule_out {
                        self.possible[i].rules_out = rules_out;
                    }
                }
            }
        }
        for premise in self.possible.iter().filter(|premise| premise.rules_out != 0) {
            facts[premise.at].is_needed = true;
            self.chosen.push(premise.at);
        }
    }
}

/// The members of a set that a literal rules out. Bits of cells outside the set may be set too.
#[inline(always)]
fn ruled_out(literal: Literal, set: Set) -> Members {
    // This is asked of every fact of a trail in turn, so a branch on the fact could not be predicted.
    let (Candidate { cell, digit }, is_placed) = (literal.candidate(), matches!(literal, Literal::Place(_)));
    match set {
        Set::Cell(own) => {
            let (itself, is_own) = (Digits::of(digit), cell == own);
            let applies = is_own | (is_placed & own.peers().contains(cell));
            let digits = select_unpredictable(is_placed & is_own, !itself, itself);
            select_unpredictable(applies, digits.bits(), 0).into()
        }
        Set::InHouse(own, _) => {
            let is_own = digit == own;
            let cells = select_unpredictable(is_placed & is_own, cell.peers(), Cells::of(cell));
            select_unpredictable(is_placed | is_own, cells.bits(), 0)
        }
    }
}
