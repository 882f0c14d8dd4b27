//! Levels, against their definition.

use ninefold::{Engine, Example, Level, Options, Outcome, Puzzle, Solutions, Technique};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Disguise, config, hard_puzzles, ordinary_puzzles, parse, solution};

fn is_finished_by(puzzle: &Puzzle, techniques: impl Iterator<Item = Technique>) -> bool {
    let mut options = Options::default();
    options.techniques = techniques.filter(|technique| technique.level().is_some()).collect();
    Engine::with_options(options).explain(puzzle).outcome() == Outcome::Solved
}

#[test]
fn the_hardest_technique_is_the_first_that_finishes_the_puzzle_with_those_before_it() {
    let mut engine = Engine::new();
    for puzzle in ordinary_puzzles().into_iter().chain(hard_puzzles()).step_by(2).map(parse) {
        let rating = engine.rate_level(&puzzle).unwrap();
        let hardest = rating.hardest.unwrap();
        let before = Technique::all().take_while(|&technique| technique != hardest);
        assert!(!is_finished_by(&puzzle, before.clone()), "{puzzle} does not need {hardest}");
        assert!(is_finished_by(&puzzle, before.chain([hardest])), "{puzzle} needs more than {hardest}");
        assert_eq!(
            (Some(rating.level), rating.level_with_symmetry, rating.is_lower_bound),
            (hardest.level(), None, false)
        );
    }
}

#[test]
fn a_full_grid_needs_nothing_and_an_improper_one_gets_no_level() {
    let full = parse(&solution(&Example::LockedCandidates.puzzle()).to_string());
    assert_eq!(
        Engine::new().rate_level(&full).map(|rating| (rating.level, rating.hardest)),
        Ok((Level::Easy, None))
    );
    assert!(matches!(Engine::new().rate_level(&parse(&".".repeat(81))), Err(Solutions::Several(..))));
}

#[test]
fn a_level_that_the_budget_cuts_short_is_a_lower_bound() {
    let puzzle = parse(hard_puzzles()[0]);
    let mut options = Options::default();
    options.budget = 300;
    let (bound, rating) = (
        Engine::with_options(options).rate_level(&puzzle).unwrap(),
        Engine::new().rate_level(&puzzle).unwrap(),
    );
    assert!(bound.is_lower_bound && !rating.is_lower_bound && bound.level < rating.level);
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn a_disguise_does_not_change_the_level(line in select(hard_puzzles()), disguise in Disguise::any()) {
        let level = |puzzle: &Puzzle| Engine::new().rate_level(puzzle).unwrap().level;
        prop_assert_eq!(level(&disguise.puzzle(&parse(line))), level(&parse(line)));
    }
}
