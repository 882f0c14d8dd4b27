//! Templates: any argument that keeps to one digit.

use super::fish::one_digit;
use super::{Fit, Test, View, need};

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    (technique == "template").then_some(template)
}

fn template(view: &View) -> Fit {
    let (digit, ..) = one_digit(view)?;
    need(
        view.conclusions.iter().all(|literal| literal.candidate.digit() == digit),
        "conclusions about its digit",
    )
}

#[cfg(test)]
mod tests {
    use crate::shape::fish::tests::names;

    #[test]
    fn a_template_may_place_its_digit() {
        assert_eq!(names("1r1:15 1r5:1", "1c1", "r1c5=1"), "template");
    }

    #[test]
    fn a_second_digit_has_no_part_in_a_template() {
        assert_eq!(names("1r1:15 1r5:1", "1c1", "r1c5<>2"), "");
        assert_eq!(names("1r1:15 2r1:15", "r1c1 r1c5", "r1c1<>3"), "");
        assert_eq!(names("r1c1:12 r1c2:12", "1r1 2r1", "r1c9<>1"), "");
    }
}
