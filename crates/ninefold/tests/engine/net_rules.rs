//! What nets use besides singles: subsets, against a slow search; and tridagons and exocets.

use std::collections::BTreeSet;

use ninefold::{Candidate, Cell, Engine, Literal, NetLine, Outcome, Position, Puzzle, Role, Step, Technique};

use crate::support::{
    assert_verified, clash, conclusions, digits, engine, hard_puzzles, hostile, live, parse, tridagon_puzzles,
};

const SUBSETS: &str = "pointing,claiming,naked-pair,hidden-pair,x-wing";

/// The 324 sets, each with its kind: a cell, or a digit in a row, a column or a box.
fn sets() -> Vec<(usize, BTreeSet<Candidate>)> {
    let mut all = BTreeSet::new();
    for cell in Cell::all() {
        all.insert((0, digits().map(|digit| Candidate { cell, digit }).collect()));
        for (kind, house) in (1..).zip([cell.row(), cell.column(), cell.block()]) {
            let places = |digit| house.cells().iter().map(|cell| Candidate { cell, digit }).collect();
            all.extend(digits().map(|digit| (kind, places(digit))));
        }
    }
    all.into_iter().collect()
}

/// Whether supposing a candidate leaves a set empty, if one set that lies within another takes that one over, and two
/// sets of two that lie within two others do the same. A single is a set that lies within its candidate's other three.
fn fails(sets: &[(usize, BTreeSet<Candidate>)], position: &Position, supposed: Candidate) -> bool {
    let mut left = BTreeSet::from_iter(live(position).into_iter().filter(|&it| !clash(it, supposed)));
    loop {
        let now = Vec::from_iter(sets.iter().map(|(kind, set)| (*kind, set & &left)));
        if now.iter().any(|(_, set)| set.is_empty()) {
            return true;
        }
        let before = left.len();
        for (_, truth) in now.iter().filter(|(_, set)| set.len() <= 3) {
            left.retain(|&it| !truth.iter().all(|&member| clash(member, it)));
        }
        let pairs = Vec::from_iter(now.iter().filter(|(_, set)| set.len() == 2));
        for &(kind, one) in &pairs {
            for (_, other) in pairs.iter().filter(|(own, other)| own == kind && one.is_disjoint(other)) {
                // Two members that clash in a way that is not the truths' own share a link.
                let link = |(&a, &b): (&Candidate, &Candidate), kind| {
                    sets.iter().find(|(own, set)| *own == kind && set.contains(&a) && set.contains(&b))
                };
                if !one.iter().zip(other).all(|(&a, &b)| clash(a, b)) {
                    continue;
                }
                for kind in 0..4 {
                    let links: Option<Vec<_>> = one.iter().zip(other).map(|ends| link(ends, kind)).collect();
                    let members = links.into_iter().flatten().flat_map(|(_, set)| set);
                    members.filter(|it| !one.contains(it) && !other.contains(it)).for_each(|it| {
                        left.remove(it);
                    });
                }
            }
        }
        if left.len() == before {
            return false;
        }
    }
}

#[test]
fn no_net_with_subsets_is_missed() {
    let (sets, mut needing_subsets) = (sets(), 0);
    for puzzle in [parse(hard_puzzles()[0]), hostile("hard_inkala_2012")] {
        let stalled = puzzle.continued_to(engine(&format!("singles,{SUBSETS}")).explain(&puzzle).end());
        let available = engine(&format!("forcing-net,{SUBSETS}")).steps(&stalled);
        assert_verified(&available);
        let found = conclusions(available.steps());
        let by_singles = conclusions(engine("forcing-net").steps(&stalled).steps());
        assert!(found.is_superset(&by_singles));
        let position = stalled.position();
        for candidate in live(&position).into_iter().filter(|it| position.digit(it.cell).is_none()).step_by(2)
        {
            if fails(&sets, &position, candidate) {
                assert!(found.contains(&Literal::Remove(candidate)), "{candidate:?} in {}", puzzle.grid());
                needing_subsets += usize::from(!by_singles.contains(&Literal::Remove(candidate)));
            }
        }
    }
    assert!(needing_subsets > 0);
}

fn lines(step: &Step) -> Vec<&NetLine> {
    step.net().iter().flat_map(NetLine::flattened).collect()
}

/// The nets of a solve that start by stating a pattern of this name.
fn nets_using(pattern: &str, puzzle: &Puzzle, techniques: &str) -> Vec<Step> {
    let explanation = engine(techniques).explain(puzzle);
    assert_eq!(explanation.outcome(), Outcome::Solved);
    assert_verified(&explanation);
    let states_it = |step: &&Step| step.net().first().is_some_and(|line| line.text.starts_with(pattern));
    explanation.steps().iter().filter(states_it).cloned().collect()
}

#[test]
fn a_net_states_the_pattern_that_it_uses_and_cites_it() {
    for (pattern, puzzle, technique, role) in [
        ("Tridagon:", parse(tridagon_puzzles()[10]), "tridagon", Role::Guardian),
        ("Junior Exocet:", hostile("hard_golden_nugget"), "junior-exocet", Role::Target),
    ] {
        let nets = nets_using(pattern, &puzzle, &format!("singles,{technique},forcing-net,nested-net"));
        assert!(!nets.is_empty(), "{pattern}");
        for step in &nets {
            let statement = &step.net()[0];
            assert!(statement.picture.as_ref().unwrap().marks.iter().any(|mark| mark.role == role));
            let is_user = |line: &&NetLine| line.number > 1 && line.truths == statement.truths;
            let users = Vec::from_iter(lines(step).into_iter().filter(is_user));
            assert!(!users.is_empty() && users.iter().all(|line| line.from.contains(&1)), "{}", step.text());
        }
    }
}

#[test]
fn a_line_names_the_cover_in_which_a_premise_has_placed_the_digit() {
    let techniques = "singles,junior-exocet,forcing-net,nested-net";
    let mut checked = 0;
    for step in nets_using("Junior Exocet:", &hostile("hard_golden_nugget"), techniques) {
        let all = lines(&step);
        for line in all.iter().filter(|line| line.text.contains(", a cover, ")) {
            let cited = all.iter().filter(|other| line.from.contains(&other.number));
            let mut premises = cited.flat_map(|other| other.supposes.iter().chain(&other.then));
            let is_named = |premise: &Literal| {
                let Literal::Place(Candidate { cell, digit }) = *premise else { return false };
                [cell.row(), cell.column(), cell.block()].iter().any(|house| {
                    line.text.to_lowercase().contains(&format!("{house:#}, a cover, has its {digit} outside"))
                })
            };
            assert!(premises.any(is_named), "line {} of {}", line.number, step.text());
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_net_uses_no_pattern_that_is_switched_off() {
    assert!(
        nets_using("Tridagon:", &parse(tridagon_puzzles()[10]), "singles,forcing-net,nested-net").is_empty()
    );
}

#[test]
fn a_rating_needs_nested_nets_just_when_the_solve_does() {
    for name in ["hard_inkala_2012", "hard_golden_nugget", "hard_loki_tridagon"] {
        let puzzle = hostile(name);
        let nests =
            Engine::new().explain(&puzzle).steps().iter().any(|it| it.technique() == Technique::NestedNet);
        let hardest = Engine::new().rate_level(&puzzle).unwrap().hardest;
        assert_eq!(hardest == Some(Technique::NestedNet), nests, "{name}");
    }
}
