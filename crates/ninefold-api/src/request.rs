//! A command with its options, which have the names of the command line's, with `_` for `-`.

use ninefold::{Format, Options, Profile, Technique, Techniques};

use crate::drawing::{Drawing, Product};
use crate::options::Given;
use crate::record::Scale;
use crate::{Error, Order};

/// What a package asks for.
#[derive(Clone, Debug)]
pub enum Request {
    /// The record of one puzzle.
    Puzzle(PuzzleRequest),
    /// A list with a record for each puzzle of the input, readable or not.
    Read,
    /// The checker's verdict on a record.
    Verify,
    /// A list of every technique.
    Techniques,
    /// The lesson of the technique that the input names.
    Lesson,
    /// New puzzles, as `made`, and an `error` that is null unless they are too few.
    Generate(Box<Order>),
    /// SVG or HTML for a record with steps.
    DrawRecord(Drawing),
    /// SVG for a puzzle.
    DrawPuzzle(Drawing),
}

/// A command that has a record for each puzzle.
#[derive(Clone, Debug)]
pub struct PuzzleRequest {
    pub(crate) command: Command,
    pub(crate) options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Explain,
    Hint,
    Steps,
    Solve,
    Rate(Scale),
    Symmetry,
    Canonical,
    Convert(Option<Format>),
}

impl Request {
    /// Reads `options`, a JSON object.
    pub fn new(command: &str, options: &str) -> Result<Self, Error> {
        let mut given = Given::new(command, options)?;
        let request = match command {
            "read" => Self::Read,
            "verify" => Self::Verify,
            "techniques" => Self::Techniques,
            "lesson" => Self::Lesson,
            "generate" => Self::Generate(Box::new(Order::read(&mut given)?)),
            "svg" => Self::DrawRecord(Drawing::read(Product::Svg, &mut given)?),
            "html" => Self::DrawRecord(Drawing::read(Product::Text, &mut given)?),
            "page" => Self::DrawRecord(Drawing::read(Product::Page, &mut given)?),
            "puzzle svg" => Self::DrawPuzzle(Drawing::read(Product::Svg, &mut given)?),
            _ => Self::Puzzle(PuzzleRequest::read(command, &mut given)?),
        };
        given.finish().map(|()| request)
    }
}

impl PuzzleRequest {
    pub(crate) fn plain(command: Command) -> Self {
        Self { command, options: Options::default() }
    }

    /// Whether this is `solve`, which is fastest on thousands of puzzles at a time.
    pub fn is_solve(&self) -> bool {
        self.command == Command::Solve
    }

    /// Whether it searches for steps, so that one puzzle can take a thousand times as long as the next.
    pub fn reasons(&self) -> bool {
        matches!(self.command, Command::Explain | Command::Hint | Command::Steps | Command::Rate(_))
    }

    fn read(name: &str, given: &mut Given) -> Result<Self, Error> {
        let mut options = Options::default();
        let command = match name {
            "explain" => {
                let chooses_techniques = read_reasoning(given, &mut options)?;
                options.keep_all_steps = given.flag("keep_all_steps", false)?;
                let profiles = [("default", Profile::Default), ("se", Profile::SudokuExplainer)];
                options.profile = given.choice("profile", profiles)?.unwrap_or_default();
                if chooses_techniques && options.profile == Profile::SudokuExplainer {
                    return Err(Error::usage(
                        "the profile se has Explainer's own techniques; leave out only and without",
                    ));
                }
                Command::Explain
            }
            "hint" => {
                read_reasoning(given, &mut options)?;
                options.reveal = given.flag("reveal", false)?;
                Command::Hint
            }
            "steps" => read_reasoning(given, &mut options).map(|_| Command::Steps)?,
            "rate" => {
                options.budget = given.number("budget")?.unwrap_or(options.budget);
                let scales = [("se", Scale::Se), ("level", Scale::Level), ("both", Scale::Both)];
                Command::Rate(given.choice("scale", scales)?.unwrap_or(Scale::Both))
            }
            "convert" => Command::Convert(given.choice("to", Format::all().map(|format| (format, format)))?),
            "canonical" => Command::Canonical,
            "solve" => Command::Solve,
            "symmetry" => Command::Symmetry,
            _ => return Err(Error::usage(format_args!("there is no command {name:?}"))),
        };
        Ok(Self { command, options })
    }
}

/// Returns whether techniques were chosen.
fn read_reasoning(given: &mut Given, options: &mut Options) -> Result<bool, Error> {
    let (only, without) = (given.techniques("only")?, given.techniques("without")?);
    let none = Techniques::from_iter::<[Technique; 0]>([]);
    options.techniques = only.unwrap_or(options.techniques) - without.unwrap_or(none);
    options.budget = given.number("budget")?.unwrap_or(options.budget);
    Ok(only.is_some() || without.is_some())
}
