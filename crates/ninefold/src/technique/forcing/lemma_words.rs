//! The words for a [named pattern](super::lemmas) in a net: one line that states it, and a sentence for each use.

use super::lemmas::{Lemma, off_the_cross_lines};
use super::literals::opposite;
use super::sentences::result;
use crate::board::{Candidate, Candidates, Cells, Digit, Digits, Literal, Position};
use crate::deduction::{Effect, Pattern, Role, ruled_out_by};
use crate::technique::exotic::exocet::Exocet;
use crate::text::{and, capitalised, houses, or};

impl Lemma {
    /// What the pattern establishes, with all that it takes to check that on the grid.
    pub(super) fn statement(&self, position: &Position) -> String {
        match self {
            Self::Tridagon(tridagon) => format!(
                "Tridagon: {} cannot fill {}. So one of their guardians is true: {}.",
                and(tridagon.digits),
                and(tridagon.cells),
                or(tridagon.guardians.iter().map(|it| format!("{} in {}", it.digit, it.cell)))
            ),
            Self::Exocet(exocet) => format!(
                "Junior Exocet: the targets, {}, hold the same two digits as the base, {}. The cross-lines are {}{}. \
                 If a digit is in the base, each of its covers has it in a cross-line: {}.",
                and(exocet.target_cells()),
                and(exocet.base),
                houses(exocet.crossing()),
                exocet
                    .fourth
                    .map(|it| format!(", with {:#} for {}", it.line, and(it.digits)))
                    .unwrap_or_default(),
                covers(position, exocet)
            ),
        }
    }

    /// What to draw for the statement.
    pub(super) fn pattern(&self, position: &Position) -> Pattern {
        let live_in = |cells| Candidates::product(Digits::ALL, cells) & *position.live();
        match self {
            Self::Tridagon(tridagon) => tridagon.marked(position, Pattern::new(Vec::new())),
            Self::Exocet(exocet) => {
                let covers = exocet.digits.iter().map(|digit| exocet.cover_of(position, digit));
                Pattern::sets(exocet.truths(), exocet.links(position), &Effect::default())
                    .with_role(Role::ExocetBase, live_in(exocet.base))
                    .with_role(Role::Target, live_in(exocet.target_cells()))
                    .showing(covers.fold(exocet.all_crossing(), |all, some| all | some))
            }
        }
    }

    /// The sentence for a line that uses the pattern. A contradiction has nothing in `then`.
    pub(super) fn sentence(&self, position: &Position, premises: &[Literal], then: &[Literal]) -> String {
        let reason = match self {
            Self::Tridagon(_) if then.is_empty() => "The tridagon has no guardian left".to_owned(),
            Self::Tridagon(_) => "One guardian is left".to_owned(),
            Self::Exocet(exocet) => {
                let digits = then.first().map_or(exocet.digits, |it| Digits::of(it.candidate().digit));
                let reason = |digit| exocet_reason(position, exocet, digit, premises, then.first().copied());
                digits.iter().find_map(reason).expect("the line uses a clause of the exocet")
            }
        };
        if then.is_empty() { reason } else { format!("{reason}, so {}", result(then)) }
    }
}

/// `rows 5 and 8 for 1 and 2; row 4 for 3`
fn covers(position: &Position, exocet: &Exocet) -> String {
    let (mut groups, mut left) = (Vec::new(), exocet.digits);
    while let Some(digit) = left.first() {
        let cover = exocet.cover_of(position, digit);
        let alike: Digits = left.iter().filter(|&it| exocet.cover_of(position, it) == cover).collect();
        let lines = if cover.is_empty() { "none".to_owned() } else { houses(cover).to_string() };
        groups.push(format!("{lines} for {}", and(alike)));
        left -= alike;
    }
    groups.join("; ")
}

/// The rule of the exocet that `digit` would break, if the premises were true and the conclusion false.
fn exocet_reason(
    position: &Position,
    exocet: &Exocet,
    digit: Digit,
    premises: &[Literal],
    conclusion: Option<Literal>,
) -> Option<String> {
    let mut places = position.live()[digit];
    premises.iter().for_each(|&premise| places -= ruled_out_by(premise)[digit]);
    let mut placed = (places - position.open()) | Effect::of_literals(premises).placed[digit];
    match conclusion.map(opposite) {
        Some(Literal::Place(Candidate { cell, .. })) => placed |= Cells::of(cell),
        Some(Literal::Remove(Candidate { cell, .. })) => places -= Cells::of(cell),
        None => {}
    }

    let (base, targets) = (exocet.base, exocet.target_cells());
    Some(if placed.intersects(base) && !places.intersects(targets) {
        match conclusion {
            Some(Literal::Place(_)) => format!("A target needs the base's {digit}"),
            Some(Literal::Remove(_)) => format!("Neither target can be {digit}"),
            None => format!("Neither target can take the base's {digit}"),
        }
    } else if placed.intersects(targets) && !places.intersects(base) {
        match conclusion {
            Some(Literal::Place(_)) => format!("The base needs the target's {digit}"),
            Some(Literal::Remove(_)) => format!("The base has no {digit} left"),
            None => format!("The base has no place for the target's {digit}"),
        }
    } else if targets.is_subset(placed) {
        format!("The targets cannot both be {digit}")
    } else {
        let covered = off_the_cross_lines(position, exocet, digit);
        let cell = (placed & covered).first().filter(|_| placed.intersects(base))?;
        let cover = exocet.cover_of(position, digit).iter().find(|house| house.cells().contains(cell))?;
        let strays = format!("{cover:#}, a cover, has its {digit} outside the cross-lines");
        match conclusion {
            Some(it) if base.contains(it.candidate().cell) => capitalised(strays),
            Some(_) => format!("With {digit} in the base, its covers have it in the cross-lines"),
            None => format!("The base has {digit}, but {strays}"),
        }
    })
}
