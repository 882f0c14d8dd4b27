//! `explain` and `steps`: the commands that reason about each puzzle.

use ninefold::{Engine, Profile, Solutions};

use super::each_puzzle::EachPuzzle;
use super::pictures::{Album, WebPage};
use crate::args::{Common, Explain, ProfileName, Reasoning, Steps};
use crate::batch::Tally;
use crate::failure::Failure;
use crate::terminal::{Detail, narrate};

pub(crate) fn explain(
    Explain { reasoning, keep_all_steps, reveal, profile, html }: &Explain,
    common: &Common,
) -> Result<Tally, Failure> {
    let (mut options, detail) = (reasoning.options(), detail(reasoning));
    options.keep_all_steps = *keep_all_steps;
    options.reveal = *reveal;
    if *profile == ProfileName::Se {
        if reasoning.chooses_techniques() {
            return Err(Failure::Usage(
                "error: --profile se has Explainer's own techniques; leave out --only and --without"
                    .to_owned(),
            ));
        }
        options.profile = Profile::SudokuExplainer;
    }
    let command = EachPuzzle {
        name: "explain",
        options,
        job_size: 1,
        work: Engine::explain,
        is_answer: |explanation| explanation.solutions().count() == 1,
        narrate: &|page, puzzle, explanation| narrate::explanation(page, puzzle, explanation, detail),
    };
    let Some(page) = html.as_deref().map(WebPage::create).transpose()? else {
        return command.run(&reasoning.puzzles, common);
    };
    let tally = command.run_keeping(&reasoning.puzzles, common, |index, record, explanation| {
        page.add(index, record, explanation)
    })?;
    page.finish().map(|()| tally)
}

pub(crate) fn steps(Steps { reasoning, file }: &Steps, common: &Common) -> Result<Tally, Failure> {
    let detail = detail(reasoning);
    let command = EachPuzzle {
        name: "steps",
        options: reasoning.options(),
        job_size: 1,
        work: Engine::steps,
        is_answer: |available| available.solutions() != Solutions::None,
        narrate: &|page, puzzle, available| narrate::available_steps(page, puzzle, available, detail),
    };
    let Some(album) = file.picture.as_deref().map(Album::create).transpose()? else {
        return command.run(&reasoning.puzzles, common);
    };
    let tally = command.run_keeping(&reasoning.puzzles, common, |index, _, available| {
        album.add_steps(index, available, available.diagnosis())
    })?;
    album.finish().map(|()| tally)
}

pub(super) fn detail(args: &Reasoning) -> Detail {
    Detail { unfold: args.unfold, grids: !args.brief, techniques: args.options().techniques }
}
