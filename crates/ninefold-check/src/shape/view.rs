//! What a shape may look at, with the questions that several families ask.

use super::{Fit, need};
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Set};
use crate::line::{Line, SetsLine, Truth};
use crate::literal::Literal;
use crate::position::Position;

pub(super) struct View<'a> {
    /// The position before the step.
    pub(super) position: &'a Position,
    pub(super) lines: &'a [Line],
    pub(super) conclusions: &'a [Literal],
}

impl<'a> View<'a> {
    /// The live candidates of a set.
    pub(super) fn live(&self, set: Set) -> Candidates {
        self.position.live & set.candidates()
    }

    pub(super) fn only_line(&self) -> Fit<&'a SetsLine> {
        match self.lines {
            [Line::Sets(line)] => Ok(line),
            _ => Err("a single line of truths and links"),
        }
    }

    /// The truths and links of a proof that is one line with `N` truths, none of them a deadly pattern.
    pub(super) fn pattern<const N: usize>(&self) -> Fit<([Set; N], &'a [Set])> {
        let line = self.only_line()?;
        let truths: &[Truth; N] = line.truths[..].try_into().map_err(|_| "a different number of truths")?;
        let mut sets = [*as_set(&truths[0])?; N];
        for (set, truth) in sets.iter_mut().zip(truths) {
            *set = *as_set(truth)?;
        }
        Ok((sets, &line.links))
    }

    pub(super) fn only_placement(&self) -> Fit<Candidate> {
        match *self.conclusions {
            [Literal { candidate, placed: true }] => Ok(candidate),
            _ => Err("one placement as its only conclusion"),
        }
    }

    /// The candidates removed by a step that must place none.
    pub(super) fn only_removals(&self) -> Fit<Candidates> {
        need(self.conclusions.iter().all(|literal| !literal.placed), "removals as its only conclusions")?;
        Ok(self.conclusions.iter().map(|literal| literal.candidate).collect())
    }

    /// The shape that locked candidates, subsets and basic fish share: the links cover the truths, and the step
    /// removes only from the rest of the links.
    pub(super) fn removes_from_cover(&self, truths: &[Set], links: &[Set]) -> Fit {
        let (base, cover) = (self.live_in_any(truths), self.live_in_any(links));
        need(base.is_subset(cover), "links that cover its truths")?;
        need(
            self.only_removals()?.is_subset(cover - base),
            "removals inside its links and outside its truths",
        )
    }

    pub(super) fn live_in_any(&self, sets: &[Set]) -> Candidates {
        sets.iter().fold(Candidates::NONE, |all, &set| all | self.live(set))
    }
}

fn as_set(truth: &Truth) -> Fit<&Set> {
    match truth {
        Truth::Set(set) => Ok(set),
        Truth::Deadly(_) => Err("truths that are not deadly patterns"),
    }
}
