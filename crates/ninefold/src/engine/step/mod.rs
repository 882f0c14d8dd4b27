//! One step of a solve, and what it takes to show it.
//!
//! A [`Step`] has its conclusions, its [proof](crate::proof), its words, and a [`Picture`]: the marks, tints and links to
//! draw, as data. Its [`Span`]s tie the words to the board.

mod arrows;
mod net;
mod net_picture;
mod picture;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::{SmallVec, smallvec};

pub use arrows::Arrow;
pub use net::NetLine;
#[cfg(feature = "render")]
pub(crate) use net_picture::picture_at;
pub use picture::{Area, HouseRole, Link, Mark, Picture, Tint};

use super::Finish;
use crate::board::{Candidate, Candidates, Grid, Literal, Position};
use crate::deduction::{Effect, Line, Pattern, SeScore};
pub use crate::deduction::{Node, Role};
use crate::symmetry::Symmetry;
use crate::technique::{Deduction, Technique, View};
use crate::text::{self, append};
pub use crate::text::{Mention, Span};

/// The bytes that a few removals take, in words and in notation.
const ROOM_FOR_CONCLUSIONS: usize = 80;

/// One step of reasoning: what it concludes, why, and how to draw it.
///
/// Its JSON form also holds its proof, which the `ninefold-check` crate confirms. It does not hold its
/// position. A step that is deserialised within its [`Explanation`](crate::Explanation) or another record gets its
/// position from there, and one that is deserialised alone has the empty grid.
///
/// ```
/// use ninefold::{Engine, Example, Technique};
///
/// let explanation = Engine::new().explain(&Example::Gurth.puzzle());
/// let step = explanation.steps().iter().find(|step| step.technique() == Technique::Gurth).unwrap();
/// assert_eq!(step.title(), "Gurth's Symmetrical Placement (half turn)");
/// assert_eq!(step.conclusions()[0].to_string(), "r5c5=9");
/// assert!(step.text().ends_with("Place 9 in r5c5."));
/// assert!(step.assumes_unique());
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "StepFields"))]
pub struct Step {
    pub(super) position: Position,
    deduction: Deduction,
    /// Most steps are singles, whose one conclusion needs no allocation.
    pub(super) conclusions: SmallVec<[Literal; 1]>,
    title: Cow<'static, str>,
    /// The text and then the notation, which share one allocation.
    words: String,
    text_len: usize,
    case: Option<u8>,
    se_score: Option<SeScore>,
    finishes: Option<Finish>,
    net: Vec<NetLine>,
    /// The picture of a step that was read from JSON, which lacks the roles and the chain to work it out from.
    stored_picture: Option<Box<Picture>>,
}

impl Step {
    /// `described` holds the symmetries that earlier steps have described, and gains those that this one does.
    #[inline]
    pub(crate) fn new(view: View, deduction: Deduction, described: &mut Vec<Symmetry>) -> Self {
        let Deduction { technique, effect, .. } = &deduction;
        let wording = (technique.entry().say)(View { described, ..view }, &deduction);
        described.extend(wording.described);
        let title = match wording.variant.as_str() {
            "" => technique.name().into(),
            variant => [technique.name(), " (", variant, ")"].concat().into(),
        };
        let conclusions = match effect.placed.only() {
            Some(placed) if effect.removed.is_empty() => smallvec![Literal::Place(placed)],
            _ => SmallVec::from_vec(effect.literals()),
        };
        let mut words = wording.reason;
        let text_len;
        if let [Literal::Place(Candidate { cell, digit })] = conclusions[..] {
            // Nine steps in ten place one digit, so their conclusion is written the quick way.
            append!(words, "\nPlace ", digit, " in ", cell, ".");
            text_len = words.len();
            append!(words, &*wording.notation, " => ", cell, "=", digit);
        } else {
            words.reserve(wording.notation.len() + ROOM_FOR_CONCLUSIONS);
            append!(words, format_args!("\n{}", text::instruction(effect)));
            text_len = words.len();
            append!(words, &*wording.notation, format_args!(" => {}", text::conclusions(effect)));
        }
        Self {
            position: *view.position,
            conclusions,
            title,
            words,
            text_len,
            case: wording.case,
            se_score: None,
            finishes: None,
            net: net::from_outline(view.position, wording.outline),
            stored_picture: None,
            deduction,
        }
    }

