//! Forcing chains and nets: suppose something, follow what it forces, and keep only what holds in any case.
//!
//! There are two ways to reach a conclusion. *By contradiction*: a supposition leaves some set with no candidate, so
//! its opposite is true. *By cases*: each candidate of a set leads to the same result, and one of them is true. In this
//! family a *set* is a cell's candidates or a digit's places in a house, and a *literal* is a placement or a removal.
//!
//! The three techniques differ in how a supposition is followed, and each can conclude all that the one before it can.
//!
//! | Technique | Follows | Concludes |
//! |---|---|---|
//! | Forcing Chain | Placements that each rest on one earlier placement | By cases |
//! | Forcing Net | Singles, [`subsets`] and [`lemmas`], which may rest on several | By cases or by contradiction |
//! | Nested Net | The same, and the results of inner suppositions that fail | By contradiction |
//!
//! A [`Propagator`] follows one supposition on a copy of the [`SetMasks`](masks::SetMasks), and records each fact in a
//! [`Trail`](trail::Trail). A trail is then [trimmed](trim) to a [`Net`], which has only the facts that a conclusion
//! needs, and [`polish`] looks for a shorter one. [`cases`] and [`nested`] choose what to suppose, and [`worth`] which
//! net to take. [`proof`] turns a net into a pattern, and [`words`] tells it.

mod cases;
mod lemma_words;
mod lemmas;
mod literals;
mod masks;
mod nested;
mod notation;
mod outline;
mod polish;
mod proof;
mod propagator;
mod sentences;
mod shortest;
mod sieve;
mod subsets;
mod trail;
mod trim;
mod words;
mod worth;

use cases::{CaseSearch, Following};
use literals::{Literals, effect_of, opposite};
use nested::{NestedScratch, NestedSearch, Nesting};
use polish::Polisher;
pub(crate) use proof::with_roles as net_pattern;
use propagator::Propagator;
use trim::{Net, size};
use worth::Worth;

use super::{Entry, Family, Flow, Hit, Level, Scratch, Sink, Technique, View};
use crate::board::{Literal, Position};
use crate::deduction::Effect;

pub(super) const FORCING_CHAIN: Entry = Entry {
    id: "forcing-chain",
    name: "Forcing Chain",
    family: Family::Forcing,
    level: Some(Level::Extreme),
    find: forcing_chains,
    say: words::say,
    lesson: "A cell holds one of its candidates, and a house has a digit in one of its places. Take each case in \
        turn and follow a chain from it: a placement rules out one of just two candidates of a cell, or one of just \
        two places of a digit, and so forces the other. One of the cases is true, so whatever they all lead to is \
        true. With two cases this is an ordinary chain. Start from a cell or a digit with three options, each of \
        which touches such a pair.",
    example: ":0000:x:7......8..6.4.........2.9..9+8+37+6+14+2+5+527+384+169+6+41+2+95+8+73.5..3..1.3.81.65.2..6..2..8::::",
};

pub(super) const FORCING_NET: Entry = Entry {
    id: "forcing-net",
    name: "Forcing Net",
    family: Family::Forcing,
    level: Some(Level::Extreme),
    find: forcing_nets,
    say: words::say,
    lesson: "Suppose that a candidate is true, or that it is false, and fill in the singles that follow. Unlike a \
        link of a chain, each may rest on several earlier ones. When the singles run out, go on with Locked \
        Candidates, pairs and X-Wings, or with what a tridagon or an exocet has established. If a cell is left with no digit, or a house with no \
        place for a digit, the supposition was wrong. If every case of a cell, or of a digit in a house, leads to \
        the same result, that result holds. A supposition that meets no trouble proves nothing. Try candidates \
        that set off several singles at once.",
    example: ":0000:x:..8.65...9.64.75..5..89.....6758.9..4.57.9....9...6.577..65814..5....76.6...7.3.5:112 118 212 218 219 229 238 239 259 267 312 318 381 383 437 858 859:::",
};

pub(super) const NESTED_NET: Entry = Entry {
    id: "nested-net",
    name: "Nested Net",
    family: Family::Forcing,
    level: Some(Level::Extreme),
    find: nested_nets,
    say: words::say,
    lesson: "When a net runs out of things that follow from its supposition, make a second supposition within the first. If \
        that one ends in a contradiction, its opposite holds for as long as the first does, and the net can go \
        on. Once the first supposition meets a contradiction of its own, it is wrong. With enough nesting this \
        finishes any puzzle that has one solution, and only the very hardest need it. Start from a candidate that \
        leaves many cells with two digits.",
    example: ":0000:x:1.......2.9.4...5...6...7...5.9.3.......7+4......85..4.7.....6...3...9.8...2.....1:135 153 157 173 175 231 235 251 257 275 325 358 485 584 615 651 659 691 695 713 825 826 852 958:::",
};

