//! Colours, and the width of the page. Only the terminal's own palette is used, so light and dark both suit.

use std::io;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;
use ninefold::{Digit, HouseRole, Role, Symmetry};

use crate::args::Common;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(super) colour: bool,
    /// Where sentences are wrapped.
    pub(super) width: usize,
}

impl Theme {
    pub(crate) const PLAIN: Self = Self { colour: false, width: 80 };

    pub(crate) fn for_stdout(common: &Common) -> Self {
        let colour = match common.color {
            _ if common.json => false,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        let width =
            terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.clamp(40, 100));
        Self { colour, width: width.into() }
    }
}

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GIVEN: Style = STRONG;
pub(super) const ENTRY: Style = AnsiColor::Blue.on_default().bold();
pub(super) const GOOD_NEWS: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD_NEWS: Style = AnsiColor::Red.on_default().bold();

/// Red and green are kept for conclusions.
const GROUP_COLOURS: [AnsiColor; 4] =
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Blue];

pub(super) fn house(role: HouseRole) -> Style {
    match role {
        HouseRole::Base => AnsiColor::Cyan.on_default().bold(),
        _ => AnsiColor::Magenta.on_default().bold(),
    }
}

/// How the candidates of one role are shown. The signs carry the meaning where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marking {
    pub(super) before: &'static str,
    pub(super) after: &'static str,
    pub(super) style: Style,
    pub(super) meaning: &'static str,
}

pub(super) fn marking(role: Role) -> Marking {
    const LETTERS: [&str; 8] = ["]A", "]B", "]C", "]D", "]E", "]F", "]G", "]H"];
    let grouped = |group: u8, meaning| {
        let group = usize::from(group);
        ("[", LETTERS[group % LETTERS.len()], GROUP_COLOURS[group % GROUP_COLOURS.len()], meaning)
    };
    let (before, after, colour, meaning) = match role {
        Role::Placed => ("<", ">", AnsiColor::Green, "placed"),
        Role::Removed => ("-", "", AnsiColor::Red, "removed"),
        Role::Blocker => ("(", ")", AnsiColor::Yellow, "blocks"),
        Role::Source => ("(", ")", AnsiColor::Yellow, "placed before"),
        Role::Gone => ("~", "", AnsiColor::Yellow, "gone before"),
        Role::Fin => ("{", "}", AnsiColor::Yellow, "fin"),
        Role::Pivot => ("{", "}", AnsiColor::Yellow, "pivot"),
        Role::Wing => ("{", "}W", AnsiColor::Magenta, "wing"),
        Role::Deadly => ("(", ")", AnsiColor::Yellow, "deadly pattern"),
        Role::Impossible => ("/", "/", AnsiColor::Blue, "impossible pattern"),
        Role::Guardian => ("{", "}", AnsiColor::Yellow, "guardian"),
        Role::Als(group) => grouped(group, "set"),
        Role::ExocetBase => ("{", "}B", AnsiColor::Magenta, "base"),
        Role::Target => ("{", "}T", AnsiColor::Yellow, "target"),
        Role::Mirror => ("(", ")M", AnsiColor::Blue, "mirror"),
        Role::RowCover => ("[", "]r", AnsiColor::Cyan, "covered by its row"),
        Role::ColumnCover => ("[", "]c", AnsiColor::Magenta, "by its column"),
        Role::BoxCover => ("[", "]b", AnsiColor::Yellow, "by its box"),
        Role::Color(group) => grouped(group, "colour"),
        Role::Supposed => ("{", "}", AnsiColor::Magenta, "start"),
        Role::On => ("[", "]", AnsiColor::Cyan, "then true"),
        Role::Refuted => ("{", "}x", AnsiColor::Magenta, "fails if supposed"),
        Role::Off => ("(", ")", AnsiColor::Yellow, "then false"),
        _ => ("[", "]", AnsiColor::Cyan, "pattern"),
    };
    Marking { before, after, style: colour.on_default().bold(), meaning }
}

/// One colour for all the digits that `map` turns into each other.
pub(super) fn partners(map: &Symmetry, digit: Digit) -> Style {
    let leader =
        |digit: Digit| std::iter::successors(Some(digit), |&next| Some(map.digit(next))).take(9).min();
    let mut leaders = (1..=9)
        .filter_map(Digit::new)
        .filter(|&first| map.digit(first) != first && leader(first) == Some(first));
    let cycle = leaders.position(|first| Some(first) == leader(digit));
    cycle.map_or(GOOD_NEWS, |cycle| GROUP_COLOURS[cycle % GROUP_COLOURS.len()].on_default().bold())
}
