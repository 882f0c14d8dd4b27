//! Gurth's symmetrical placement, for any map.

use super::{Fit, View, need};
use crate::geometry::Set;
use crate::line::{Line, SetsLine, SymmetryLine, Truth};
use crate::literal::{Literal, Literals};

/// The direct rule: a candidate that clashes with its own image is false. That may leave a cell one candidate.
pub(super) fn direct(view: &View) -> Fit {
    let count = view.lines.iter().take_while(|line| matches!(line, Line::Symmetry(_))).count();
    let (rules, singles) = view.lines.split_at(count);
    need(!rules.is_empty(), "a symmetry line first")?;
    for line in rules {
        let SymmetryLine { map, then, .. } = unconditional(line)?;
        let is_direct = |&Literal { candidate: x, placed }: &Literal| {
            if placed { map.image(x).cell() == x.cell() } else { x.rivals().contains(map.image(x)) }
        };
        need(
            then.iter().all(is_direct),
            "removals that clash with their own image, or placements in a cell that the map fixes",
        )?;
    }
    need(
        singles.iter().all(|line| matches!(line, Line::Sets(line) if places_what_is_left(line))),
        "later lines that only place what the symmetry's removals leave in a cell",
    )
}

/// The mirrored step: what the position already shows of a candidate's image holds for the candidate too.
pub(super) fn mirror(view: &View) -> Fit {
    let mut copied = Literals::NONE;
    for line in view.lines {
        let SymmetryLine { map, then, .. } = unconditional(line)?;
        for &literal in then {
            let image = map.image(literal.candidate);
            let is_live = view.position.live.contains(image);
            let is_alone = is_live && view.live(Set::Cell(image.cell())).len() == 1;
            if image != literal.candidate && if literal.placed { is_alone } else { !is_live } {
                copied.insert(literal);
            }
        }
    }
    need(
        view.conclusions.iter().all(|&literal| copied.contains(literal)),
        "removals whose image is gone, or placements whose image is alone in another cell",
    )
}

fn unconditional(line: &Line) -> Fit<&SymmetryLine> {
    let Line::Symmetry(line) = line else { return Err("symmetry lines only") };
    need(line.from.is_empty(), "symmetry lines without `from`")?;
    need(!line.map.is_identity(), "a map other than the identity")?;
    need(!line.then.is_empty(), "a conclusion from each symmetry line")?;
    Ok(line)
}

fn places_what_is_left(line: &SetsLine) -> bool {
    let ([Truth::Set(Set::Cell(cell))], [], [placement]) =
        (&line.truths[..], &line.links[..], &line.then[..])
    else {
        return false;
    };
    placement.placed
        && line.from.iter().all(|premise| !premise.placed)
        && line.from.iter().any(|premise| premise.candidate.cell() == *cell)
}
