//! Locked candidates: a digit's places in one house all lie in a crossing house.

use super::{Fit, View, need};
use crate::geometry::{House, Set};

pub(super) fn pointing(view: &View) -> Fit<u64> {
    match houses(view)? {
        (House::Box(_), House::Row(_)) => Ok(1),
        (House::Box(_), House::Column(_)) => Ok(2),
        _ => Err("a truth in a box and a link in a row or column"),
    }
}

pub(super) fn claiming(view: &View) -> Fit<u64> {
    match houses(view)? {
        (House::Row(_), House::Box(_)) => Ok(3),
        (House::Column(_), House::Box(_)) => Ok(4),
        _ => Err("a truth in a row or column and a link in a box"),
    }
}

/// The houses of the truth and the link. They cross, because the link covers the truth.
fn houses(view: &View) -> Fit<(House, House)> {
    let (truths, links) = view.pattern()?;
    let ([Set::InHouse(digit, base)], &[Set::InHouse(linked, cover)]) = (truths, links) else {
        return Err("one truth and one link, each a digit in a house");
    };
    need(digit == linked, "the same digit in its truth and its link")?;
    view.removes_from_cover(&truths, links)?;
    Ok((base, cover))
}
