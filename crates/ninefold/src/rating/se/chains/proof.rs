//! Writes the chain or net that a search has chosen as a proof that the checker accepts.
//!
//! The search kept only a [`Shape`], so the derivation is repeated here. A cycle or simple chain becomes one pattern of
//! strong and weak links. A net becomes a split with one case for each assumption, whose lines are written from the
//! case's [`Implications`], going back from the end node so that nodes which lead elsewhere are left out.
//!
//! Two things differ from Explainer's own graph. A false node has no line: the true rival that caused it is cited
//! instead. And a pattern or plain chain inside a net becomes a small split of its own, which assumes the opposite of
//! its conclusion and refutes that. So each line of a net needs one set at most.
//!
//! The invariant is that a line cites only facts that earlier lines of its case, or of a case around it, establish.

use super::ids::{Id, IdSet, PerId};
use super::implications::{Cause, Implications};
use super::inner_step::{InnerStep, Reason};
use super::kind::ChainKind;
use super::layout::Layout;
use super::ranking::ANY_LENGTH;
use super::search::ChainSearch;
use super::sets::{CELL_SETS, SetId, proof_set};
use super::shape::{Fact, Shape};
use super::walk::ChainLink;
use crate::board::{Literal, Position};
use crate::deduction::{Chain, Effect, Line, Pattern, Role, SplitOn, StrongLink};
use crate::technique::{Deduction, Technique, net_pattern};

pub(super) fn deduction<const W: usize>(
    (layout, position): (&Layout<W>, &Position),
    search: &mut ChainSearch<W>,
    (kind, shape): (ChainKind, Shape),
    effect: Effect,
) -> Deduction {
    if kind == ChainKind::Simple {
        return plain_chain(
            layout,
            search.retrace(layout, shape),
            matches!(shape, Shape::Cycle { .. }),
            effect,
        );
    }
    // The search has been paid for, so repeating a part of it must not fail.
    search.work_limit = u64::MAX;
    let mut writer =
        CaseWriter { layout, in_position: search.board.live, why_off: PerId::default(), lines: Vec::new() };
    writer.net(search, kind, shape);
    // The name goes by the proof as written, in which an inner pattern is a nested split too.
    let mut splits = 0;
    writer.lines[0].walk(&mut |line| splits += usize::from(matches!(line, Line::Split { .. })));
    let technique = match kind {
        ChainKind::Multiple => Technique::ForcingChain,
        _ if splits == 1 => Technique::ForcingNet,
        _ => Technique::NestedNet,
    };
    Deduction { technique, effect, pattern: net_pattern(position, writer.lines) }
}

/// A cycle or simple chain, named by the links that it turns out to use.
fn plain_chain<const W: usize>(
    layout: &Layout<W>,
    chain: &[ChainLink],
    is_loop: bool,
    effect: Effect,
) -> Deduction {
    let technique = match chain.iter().filter(|link| link.set() < CELL_SETS).count() {
        cells if cells == chain.len() => Technique::XyChain,
        0 if chain.iter().all(|it| layout.digit(it.on) == layout.digit(chain[0].on)) => Technique::XChain,
        _ => Technique::Aic,
    };
    // Each weak link is a set that holds the end of one strong link and the beginning of the next.
    let following = chain[1..].iter().chain(chain.first().filter(|_| is_loop));
    let weak_links = chain.iter().zip(following).filter_map(|(link, next)| {
        let mut sets = layout.memberships[link.on].sets.into_iter().map(SetId::from);
        sets.find(|&set| layout.members[set].contains(next.off)).map(proof_set)
    });
    let ends = chain.iter().map(|link| (layout.candidate(link.off), layout.candidate(link.on)));
    let pattern = Pattern::sets(chain.iter().map(|link| proof_set(link.set())), weak_links, &effect)
        .with_role(Role::On, ends.clone().map(|(_, on)| on).collect())
        .with_role(Role::Off, ends.clone().map(|(off, _)| off).collect())
        .with_chain(Chain { links: ends.map(|(off, on)| StrongLink::new(off, on)).collect(), is_loop });
    Deduction { technique, effect, pattern }
}

/// Writes the lines of one case, and knows what they and the cases around them have established.
struct CaseWriter<'a, const W: usize> {
    layout: &'a Layout<W>,
    /// The open candidates of the position itself. A line has to account for all of these in its set, even those that
    /// the board of an inner search no longer has.
    in_position: IdSet<W>,
    /// For each candidate known to be false, the established fact that says so: a true rival, or its own removal.
    why_off: PerId<Option<Fact>, W>,
    lines: Vec<Line>,
}

