//! The key under a picture. Whatever draws a thing adds its entry, so the key lists what is there and no more.

use super::canvas::{Canvas, Type};
use super::geometry::{CELL, Point, SIDE, Shape, arrowhead, at, rounded};
use super::marks::{STRIKE, cross, strike};
use super::style::{Hue, Paint};

const ROW: f32 = 24.;
const TYPE: Type = Type::plain(Hue::Pencil, 13.);

/// A sample of something in the picture.
#[derive(Clone, Copy)]
pub(super) enum Swatch {
    /// A badge, which may be struck through.
    Badge(Shape, Paint, bool),
    Patch(Paint),
    Line(Paint),
    Tie(Paint),
    Cross(Paint),
    Word(Type, &'static str),
}

impl Swatch {
    const fn width(self) -> f32 {
        if matches!(self, Self::Patch(_) | Self::Line(_) | Self::Tie(_)) { 26. } else { 16. }
    }

    fn draw(self, canvas: &mut Canvas, middle: Point) {
        match self {
            Self::Badge(shape, paint, is_struck) => {
                canvas.path("", paint, &shape.path(middle, 7.));
                canvas.path("", STRIKE, &if is_struck { strike(middle) } else { String::new() });
            }
            Self::Patch(paint) => {
                canvas.path("", paint, &rounded(middle - at(12., 7.), middle + at(12., 7.), 3.))
            }
            Self::Line(paint) => {
                canvas.path("", paint, &format!("M{}h20", middle - at(13., 0.)));
                canvas.path("", Paint::solid(paint.hue), &arrowhead(middle + at(13., 0.), at(1., 0.), 7.));
            }
            Self::Tie(paint) => {
                canvas.path("", Paint { stroke: 14., ..paint }, &format!("M{}h12", middle - at(6., 0.)))
            }
            Self::Cross(paint) => canvas.path("", paint, &cross(middle)),
            Self::Word(style, word) => canvas.label("", style, middle, word),
        }
    }
}

#[derive(Default)]
pub(super) struct Legend(Vec<(Swatch, String)>);

impl Legend {
    pub(super) fn add(&mut self, swatch: Swatch, caption: impl Into<String>) {
        let caption = caption.into();
        if self.0.iter().all(|(_, known)| *known != caption) {
            self.0.push((swatch, caption));
        }
    }

    /// Draws the entries in rows below the grid, and returns the height that they add.
    pub(super) fn draw(&self, canvas: &mut Canvas) -> f32 {
        if self.0.is_empty() {
            return 0.;
        }
        canvas.put(r#"<g class="nf-legend">"#);
        let mut next = at(CELL / 2., SIDE + 8.);
        let mut captions = Vec::new();
        for (swatch, caption) in &self.0 {
            let width = swatch.width() + 6. + caption.chars().map(room_for).sum::<f32>();
            if next.x + width > SIDE - CELL / 3. {
                next = at(CELL / 2., next.y + ROW);
            }
            swatch.draw(canvas, next + at(swatch.width() / 2., 0.));
            captions.push((next + at(swatch.width() + 6., 0.), caption.as_str()));
            next.x += width.round() + 16.;
        }
        canvas.captions(TYPE, &captions);
        canvas.put("</g>");
        next.y + ROW - 2. - SIDE
    }
}

/// About how wide a character of a caption is. The reader's font is not known.
const fn room_for(character: char) -> f32 {
    match character {
        ' ' | 'i' | 'l' => 3.5,
        'f' | 'r' | 't' | '-' => 5.,
        'm' | 'w' | '→' => 11.5,
        _ => 7.6,
    }
}
