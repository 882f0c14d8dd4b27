//! The numbered lines of a forcing chain or net, as a tree of suppositions.

use std::iter::Peekable;

use serde::{Deserialize, Serialize};

use super::Picture;
use super::net_picture::picture_at;
use crate::board::{Literal, Position};
use crate::deduction::{Effect, OutlineLine, Set};

/// A numbered line of a forcing chain or net: one inference, or a supposition with the lines that follow from it. If the
/// net uses a tridagon or an exocet, a line before the first supposition states that pattern.
///
/// ```
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::ForcingNet);
/// let supposition = &example.step().net()[0];
/// assert!(supposition.supposes.is_some() && supposition.picture.is_some());
/// assert_eq!((supposition.number, supposition.lines[0].number), (1, 2));
/// assert_eq!(supposition.lines[0].from, [1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NetLine {
    /// From 1, in reading order. The step's text has it in square brackets.
    pub number: usize,
    /// Its sentence.
    pub text: String,
    /// What it supposes for its own `lines`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supposes: Option<Literal>,
    /// What it establishes for the lines after it; for a supposition that fails, the opposite. A contradiction
    /// establishes nothing, nor does one case alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Literal>,
    /// The numbers of the lines that it rests on. That of a supposition stands for what it supposes within its own
    /// lines, and for what it establishes after them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<usize>,
    /// The cells, and the digits in houses, that it looks at.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub truths: Vec<Set>,
    /// What follows from a supposition; or, for a line that lists cases, a supposition for each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Self>,
    /// What to draw for a supposition or a stated pattern, over the step's position. It shows only what holds there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

impl NetLine {
    /// This line and all the lines within it, in reading order.
    ///
    /// ```
    /// use ninefold::{Engine, NetLine, Technique};
    ///
    /// let example = Engine::new().worked_example(Technique::NestedNet);
    /// let lines = Vec::from_iter(example.step().net().iter().flat_map(NetLine::flattened));
    /// assert!(lines.iter().map(|line| line.number).eq(1..=lines.len()));
    /// ```
    pub fn flattened(&self) -> Vec<&Self> {
        let mut all = vec![self];
        self.lines.iter().for_each(|line| all.extend(line.flattened()));
        all
    }
}

/// The tree of an outline, with a picture for each supposition.
pub(super) fn from_outline(position: &Position, outline: Vec<OutlineLine>) -> Vec<NetLine> {
    if outline.is_empty() {
        return Vec::new();
    }
    let mut net = take_level(position, &mut (1..).zip(outline).peekable(), 0);
    let without_pictures = net.clone();
    add_pictures(&mut net, &|number| picture_at(position, &without_pictures, number));
    net
}

/// Takes the lines at `depth`, each with the deeper ones that follow it.
fn take_level(
    position: &Position,
    outline: &mut Peekable<impl Iterator<Item = (usize, OutlineLine)>>,
    depth: usize,
) -> Vec<NetLine> {
    let mut level = Vec::new();
    while let Some((number, line)) = outline.next_if(|(_, line)| line.depth == depth) {
        let OutlineLine { text, supposes, then, from, truths, pattern, .. } = line;
        let picture = pattern.map(|pattern| Picture::new(position, &Effect::default(), &pattern));
        let lines = take_level(position, outline, depth + 1);
        level.push(NetLine { number, text, supposes, then, from, truths, lines, picture });
    }
    level
}

fn add_pictures(lines: &mut [NetLine], picture_of: &dyn Fn(usize) -> Option<Picture>) {
    for line in lines {
        if line.supposes.is_some() {
            line.picture = picture_of(line.number);
        }
        add_pictures(&mut line.lines, picture_of);
    }
}
