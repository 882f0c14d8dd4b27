use image::codecs::jpeg::JpegEncoder;
use image::imageops::{crop_imm, flip_horizontal, rotate270};
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage, Rgba, RgbaImage};
use ninefold_scan::{Error, MAX_BYTES};

use crate::drawing::{Game, LIGHT, saved, screenshot};
use crate::read_file;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

fn picture() -> RgbImage {
    crop_imm(&screenshot(&Game::fresh(), &LIGHT, 400), 0, 100, 400, 440).to_image()
}

#[test]
fn every_format_and_kind_of_pixel_is_read() {
    let (opaque, colour) = (picture(), DynamicImage::from(picture()));
    let ink_alone = RgbaImage::from_fn(400, 440, |x, y| Rgba([0, 0, 0, 255 - opaque[(x, y)][1]]));
    let white_ink = RgbaImage::from_fn(400, 440, |x, y| Rgba([255, 255, 255, ink_alone[(x, y)][3]]));
    let kinds: [DynamicImage; 4] =
        [colour.to_luma8().into(), colour.to_rgb16().into(), ink_alone.into(), white_ink.into()];
    let pngs = kinds.map(|image| {
        let mut file = std::io::Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    });
    for file in FORMATS.map(|format| saved(&opaque, format)).into_iter().chain(pngs) {
        assert_eq!(read_file(&file).unwrap().digits, Game::fresh().clues);
    }
}

#[test]
fn exif_orientation_is_honoured() {
    for (orientation, stored) in [(6, rotate270(&picture())), (2, flip_horizontal(&picture()))] {
        // A little-endian TIFF header, and one entry: tag 0x112, which is one short.
        let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation], &[0; 7]].concat();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(&stored).unwrap();
        let reading = read_file(&file).unwrap();
        assert_eq!(reading.digits, Game::fresh().clues);
        assert!(reading.corners[0].iter().all(|pixels| (17..=23).contains(pixels)), "{:?}", reading.corners);
    }
}

#[test]
fn files_beyond_the_limits_are_refused_before_they_are_decoded() {
    assert_eq!(read_file(&vec![0; MAX_BYTES + 1]), Err(Error::TooManyBytes));

    let mut jpeg = saved(&picture(), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
    assert!(matches!(read_file(&jpeg), Err(Error::TooManyPixels { width: 60_000, height: 60_000, .. })));
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged() {
    for format in FORMATS {
        let file = saved(&picture(), format);
        for length in [20, file.len() / 2, file.len() * 4 / 5] {
            let result = read_file(&file[..length]);
            assert!(matches!(result, Err(Error::Damaged { .. })), "{length} bytes of {format:?}: {result:?}");
        }
    }
}

#[test]
fn a_file_with_spoiled_bytes_is_never_misread_in_silence() {
    let mut rng = fastrand::Rng::with_seed(1);
    for format in FORMATS {
        let whole = saved(&picture(), format);
        for _ in 0..6 {
            let mut file = whole.clone();
            file[rng.usize(..whole.len())] = rng.u8(..);
            if let Ok(reading) = read_file(&file) {
                assert!(reading.digits == Game::fresh().clues || !reading.doubtful.is_empty());
            }
        }
    }
}
