//! Sudoku Explainer's scale, held against ratings that Sukaku Explainer gave with its 1.2.1 settings.

use ninefold::{
    Engine, Explanation, Literal, Options, Outcome, Profile, Puzzle, SeScore, Solutions, Step, Technique,
    Techniques,
};
use proptest::prelude::*;

use crate::support::{
    Disguise, assert_verified, config, engine, ordinary_puzzles, parse, pencil_marks, rows, solution,
};

/// Puzzles of every band and with every type of loop and grave, each with its `ER/EP/ED`.
fn rated() -> impl Iterator<Item = (Puzzle, String)> {
    rows(include_str!("../data/se-rated.tsv")).map(|row| (parse(row[0]), row[1..].join("/")))
}

fn first_rated(er: &str) -> Puzzle {
    rated().find(|(_, rating)| rating.starts_with(er)).unwrap().0
}

fn explainer(budget: u64) -> Engine {
    let mut options = Options::default();
    options.profile = Profile::SudokuExplainer;
    options.budget = budget;
    Engine::with_options(options)
}

fn places_a_digit(step: &Step) -> bool {
    step.conclusions().iter().any(|literal| matches!(literal, Literal::Place(_)))
}

/// The three numbers, worked out from the steps.
fn rating_of(explanation: &Explanation) -> String {
    let steps = explanation.steps();
    let hardest = |steps: &[Step]| steps.iter().map(|step| step.se_score().unwrap()).max().unwrap();
    let first_placement = steps.iter().position(places_a_digit).unwrap();
    format!("{}/{}/{}", hardest(steps), hardest(&steps[..=first_placement]), hardest(&steps[..1]))
}

#[test]
fn ratings_equal_explainers() {
    let mut engine = Engine::new();
    for (puzzle, expected) in rated() {
        let rating = engine.rate_se(&puzzle).unwrap();
        assert_eq!((rating.to_string(), rating.is_lower_bound), (expected, false), "{puzzle}");
    }
}

#[test]
fn explained_paths_have_those_ratings_and_pass_the_checker() {
    let (mut engine, mut used) = (explainer(u64::MAX), Vec::new());
    for (puzzle, expected) in rated() {
        let explanation = engine.explain(&puzzle);
        assert_eq!((explanation.outcome(), rating_of(&explanation)), (Outcome::Solved, expected), "{puzzle}");
        assert_verified(&explanation);
        used.extend(explanation.steps().iter().map(Step::technique));
    }
    let patterns = "singles,locked-candidates,subsets,x-wing,swordfish,jellyfish,xy-wing,xyz-wing,unique-rectangle,\
        unique-loop,bug,aligned-exclusion";
    let unused = patterns.parse::<Techniques>().unwrap() - used.into_iter().collect();
    assert_eq!(unused, Technique::HiddenQuad.into());
}

#[test]
fn a_hidden_quad_is_worth_5_4() {
    let puzzle = Engine::new().worked_example(Technique::HiddenQuad).puzzle().clone();
    let explanation = explainer(u64::MAX).explain(&puzzle);
    let quad = explanation.steps().iter().find(|step| step.technique() == Technique::HiddenQuad).unwrap();
    assert_eq!(quad.se_score().map(SeScore::tenths), Some(54));
    assert_verified(&explanation);
}

#[test]
fn a_direct_step_is_told_as_its_pattern_and_then_its_single() {
    for (er, pattern) in
        [("1.7", Technique::Pointing), ("2.0", Technique::HiddenPair), ("2.5", Technique::HiddenTriple)]
    {
        let explanation = explainer(u64::MAX).explain(&first_rated(er));
        let steps = explanation.steps();
        let at = steps.iter().position(|step| step.se_score().unwrap().to_string() == er).unwrap();
        let (opening, single) = (&steps[at], &steps[at + 1]);
        assert_eq!((opening.technique(), single.technique()), (pattern, Technique::HiddenSingle));
        assert_eq!(opening.se_score(), single.se_score());

        // The single would have made all those removals by itself.
        let placed = single.conclusions()[0].candidate();
        let houses = [placed.cell.row(), placed.cell.column(), placed.cell.block()];
        for removed in opening.conclusions().iter().map(|literal| literal.candidate()) {
            assert_eq!(removed.digit, placed.digit);
            assert!(houses.iter().any(|house| house.cells().contains(removed.cell)));
        }
    }
}

