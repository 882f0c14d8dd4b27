//! Symmetry of every class: finding it, and the rules that use it.

use std::collections::BTreeSet;

use ninefold::{Candidate, Cell, Engine, Literal, Outcome, Position, Puzzle, Symmetry, SymmetryClass};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{
    BASICS, Disguise, after_basics, assert_verified, clash, conclusions, config, digits, engine, holds, live,
    ordinary_puzzles, parse, pencil_marks, removals, rows, solution,
};

fn symmetric_puzzles() -> Vec<&'static str> {
    rows(include_str!("../data/symmetric.tsv")).map(|row| row[0]).collect()
}

/// The puzzles that the basics and the direct rule do not finish without `technique`.
fn needing(technique: &'static str) -> impl Iterator<Item = &'static str> {
    rows(include_str!("../data/symmetric-hard.tsv")).filter(move |row| row[1] == technique).map(|row| row[0])
}

fn written(map: &Symmetry) -> String {
    let json = serde_json::to_value(map).unwrap();
    let [rows, columns, digits] =
        ["rows", "cols", "digits"].map(|field| json[field].as_str().unwrap().to_owned());
    format!("{}:{rows}:{columns}:{digits}", if json["transpose"] == true { 'T' } else { 'N' })
}

fn image(map: &Symmetry, Candidate { cell, digit }: Candidate) -> Candidate {
    Candidate { cell: map.cell(cell), digit: map.digit(digit) }
}

/// The live candidates of each of the 324 sets.
fn sets(position: &Position) -> Vec<Vec<Candidate>> {
    let houses: BTreeSet<_> =
        Cell::all().flat_map(|cell| [cell.row(), cell.column(), cell.block()]).collect();
    let live = live(position);
    let those = |test: &dyn Fn(&Candidate) -> bool| live.iter().copied().filter(test).collect::<Vec<_>>();
    let in_houses = houses.iter().flat_map(|house| digits().map(move |digit| (house, digit)));
    let in_houses =
        in_houses.map(|(house, digit)| those(&|it| it.digit == digit && house.cells().contains(it.cell)));
    Cell::all().map(|cell| those(&|it| it.cell == cell)).chain(in_houses).collect()
}

/// The candidates that `technique` removes, by a conclusion or through a placement. Its steps must be proved.
fn removed_by(technique: &str, puzzle: &Puzzle) -> BTreeSet<Candidate> {
    let available = engine(technique).steps(puzzle);
    assert_verified(&available);
    removals(available.steps(), &puzzle.position())
}

#[test]
fn every_class_is_found_with_its_whole_group_and_its_direct_removals() {
    let mut classes = BTreeSet::new();
    for row in rows(include_str!("../data/symmetric.tsv")) {
        let [line, class, _, order, maps, direct] = row[..] else { panic!("six columns") };
        let puzzle = parse(line);
        let group = puzzle.grid().automorphisms();
        assert_eq!(
            (group.order().to_string(), group.maps().len() as u64 + 1),
            (order.to_owned(), group.order()),
            "{line}"
        );
        assert!(maps.split(' ').all(|map| group.maps().iter().any(|found| written(found) == map)), "{line}");
        assert!(
            group.maps().iter().any(|map| map.class().unwrap().id() == class.replace('_', "-")),
            "{line}"
        );
        assert!(!group.maps().iter().any(Symmetry::rules_out_one_solution), "{line}");
        let removed: Vec<String> =
            removed_by("gurth", &puzzle).into_iter().map(|it| Literal::Remove(it).to_string()).collect();
        assert!(
            direct.split(' ').all(|removal| removal == "-" || removed.iter().any(|it| it == removal)),
            "{line}"
        );
        classes.insert(class);
    }
    assert_eq!(classes.len(), SymmetryClass::all().count());
}

#[test]
fn a_disguise_is_told_apart_and_can_be_taken_off() {
    for row in rows(include_str!("../data/symmetric.tsv")) {
        let grid = parse(row[0]).grid();
        let of_class = |map: &&Symmetry| map.class().unwrap().id() == row[1].replace('_', "-");
        let is_plain = |line: &str| {
            parse(line)
                .grid()
                .automorphisms()
                .maps()
                .iter()
                .filter(of_class)
                .any(|map| map.unmasking().is_none())
        };
        assert!(row[2] == "disguised" || is_plain(row[0]), "{}", row[0]);
        if let Some(unmasking) = grid.automorphisms().maps().iter().find(of_class).unwrap().unmasking() {
            let mut cells = [b'.'; 81];
            Cell::all().for_each(|cell| cells[unmasking.cell(cell).index()] = grid.to_ascii()[cell.index()]);
            assert!(is_plain(str::from_utf8(&cells).unwrap()), "{}", row[0]);
        }
    }
}

#[test]
fn sparse_grids_are_counted_and_not_listed_in_full() {
    let order = |line: String| parse(&line).grid().automorphisms().order();
    let all_maps = 2 * 1296 * 1296 * 362_880;
    assert_eq!(order(".".repeat(81)), all_maps);
    assert_eq!(order(format!("5{}", ".".repeat(80))), all_maps / 729);
    assert_eq!(parse(&".".repeat(81)).grid().automorphisms().maps().len(), 1000);
}

#[test]
fn the_most_symmetric_solved_grid_has_648_symmetries() {
    let most = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    assert_eq!(parse(most).grid().automorphisms().order(), 648);
}

#[test]
fn no_trap_is_taken() {
    for row in rows(include_str!("../data/symmetry-traps.tsv")) {
        let ([line, kind, expected], Ok(puzzle)) = (&row[..], row[0].parse::<Puzzle>()) else { continue };
        let (group, available) = (puzzle.grid().automorphisms(), engine("symmetry").steps(&puzzle));
        if *expected == "no_symmetry" {
            assert_eq!(group.order(), 1, "{line}");
            assert!(
                conclusions(available.steps()).into_iter().all(|literal| holds(literal, &solution(&puzzle))),
                "{line}"
            );
            assert!(
                engine("gurth,gurth-mirror,gurth-pointing,gurth-chain").steps(&puzzle).steps().is_empty(),
                "{line}"
            );
            assert!(*kind != "stray_clue" || !puzzle.grid().symmetry_breakers().is_empty(), "{line}");
        } else {
            assert!(group.order() > 1 && available.steps().is_empty(), "{line}");
            let is_impossible =
                ["axis_mirror", "half_turn_three_self_mapped", "two_digits_missing"].contains(kind);
            assert!(!is_impossible || group.maps().iter().any(Symmetry::rules_out_one_solution), "{line}");
        }
    }
}

#[test]
fn each_rule_finishes_puzzles_that_stall_without_it() {
    let plain = format!("{BASICS},x-chain,xy-chain,aic");
    for (technique, others) in [("gurth-pointing", BASICS), ("gurth-chain", &plain)] {
        for puzzle in needing(technique).map(parse) {
            assert_eq!(engine(others).explain(&puzzle).outcome(), Outcome::Stuck);
            let explanation = engine(&format!("{others},{technique}")).explain(&puzzle);
            assert_eq!(explanation.outcome(), Outcome::Solved, "{}", puzzle.grid());
            assert_verified(&explanation);
        }
    }
}

#[test]
fn no_orbit_that_empties_a_set_or_starts_a_chain_is_missed() {
    for puzzle in needing("gurth-pointing").chain(needing("gurth-chain")).step_by(2).map(after_basics) {
        let (position, group) = (puzzle.position(), puzzle.grid().automorphisms());
        let (sets, live) = (sets(&position), live(&position));
        let orbit = |it: Candidate| {
            group.maps().iter().map(|map| image(map, it)).chain([it]).collect::<BTreeSet<_>>()
        };
        let denies = |known: &BTreeSet<Candidate>, it: Candidate| known.iter().any(|&known| clash(known, it));

        let empties_a_set =
            |&it: &Candidate| sets.iter().any(|set| set.iter().all(|&member| denies(&orbit(it), member)));
        assert_eq!(
            removed_by("gurth-pointing", &puzzle),
            live.iter().copied().filter(empties_a_set).collect()
        );

        let pairs: Vec<_> = sets
            .iter()
            .filter(|set| set.len() == 2)
            .flat_map(|set| [(set[0], set[1]), (set[1], set[0])])
            .collect();
        let refutes_itself = |&it: &Candidate| {
            let mut known = orbit(it);
            while let Some(&(_, forced)) =
                pairs.iter().find(|&&(denied, forced)| !known.contains(&forced) && denies(&known, denied))
            {
                known.extend(orbit(forced));
            }
            denies(&known, it)
        };
        let mut found = removed_by("gurth-chain", &puzzle);
        // A candidate that is its own image gains nothing from the symmetry if a plain chain removes it.
        found.extend(removed_by("aic", &puzzle));
        assert_eq!(found, live.iter().copied().filter(refutes_itself).collect(), "{puzzle}");
    }
}

#[test]
fn symmetry_that_appears_during_the_solve_is_used() {
    for row in rows(include_str!("../data/symmetry-emergent.tsv")) {
        let puzzle = parse(row[0]);
        assert_eq!(puzzle.grid().automorphisms().order(), 1);
        let explanation = engine(BASICS).explain(&puzzle);
        assert_eq!(explanation.outcome(), Outcome::Solved, "{}", row[0]);
        assert_verified(&explanation);
        let first = explanation.steps().iter().find(|step| step.assumes_unique()).unwrap();
        assert!(first.text().contains("onto a digit that is now in the grid"), "{}", first.text());
    }
}

#[test]
fn a_digit_that_would_complete_an_impossible_symmetry_is_removed() {
    for row in rows(include_str!("../data/symmetry-anti.tsv")) {
        assert!(
            removed_by("anti-gurth", &parse(row[0]))
                .into_iter()
                .any(|it| Literal::Remove(it).to_string() == row[1]),
            "{row:?}"
        );
    }
}

#[test]
fn a_symmetry_is_described_once_and_every_step_says_that_it_needs_one_solution() {
    let puzzles =
        needing("gurth-chain").map(parse).filter(|puzzle| puzzle.grid().automorphisms().order() == 2);
    let mut referrals = 0;
    for explanation in puzzles.map(|puzzle| engine(&format!("{BASICS},symmetry,chains")).explain(&puzzle)) {
        let texts: Vec<&str> =
            explanation.steps().iter().filter(|step| step.assumes_unique()).map(|step| step.text()).collect();
        assert!(texts.iter().all(|text| text.contains("The puzzle has one solution")));
        assert!(
            texts[0].contains("gives the same clues")
                && texts[1..].iter().all(|text| text.contains("described above"))
        );
        referrals += texts.len() - 1;
    }
    assert!(referrals > 0);
}

#[test]
fn ordinary_puzzles_have_no_symmetry() {
    assert!(ordinary_puzzles().into_iter().all(|line| parse(line).grid().automorphisms().order() == 1));
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn the_group_and_the_solve_survive_a_disguise(line in select(symmetric_puzzles()), disguise in Disguise::any()) {
        let (plain, disguised) = (parse(line), disguise.puzzle(&parse(line)));
        let classes = |puzzle: &Puzzle| {
            let mut ids: Vec<_> = puzzle.grid().automorphisms().maps().iter().map(|map| map.class().unwrap().id()).collect();
            ids.sort_unstable();
            ids
        };
        prop_assert_eq!(classes(&plain), classes(&disguised));
        let techniques = "gurth,gurth-pointing,gurth-chain";
        let expected: BTreeSet<_> = removed_by(techniques, &plain).into_iter().map(|it| disguise.candidate(it)).collect();
        prop_assert_eq!(removed_by(techniques, &disguised), expected);
        let explanation = Engine::new().explain(&disguised);
        assert_verified(&explanation);
        prop_assert_eq!(explanation.end().grid(), solution(&disguised));
    }
}

#[test]
fn symmetric_pencil_marks_are_as_good_as_symmetric_clues() {
    let mut tried = 0;
    for puzzle in symmetric_puzzles().into_iter().map(parse) {
        // Every clue gets further marks, in whole orbits, so that no cell counts as filled.
        let (position, group) = (puzzle.position(), puzzle.grid().automorphisms());
        let mut marks = pencil_marks(&position).into_bytes();
        for clue in puzzle.grid().filled() {
            let decoy = Candidate {
                cell: clue,
                digit: digits().find(|&digit| Some(digit) != position.digit(clue)).unwrap(),
            };
            for Candidate { cell, digit } in group.maps().iter().map(|map| image(map, decoy)).chain([decoy]) {
                marks[9 * cell.index() + usize::from(digit.get()) - 1] = b'0' + digit.get();
            }
        }
        let marks = parse(str::from_utf8(&marks).unwrap());
        if Engine::new().solve(&marks).count() == 1 {
            assert!(
                removed_by("gurth", &marks).len() >= removed_by("gurth", &puzzle).len().min(1),
                "{}",
                puzzle.grid()
            );
            tried += usize::from(!removed_by("gurth", &marks).is_empty());
        }
    }
    assert!(tried > 10, "{tried}");
}

#[test]
fn the_direct_rule_gives_a_reason_for_every_cell_that_it_changes() {
    for puzzle in symmetric_puzzles().into_iter().map(parse) {
        for step in engine("gurth").steps(&puzzle).steps() {
            let (reason, _) = step.text().rsplit_once('\n').unwrap();
            let (reason, _) = reason.split_once(" This leaves").unwrap_or((reason, ""));
            assert!(
                step.conclusions()
                    .iter()
                    .all(|literal| reason.contains(&literal.candidate().cell.to_string())),
                "{}",
                step.text()
            );
        }
    }
}
