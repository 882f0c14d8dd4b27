//! Singles, Locked Candidates and subsets, each against a slow and obvious finder.

use std::collections::BTreeSet;

use ninefold::{Candidate, Cell, House, Literal, Position, Puzzle, Technique};
use proptest::prelude::*;

use crate::support::{conclusions, config, digits, engine, ordinary_puzzles, parse, rows, stalled};

type Rule = BTreeSet<Candidate>;

fn houses() -> BTreeSet<House> {
    Cell::all().flat_map(|cell| [cell.row(), cell.column(), cell.block()]).collect()
}

/// The open candidates of a house, once for each cell and once for each digit.
fn rules(position: &Position, house: House) -> [Vec<Rule>; 2] {
    let open = house.cells().iter().filter(|&cell| position.digit(cell).is_none());
    let all: Rule = open
        .flat_map(|cell| position.candidates(cell).iter().map(move |digit| Candidate { cell, digit }))
        .collect();
    let by_cell =
        house.cells().iter().map(|cell| all.iter().copied().filter(|it| it.cell == cell).collect()).collect();
    let by_digit =
        digits().map(|digit| all.iter().copied().filter(|it| it.digit == digit).collect()).collect();
    [by_cell, by_digit]
}

/// What follows when `size` of the `bases` touch only as many of the `covers`.
fn subsets(bases: &[Rule], covers: &[Rule], size: usize) -> BTreeSet<Literal> {
    let mut found = BTreeSet::new();
    for choice in (0u32..512).filter(|choice| choice.count_ones() as usize == size) {
        let chosen: Vec<&Rule> =
            bases.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1).map(|it| it.1).collect();
        let inside: Rule = chosen.iter().copied().flatten().copied().collect();
        let touched: Vec<&Rule> = covers.iter().filter(|cover| !cover.is_disjoint(&inside)).collect();
        if size == 1 && inside.len() == 1 {
            found.extend(inside.iter().copied().map(Literal::Place));
        } else if size > 1 && touched.len() == size && chosen.iter().all(|base| base.len() > 1) {
            found.extend(
                touched.into_iter().flatten().copied().filter(|it| !inside.contains(it)).map(Literal::Remove),
            );
        }
    }
    found
}

fn locked(position: &Position, from_box: bool) -> BTreeSet<Literal> {
    let mut found = BTreeSet::new();
    for base in houses().into_iter().filter(|house| house.to_string().starts_with('b') == from_box) {
        let [_, in_base] = rules(position, base);
        for cover in houses() {
            for (locked, places) in in_base.iter().zip(&rules(position, cover)[1]) {
                if locked.len() > 1 && locked.is_subset(places) {
                    found.extend(places.difference(locked).copied().map(Literal::Remove));
                }
            }
        }
    }
    found
}

fn found_by(technique: &str, puzzle: &Puzzle) -> BTreeSet<Literal> {
    conclusions(engine(technique).steps(puzzle).steps())
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn no_single_or_subset_is_missed(puzzle in stalled(ordinary_puzzles())) {
        let rules: Vec<_> = houses().into_iter().map(|house| rules(&puzzle.position(), house)).collect();
        for (size, name) in (1..).zip(["single", "pair", "triple", "quad"]) {
            let naked: BTreeSet<_> = rules.iter().flat_map(|[cells, digits]| subsets(cells, digits, size)).collect();
            prop_assert_eq!(found_by(&format!("naked-{name}"), &puzzle), naked);
            let hidden: BTreeSet<_> = rules.iter().flat_map(|[cells, digits]| subsets(digits, cells, size)).collect();
            prop_assert_eq!(found_by(&format!("hidden-{name}"), &puzzle), hidden);
        }
    }

    #[test]
    fn no_locked_candidate_is_missed(puzzle in stalled(ordinary_puzzles())) {
        prop_assert_eq!(found_by("pointing", &puzzle), locked(&puzzle.position(), true));
        prop_assert_eq!(found_by("claiming", &puzzle), locked(&puzzle.position(), false));
    }
}

#[test]
fn each_case_of_locked_candidates_says_where_the_digit_is_locked_and_removed() {
    let houses = [("box 3", "row 3"), ("box 4", "column 3"), ("row 9", "box 9"), ("column 8", "box 9")];
    let table: Vec<_> = rows(include_str!("../data/locked-candidates.tsv")).collect();
    assert_eq!(table.len(), houses.len());
    for (row, (base, cover)) in table.iter().zip(houses) {
        let [case, digit, _, position, removals] = row[..] else { panic!("five columns") };
        let available = engine("locked-candidates").steps(&parse(position));
        let is_wanted = |step: &&ninefold::Step| {
            step.conclusions().iter().map(ToString::to_string).eq(removals.split(' '))
        };
        let step =
            available.steps().iter().filter(is_wanted).find(|step| step.case() == case.parse().ok()).unwrap();
        assert!(step.title().contains(&format!("case {case}")), "{}", step.title());
        assert!(step.text().starts_with(&format!("In {base}, {digit} can only go in ")), "{}", step.text());
        assert!(
            step.text().contains(&format!("so {cover} gets its {digit} inside {base}.")),
            "{}",
            step.text()
        );
    }
}

#[test]
fn a_single_takes_the_narrowest_name_that_is_switched_on() {
    let puzzle = parse("9168257344386975127251438966912783452845.1967357964128543712689862359471179486253");
    let names = |techniques| {
        Vec::from_iter(engine(techniques).steps(&puzzle).steps().iter().map(|step| step.technique()))
    };
    assert_eq!(names("singles"), [Technique::FullHouse]);
    assert_eq!(names("hidden-single"), [Technique::HiddenSingle]);
    assert_eq!(names("naked-single"), [Technique::NakedSingle]);
}