#[test]
fn a_loop_that_explainer_misses_is_not_used() {
    let puzzle = parse("1....9....59....6......7.51....3..492....6.......258..53..4.1.2.8.5.....4.......7");
    let loop_in = |step: &Step| {
        let position = puzzle.continued_to(step.position());
        !engine("unique-loop").steps(&position).steps().is_empty()
    };
    let explanation = explainer(u64::MAX).explain(&puzzle);
    assert!(explanation.steps().iter().any(|step| step.se_score().unwrap().tenths() > 62 && loop_in(step)));
}

#[test]
fn a_spent_budget_gives_a_marked_lower_bound() {
    let puzzle = first_rated("8.3");
    let exact = Engine::new().rate_se(&puzzle).unwrap();
    let mut bounds = Vec::new();
    for budget in (0..).map(|power| 1 << power) {
        let rating = explainer(budget).rate_se(&puzzle).unwrap();
        if !rating.is_lower_bound {
            assert_eq!(rating, exact);
            break;
        }
        assert!(
            rating.er <= exact.er && rating.ep <= exact.ep && rating.ed <= exact.ed,
            "{rating} for {exact}"
        );
        assert_eq!(serde_json::to_value(rating).unwrap()["lower_bound"], true);
        bounds.push(rating.er);
    }
    assert!(bounds.is_sorted() && bounds[0] < bounds[bounds.len() - 1], "{bounds:?}");

    let cut_short = explainer(2000).explain(&puzzle);
    assert_eq!(cut_short.outcome(), Outcome::Budget);
    assert_verified(&cut_short);
}

#[test]
fn only_proper_puzzles_are_rated() {
    let mut engine = explainer(u64::MAX);
    let open = parse(&format!("123{}", ".".repeat(78)));
    assert!(matches!(engine.rate_se(&open), Err(Solutions::Several(..))));
    assert_eq!(engine.explain(&open).outcome(), Outcome::Improper);
    let blocked = parse(&format!("12345678.........9{}", ".".repeat(63)));
    assert_eq!(engine.rate_se(&blocked), Err(Solutions::None));
}

#[test]
fn full_and_nearly_full_grids() {
    let full = solution(&first_rated("1.2")).to_string();
    let rate = |line: &str| Engine::new().rate_se(&parse(line)).unwrap();
    assert_eq!(rate(&full).to_string(), "0.0/0.0/0.0");
    let last = rate(&format!(".{}", &full[1..]));
    assert_eq!(serde_json::to_string(&last).unwrap(), r#"{"er":1.0,"ep":1.0,"ed":1.0}"#);
}

#[test]
fn only_this_profile_scores_its_steps() {
    let puzzle = first_rated("1.2");
    let first_step = |mut engine: Engine| serde_json::to_value(&engine.explain(&puzzle).steps()[0]).unwrap();
    assert_eq!(first_step(explainer(u64::MAX))["se"], 1.2);
    assert_eq!(first_step(Engine::new()).get("se"), None);
}

#[test]
fn rating_allocates_nothing_once_warm() {
    let (puzzles, mut engine) = (Vec::from_iter(rated().map(|(puzzle, _)| puzzle)), Engine::new());
    let mut allocations = || {
        let rate_all = || puzzles.iter().for_each(|puzzle| assert!(engine.rate_se(puzzle).is_ok()));
        allocation_counter::measure(rate_all).count_total
    };
    assert!(allocations() > 0);
    assert_eq!(allocations(), 0);
}

proptest! {
    #![proptest_config(config(60))]

    /// Rating takes easy steps in bulk, so this starts from every kind of position along the way, in every format.
    #[test]
    fn rating_and_explaining_agree_from_any_position(
        line in prop::sample::select(ordinary_puzzles()),
        disguise in Disguise::any(),
    ) {
        let (puzzle, mut engine) = (disguise.puzzle(&parse(line)), explainer(u64::MAX));
        let explanation = engine.explain(&puzzle);
        let steps = explanation.steps();
        prop_assert_eq!(engine.rate_se(&puzzle).unwrap().to_string(), rating_of(&explanation));

        let is_hard = |step: &&Step| step.se_score().unwrap().tenths() > 15;
        for step in steps.iter().filter(is_hard).take(4).chain(steps.iter().step_by(20)) {
            for text in [puzzle.continued_to(step.position()).to_string(), pencil_marks(step.position())] {
                let later = parse(&text);
                let explanation = engine.explain(&later);
                if !explanation.steps().is_empty() {
                    prop_assert_eq!(engine.rate_se(&later).unwrap().to_string(), rating_of(&explanation));
                }
            }
        }
    }
}
