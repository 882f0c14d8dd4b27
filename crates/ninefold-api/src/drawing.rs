//! Draws a puzzle, or the steps of a stored record.

use ninefold::{Cell, House, ReadErrorKind, Scene, Walkthrough};
use serde_json::Value;

use crate::Error;
use crate::options::Given;

/// What to draw, and how.
#[derive(Clone, Debug)]
pub struct Drawing {
    product: Product,
    moment: Moment,
    conclusion: bool,
    candidates: bool,
    legend: bool,
    highlight: Option<(Vec<Cell>, Vec<House>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Svg,
    Text,
    Page,
}

#[derive(Clone, Copy, Debug)]
enum Moment {
    Start,
    Step(usize),
    End,
}

impl Drawing {
    pub(crate) fn read(product: Product, given: &mut Given) -> Result<Self, Error> {
        let mut drawing = Self {
            product,
            moment: Moment::Start,
            conclusion: true,
            candidates: true,
            legend: true,
            highlight: None,
        };
        if product != Product::Page {
            let moment = given.take("step", r#"a step's index from 0, "start" or "end""#, moment)?;
            drawing.moment = moment.unwrap_or(Moment::Start);
            drawing.conclusion = given.flag("conclusion", true)?;
        }
        if product == Product::Svg {
            drawing.candidates = given.flag("candidates", true)?;
            drawing.legend = given.flag("legend", true)?;
            drawing.highlight =
                given.take("highlight", "a list of cells and houses, such as r4c5 and b9", places)?;
        }
        Ok(drawing)
    }

    pub(crate) fn draw(&self, walkthrough: &Walkthrough) -> Result<String, Error> {
        Ok(match self.product {
            Product::Svg => self.scene(walkthrough)?.svg(),
            Product::Text => self.scene(walkthrough)?.text_html(),
            Product::Page => walkthrough.page(),
        })
    }

    fn scene<'a>(&self, walkthrough: &'a Walkthrough) -> Result<Scene<'a>, Error> {
        let mut scene = match self.moment {
            Moment::Start => walkthrough.start(),
            Moment::End => walkthrough.end(),
            Moment::Step(index) => walkthrough.step(index).ok_or_else(|| {
                let count = walkthrough.steps().len();
                Error::usage(format_args!(
                    "there is no step {index}; they count from 0, and there are {count}"
                ))
            })?,
        };
        if let Some((cells, houses)) = &self.highlight {
            scene = scene.highlighting(cells.iter().copied().collect(), houses);
        }
        let scene = if self.conclusion { scene } else { scene.without_conclusion() };
        let scene = if self.candidates { scene } else { scene.without_candidates() };
        Ok(if self.legend { scene } else { scene.without_legend() })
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

fn moment(value: &Value) -> Option<Moment> {
    match value.as_str() {
        Some("start") => Some(Moment::Start),
        Some("end") => Some(Moment::End),
        _ => value.as_u64()?.try_into().ok().map(Moment::Step),
    }
}

fn places(value: &Value) -> Option<(Vec<Cell>, Vec<House>)> {
    let (mut cells, mut houses) = (Vec::new(), Vec::new());
    for name in value.as_array()? {
        let name = name.as_str()?;
        match Cell::all().find(|cell| cell.to_string() == name) {
            Some(cell) => cells.push(cell),
            None => houses.push(houses_of_grid().find(|house| house.to_string() == name)?),
        }
    }
    Some((cells, houses))
}

fn houses_of_grid() -> impl Iterator<Item = House> {
    Cell::all().flat_map(|cell| [cell.row(), cell.column(), cell.block()])
}