impl<const W: usize> CaseWriter<'_, W> {
    fn literal(&self, Fact { id, is_on }: Fact) -> Literal {
        (if is_on { Literal::Place } else { Literal::Remove })(self.layout.candidate(id))
    }

    /// A writer for a case within this one.
    fn case(&self, assumed: Fact) -> Self {
        let mut case = Self { why_off: self.why_off.clone(), lines: Vec::new(), ..*self };
        if !assumed.is_on {
            case.why_off[assumed.id] = Some(assumed);
        }
        case
    }

    /// Adds a line that draws `then` from the fact that all members of `set` but `spared` are false. With one member
    /// spared that is a single, and with none a contradiction.
    fn conclude_from_set(&mut self, set: SetId, spared: IdSet<W>, then: Fact) {
        let mut from = Vec::new();
        for id in ((self.layout.members[set] & self.in_position) - spared).iter() {
            let premise = self.literal(self.why_off[id].expect("a node comes after those that it rests on"));
            from.extend((!from.contains(&premise)).then_some(premise));
        }
        let (truths, then) = (vec![proof_set(set).into()], vec![self.literal(then)]);
        self.lines.push(Line::Sets { from, truths, links: Vec::new(), then });
    }

    /// Adds a line that removes a candidate which so far is false only by way of a true rival. A split needs that when
    /// the candidate is its conclusion, or is a member of its set that gets no case.
    fn state_removal(&mut self, id: Id) {
        if let Some(rival) = self.why_off[id].filter(|why| why.is_on) {
            let (from, then) = (vec![self.literal(rival)], vec![self.literal(Fact::off(id))]);
            self.lines.push(Line::Sets { from, truths: Vec::new(), links: Vec::new(), then });
            self.why_off[id] = Some(Fact::off(id));
        }
    }

    /// Adds a split on a candidate. The case `assumed` ends in a contradiction in `lines`, which leaves the other.
    fn add_refutation(&mut self, assumed: Fact, lines: Vec<Line>) {
        let cases = vec![(self.literal(assumed), lines), (self.literal(assumed.opposite()), Vec::new())];
        self.lines.push(Line::Split { on: SplitOn::Candidate(self.layout.candidate(assumed.id)), cases });
    }

    /// Proves a net on the board of `search`, and returns its conclusion.
    fn net(&mut self, search: &mut ChainSearch<W>, kind: ChainKind, shape: Shape) -> Fact {
        let layout = self.layout;
        let (on, target) = match shape {
            Shape::Contradiction { start } => {
                let mut branch = BranchWriter::new(self.case(start), search, kind, start);
                branch.contradiction(start);
                let lines = branch.writer.lines;
                self.add_refutation(start, lines);
                return start.opposite();
            }
            Shape::Double { start, target } => (SplitOn::Candidate(layout.candidate(start)), target),
            Shape::Cases { set, target } => {
                let gone = (layout.members[set] & self.in_position) - search.board.live;
                gone.iter().for_each(|id| self.state_removal(id));
                (SplitOn::Truth(proof_set(set).into()), target)
            }
            Shape::Cycle { .. } | Shape::Chain { .. } => unreachable!("a plain chain is no net"),
        };
        let cases = search.branches(layout, shape).map(|(start, _)| {
            let mut branch = BranchWriter::new(self.case(start), search, kind, start);
            branch.establish(target);
            if !target.is_on {
                branch.writer.state_removal(target.id);
            }
            (self.literal(start), branch.writer.lines)
        });
        let cases = cases.collect();
        self.lines.push(Line::Split { on, cases });
        target
    }

    /// Proves that an inner step of a net of `search` removes `id`. Its premises must have been established.
    fn inner_step(&mut self, search: &mut ChainSearch<W>, step: &InnerStep<W>, id: Id) {
        let layout = self.layout;
        // The step is proved on the board on which it was found, so what the net has ruled out since is put aside.
        let known = self.why_off.clone();
        step.live.iter().for_each(|id| self.why_off[id] = None);
        let conclusion = match step.reason {
            Reason::Pattern(bases) => self.refute(Fact::on(id), &bases),
            Reason::Chain(ChainKind::Simple, shape) => {
                let chain = search.inner_search_on(layout, step.live).retrace(layout, shape);
                let start = if let Shape::Chain { start, .. } = shape { start } else { Fact::on(id) };
                self.refute(start, &Vec::from_iter(chain.iter().map(|link| link.set())))
            }
            Reason::Chain(kind, shape) => self.net(search.inner_search_on(layout, step.live), kind, shape),
        };
        step.live.iter().for_each(|id| self.why_off[id] = known[id]);
        // A placement accounts for all the step's removals. Any other proof was about this one candidate.
        let removed = if conclusion.is_on { step.removed } else { IdSet::of(id) };
        removed.iter().for_each(|id| _ = self.why_off[id].get_or_insert(conclusion));
    }

    /// Refutes an assumption by singles in these sets alone, and returns its opposite. The sets are the bases of a
    /// pattern or the strong links of a chain, so one of them is always down to one member or none.
    fn refute(&mut self, assumed: Fact, sets: &[SetId]) -> Fact {
        let (layout, mut case) = (self.layout, self.case(assumed));
        let (mut placed, mut latest) = (IdSet::<W>::NONE, assumed);
        loop {
            if latest.is_on {
                placed.insert(latest.id);
                layout.rivals[latest.id].iter().for_each(|id| _ = case.why_off[id].get_or_insert(latest));
            }
            // Go on with the set that has the fewest members left, until one has none.
            let left = |set| {
                (layout.members[set] & self.in_position).iter().filter(|&id| case.why_off[id].is_none())
            };
            let unsettled = sets.iter().copied().filter(|&set| !layout.members[set].intersects(placed));
            let set = unsettled.min_by_key(|&set| left(set).count()).expect("the sets refute the assumption");
            let Some(single) = left(set).next() else {
                case.conclude_from_set(set, IdSet::NONE, assumed.opposite());
                self.add_refutation(assumed, without_unused_lines(case.lines));
                return assumed.opposite();
            };
            latest = Fact::on(single);
            case.conclude_from_set(set, IdSet::of(single), latest);
        }
    }
}

