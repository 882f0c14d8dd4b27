//! Uniqueness: one deadly pattern, and one of a few fixed ways to use its extra candidates.

use super::single_digit::rivals_of_all;
use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::{Cell, Digit, House, Set};
use crate::line::Truth;

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "unique-rectangle" => |view| need(rectangle(view, false)? != Form::Hidden, "one of the types 1 to 6"),
        "hidden-rectangle" => {
            |view| need(rectangle(view, false)? == Form::Hidden, "a digit confined in two crossing lines")
        }
        "avoidable-rectangle" => |view| rectangle(view, true).map(drop),
        "unique-loop" => unique_loop,
        "bug" => bug,
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Types 1 to 5, which any deadly pattern can have.
    Common,
    Type6,
    Hidden,
}

struct Deadly<'a> {
    view: &'a View<'a>,
    pairs: Candidates,
    /// The live candidates of the pattern's cells that are not in their pairs.
    extras: Candidates,
    /// The other truths.
    helpers: Vec<Set>,
    links: &'a [Set],
}

fn cells_of(candidates: Candidates) -> Vec<Cell> {
    let mut cells = Vec::from_iter(candidates.iter().map(|x| x.cell()));
    cells.dedup();
    cells
}

fn digit_count(candidates: Candidates) -> usize {
    Digit::all().filter(|&digit| candidates.iter().any(|x| x.digit() == digit)).count()
}

/// Every candidate of the cells that hold any of these.
fn whole_cells(candidates: Candidates) -> Candidates {
    candidates.iter().fold(Candidates::NONE, |all, x| all | x.cell().candidates())
}

fn rectangle(view: &View, is_avoidable: bool) -> Fit<Form> {
    let deadly = Deadly::of(view)?;
    // Four cells can be switched only as a rectangle in two boxes, with the same pair throughout.
    need(cells_of(deadly.pairs).len() == 4, "a deadly pattern of four cells")?;
    let misfit = if is_avoidable { "a filled corner" } else { "open cells only" };
    need(deadly.has_filled_cell() == is_avoidable, misfit)?;
    deadly.form()
}

fn unique_loop(view: &View) -> Fit {
    let deadly = Deadly::of(view)?;
    need(
        digit_count(deadly.pairs) == 2 && !deadly.has_filled_cell(),
        "open cells that all have the same pair",
    )?;
    need(deadly.form()? == Form::Common, "one of the types 1 to 4")
}

fn bug(view: &View) -> Fit {
    let deadly = Deadly::of(view)?;
    let open = Vec::from_iter(Cell::all().filter(|&cell| view.position.is_open(cell)));
    need(cells_of(deadly.pairs) == open, "a deadly pattern of all the open cells")?;
    need(deadly.form()? == Form::Common, "one of the types 1 to 4")
}

impl<'a> Deadly<'a> {
    fn of(view: &'a View) -> Fit<Self> {
        let line = view.only_line()?;
        let (mut patterns, mut helpers) = (Vec::new(), Vec::new());
        for truth in &line.truths {
            match truth {
                Truth::Deadly(pairs) => patterns.push(**pairs),
                Truth::Set(set) => helpers.push(*set),
            }
        }
        let [pairs] = patterns[..] else { return Err("one deadly pattern among its truths") };
        let extras = (whole_cells(pairs) & view.position.live) - pairs;
        Ok(Self { view, pairs, extras, helpers, links: &line.links })
    }

    fn has_filled_cell(&self) -> bool {
        !(whole_cells(self.pairs) & self.view.position.filled).is_empty()
    }

    fn form(&self) -> Fit<Form> {
        match self.helpers[..] {
            [] => self.extras_alone().map(|()| Form::Common),
            [Set::Cell(_), ..] => self.subset().map(|()| Form::Common),
            [Set::InHouse(..)] => self.confined().and_then(|places| self.in_one_house(places)),
            [Set::InHouse(digit, first), Set::InHouse(same, second)] if digit == same => {
                self.in_two_lines(self.confined()?, [first, second])
            }
            _ => Err("no other truths than the cells of a subset, or one digit in one or two houses"),
        }
    }

