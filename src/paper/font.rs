//! The embedded font. Nothing is parsed until it is first needed, and the system's fonts are never looked at.

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg;
use rustybuzz::{Direction, Face, UnicodeBuffer};

pub(super) const FAMILY: &str = "Inter";
/// Regular and bold.
pub(super) const FILES: [&[u8]; 2] =
    [include_bytes!("fonts/Inter-Regular.otf"), include_bytes!("fonts/Inter-Bold.otf")];
/// The height of a digit, as a share of the size.
pub(crate) const DIGIT_HEIGHT: f32 = 0.727;

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::from_slice(file, 0).expect("the embedded fonts are sound")));

/// A glyph in a line of text. Lengths are shares of the size.
#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub(super) id: u32,
    pub(super) advance: f32,
    pub(super) offset: [f32; 2],
    /// The bytes of the text that it stands for.
    pub(super) source: std::ops::Range<usize>,
}

pub(super) fn shape(text: &str, is_bold: bool) -> Vec<Glyph> {
    let face = &FACES[usize::from(is_bold)];
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(Direction::LeftToRight);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let (infos, share) = (shaped.glyph_infos(), |units: i32| units as f32 / face.units_per_em() as f32);
    let glyphs = infos.iter().zip(shaped.glyph_positions()).enumerate().map(|(index, (info, position))| {
        let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
        Glyph {
            id: info.glyph_id,
            advance: share(position.x_advance),
            offset: [position.x_offset, position.y_offset].map(share),
            source: info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize),
        }
    });
    glyphs.collect()
}

/// The id and width of a digit's glyph, without the cost of shaping.
pub(super) fn digit(digit: char, is_bold: bool) -> (u32, f32) {
    let face = &FACES[usize::from(is_bold)];
    let id = face.glyph_index(digit).unwrap_or_default();
    (id.0.into(), f32::from(face.glyph_hor_advance(id).unwrap_or_default()) / face.units_per_em() as f32)
}

/// The width of `text`, as a share of its size.
pub(crate) fn width(text: &str, is_bold: bool) -> f32 {
    shape(text, is_bold).iter().map(|glyph| glyph.advance).sum()
}

/// Says which character of `text` cannot be printed, if any. Both weights have the same characters.
pub(crate) fn check(text: &str) -> Result<(), String> {
    let Some(glyph) = shape(text, false).into_iter().find(|glyph| glyph.id == 0) else { return Ok(()) };
    let lacking = text[glyph.source].chars().find(|&character| FACES[0].glyph_index(character).is_none());
    let lacking = lacking.unwrap_or(char::REPLACEMENT_CHARACTER);
    Err(format!(
        "the font has no {lacking:?} (U+{:04X}); it covers Latin, Greek and Cyrillic",
        u32::from(lacking)
    ))
}

/// The rules that embed the font in an SVG file.
pub(super) fn css() -> String {
    let rule = |(file, weight)| {
        let data = BASE64_STANDARD.encode(file);
        format!(
            "@font-face{{font-family:{FAMILY};font-weight:{weight};src:url(data:font/otf;base64,{data})}}"
        )
    };
    FILES.into_iter().zip([400, 700]).map(rule).collect()
}

/// Reads an SVG picture or sheet, with its text set in this font.
pub(super) fn typeset(svg: &str) -> Result<usvg::Tree, String> {
    static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        FILES.into_iter().for_each(|file| fonts.load_font_data(file.to_vec()));
        Arc::new(fonts)
    });
    // At 72 dots to the inch, a sheet's points are the tree's units.
    let options = usvg::Options { fontdb: Arc::clone(&FONTS), dpi: 72., ..usvg::Options::default() };
    usvg::Tree::from_str(svg, &options).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_covers_the_alphabets_that_it_claims_and_names_what_it_lacks() {
        assert_eq!(check("Größe Łódź İı Việt e\u{301} Σουντόκου Судоку Їжак № 1 – «€» → ★ …"), Ok(()));
        assert!(check("Sudoku 数独").unwrap_err().contains("'数' (U+6570)"));
        assert!(check("סודוקו").unwrap_err().contains("U+05E1"));
    }

    #[test]
    fn both_weights_have_the_same_characters() {
        let has = |face: &Face, character| face.glyph_index(character).is_some();
        assert!(('\0'..'\u{3000}').all(|character| has(&FACES[0], character) == has(&FACES[1], character)));
    }
}
