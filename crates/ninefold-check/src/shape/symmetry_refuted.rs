//! The symmetry techniques that suppose one candidate and reach a contradiction.

use super::{Fit, View, need};
use crate::geometry::{Candidate, Set};
use crate::line::{Line, SetsLine, Split, SplitOn, SymmetryLine, Truth};
use crate::literal::Literal;

/// The candidate's images, and then one set that they leave empty.
pub(super) fn pointing(view: &View) -> Fit {
    let (supposed, lines) = supposition(view)?;
    let [images @ .., Line::Sets(last)] = lines else { return Err("a set that is left empty") };
    let is_image = |line: &Line| matches!(line, Line::Symmetry(line) if carries(line, true) && line.from[0].candidate == supposed);
    need(
        !images.is_empty() && images.iter().all(is_image),
        "images of the supposed candidate, and nothing else, first",
    )?;
    need(
        matches!(last.truths[..], [Truth::Set(_)]) && last.links.is_empty(),
        "one set, with no links, that the images leave empty",
    )
}

/// Each line rests on the one before it: an image, or the other of a set's two candidates.
pub(super) fn chain(view: &View) -> Fit {
    let (supposed, lines) = supposition(view)?;
    let mut latest = Literal { candidate: supposed, placed: true };
    for line in lines {
        let (from, then) = match line {
            Line::Symmetry(line) if carries(line, true) => (&line.from, &line.then),
            Line::Sets(line) if is_chain_link(view, line) => (&line.from, &line.then),
            _ => return Err("only images, and sets of two candidates with no links"),
        };
        let ([premise], &[conclusion]) = (&from[..], &then[..]) else {
            return Err("one premise and one conclusion in each line");
        };
        need(*premise == latest, "each line to rest on the one before it")?;
        latest = conclusion;
    }
    let has_symmetry = view.lines.iter().chain(lines).any(|line| matches!(line, Line::Symmetry(_)));
    need(has_symmetry, "a symmetry line")
}

fn is_chain_link(view: &View, line: &SetsLine) -> bool {
    line.links.is_empty()
        && match line.truths[..] {
            [] => true,
            [Truth::Set(set)] => view.live(set).len() == 2,
            _ => false,
        }
}

/// The direct rule for a map that moves the supposed candidate, then singles, and perhaps one overfull house.
pub(super) fn anti(view: &View) -> Fit {
    let (supposed, lines) = supposition(view)?;
    let is_direct_rule = |line: &&Line| {
        let Line::Symmetry(SymmetryLine { from, map, then }) = line else { return false };
        let clashes =
            |&Literal { candidate: x, placed }: &Literal| !placed && x.rivals().contains(map.image(x));
        let completes_it = view.position.filled.contains(map.image(supposed));
        from[..] == [Literal { candidate: supposed, placed: true }]
            && completes_it
            && then.iter().all(clashes)
    };
    let rules = lines.iter().take_while(is_direct_rule).count();
    need(rules > 0, "the direct rule first, for a map that sends the supposed digit to a filled cell")?;
    let [singles @ .., Line::Sets(last)] = &lines[rules..] else { return Err("a contradiction at the end") };
    let is_single = |line: &SetsLine| matches!(line.truths[..], [Truth::Set(_)]) && line.links.is_empty();
    need(
        singles.iter().all(|line| matches!(line, Line::Sets(line) if is_single(line))),
        "only singles on the way",
    )?;
    let house =
        |truth: &Truth| if let Truth::Set(Set::InHouse(_, house)) = truth { Some(*house) } else { None };
    let in_one_house =
        last.truths.iter().all(|truth| house(truth).is_some() && house(truth) == house(&last.truths[0]));
    need(is_single(last) || in_one_house, "a contradiction within one set or one house")
}

/// The supposed candidate and what follows from it. All else in the proof may only carry its removal to its images.
fn supposition<'a>(view: &View<'a>) -> Fit<(Candidate, &'a [Line])> {
    view.only_removals()?;
    let [Line::Split(Split { on: SplitOn::Literal(on), cases }), copies @ ..] = view.lines else {
        return Err("a split on one candidate first");
    };
    let is_copy = |line: &Line| matches!(line, Line::Symmetry(line) if carries(line, false) && line.from[0].candidate == on.candidate);
    need(copies.iter().all(is_copy), "only the removal of the candidate's images after the split")?;
    let mut with_lines = cases.iter().filter(|(_, lines)| !lines.is_empty());
    match (with_lines.next(), with_lines.next()) {
        (Some((case, lines)), None) if case.placed && case.candidate == on.candidate => {
            Ok((on.candidate, lines))
        }
        _ => Err("lines in just the case that places the candidate"),
    }
}

/// Whether the line carries one placement, or one removal, over to another candidate.
fn carries(SymmetryLine { from, map, then }: &SymmetryLine, placed: bool) -> bool {
    matches!((&from[..], &then[..]), ([known], [copy])
        if known.placed == placed && copy.placed == placed && known != copy && map.image(copy.candidate) == known.candidate)
}
