//! The arguments of `print`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::Puzzles;

#[derive(Debug, clap::Args)]
pub(crate) struct Print {
    #[command(flatten)]
    pub(crate) puzzles: Puzzles,
    /// The .pdf, .svg or .png file to write; later pages of SVG and PNG go to NAME-2, NAME-3 and so on
    #[arg(long, value_name = "FILE")]
    pub(crate) output: PathBuf,
    /// Puzzles on a page, from 1 to 12 [default: 4, or all if there are fewer]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    pub(crate) per_page: Option<u8>,
    /// End with a section of solutions
    #[arg(long)]
    pub(crate) solutions: bool,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", allow_hyphen_values = true)]
    pub(crate) title: String,
    /// The size of the paper
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    pub(crate) paper: Paper,
    /// Leave out each puzzle's level
    #[arg(long)]
    pub(crate) no_levels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Its width and height in points.
    pub(crate) const fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612., 792.],
        }
    }
}
