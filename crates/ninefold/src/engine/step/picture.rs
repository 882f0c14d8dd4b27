//! What to draw for a step. It is worked out from the proof and the roles alone, so a new technique needs no
//! drawing code.

use serde::{Deserialize, Serialize};

use super::arrows::{Arrow, Inferences};
use crate::board::{Candidates, Cells, Digit, House, Position};
use crate::deduction::{Branch, Chain, Effect, Node, Pattern, Role, at_least_one_cell};
use crate::symmetry::Symmetry;

/// The highlights of one step, as data for any renderer.
///
/// ```
/// use ninefold::{Engine, HouseRole, Role, Technique};
///
/// let picture = Engine::new().worked_example(Technique::Pointing).step().picture();
/// assert_eq!(picture.houses.iter().map(|tint| tint.role).collect::<Vec<_>>(), [HouseRole::Base, HouseRole::Cover]);
/// assert_eq!(picture.marks.iter().map(|mark| mark.role).collect::<Vec<_>>(), [Role::Removed, Role::Pattern]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Picture {
    /// The houses to tint. No house is listed twice.
    #[serde(default)]
    pub houses: Vec<Tint>,
    /// The candidates to mark. No candidate is listed twice.
    #[serde(default)]
    pub marks: Vec<Mark>,
    /// The parts that placed and removed candidates also play in the pattern, to show while the conclusion is hidden.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beneath: Vec<Mark>,
    /// The groups of cells to outline. They may overlap.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub areas: Vec<Area>,
    /// What follows from what, where the step makes a supposition or copies through a symmetry. Each
    /// supposition of a net also has a picture of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<Arrow>,
    /// The links of a chain, or of the branches of a kraken, in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    /// The symmetry that the step uses, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetry: Option<Symmetry>,
}

/// A house that a [`Picture`] tints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tint {
    /// The house.
    pub house: House,
    /// The part that it plays.
    pub role: HouseRole,
}

/// The part that a house plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HouseRole {
    /// The house needs a digit that only the pattern can give it.
    Base,
    /// The house has no room for a second one of the pattern's digits.
    Cover,
}

/// Candidates of one digit that a [`Picture`] marks alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// The part that they play.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(schema_with = "mark_role"))]
    pub role: Role,
    /// Their digit.
    pub digit: Digit,
    /// Their cells.
    #[serde(deserialize_with = "at_least_one_cell")]
    pub cells: Cells,
}

/// Cells that a [`Picture`] outlines together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Area {
    /// The part that they play: [`Role::Als`], [`Role::Pivot`], [`Role::Wing`], [`Role::Deadly`],
    /// [`Role::Impossible`], [`Role::ExocetBase`], [`Role::Target`], [`Role::Mirror`], [`Role::LockedSet`] or
    /// [`Role::Emptied`].
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(schema_with = "area_role"))]
    pub role: Role,
    /// The cells.
    #[serde(deserialize_with = "at_least_one_cell")]
    pub cells: Cells,
}

/// A link of a chain that a [`Picture`] draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Link {
    /// The node that is read first.
    pub from: Node,
    /// The node that is read next.
    pub to: Node,
    /// If strong, at least one of the two is true; otherwise at most one is.
    pub strong: bool,
    /// Which of a kraken's branches it belongs to, from 0. Where branches meet, the links are the first one's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branch: Option<u8>,
}

const fn is_outlined(role: Role) -> bool {
    matches!(
        role,
        Role::Als(_)
            | Role::Pivot
            | Role::Wing
            | Role::Deadly
            | Role::Impossible
            | Role::ExocetBase
            | Role::Target
            | Role::Mirror
            | Role::LockedSet
            | Role::Emptied
    )
}

#[cfg(feature = "schema")]
fn mark_role(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    role_schema(|role| role != Role::Emptied)
}

#[cfg(feature = "schema")]
fn area_role(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    role_schema(is_outlined)
}

/// The two fields that a [`Role`] adds to a mark or an area, with the roles that can occur there.
#[cfg(feature = "schema")]
fn role_schema(can_occur: fn(Role) -> bool) -> schemars::Schema {
    let names = Role::named(0).into_iter().filter(|&(_, role)| can_occur(role)).map(|(name, _)| name);
    schemars::json_schema!({
        "type": "object",
        "required": ["role"],
        "properties": {
            "role": {"enum": Vec::from_iter(names)},
            "group": {"type": "integer", "minimum": 0, "description": "Tells almost locked sets, or colours, apart."}
        }
    })
}