    /// Types 1, 2 and 5.
    fn extras_alone(&self) -> Fit {
        need(self.links.is_empty(), "no links when the deadly pattern is its only truth")?;
        if let Ok(placed) = self.view.only_placement() {
            return need(
                self.extras.without(placed).is_empty(),
                "a placement to be the only extra candidate",
            );
        }
        need(
            cells_of(self.extras).len() == 1 || digit_count(self.extras) == 1,
            "extras in one cell, or of one digit",
        )?;
        need(
            self.view.only_removals()?.is_subset(rivals_of_all(self.extras)),
            "removals that see every extra",
        )
    }

    /// Type 3.
    fn subset(&self) -> Fit {
        let is_plain = |set: &Set| matches!(set, Set::Cell(_)) && (set.candidates() & self.extras).is_empty();
        need(self.helpers.iter().all(is_plain), "cells without extras as its other truths")?;
        let members = self.extras | self.view.live_in_any(&self.helpers);
        let size = self.helpers.len() + 1;
        need(
            digit_count(members) == size && self.links.len() == size,
            "one more digit, and link, than further cells",
        )?;
        let house_of = |link: &Set| if let Set::InHouse(_, house) = *link { Some(house) } else { None };
        let house = house_of(&self.links[0]);
        need(house.is_some() && self.links.iter().all(|link| house_of(link) == house), "links in one house")?;
        let cover = self.view.live_in_any(self.links);
        need(members.is_subset(cover), "links that cover the extras and the further cells")?;
        need(self.view.only_removals()?.is_subset(cover - members), "removals from the rest of its links")
    }

    /// The places of the digit that the other truths confine to the pattern.
    fn confined(&self) -> Fit<Candidates> {
        let places = self.view.live_in_any(&self.helpers);
        let are_pairs = self.helpers.iter().all(|&set| self.view.live(set).len() == 2);
        need(
            are_pairs && places.is_subset(self.pairs),
            "a digit whose two places in a house are in the pattern",
        )?;
        let is_own_cell =
            |link: &Set| matches!(link, Set::Cell(_)) && !(link.candidates() & self.pairs).is_empty();
        need(self.links.iter().all(is_own_cell), "cells of the pattern as its links")?;
        Ok(places)
    }

    /// Type 4.
    fn in_one_house(&self, places: Candidates) -> Fit<Form> {
        need(self.extras.is_subset(whole_cells(places)), "extras only where its digit is confined")?;
        let others = (self.pairs & whole_cells(places)) - places;
        need(self.view.only_removals()?.is_subset(others), "removals of the other digit of those pairs")?;
        Ok(Form::Common)
    }

