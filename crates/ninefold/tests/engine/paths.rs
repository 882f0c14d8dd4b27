//! Which steps a solve keeps, and what the work budget does to it.

use ninefold::{Engine, Explanation, Literal, Options, Outcome, Step, Techniques};
use serde_json::Value;

use crate::support::{BASICS, assert_verified, engine, hard_puzzles, parse};

fn engine_with(change: impl FnOnce(&mut Options)) -> Engine {
    let mut options = Options::default();
    change(&mut options);
    Engine::with_options(options)
}

fn path(explanation: &Explanation) -> Vec<&[Literal]> {
    explanation.steps().iter().map(Step::conclusions).collect()
}

#[test]
fn a_finished_solve_drops_steps_and_keeps_the_order_of_the_rest() {
    let mut dropped = 0;
    for puzzle in hard_puzzles().into_iter().step_by(3).map(parse) {
        let (short, long) =
            (Engine::new().explain(&puzzle), engine_with(|it| it.keep_all_steps = true).explain(&puzzle));
        assert_verified(&long);
        let mut all = path(&long).into_iter();
        assert!(path(&short).into_iter().all(|kept| all.any(|step| step == kept)));
        dropped += long.steps().len() - short.steps().len();
    }
    assert!(dropped > 40, "{dropped}");
}

/// A removal that a later proof watches may still be one that the proof could do without, so a few slip through.
#[test]
fn nearly_every_step_that_is_kept_is_needed_for_the_proofs_to_hold() {
    let (mut needed, mut spare) = (0, 0);
    for puzzle in hard_puzzles().into_iter().step_by(6).map(parse) {
        let explanation = Engine::new().explain(&puzzle);
        let record = serde_json::to_value(&explanation).unwrap();
        for (index, _) in
            path(&explanation).iter().enumerate().filter(|(_, step)| matches!(step[0], Literal::Remove(_)))
        {
            let mut without: Value = record.clone();
            without["steps"].as_array_mut().unwrap().remove(index);
            *(if ninefold_check::check(&without.to_string()).is_ok() { &mut spare } else { &mut needed }) +=
                1;
        }
    }
    assert!(needed > 10 * spare, "{needed} needed, {spare} spare");
}

#[test]
fn a_solve_that_gets_stuck_keeps_every_step() {
    for puzzle in hard_puzzles().into_iter().take(20).map(parse) {
        let stuck = engine_with(|it| it.techniques = BASICS.parse::<Techniques>().unwrap()).explain(&puzzle);
        assert_eq!((stuck.outcome(), path(&stuck)), (Outcome::Stuck, path(&engine(BASICS).explain(&puzzle))));
    }
}

#[test]
fn the_budget_cuts_a_solve_short_at_the_same_step_every_time() {
    let puzzles: Vec<_> = hard_puzzles().into_iter().step_by(12).map(parse).collect();
    let mut warm = engine_with(|it| it.budget = 12_000);
    let mut cut_short = 0;
    for puzzle in puzzles.iter().chain(&puzzles) {
        let explanation = warm.explain(puzzle);
        let fresh = engine_with(|it| it.budget = 12_000).explain(puzzle);
        assert_eq!((explanation.outcome(), path(&explanation)), (fresh.outcome(), path(&fresh)));
        assert_verified(&explanation);
        if explanation.outcome() == Outcome::Budget {
            assert!(
                path(&engine_with(|it| it.keep_all_steps = true).explain(puzzle))
                    .starts_with(&path(&explanation))
            );
            cut_short += usize::from(!explanation.steps().is_empty());
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_list_of_steps_says_when_the_budget_cut_it_short() {
    let puzzle = parse(hard_puzzles()[0]);
    let (some, all) = (engine_with(|it| it.budget = 2_000).steps(&puzzle), Engine::new().steps(&puzzle));
    assert!(!some.is_complete() && all.is_complete() && some.steps().len() < all.steps().len());
}