/// The chain's strong and weak links in turn.
fn links(chain: &Chain) -> Vec<Link> {
    let mut weak = chain.weak_links().map(|(from, to)| Link { from, to, strong: false, branch: None });
    let strong =
        chain.links.iter().map(|link| Link { from: link.from, to: link.to, strong: true, branch: None });
    strong.flat_map(|link| [Some(link), weak.next()]).flatten().collect()
}

/// The weak and strong links of each branch in turn. Links that branches share come once.
fn branch_links(branches: &[Branch]) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for (number, branch) in (0..).zip(branches) {
        for ((on, off), next) in branch.weak_links().zip(&branch.links) {
            for (from, to, strong) in [(on, off, false), (off, next.to, true)] {
                if !links.iter().any(|link| (link.from, link.to, link.strong) == (from, to, strong)) {
                    links.push(Link { from, to, strong, branch: Some(number) });
                }
            }
        }
    }
    links
}

impl Picture {
    pub(super) fn new(position: &Position, effect: &Effect, pattern: &Pattern) -> Self {
        // A house that is both a base and a cover is tinted as a base.
        let (bases, mut houses) = (pattern.bases(), Vec::with_capacity(4));
        for (role, tinted) in [(HouseRole::Base, bases), (HouseRole::Cover, pattern.covers() - bases)] {
            (tinted & pattern.shown).iter().for_each(|house| houses.push(Tint { house, role }));
        }

        let inferences = Inferences::of(position, &pattern.proof);
        let mut concluded = effect.placed | effect.removed;
        let (mut marks, mut beneath, mut areas) = (Marker::new(), Vec::with_capacity(1), Vec::new());
        marks.add(Role::Placed, &effect.placed);
        marks.add(Role::Removed, &effect.removed);
        for (_, removed) in pattern.roles.iter().filter(|(role, _)| *role == Role::Removed) {
            concluded = concluded | *removed;
        }
        let concluded_digits = concluded.digits();
        let mut add_part = |role, candidates: &Candidates| {
            marks.add(role, candidates);
            // A conclusion is taken out of `concluded` by its first other part, so that it has just one beneath it.
            for digit in concluded_digits.iter().filter(|_| !matches!(role, Role::Placed | Role::Removed)) {
                let cells = candidates[digit] & concluded[digit];
                if !cells.is_empty() {
                    concluded[digit] -= cells;
                    beneath.push(Mark { role, digit, cells });
                }
            }
            if is_outlined(role) {
                areas.push(Area { role, cells: candidates.cells() });
            }
        };
        // A candidate may play several parts. They are added with the most telling first.
        if !inferences.supposed.is_empty() {
            add_part(Role::Supposed, &inferences.supposed);
        }
        pattern.roles.iter().for_each(|(role, candidates)| add_part(*role, candidates));
        add_part(Role::Pattern, &pattern.members(position));

        areas.extend(inferences.emptied.iter().map(|&cells| Area { role: Role::Emptied, cells }));
        areas.retain(|area| !area.cells.is_empty());
        Self {
            houses,
            marks: marks.marks,
            beneath,
            areas,
            arrows: inferences.arrows,
            links: pattern.chain.as_ref().map_or_else(|| branch_links(&pattern.branches), links),
            symmetry: pattern.symmetry().copied(),
        }
    }
}

/// Makes one mark for each part and digit. A candidate that plays several parts is marked only with the first.
pub(super) struct Marker {
    pub(super) marks: Vec<Mark>,
    marked: Candidates,
}

impl Marker {
    pub(super) fn new() -> Self {
        Self { marks: Vec::with_capacity(12), marked: Candidates::NONE }
    }

    #[inline]
    pub(super) fn add(&mut self, role: Role, candidates: &Candidates) {
        for digit in candidates.digits() {
            let cells = candidates[digit] - self.marked[digit];
            if !cells.is_empty() {
                self.marked[digit] |= cells;
                self.marks.push(Mark { role, digit, cells });
            }
        }
    }
}