    fn in_two_lines(&self, places: Candidates, lines: [House; 2]) -> Fit<Form> {
        let removed = self.view.only_removals()?;
        match lines {
            [House::Row(_), House::Row(_)] | [House::Column(_), House::Column(_)] => {
                let is_diagonal = matches!(cells_of(self.extras)[..], [a, b] if a.row() != b.row() && a.column() != b.column());
                need(is_diagonal, "extras in two opposite corners")?;
                need(
                    removed.is_subset(places & whole_cells(self.extras)),
                    "removals of its digit from those corners",
                )?;
                Ok(Form::Type6)
            }
            [House::Row(row), House::Column(column)] | [House::Column(column), House::Row(row)] => {
                need(
                    self.extras.is_subset(whole_cells(places)),
                    "no extras opposite the crossing of its lines",
                )?;
                let other = (self.pairs & Cell::at(row, column).candidates()) - places;
                need(removed.is_subset(other), "the removal of the other digit where its lines cross")?;
                Ok(Form::Hidden)
            }
            _ => Err("rows or columns as its two houses"),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value, json};

    use crate::geometry::Cell;
    use crate::shape::single_digit::tests::{fitting, position, words};

    const IDS: &str = "unique-rectangle hidden-rectangle avoidable-rectangle unique-loop bug";
    const RECTANGLE: &str = "r1c1 r1c4 r2c1 r2c4";
    const BOTH: &str = "unique-rectangle unique-loop";

    fn truths(cells: &str, others: &str) -> Vec<Value> {
        let pairs: Map<_, _> = cells.split(' ').map(|cell| (cell.to_owned(), json!("12"))).collect();
        [vec![json!({"pairs": pairs})], words(others)].concat()
    }

    #[track_caller]
    fn names(cells: &str, sets: &str, others: &str, links: &str, then: &str) -> String {
        fitting(super::shape_of, IDS, &position(sets), (truths(cells, others), links, then))
    }

    #[test]
    fn the_six_types() {
        let with_floor = |roof: &str, others, links, then| {
            names(RECTANGLE, &format!("r1c1:12 r2c1:12 {roof}"), others, links, then)
        };
        assert_eq!(with_floor("r1c4:12", "", "", "r2c4<>1 r2c4<>2"), BOTH);
        assert_eq!(with_floor("r1c4:123 r2c4:13", "", "", "r9c4<>3 r3c5<>3"), BOTH);
        assert_eq!(with_floor("r1c4:123 r2c4:124 r9c4:34", "r9c4", "3c4 4c4", "r5c4<>3"), BOTH);
        assert_eq!(with_floor("1c4:r1c4,r2c4", "1c4", "r1c4 r2c4", "r1c4<>2 r2c4<>2"), BOTH);
        assert_eq!(names(RECTANGLE, "r1c1:12 r2c4:12 r1c4:123 r2c1:123", "", "", "r1c2<>3"), BOTH);
        let x_wing = "r1c1:12 r2c4:12 1r1:r1c1,r1c4 1r2:r2c1,r2c4";
        assert_eq!(names(RECTANGLE, x_wing, "1r1 1r2", "r1c4 r2c1", "r1c4<>1 r2c1<>1"), "unique-rectangle");
    }

    #[test]
    fn hidden_and_avoidable_rectangles_loops_and_graves() {
        let hidden = "r1c1:12 1r2:r2c1,r2c4 1c4:r1c4,r2c4";
        assert_eq!(names(RECTANGLE, hidden, "1r2 1c4", "r1c4 r2c1", "r2c4<>2"), "hidden-rectangle");
        assert_eq!(names(RECTANGLE, "r1c1=1 r2c1=2 r1c4=2", "", "", "r2c4<>1"), "avoidable-rectangle");
        let (six, five_plain) = ("r1c1 r2c1 r2c4 r3c4 r3c7 r1c7", "r1c1:12 r2c1:12 r2c4:12 r3c4:12 r3c7:12");
        assert_eq!(names(six, five_plain, "", "", "r1c7<>1"), "unique-loop");

        let mut grave = position(&format!("{five_plain} r1c7:123"));
        for cell in Cell::all().filter(|cell| !six.contains(&cell.to_string())) {
            grave.filled.insert(cell.candidates().first().unwrap());
        }
        assert_eq!(fitting(super::shape_of, IDS, &grave, (truths(six, ""), "", "r1c7=3")), "unique-loop bug");
    }

    #[test]
    fn chains_from_a_deadly_pattern_do_not_fit() {
        let sets = "r1c1:12 r2c1:12 r1c4:123 r2c4:124 r1c9:35 r2c8:45";
        assert_eq!(names(RECTANGLE, sets, "r1c9 r2c8", "3r1 4r2", "r3c7<>5"), "");
        let sets = "r1c1:12 r2c1:12 r1c4:12 r2c4:123 3r9:r9c4,r9c9";
        assert_eq!(names(RECTANGLE, sets, "3r9", "3c4", "r5c9<>3"), "");
    }
}
