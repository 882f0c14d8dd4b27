//! Lays out the pages: a heading, a block of captioned grids, and a page number.

use super::{Entry, fit, grid};
use crate::args::Print;
use crate::paper::{Ink, Sheet, Type};

const MARGIN: f32 = 45.;
/// The room for the page number, below the grids.
const FOOTER: f32 = 14.;
const GUTTER: f32 = 22.;
const USUAL_PER_PAGE: usize = 4;
const SOLUTIONS_PER_PAGE: usize = 12;
const HEADING: Type = Type { size: 20., is_bold: true, ink: Ink(0) };
const SMALL_PRINT: Type = Type { size: 8.5, is_bold: false, ink: Ink(0x55) };

pub(super) struct Book<'a> {
    entries: &'a [Entry],
    size: [f32; 2],
    per_page: usize,
    has_solutions: bool,
    /// The title, broken into lines that fit.
    heading: (Type, Vec<String>),
    /// The title, for the foot of the solutions' pages.
    short_title: (Type, String),
}

/// Where a grid goes. Its caption stands above `top`.
struct Slot {
    left: f32,
    top: f32,
    side: f32,
}

impl<'a> Book<'a> {
    pub(super) fn new(entries: &'a [Entry], title: &str, args: &Print) -> Self {
        let size = args.paper.size();
        let width = size[0] - 2. * MARGIN;
        Self {
            entries,
            size,
            per_page: args.per_page.map_or(entries.len().min(USUAL_PER_PAGE), usize::from),
            has_solutions: args.solutions,
            heading: fit::wrapped(title, HEADING, width),
            short_title: fit::shortened(title, SMALL_PRINT, width - 40.),
        }
    }

    fn puzzle_pages(&self) -> usize {
        self.entries.len().div_ceil(self.per_page)
    }

    pub(super) fn pages(&self) -> usize {
        self.puzzle_pages()
            + usize::from(self.has_solutions) * self.entries.len().div_ceil(SOLUTIONS_PER_PAGE)
    }

    /// The page at `index`, from 0.
    pub(super) fn page(&self, index: usize) -> Sheet {
        let mut sheet = Sheet::new(self.size);
        let foot = self.size[1] - MARGIN + 8.;
        let number = (index + 1).to_string();
        sheet.words(SMALL_PRINT, self.size[0] - MARGIN - SMALL_PRINT.width(&number), foot, &number);
        let from = |first: usize| (first + 1..).zip(&self.entries[first..]);
        if let Some(index) = index.checked_sub(self.puzzle_pages()) {
            sheet.words(self.short_title.0, MARGIN, foot, &self.short_title.1);
            let top = self.head(&mut sheet, HEADING, &["Solutions".to_owned()]);
            for (slot, (number, entry)) in
                self.slots(top, SOLUTIONS_PER_PAGE).zip(from(index * SOLUTIONS_PER_PAGE))
            {
                caption(
                    &mut sheet,
                    &slot,
                    number,
                    &entry.name,
                    &format!("page {}", number.div_ceil(self.per_page)),
                );
                grid::draw(
                    &mut sheet,
                    [slot.left, slot.top],
                    slot.side,
                    &entry.puzzle,
                    Some(&entry.solution),
                );
            }
        } else {
            let top = self.head(&mut sheet, self.heading.0, &self.heading.1);
            for (slot, (number, entry)) in self.slots(top, self.per_page).zip(from(index * self.per_page)) {
                let level = entry.level.map(|level| level.to_string()).unwrap_or_default();
                let level = level.split_at_checked(1).map(|(first, rest)| first.to_uppercase() + rest);
                caption(&mut sheet, &slot, number, &entry.name, &level.unwrap_or_default());
                grid::draw(&mut sheet, [slot.left, slot.top], slot.side, &entry.puzzle, None);
            }
        }
        sheet
    }

    /// Writes a heading over a rule, and returns where the page goes on.
    fn head(&self, sheet: &mut Sheet, style: Type, lines: &[String]) -> f32 {
        let mut baseline = MARGIN - 0.5 * style.size;
        for line in lines {
            baseline += 1.25 * style.size;
            sheet.words(style, MARGIN, baseline, line);
        }
        if !lines.is_empty() {
            sheet.rules(Ink(0xb0), 0.5, [[MARGIN, baseline + 9., self.size[0] - MARGIN, baseline + 9.]]);
        }
        baseline + 18.
    }

    /// Room for `count` grids below `top`, in as many columns as makes them largest.
    fn slots(&self, top: f32, count: usize) -> impl Iterator<Item = Slot> {
        let (width, height) = (self.size[0] - 2. * MARGIN, self.size[1] - MARGIN - FOOTER - top);
        let layouts = (1..=count).map(|columns| {
            let (across, down) = (columns as f32, count.div_ceil(columns) as f32);
            let widest = (width - GUTTER * (across - 1.)) / across;
            (columns, down, widest.min(height / down - 2.4 * caption_size(widest.min(height / down))))
        });
        // Of equals, the last is taken, which has the fewest columns.
        let (columns, rows, side) =
            layouts.rev().max_by(|one, other| one.2.total_cmp(&other.2)).expect("a page holds a puzzle");
        let gutter = if columns > 1 {
            ((width - side * columns as f32) / (columns - 1) as f32).min(2.5 * GUTTER)
        } else {
            0.
        };
        let left = MARGIN + (width + gutter - (side + gutter) * columns as f32) / 2.;
        // Spare height goes between the rows, up to a point, and what is left lies mostly below them.
        let pitch = (height / rows).min(1.3 * side);
        let first = top + 0.3 * (height - pitch * rows) + (pitch - side) / 2. + caption_size(side);
        (0..count).map(move |index| Slot {
            left: left + (side + gutter) * (index % columns) as f32,
            top: first + pitch * (index / columns) as f32,
            side,
        })
    }
}

fn caption_size(side: f32) -> f32 {
    (side / 21.).clamp(8.5, 14.)
}

/// The number and the name on the left, and `aside` on the right.
fn caption(sheet: &mut Sheet, slot: &Slot, number: usize, name: &str, aside: &str) {
    let size = caption_size(slot.side);
    let (baseline, number) = (slot.top - 0.55 * size, number.to_string());
    let (bold, soft) = (Type { size, ..HEADING }, Type { size: 0.9 * size, ..SMALL_PRINT });
    let name_starts = slot.left + bold.width(&number) + 0.6 * size;
    let aside_starts = slot.left + slot.side - soft.width(aside);
    let (style, name) =
        fit::shortened(name, Type { ink: Ink(0), ..soft }, aside_starts - 0.6 * size - name_starts);
    sheet.words(bold, slot.left, baseline, &number);
    sheet.words(style, name_starts, baseline, &name);
    sheet.words(soft, aside_starts, baseline, aside);
}
