//! Pieces of plain sentences.

use std::fmt::{self, Display, Write};

use crate::board::{Candidates, Cells, Digits, HouseKind, Houses};
use crate::deduction::Effect;

/// `a, b and c`
pub(crate) fn and<I: IntoIterator<Item: Display> + Clone>(items: I) -> impl Display {
    list(items, " and ")
}

/// `a, b or c`
pub(crate) fn or<I: IntoIterator<Item: Display> + Clone>(items: I) -> impl Display {
    list(items, " or ")
}

fn list<I: IntoIterator<Item: Display> + Clone>(items: I, last_joint: &'static str) -> impl Display {
    fmt::from_fn(move |f| {
        let mut items = items.clone().into_iter().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            if index > 0 {
                f.write_str(if items.peek().is_some() { ", " } else { last_joint })?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// `row 2`, `rows 2 and 5`, or `rows 2 and 5 and box 9`
pub(crate) fn houses(houses: Houses) -> impl Display {
    let kinds = [(HouseKind::Row, "rows"), (HouseKind::Column, "columns"), (HouseKind::Box, "boxes")];
    and(kinds.into_iter().filter_map(move |(kind, several)| {
        let numbers =
            houses.into_iter().filter(move |house| house.kind() == kind).map(|house| house.number());
        let count = numbers.clone().count();
        (count > 0).then(|| format!("{} {}", plural(count, kind.word(), several), and(numbers)))
    }))
}

/// A count in words, so that it cannot be taken for a digit. From 10 up there is no such risk, and it is a numeral.
pub(crate) fn number(count: usize) -> impl Display {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    fmt::from_fn(move |f| match WORDS.get(count) {
        Some(word) => f.write_str(word),
        None => count.fmt(f),
    })
}

/// The words for one thing if `count` is 1, or else those for several.
pub(crate) const fn plural<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// The words with a capital first letter, to start a sentence.
pub(crate) fn capitalised(words: impl Display) -> String {
    let mut words = words.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// What the player is to do: `Place 9 in r5c5.` or `Remove 1 and 2 from r1c1; 3 from r1c2 and r1c3.`
pub(crate) fn instruction(effect: &Effect) -> impl Display {
    fmt::from_fn(move |f| {
        let orders = [("Place", "in", &effect.placed), ("Remove", "from", &effect.removed)];
        for (index, (verb, preposition, candidates)) in
            orders.iter().filter(|(_, _, candidates)| !candidates.is_empty()).enumerate()
        {
            write!(f, "{}{verb}", if index == 0 { "" } else { " " })?;
            for (index, (digits, cells)) in by_shared_cells(candidates).enumerate() {
                write!(
                    f,
                    "{} {} {preposition} {}",
                    if index == 0 { "" } else { ";" },
                    and(digits),
                    and(cells)
                )?;
            }
            f.write_char('.')?;
        }
        Ok(())
    })
}

/// The candidates in groups, each of them some digits that all lie in the same cells.
pub(super) fn by_shared_cells(candidates: &Candidates) -> impl Iterator<Item = (Digits, Cells)> + '_ {
    candidates.digits().into_iter().filter_map(|digit| {
        let alike = Digits::such_that(|other| candidates[other] == candidates[digit]);
        (alike.first() == Some(digit)).then_some((alike, candidates[digit]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Candidate, Cell, Digit, House};

    #[test]
    fn houses_of_one_kind_share_their_noun() {
        let some = [House::block(8), House::row(1), House::row(4)].into_iter().collect();
        assert_eq!(houses(some).to_string(), "rows 2 and 5 and box 9");
    }

    #[test]
    fn an_instruction_groups_digits_that_leave_the_same_cells() {
        let at = |cell, digit| Candidate::new(Cell::at(cell), Digit::new(digit).unwrap());
        let removed = [at(0, 1), at(0, 2), at(1, 3), at(2, 3)].into_iter().collect();
        let effect = Effect { placed: Candidates::of(at(40, 9)), removed };
        let expected = "Place 9 in r5c5. Remove 1 and 2 from r1c1; 3 from r1c2 and r1c3.";
        assert_eq!(instruction(&effect).to_string(), expected);
    }
}
