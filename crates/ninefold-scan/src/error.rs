//! Why an image gave no reading.

use crate::{MAX_BYTES, MAX_JPEG_PIXELS, MAX_PIXELS};

/// Why an image gave no reading. The message says what to do.
///
/// ```
/// assert!(ninefold_scan::Error::NoGrid.to_string().starts_with("found no Sudoku"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The image shows no Sudoku that can be read.
    #[error(
        "found no Sudoku in the image; show the whole 9x9 grid with its digits, flat, sharp and filling most of \
         the picture"
    )]
    NoGrid,
    /// The file is longer than [`MAX_BYTES`].
    #[error("the image is larger than the limit of {} MB; crop it or save it smaller", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    /// The image has more than [`MAX_PIXELS`], or a JPEG more than [`MAX_JPEG_PIXELS`].
    #[error(
        "the image of {width} by {height} pixels is over the limit of {} megapixels for JPEG, or {} for PNG and \
         WebP; crop it or save it smaller",
        MAX_JPEG_PIXELS / 1_000_000,
        MAX_PIXELS / 1_000_000
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// The width that the image claims.
        width: u32,
        /// The height that the image claims.
        height: u32,
    },
    /// The file is in a format that is not read.
    #[error(
        "this kind of image cannot be read ({cause}); save it as JPEG or PNG, or take a screenshot of it"
    )]
    #[non_exhaustive]
    Unsupported {
        /// What the decoder found.
        cause: String,
    },
    /// The image is cut short or malformed.
    #[error("the image is damaged ({cause}); save or send it again")]
    #[non_exhaustive]
    Damaged {
        /// What the decoder found.
        cause: String,
    },
}
