//! The chains and nets on Sudoku Explainer's path.

use ninefold::{Engine, Options, Profile, Technique};

use crate::support::{assert_verified, parse, rows};

/// The table lists the score of every chain and net that Sudoku Explainer takes, in order.
#[test]
fn chains_have_explainers_scores_and_pass_the_checker() {
    let mut options = Options::default();
    options.profile = Profile::SudokuExplainer;
    let mut engine = Engine::with_options(options);
    for row in rows(include_str!("../data/se-chains.tsv")) {
        let path = engine.explain(&parse(row[0]));
        let others = path.steps().iter().filter(|step| step.technique() != Technique::AlignedExclusion);
        let scores = others.filter_map(|step| step.se_score()).filter(|score| score.tenths() >= 65);
        assert_eq!(Vec::from_iter(scores.map(|score| score.to_string())).join(" "), row[1], "{}", row[0]);
        assert_verified(&path);
    }
}
