//! Single-digit patterns: one digit in two houses, joined by one link.

use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::{House, Set};

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "skyscraper" => skyscraper,
        "two-string-kite" => kite,
        "turbot-fish" => |view| two_pairs(view).map(drop),
        "empty-rectangle" => empty_rectangle,
        _ => return None,
    })
}

/// The candidates that are rivals of every one of these.
pub(super) fn rivals_of_all(candidates: Candidates) -> Candidates {
    candidates.iter().fold(Candidates::ALL, |shared, x| shared & x.rivals())
}

/// The houses of the two truths and of the link, and each truth's live candidates.
///
/// The link holds part of each truth, and the removals see all the rest.
fn joined(view: &View) -> Fit<([House; 3], [Candidates; 2])> {
    let (truths, links) = view.pattern()?;
    let ([Set::InHouse(digit, first), Set::InHouse(same, second)], &[link @ Set::InHouse(linked, joint)]) =
        (truths, links)
    else {
        return Err("two truths and one link, each a digit in a house");
    };
    need(digit == same && digit == linked, "one digit throughout")?;
    let places = truths.map(|truth| view.live(truth));
    need((places[0] & places[1]).is_empty(), "truths with no candidate in common")?;
    let inside = link.candidates();
    need(places.iter().all(|&own| !(own & inside).is_empty()), "a link that holds part of each truth")?;
    let removed = view.only_removals()?;
    // If the link holds both places of a pair, either may be the end.
    let is_end_seen = |&own: &Candidates| match own - inside {
        Candidates::NONE => own.len() == 2 && own.iter().any(|end| removed.is_subset(end.rivals())),
        end => removed.is_subset(rivals_of_all(end)),
    };
    need(places.iter().all(is_end_seen), "removals that see both ends")?;
    Ok(([first, second, joint], places))
}

fn two_pairs(view: &View) -> Fit<[House; 3]> {
    let (houses, places) = joined(view)?;
    need(places.iter().all(|own| own.len() == 2), "two places in each truth")?;
    Ok(houses)
}

fn skyscraper(view: &View) -> Fit {
    use House::{Column, Row};
    need(
        matches!(two_pairs(view)?, [Row(_), Row(_), Column(_)] | [Column(_), Column(_), Row(_)]),
        "two parallel lines, linked by a line across them",
    )
}

fn kite(view: &View) -> Fit {
    use House::{Box, Column, Row};
    need(
        matches!(two_pairs(view)?, [Row(_), Column(_), Box(_)] | [Column(_), Row(_), Box(_)]),
        "a row and a column, linked by a box",
    )
}

fn empty_rectangle(view: &View) -> Fit {
    use House::{Box, Column, Row};
    let (houses, places) = joined(view)?;
    let in_line = match houses {
        [Box(_), Row(_), Column(_)] | [Box(_), Column(_), Row(_)] => places[1],
        [Row(_), Box(_), Column(_)] | [Column(_), Box(_), Row(_)] => places[0],
        _ => return Err("a box and a line, linked by a line across it"),
    };
    need(in_line.len() == 2, "two places in its line")
}

#[cfg(test)]
pub(super) mod tests {
    use serde_json::{Value, json};

    use crate::budget::Budget;
    use crate::candidates::Candidates;
    use crate::geometry::Set;
    use crate::line::Line;
    use crate::literal::Literal;
    use crate::position::Position;
    use crate::shape::{Test, View};

    /// An empty grid, narrowed: `r1c1:12` leaves a cell two digits, `5b3:r3c7,r3c8` leaves a digit two places, and
    /// `r1c1=1` fills a cell.
    pub(in crate::shape) fn position(sets: &str) -> Position {
        let mut position = Position { live: Candidates::ALL, filled: Candidates::NONE };
        for word in sets.split_whitespace() {
            let Some((name, kept)) = word.split_once(':') else {
                position.apply(Literal::parse(word.as_bytes()).unwrap());
                continue;
            };
            let set = Set::parse(name.as_bytes()).unwrap();
            for x in set.candidates().iter() {
                let label = if let Set::Cell(_) = set { x.digit().to_string() } else { x.cell().to_string() };
                if !kept.contains(&label) {
                    position.live.remove(x);
                }
            }
        }
        position
    }

    pub(in crate::shape) fn words(text: &str) -> Vec<Value> {
        text.split_whitespace().map(Value::from).collect()
    }

    /// Those of `ids` whose shape fits a proof of one line, which must hold.
    #[track_caller]
    pub(in crate::shape) fn fitting(
        shape_of: fn(&str) -> Option<Test>,
        ids: &str,
        position: &Position,
        (truths, links, then): (Vec<Value>, &str, &str),
    ) -> String {
        let proof = json!([{"truths": truths, "links": words(links), "then": words(then)}]);
        let lines: Vec<Line> = serde_json::from_value(proof).unwrap();
        crate::proof::follow(&lines, Candidates::ALL, position.live, &mut Budget::for_record()).unwrap();
        let conclusions =
            Vec::from_iter(then.split(' ').map(|text| Literal::parse(text.as_bytes()).unwrap()));
        let view = View { position, lines: &lines, conclusions: &conclusions };
        Vec::from_iter(ids.split(' ').filter(|id| shape_of(id).unwrap()(&view).is_ok())).join(" ")
    }

    #[track_caller]
    fn names(sets: &str, truths: &str, links: &str, then: &str) -> String {
        let ids = "skyscraper two-string-kite turbot-fish empty-rectangle";
        fitting(super::shape_of, ids, &position(sets), (words(truths), links, then))
    }

    #[test]
    fn each_form_has_its_own_names() {
        assert_eq!(
            names("1r1:r1c1,r1c4 1r5:r5c1,r5c5", "1r1 1r5", "1c1", "r2c5<>1"),
            "skyscraper turbot-fish"
        );
        assert_eq!(
            names("1r1:r1c2,r1c7 1c1:r2c1,r7c1", "1r1 1c1", "1b1", "r7c7<>1"),
            "two-string-kite turbot-fish"
        );
        let pair = "1c5:r1c5,r7c5";
        assert_eq!(
            names(&format!("1b1:r1c2,r2c1 {pair}"), "1b1 1c5", "1r1", "r7c1<>1"),
            "turbot-fish empty-rectangle"
        );
        assert_eq!(
            names(&format!("1b1:r1c2,r2c1,r3c1 {pair}"), "1c5 1b1", "1r1", "r7c1<>1"),
            "empty-rectangle"
        );
    }

    #[test]
    fn groups_other_digits_and_padding_do_not_fit() {
        assert_eq!(names("1r1:r1c2,r1c3,r1c7 1c1:r2c1,r7c1", "1r1 1c1", "1b1", "r7c7<>1"), "");
        assert_eq!(names("1r1:r1c1,r1c4 2r1:r1c1,r1c4", "1r1 2r1", "r1c1", "r1c4<>3"), "");
        assert_eq!(names("1r1:r1c1,r1c2 1r5:r5c1,r5c5", "1r1 1r5", "1c1", "r2c3<>1"), "");
        assert_eq!(names("1b1:r1c1,r2c1 1r5:r5c1,r5c5", "1b1 1r5", "1c1", "r9c5<>1"), "");
        assert_eq!(names("1r1:r1c1,r1c4 1r5:r5c1,r5c5", "1r1 1r5", "1c1 1c4", "r2c5<>1"), "");
    }
}
