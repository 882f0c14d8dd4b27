//! Draws a puzzle, or the steps of a stored record.

use ninefold::{ReadErrorKind, Scene, Walkthrough};

use crate::Error;
use crate::options::{Moment, SvgOptions, TextOptions};
use crate::request::{IS_LITE, not_in_lite};

/// What to draw, and how.
#[derive(Clone, Debug)]
pub enum Drawing {
    /// A picture of one position.
    Svg(SvgOptions),
    /// A step's text as HTML.
    Text(TextOptions),
    /// A whole HTML document.
    Page,
}

impl Drawing {
    pub(crate) fn draw(&self, walkthrough: &Walkthrough) -> Result<String, Error> {
        Ok(match self {
            Self::Svg(options) => {
                let mut scene = scene(walkthrough, options.step)?;
                if let Some(number) = options.line {
                    scene = scene.at_line(number).ok_or_else(|| {
                        Error::usage(format_args!(
                            "there is no line {number}; name a step that has a `net`, and the `number` of a line in it"
                        ))
                    })?;
                }
                if let Some((cells, houses)) = &options.highlight {
                    scene = scene.highlighting(cells.iter().copied().collect(), houses);
                }
                let scene = if options.conclusion { scene } else { scene.without_conclusion() };
                let scene = if options.candidates { scene } else { scene.without_candidates() };
                if options.legend { scene } else { scene.without_legend() }.svg()
            }
            Self::Text(options) => {
                let scene = scene(walkthrough, options.step)?;
                if options.conclusion { scene } else { scene.without_conclusion() }.text_html()
            }
            Self::Page if IS_LITE => return Err(not_in_lite("page")),
            Self::Page => walkthrough.page(),
        })
    }
}

fn scene(walkthrough: &Walkthrough, moment: Moment) -> Result<Scene<'_>, Error> {
    match moment {
        Moment::Start => Ok(walkthrough.start()),
        Moment::End => Ok(walkthrough.end()),
        Moment::Step(index) => walkthrough.step(index).ok_or_else(|| {
            let count = walkthrough.steps().len();
            Error::usage(format_args!("there is no step {index}; they count from 0, and there are {count}"))
        }),
    }
}

/// The record that was drawn last, since a caller usually draws its steps one after another.
#[derive(Debug, Default)]
pub(crate) struct LastDrawn(Option<(Vec<u8>, Walkthrough)>);

impl LastDrawn {
    pub(crate) fn walkthrough(&mut self, record: &[u8]) -> Result<&Walkthrough, Error> {
        let last = match self.0.take().filter(|(last, _)| last == record) {
            Some(last) => last,
            None => {
                let refusal = |cause| {
                    Error::read(ReadErrorKind::Syntax, format_args!("cannot draw the record: {cause}"))
                };
                (record.to_vec(), serde_json::from_slice(record).map_err(refusal)?)
            }
        };
        Ok(&self.0.insert(last).1)
    }
}
