//! Naked and hidden subsets: `N` digits and `N` open cells of one house that have only each other.

use super::{Fit, View, need};
use crate::candidates::Candidates;
use crate::geometry::{Digit, House, Set};

pub(super) fn naked<const N: usize>(view: &View) -> Fit {
    let (truths, links) = view.pattern::<N>()?;
    need(truths.iter().all(|truth| matches!(truth, Set::Cell(_))), "cells as its truths")?;
    let members = open_members(view, &truths)?;
    let has = |digit| members.iter().any(|x| x.digit() == digit);
    need(Digit::all().filter(|&digit| has(digit)).count() == N, "as many digits as cells")?;
    let holds_all = |house: House| members.iter().all(|x| house.holds(x.cell()));
    need(
        links
            .iter()
            .all(|&link| matches!(link, Set::InHouse(digit, house) if has(digit) && holds_all(house))),
        "links that are its digits in a house that holds all its cells",
    )?;
    view.removes_from_cover(&truths, links)
}

pub(super) fn hidden<const N: usize>(view: &View) -> Fit {
    let (truths, links) = view.pattern::<N>()?;
    let house_of = |truth: Set| match truth {
        Set::InHouse(_, house) => Some(house),
        Set::Cell(_) => None,
    };
    let house = house_of(truths[0]);
    need(house.is_some() && truths.map(house_of) == [house; N], "digits in one house as its truths")?;
    let members = open_members(view, &truths)?;
    let is_its_cell = |link: &Set| matches!(link, Set::Cell(_)) && !(members & link.candidates()).is_empty();
    need(links.len() == N && links.iter().all(is_its_cell), "one of its cells as a link for each digit")?;
    view.removes_from_cover(&truths, links)
}

/// The live candidates of the truths. A filled cell would let a pair pass as a triple.
fn open_members(view: &View, truths: &[Set]) -> Fit<Candidates> {
    let members = view.live_in_any(truths);
    need((members & view.position.filled).is_empty(), "open cells only")?;
    Ok(members)
}
