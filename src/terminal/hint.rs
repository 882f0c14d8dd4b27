//! Tells a hint, as far as the stage that the player asked for.

use ninefold::{Family, Hint, Puzzle, Role, StageKind};

use super::narrate::{Detail, givens, introduce, tell};
use super::page::Page;
use super::theme::FAINT;
use super::{board, diagnosis};

pub(crate) fn hint(page: &mut Page, puzzle: &Puzzle, hint: &Hint, stage: StageKind, detail: Detail) {
    if let Some(found) = hint.diagnosis() {
        return diagnosis::tell(page, puzzle, hint.solutions(), found);
    }
    introduce(page, puzzle, hint.solutions());
    page.paragraph("", hint.caution().unwrap_or("There is no mistake so far."));
    page.gap();
    let is_drawn = |step: &ninefold::Step| detail.grids && step.technique().family() != Family::Singles;
    if stage == StageKind::Conclusion {
        for (index, step) in hint.steps().iter().enumerate() {
            let label = format!("Step {} of {}", index + 1, hint.steps().len());
            tell(page, &label, step, is_drawn(step).then(|| givens(puzzle)));
        }
        return;
    }

    for told in hint.stages().iter().filter(|told| told.kind <= stage) {
        page.paragraph("", &told.text);
    }
    page.gap();
    let Some(first) = hint.steps().first() else { return };
    if stage == StageKind::Pattern && is_drawn(first) {
        let mut picture = first.picture();
        picture.marks.retain(|mark| !matches!(mark.role, Role::Placed | Role::Removed));
        board::candidates(page, first.position(), givens(puzzle), Some(&picture));
        page.gap();
    }
    let more = match stage {
        StageKind::Where => "For more, ask again with --stage technique.".to_owned(),
        StageKind::Technique => format!(
            "For more, ask again with --stage pattern. For a lesson, run `ninefold techniques {}`.",
            first.technique()
        ),
        _ => "For the answer, ask again with --stage conclusion.".to_owned(),
    };
    page.paragraph("", &page.paint(FAINT, more));
    page.gap();
}
