//! Patterns of almost locked sets: cells of one house with one more digit among them than there are cells.
//!
//! A proof lists cells, and does not say how they group into sets, which may overlap. So each shape finds all the
//! sets among those cells, and looks for its own pattern in them.

mod cases;
mod chain;
mod sue_de_coq;
#[cfg(test)]
mod tests;

use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Cell, Digit, House, Set};
use crate::line::Truth;

/// Keeps the search for a pattern short, whatever a record holds.
const MOST_SETS: usize = 1000;

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "sue-de-coq" => sue_de_coq::fits,
        "als-xz" => chain::xz,
        "als-xy-wing" => chain::xy_wing,
        "als-chain" => chain::any_length,
        "death-blossom" => cases::death_blossom,
        "aligned-exclusion" => cases::aligned_exclusion,
        _ => return None,
    })
}

/// What all the family's steps come to.
struct Claim {
    /// The live candidates of the truths that are cells.
    marks: Candidates,
    /// The truths that are digits in houses.
    in_houses: Vec<Set>,
    removals: Candidates,
}

impl Claim {
    fn read(view: &View) -> Fit<Self> {
        let line = view.only_line()?;
        need(
            line.links.iter().all(|link| matches!(link, Set::InHouse(..))),
            "links that are digits in houses",
        )?;
        let mut claim =
            Self { marks: Candidates::NONE, in_houses: Vec::new(), removals: view.only_removals()? };
        for truth in &line.truths {
            let &Truth::Set(set) = truth else { return Err("truths that are not deadly patterns") };
            need(view.live(set).len() > 1, "two candidates or more in each truth")?;
            match set {
                Set::Cell(_) => claim.marks = claim.marks | view.live(set),
                Set::InHouse(..) => claim.in_houses.push(set),
            }
        }
        Ok(claim)
    }

    fn of_cells(view: &View) -> Fit<Self> {
        let claim = Self::read(view)?;
        need(claim.in_houses.is_empty(), "cells as its truths")?;
        Ok(claim)
    }

    fn in_cell(&self, cell: Cell) -> Candidates {
        self.marks & cell.candidates()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| !self.in_cell(cell).is_empty())
    }

    /// Every group of the cells that lies in a house and has `spare` more digits than cells, once.
    fn sets(&self, spare: u32) -> Fit<Vec<Als>> {
        let mut sets = Vec::<Als>::new();
        for house in (0..9).flat_map(|i| [House::Row(i), House::Column(i), House::Box(i)]) {
            let mut choices = vec![(0, Candidates::NONE)];
            for marks in house.cells().map(|cell| self.in_cell(cell)).filter(|marks| !marks.is_empty()) {
                for at in 0..choices.len() {
                    choices.push((choices[at].0 + 1, choices[at].1 | marks));
                }
            }
            for (size, marks) in choices {
                if digit_mask(marks).count_ones() == size + spare && sets.iter().all(|set| set.marks != marks)
                {
                    need(sets.len() < MOST_SETS, "fewer almost locked sets among its cells")?;
                    sets.push(Als::new(marks));
                }
            }
        }
        Ok(sets)
    }
}

struct Als {
    marks: Candidates,
    /// The candidates, live or not, that would take their digit from the set.
    seers: Candidates,
}

impl Als {
    fn new(marks: Candidates) -> Self {
        let seers = digits(marks).map(|digit| {
            (marks & every(digit)).iter().fold(every(digit), |seers, place| seers & place.rivals())
        });
        Self { marks, seers: union(seers) }
    }

    /// Whether both sets have `digit`, and all its places in one see all its places in the other.
    fn is_joined_to(&self, other: &Self, digit: Digit) -> bool {
        let places = self.marks & every(digit);
        !places.is_empty() && places.is_subset(other.seers)
    }

    fn joints_with(&self, other: &Self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.is_joined_to(other, digit))
    }

    /// The candidates that are false once the set has lost `digit`.
    fn seers_without(&self, digit: Digit) -> Candidates {
        self.seers - every(digit)
    }
}

/// The digit in all 81 cells.
fn every(digit: Digit) -> Candidates {
    static EVERY: std::sync::LazyLock<[Candidates; 9]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|digit| {
            Cell::all().map(|cell| Candidate::new(cell, Digit(digit as u8))).collect()
        })
    });
    EVERY[usize::from(digit.0)]
}

fn digit_mask(candidates: Candidates) -> u16 {
    candidates.iter().fold(0, |mask, x| mask | 1 << x.digit().0)
}

fn digits(candidates: Candidates) -> impl Iterator<Item = Digit> {
    let mask = digit_mask(candidates);
    Digit::all().filter(move |digit| mask >> digit.0 & 1 == 1)
}

fn union(groups: impl IntoIterator<Item = Candidates>) -> Candidates {
    groups.into_iter().fold(Candidates::NONE, |all, group| all | group)
}
