//! Wings: three or four truths, one of which must hold the digit that is removed.

use super::single_digit::rivals_of_all;
use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::{Digit, Set};

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "xy-wing" => |view| need(bent_subset(view)? == [2, 2, 2], "three cells with two candidates each"),
        "xyz-wing" => {
            |view| need(bent_subset(view)? == [2, 2, 3], "cells with two, two and three candidates")
        }
        "w-wing" => w_wing,
        "wxyz-wing" => |view| need(bent_subset::<4>(view)?[0] > 1, "two candidates or more in each cell"),
        _ => return None,
    })
}

fn of_digit(candidates: Candidates, digit: Digit) -> Candidates {
    candidates.iter().filter(|x| x.digit() == digit).collect()
}

fn digits(candidates: Candidates) -> Vec<Digit> {
    Digit::all().filter(|&digit| !of_digit(candidates, digit).is_empty()).collect()
}

/// `N` cells with `N` digits, all but one of which lie in a link. Gives the cells' sizes, in rising order.
fn bent_subset<const N: usize>(view: &View) -> Fit<[usize; N]> {
    let (truths, links) = view.pattern::<N>()?;
    need(truths.iter().all(|truth| matches!(truth, Set::Cell(_))), "cells as its truths")?;
    let members = view.live_in_any(&truths);
    need(digits(members).len() == N, "as many digits as cells")?;
    need(
        links.len() == N - 1 && links.iter().all(|link| matches!(link, Set::InHouse(..))),
        "a link in a house for each digit but one",
    )?;
    let free = members - view.live_in_any(links);
    need(
        digits(free).len() == 1 && digits(members - free).len() == N - 1,
        "links that hold all of each digit but one",
    )?;
    need(
        view.only_removals()?.is_subset(rivals_of_all(free)),
        "removals that see all of the unlinked digit",
    )?;
    let mut sizes = truths.map(|truth| view.live(truth).len());
    sizes.sort_unstable();
    Ok(sizes)
}

fn w_wing(view: &View) -> Fit {
    let (truths, links) = view.pattern()?;
    let [Set::Cell(_), Set::InHouse(digit, _), Set::Cell(_)] = truths else {
        return Err("a cell, a digit in a house and a cell as its truths");
    };
    let [first, bridge, second] = truths.map(|truth| view.live(truth));
    need([first, bridge, second].iter().all(|truth| truth.len() == 2), "two candidates in each truth")?;
    need(
        digits(first) == digits(second) && digits(first).contains(&digit),
        "the same two digits in both cells",
    )?;
    let near = [first, second].map(|cell| of_digit(cell, digit));
    let is_linked = |one: Candidates, other| {
        (one & other).is_empty() && links.iter().any(|link| (one | other).is_subset(link.candidates()))
    };
    let joins =
        |end| is_linked(near[0], [end].into_iter().collect()) && is_linked(near[1], bridge.without(end));
    need(links.len() <= 2 && bridge.iter().any(joins), "a link from each cell to its own end of the pair")?;
    let ends = (first | second) - near[0] - near[1];
    need(
        view.only_removals()?.is_subset(rivals_of_all(ends)),
        "removals that see the other digit in both cells",
    )
}

#[cfg(test)]
mod tests {
    use crate::shape::single_digit::tests::{fitting, position, words};

    #[track_caller]
    fn names(sets: &str, truths: &str, links: &str, then: &str) -> String {
        fitting(
            super::shape_of,
            "xy-wing xyz-wing w-wing wxyz-wing",
            &position(sets),
            (words(truths), links, then),
        )
    }

    #[test]
    fn each_wing_has_its_own_name() {
        assert_eq!(names("r1c1:12 r1c5:13 r5c1:23", "r1c5 r1c1 r5c1", "1r1 2c1", "r5c5<>3"), "xy-wing");
        assert_eq!(names("r1c1:123 r1c5:13 r2c2:23", "r1c5 r1c1 r2c2", "1r1 2b1", "r1c2<>3"), "xyz-wing");
        assert_eq!(
            names("r1c1:12 r5c5:12 1r9:r9c1,r9c5", "r1c1 1r9 r5c5", "1c1 1c5", "r1c5<>2 r5c1<>2"),
            "w-wing"
        );
        let four = "r1c1:1234 r1c5:14 r1c6:24 r2c2:34";
        assert_eq!(names(four, "r1c1 r1c5 r1c6 r2c2", "1r1 2r1 3b1", "r1c2<>4"), "wxyz-wing");
    }

    #[test]
    fn other_chains_and_padded_patterns_do_not_fit() {
        let five_digits = "r1c1:12 r1c5:13 r5c1:23 r9c9:45";
        assert_eq!(names(five_digits, "r1c5 r1c1 r5c1 r9c9", "1r1 2c1 4r9", "r5c5<>3"), "");
        assert_eq!(
            names("r1c1:12 r1c5:13 r5c1:23 r9c9=4", "r1c5 r1c1 r5c1 r9c9", "1r1 2c1 4r9", "r5c5<>3"),
            ""
        );
        assert_eq!(names("r1c1:12 r1c5:12 r5c1:23", "r1c5 r1c1 r5c1", "1r1 2c1", "r1c9<>2"), "");
        assert_eq!(names("r1c1:12 r5c5:12 1r9:r9c1,r9c5", "r1c1 1r9 r5c5", "1c1 1c5 2c5", "r1c5<>2"), "");
        assert_eq!(names("r1c1:12 r5c5:12 1b7:r8c1,r9c1", "r1c1 1b7 r5c5", "1c1", "r1c5<>2"), "");
    }
}