    pub(crate) const fn score(&mut self, score: SeScore) {
        self.se_score = Some(score);
    }

    pub(super) fn finishing(self, finishes: Option<Finish>) -> Self {
        Self { finishes, ..self }
    }

    pub(crate) const fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    /// The text without its conclusion.
    pub(crate) fn reason(&self) -> &str {
        self.text().rsplit_once('\n').map_or("", |(reason, _)| reason)
    }

    /// The narrowest of the techniques switched on that truly names the step.
    pub const fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// The position to which the step applies.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What the step places and removes. The removals that any placement brings about are not listed.
    pub fn conclusions(&self) -> &[Literal] {
        &self.conclusions
    }

    /// The technique's name, and which form of it this is.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The premise and the reason in plain sentences, and then, on the last line, the conclusion.
    pub fn text(&self) -> &str {
        &self.words[..self.text_len]
    }

    /// The [`text`](Self::text) in pieces, with what each names on the board.
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        text::spans(self.text())
    }

    /// The expert's one line, such as `5 in b3 => r3c123<>5`.
    pub fn notation(&self) -> &str {
        &self.words[self.text_len..]
    }

    /// For Locked Candidates, the case: 1 box to row, 2 box to column, 3 row to box, 4 column to box.
    pub const fn case(&self) -> Option<u8> {
        self.case
    }

    /// What Sudoku Explainer gives the step, if it comes from [that profile](crate::Profile::SudokuExplainer).
    pub const fn se_score(&self) -> Option<SeScore> {
        self.se_score
    }

    /// For a step that [`Engine::steps`](crate::Engine::steps) lists: whether singles, or the basics, finish the puzzle
    /// after it. [`Finish`] has an example.
    pub const fn finishes(&self) -> Option<Finish> {
        self.finishes
    }

    /// Whether the step holds only because the puzzle has one solution.
    pub fn assumes_unique(&self) -> bool {
        self.deduction.pattern.assumes_unique()
    }

    /// Why the conclusions hold, as lines that a program can follow.
    ///
    /// ```
    /// use ninefold::proof::Line;
    /// use ninefold::{Engine, Technique};
    ///
    /// let example = Engine::new().worked_example(Technique::Gurth);
    /// assert!(example.step().proof().iter().any(|line| matches!(line, Line::Symmetry { .. })));
    /// ```
    pub fn proof(&self) -> &[Line] {
        &self.deduction.pattern.proof
    }

    /// For a forcing chain or net, the numbered lines of its [`text`](Self::text): a tree with the outermost
    /// suppositions at the top. Other steps have none.
    ///
    /// ```
    /// use ninefold::{Engine, Technique};
    ///
    /// let example = Engine::new().worked_example(Technique::ForcingChain);
    /// let cases = example.step().net();
    /// assert!(cases.len() > 1 && cases.iter().all(|case| example.step().text().contains(&case.text)));
    /// ```
    pub fn net(&self) -> &[NetLine] {
        &self.net
    }

    /// What to draw over the step's [`position`](Self::position).
    pub fn picture(&self) -> Picture {
        match &self.stored_picture {
            Some(picture) => Picture::clone(picture),
            None => Picture::new(&self.position, &self.deduction.effect, &self.deduction.pattern),
        }
    }
}

impl Position {
    /// Places and removes what `step` concludes. A placed digit also leaves the cells that see it.
    ///
    /// The position may be the step's [own](Step::position), or any that has gone further from there, since a
    /// conclusion stays true as candidates go. So the steps that one position offers can be applied in any order.
    ///
    /// # Errors
    ///
    /// If the position has a candidate that the step's own lacks, the proof does not cover it. That is an error, and
    /// so is a conclusion that the position contradicts. The position then stays as it was.
    ///
    /// ```
    /// use ninefold::{Engine, Example};
    ///
    /// let puzzle = Example::LockedCandidates.puzzle();
    /// let explanation = Engine::new().explain(&puzzle);
    /// let mut position = puzzle.position();
    /// for step in explanation.steps() {
    ///     position.apply(step)?;
    /// }
    /// assert_eq!(position, *explanation.end());
    /// # Ok::<(), ninefold::WrongPosition>(())
    /// ```
    pub fn apply(&mut self, step: &Step) -> Result<(), WrongPosition> {
        if let Some(extra) = (*self.live() - *step.position.live()).iter().next() {
            return Err(WrongPosition(Mismatch::ExtraCandidate(extra)));
        }
        let mut next = *self;
        for &conclusion in step.conclusions() {
            match conclusion {
                Literal::Place(candidate) if next.live().contains(candidate) => next.place(candidate),
                Literal::Remove(candidate) if next.digit(candidate.cell) != Some(candidate.digit) => {
                    next.remove(candidate);
                }
                _ => return Err(WrongPosition(Mismatch::Contradicted(conclusion))),
            }
        }
        *self = next;
        Ok(())
    }
}

