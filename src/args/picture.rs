//! The flag of the commands that can draw their steps.

use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub(crate) struct PictureFile {
    /// Also draw the first step to this .svg or .png file. All steps are drawn to a .pdf, or if the name has %d for
    /// their number
    #[arg(long, value_name = "FILE")]
    pub(crate) picture: Option<PathBuf>,
}
