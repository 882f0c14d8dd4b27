//! Forcing chains and nets: suppose something, follow it, and keep only what every case allows.
//!
//! One engine serves all three names. A [`Trial`] follows a supposition and leaves a trail, which is then trimmed
//! to what a conclusion needs. Each technique can conclude all that the one before it can.

mod cases;
mod literals;
mod nested;
mod proof;
mod say;
mod tally;
mod trail;
mod trial;

use cases::{Along, Cases};
use literals::{Literals, effect_of, opposite};
use nested::{Nesting, Search};
pub(crate) use proof::with_roles as net_pattern;
use trail::Net;
use trial::Trial;

use super::{Entry, Family, Flow, Hit, Level, Scratch, Sink, Technique, View};
use crate::board::{Literal, Position};

pub(super) const FORCING_CHAIN: Entry = Entry {
    id: "forcing-chain",
    name: "Forcing Chain",
    family: Family::Forcing,
    level: Some(Level::Extreme),
    find: forcing_chains,
    say: say::say,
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
    say: say::say,
    lesson: "Suppose that a candidate is true, or that it is false, and fill in the singles that follow. Unlike a \
        link of a chain, each may rest on several earlier ones. If a cell is left with no digit, or a house with no \
        place for a digit, the supposition was wrong. If every case of a cell, or of a digit in a house, leads to \
        the same result, that result holds. A supposition that meets no trouble proves nothing. Try candidates \
        that set off several singles at once.",
    example: ":0000:x:.9+35..7....6.9..3212......9..+98.6..1.....592..7..3+98......1..+9.9....4...3..+9.724.:415 124 441 563 182 183 688:::",
};

pub(super) const NESTED_NET: Entry = Entry {
    id: "nested-net",
    name: "Nested Net",
    family: Family::Forcing,
    level: Some(Level::Extreme),
    find: nested_nets,
    say: say::say,
    lesson: "When the singles that follow a supposition run out, make a second supposition within the first. If \
        that one ends in a contradiction, its opposite holds for as long as the first does, and the singles can go \
        on. Once the first supposition meets a contradiction of its own, it is wrong. With enough nesting this \
        finishes any puzzle that has one solution, and only the very hardest need it. Start from a candidate that \
        leaves many cells with two digits.",
    example: ":0000:x:1+7......2.9.4.+7.5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1:327 231 241 157 257 659 167 669:::",
};

#[derive(Default)]
pub(super) struct Memory {
    trial: Trial,
    cases: Cases,
    net: Net,
    nested: nested::Memory,
}

fn forcing_chains(View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let Memory { trial, cases, .. } = &mut scratch.forcing;
    trial.begin(position);
    cases.survey(trial, Along::Chains);
    cases.report(position, trial, Along::Chains, &Literals::undecided(position), sink)
}

fn forcing_nets(View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let Memory { trial, cases, net, .. } = &mut scratch.forcing;
    trial.begin(position);
    let mut wanted = Literals::undecided(position);
    // A solve that has chains comes here only once they have found nothing.
    if sink.wants_every_conclusion() && sink.is_enabled(Technique::ForcingChain) {
        cases.survey(trial, Along::Chains);
        wanted = wanted - cases.conclusions(trial, &wanted);
    }
    for conclusion in (survey_nets(position, trial, cases) & wanted).iter() {
        let contradiction = trial.suppose(opposite(conclusion)).err().expect("it failed in the survey");
        trial.refute(position, 0, contradiction, net);
        let hit = Hit::new(effect_of(conclusion)).sized(net.len());
        sink.report(&hit, &|| proof::by_contradiction(position, net))?;
    }
    cases.report(position, trial, Along::Nets, &wanted, sink)
}

fn nested_nets(view @ View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let has_plain_nets = sink.is_enabled(Technique::ForcingNet);
    if !has_plain_nets {
        forcing_nets(view, scratch, sink)?;
    }
    let Memory { trial, cases, nested: memory, .. } = &mut scratch.forcing;
    trial.begin(position);
    let undecided = Literals::undecided(position);
    // A solve that has plain nets comes here only once they have found nothing.
    let by_plain_nets = if has_plain_nets && !sink.wants_every_conclusion() {
        Literals::default()
    } else {
        survey_nets(position, trial, cases) | cases.conclusions(trial, &undecided)
    };
    if by_plain_nets.is_empty() || sink.wants_every_conclusion() {
        let mut search = Search { position, trial, memory, sink };
        if !search.report(&(undecided - by_plain_nets), Nesting::OneLevel)? && by_plain_nets.is_empty() {
            search.report(&undecided, Nesting::AnyDepth)?;
        }
    }
    trial.pay(sink)
}

/// Surveys the cases with singles, and returns the literals whose opposite ends in a contradiction.
fn survey_nets(position: &Position, trial: &mut Trial, cases: &mut Cases) -> Literals {
    let failing = cases.survey(trial, Along::Nets);
    // Placing a rival takes a candidate off and more, so if taking it off fails, so does every rival.
    let cannot_go = |&candidate: &_| {
        trial.start.rivals(candidate).all(|rival| failing.contains(rival))
            && trial.suppose(Literal::Remove(candidate)).is_err()
    };
    let others = Literals::undecided(position).placed - failing;
    Literals { placed: others.iter().filter(cannot_go).collect(), removed: failing }
}