/// Why a step cannot be [applied](Position::apply) to a position.
///
/// ```
/// use ninefold::{Engine, Example};
///
/// let explanation = Engine::new().explain(&Example::Gurth.puzzle());
/// let mut other = Example::LockedCandidates.puzzle().position();
/// let error = other.apply(&explanation.steps()[0]).unwrap_err();
/// assert!(error.to_string().starts_with("the step is for another position"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WrongPosition(Mismatch);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Mismatch {
    #[error("the step is for another position, in which {} cannot hold {}", .0.cell, .0.digit)]
    ExtraCandidate(Candidate),
    #[error("the step concludes {0}, which the position contradicts")]
    Contradicted(Literal),
}

/// A step's JSON form. It borrows from a step that is being written, and owns what has been read.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Step", expecting = "a step")]
struct StepFields<'a> {
    technique: Technique,
    /// For Locked Candidates: box to row, box to column, row to box, column to box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = [1, 2, 3, 4])))]
    case: Option<u8>,
    /// With the profile `se`, what Sudoku Explainer gives the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<SeScore>,
    /// In a record of `steps`: what finishes the puzzle after this step, if singles or the basics do.
    #[serde(skip_serializing_if = "Option::is_none")]
    finishes: Option<Finish>,
    /// The technique's name, and which form of it this is.
    title: Cow<'a, str>,
    conclusions: Cow<'a, [Literal]>,
    /// The premise and the reason; its last line is the conclusion.
    text: Cow<'a, str>,
    /// The expert's one line.
    notation: Cow<'a, str>,
    /// Whether it holds only because the puzzle has one solution.
    assumes_unique: bool,
    proof: Cow<'a, [Line]>,
    picture: Picture,
    /// For a forcing chain or net, the numbered lines of `text`, as a tree of suppositions. The first line of `text`
    /// then states the conclusion too.
    #[serde(default, skip_serializing_if = "<[NetLine]>::is_empty")]
    net: Cow<'a, [NetLine]>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepFields {
            technique: self.technique(),
            case: self.case,
            se: self.se_score,
            finishes: self.finishes,
            title: self.title().into(),
            conclusions: self.conclusions().into(),
            text: self.text().into(),
            notation: self.notation().into(),
            assumes_unique: self.assumes_unique(),
            proof: self.proof().into(),
            picture: self.picture(),
            net: self.net().into(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = StepFields::deserialize(deserializer)?;
        let (effect, pattern) = (Effect::of_literals(&fields.conclusions), Pattern::new(fields.proof.into()));
        if fields.assumes_unique != pattern.assumes_unique() {
            return Err(de::Error::custom("a step's `assumes_unique` does not agree with its proof"));
        }
        Ok(Self {
            position: empty_position(),
            deduction: Deduction { technique: fields.technique, effect, pattern },
            conclusions: SmallVec::from_vec(fields.conclusions.into()),
            title: fields.title.into_owned().into(),
            text_len: fields.text.len(),
            words: fields.text.into_owned() + &fields.notation,
            case: fields.case,
            se_score: fields.se,
            finishes: fields.finishes,
            net: fields.net.into(),
            stored_picture: Some(Box::new(fields.picture)),
        })
    }
}

/// The position of a step that has been read, until its record gives it one: every candidate is live.
pub(crate) fn empty_position() -> Position {
    Position::new(&Grid::from_values([0; 81]), &Candidates::ALL)
}