/// The techniques that a net uses besides singles, if they are switched on.
pub(super) const USED_BY_NETS: [Technique; 7] = {
    use Technique::*;
    [Pointing, Claiming, NakedPair, HiddenPair, XWing, Tridagon, JuniorExocet]
};

/// The buffers that this family keeps from one search to the next.
#[derive(Default)]
pub(super) struct ForcingScratch {
    propagator: Propagator,
    cases: CaseSearch,
    net: Net,
    polisher: Polisher,
    nested: NestedScratch,
}

fn forcing_chains(View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let ForcingScratch { propagator, cases, .. } = &mut scratch.forcing;
    propagator.begin(position);
    cases.survey(propagator, Following::Chains);
    if sink.wants_only_effects() {
        let Literals { placed, removed } = cases.conclusions(propagator, &Literals::undecided(position));
        return sink.report_effect(Effect { placed, removed });
    }
    cases.report(position, propagator, Following::Chains, &Literals::undecided(position), sink)
}

fn forcing_nets(View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let ForcingScratch { propagator, cases, net, polisher, .. } = &mut scratch.forcing;
    propagator.begin_nets(position, sink);
    let mut wanted = Literals::undecided(position);
    // A list of steps leaves to Forcing Chain all that it can conclude. A solve need not check, since it comes here
    // only after chains have found nothing.
    if sink.wants_every_conclusion() && sink.is_enabled(Technique::ForcingChain) {
        cases.survey(propagator, Following::Chains);
        wanted = wanted - cases.conclusions(propagator, &wanted);
    }

    if sink.wants_only_effects() {
        let by_contradiction = survey_nets(position, propagator, cases) & wanted;
        let Literals { placed, removed } = by_contradiction | cases.conclusions(propagator, &wanted);
        sink.report_effect(Effect { placed, removed })?;
        return propagator.spend_work(sink);
    }

    // By contradiction. The survey keeps no trails, so each supposition that failed is followed again.
    for conclusion in (survey_nets(position, propagator, cases) & wanted).iter() {
        let contradiction = propagator.suppose(opposite(conclusion)).err().expect("it failed in the survey");
        propagator.refute(0, contradiction, net);
        let effect = effect_of(conclusion);
        let worth = Worth::of(&effect, propagator, sink);
        let largest_wanted = (1..=size(net)).take_while(|&size| sink.wants(worth.cost(size))).count();
        polisher.polish(propagator, net, largest_wanted);
        let hit = Hit::new(effect).sized(worth.cost(size(net)));
        sink.report(&hit, &|| proof::by_contradiction(position, &propagator.lemmas, net))?;
        propagator.spend_work(sink)?;
    }

    // By cases.
    cases.report(position, propagator, Following::Nets, &wanted, sink)
}

fn nested_nets(view @ View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    // With Forcing Net switched off, its steps are reported under this name.
    let has_plain_nets = sink.is_enabled(Technique::ForcingNet);
    if !has_plain_nets {
        forcing_nets(view, scratch, sink)?;
    }
    let ForcingScratch { propagator, cases, nested, polisher, .. } = &mut scratch.forcing;
    propagator.begin_nets(position, sink);
    let undecided = Literals::undecided(position);
    // What plain nets conclude needs no nesting. If they are switched on, a solve comes here only after they have found
    // nothing, so it need not look again.
    let by_plain_nets = if has_plain_nets && !sink.wants_every_conclusion() {
        Literals::default()
    } else {
        survey_nets(position, propagator, cases) | cases.conclusions(propagator, &undecided)
    };
    if by_plain_nets.is_empty() || sink.wants_every_conclusion() {
        let mut search = NestedSearch { position, propagator, scratch: nested, polisher, sink };
        // Deeper nesting is tried only if neither plain nets nor one level of nesting conclude anything.
        if !search.report(&(undecided - by_plain_nets), Nesting::OneLevel)? && by_plain_nets.is_empty() {
            search.report(&undecided, Nesting::AnyDepth)?;
        }
    }
    propagator.spend_work(sink)
}

/// Follows every candidate, for `cases` to use. Returns the literals that are proved on the way, because
/// their opposites end in a contradiction.
fn survey_nets(position: &Position, propagator: &mut Propagator, cases: &mut CaseSearch) -> Literals {
    let failing = cases.survey(propagator, Following::Nets);
    // A candidate must be placed if removing it fails. Placing any of its rivals removes it too, and would then have
    // failed as well. So the removal is worth following only if all the rivals did fail.
    let cannot_be_removed = |&candidate: &_| {
        propagator.initial.rivals(candidate).all(|rival| failing.contains(rival))
            && propagator.suppose(Literal::Remove(candidate)).is_err()
    };
    let others = Literals::undecided(position).placed - failing;
    Literals { placed: others.iter().filter(cannot_be_removed).collect(), removed: failing }
}