/// Keeps the last line and those that it rests on.
fn without_unused_lines(mut lines: Vec<Line>) -> Vec<Line> {
    let mut needed = Vec::new();
    lines.reverse();
    lines.retain(|line| {
        let is_needed = needed.is_empty() || line.then().iter().any(|literal| needed.contains(literal));
        if is_needed && let Line::Sets { from, .. } = line {
            needed.extend(from.iter().copied());
        }
        is_needed
    });
    lines.reverse();
    lines
}

/// Writes one case of a net from the implications of its assumption.
struct BranchWriter<'a, 'b, const W: usize> {
    writer: CaseWriter<'a, W>,
    search: &'b mut ChainSearch<W>,
    implied: Implications<W>,
    /// The true nodes that have their line.
    placed: IdSet<W>,
}

impl<'a, 'b, const W: usize> BranchWriter<'a, 'b, W> {
    fn new(writer: CaseWriter<'a, W>, search: &'b mut ChainSearch<W>, kind: ChainKind, start: Fact) -> Self {
        search.assume(writer.layout, kind, start, ANY_LENGTH);
        let implied = std::mem::take(&mut search.implications[ChainSearch::<W>::slot(start)]);
        Self { writer, search, implied, placed: IdSet::NONE }
    }

    /// Writes the lines for a fact, after those for all that it rests on.
    fn establish(&mut self, fact @ Fact { id, is_on }: Fact) {
        let is_established = if is_on { self.placed.contains(id) } else { self.writer.why_off[id].is_some() };
        if is_established {
            return;
        }
        match self.implied.node(self.writer.layout, fact).cause {
            Cause::Assumed => {}
            Cause::Rival(rival) => {
                self.establish(Fact::on(rival));
                self.writer.why_off[id] = Some(Fact::on(rival));
            }
            Cause::Single(set) => {
                self.rule_out(self.writer.layout.members[set] - IdSet::of(id));
                self.writer.conclude_from_set(set, IdSet::of(id), fact);
                self.placed.insert(id);
            }
            Cause::InnerStep(index) => {
                let step = self.implied.inner_steps[index];
                self.rule_out(step.premises(&self.search.board));
                self.writer.inner_step(self.search, &step, id);
            }
        }
    }

    fn rule_out(&mut self, candidates: IdSet<W>) {
        (candidates & self.search.board.live).iter().for_each(|id| self.establish(Fact::off(id)));
    }

    /// Writes the lines up to the contradiction. The candidate that is both on and off was the last member of some set,
    /// so the contradiction is told as that set having no member at all.
    fn contradiction(&mut self, assumed: Fact) {
        let (end, _) = self.implied.contradiction.expect("the assumption ends as it did in the search");
        let Cause::Single(set) = self.implied.node(self.writer.layout, Fact::on(end.id)).cause else {
            unreachable!("an assumed placement removes its rivals before any of them can be placed")
        };
        self.rule_out(self.writer.layout.members[set]);
        self.writer.conclude_from_set(set, IdSet::NONE, assumed.opposite());
    }
}
