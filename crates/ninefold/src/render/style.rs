//! The palette, and how each part of a step looks. Parts that can be in one picture differ in more than
//! colour, so that it can be read in grey.

use super::geometry::Shape;
use crate::deduction::Role;
use crate::engine::step::HouseRole;

/// A colour of the palette. Every one but `Paper` and `Rule` can be read as text on `Paper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Paper,
    Ink,
    Pencil,
    Rule,
    Blue,
    Orange,
    Green,
    Red,
    Purple,
    Teal,
    Pink,
}

impl Hue {
    /// Each hue's class, and its colour on light paper and on dark.
    pub(super) const TABLE: [[&str; 3]; 11] = [
        ["nf-paper", "#fff", "#171b22"],
        ["nf-ink", "#1b2130", "#e9ecf2"],
        ["nf-pencil", "#596273", "#a3acbb"],
        ["nf-rule", "#bfc5d0", "#414a59"],
        ["nf-blue", "#1463cc", "#6fb0ff"],
        ["nf-orange", "#b85c00", "#ffb04d"],
        ["nf-green", "#0f7d3c", "#58d68a"],
        ["nf-red", "#d11a2d", "#ff7b85"],
        ["nf-purple", "#7b3fc4", "#c5a1ff"],
        ["nf-teal", "#007d85", "#4fd1d9"],
        ["nf-pink", "#bd2483", "#ff8fd0"],
    ];

    pub(super) const fn class(self) -> &'static str {
        Self::TABLE[self as usize][0]
    }

    pub(super) const fn colour(self) -> &'static str {
        Self::TABLE[self as usize][1]
    }

    /// The hue for one of several sets, cases or groups of partner digits.
    pub(super) const fn nth(number: usize) -> Self {
        [Self::Blue, Self::Orange, Self::Teal, Self::Pink][number % 4]
    }
}

/// How a path is filled and stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Paint {
    pub(super) hue: Hue,
    /// The fill's opacity, in per cent.
    pub(super) fill: u8,
    /// The stroke's width.
    pub(super) stroke: f32,
    /// The stroke's opacity, in per cent.
    pub(super) opacity: u8,
    pub(super) dashes: &'static str,
}

impl Paint {
    pub(super) const fn new(hue: Hue, fill: u8, stroke: f32) -> Self {
        Self { hue, fill, stroke, opacity: 100, dashes: "" }
    }

    pub(super) const fn solid(hue: Hue) -> Self {
        Self::new(hue, 100, 0.)
    }

    pub(super) const fn line(hue: Hue, width: f32) -> Self {
        Self::new(hue, 0, width)
    }

    pub(super) const fn dashed(self, dashes: &'static str) -> Self {
        Self { dashes, ..self }
    }

    pub(super) const fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }
}

/// The stroke through a removed candidate.
pub(super) const STRIKE: Paint = Paint::line(Hue::Red, 1.7);

/// How candidates with some role are marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RoleStyle {
    /// Their class.
    pub(super) class: &'static str,
    /// `None` where the outline round their cells says enough. Then only those that links join get a ring.
    pub(super) shape: Option<Shape>,
    pub(super) paint: Paint,
    /// What the legend calls them.
    pub(super) caption: &'static str,
}

impl RoleStyle {
    pub(super) const fn of(role: Role) -> Self {
        use Hue::{Blue, Green, Orange, Pencil, Purple, Red, Teal};
        use Shape::{Circle, Diamond, Hexagon, Square};
        const fn ring(hue: Hue) -> Paint {
            Paint::new(hue, 14, 1.5)
        }
        let (class, shape, paint, caption) = match role {
            Role::Placed => ("placed", Some(Circle), Paint::solid(Green), "place"),
            Role::Removed => ("removed", Some(Circle), Paint::new(Red, 16, 1.2), "remove"),
            Role::Pattern => ("pattern", Some(Circle), ring(Blue), "pattern"),
            Role::Blocker => ("blocker", Some(Circle), ring(Orange), "blocks"),
            Role::Source => ("source", Some(Circle), ring(Green), "known"),
            Role::Gone => ("gone", Some(Square), Paint::line(Pencil, 1.2).dashed("1 3"), "already gone"),
            Role::Fin => ("fin", Some(Diamond), Paint::solid(Purple), "fin"),
            Role::Pivot => ("pivot", Some(Square), ring(Purple), "pivot"),
            Role::Wing => ("wing", Some(Diamond), ring(Teal), "wing"),
            Role::Deadly => ("deadly", Some(Square), ring(Orange), "deadly pattern"),
            Role::Als(number) => ("als", None, ring(Hue::nth(number as usize)), "almost locked set"),
            Role::ExocetBase => ("exocet-base", Some(Square), ring(Purple), "base"),
            Role::Target => ("target", Some(Diamond), ring(Green), "target"),
            Role::Mirror => ("mirror", None, ring(Teal), "mirror"),
            Role::LockedSet => ("locked-set", None, ring(Pencil), "locked set"),
            Role::RowCover => ("row-cover", Some(Circle), ring(Blue), "covered by its row"),
            Role::ColumnCover => ("column-cover", Some(Square), ring(Purple), "by its column"),
            Role::BoxCover => ("box-cover", Some(Diamond), ring(Teal), "by its box"),
            Role::Color(0) => ("color", Some(Circle), Paint::solid(Blue), "colour A"),
            Role::Color(1) => ("color", Some(Square), ring(Orange), "colour B"),
            Role::Color(2) => ("color", Some(Diamond), Paint::solid(Purple), "colour C"),
            Role::Color(_) => ("color", Some(Diamond), ring(Teal), "colour D"),
            Role::Supposed => ("supposed", Some(Diamond), Paint::solid(Purple), "supposed"),
            Role::On => ("on", Some(Circle), Paint::solid(Blue), "then true"),
            Role::Off => ("off", Some(Circle), Paint::line(Pencil, 1.2).dashed("2.4 3"), "then false"),
            Role::Refuted => ("refuted", Some(Diamond), ring(Purple).dashed("3 2.5"), "fails if supposed"),
            Role::Emptied => ("emptied", None, ring(Red), "contradiction"),
            Role::Impossible => ("impossible", None, ring(Purple), "impossible pattern"),
            Role::Guardian => ("guardian", Some(Hexagon), Paint::solid(Teal), "guardian"),
            Role::Unknown => ("unknown", Some(Hexagon), ring(Pencil), "other"),
        };
        Self { class, shape, paint, caption }
    }

    /// The colour of a digit on the badge.
    pub(super) const fn ink(self) -> Hue {
        if self.paint.fill == 100 { Hue::Paper } else { self.paint.hue }
    }
}

/// The class and paint of a tinted house.
pub(super) const fn house(role: HouseRole) -> (&'static str, Paint) {
    match role {
        HouseRole::Base => ("base", Paint::new(Hue::Blue, 11, 1.6)),
        HouseRole::Cover => ("cover", Paint::new(Hue::Orange, 9, 1.6).dashed("6 5")),
    }
}
