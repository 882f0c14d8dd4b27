//! Fish: one digit, with base houses as truths and as many other houses, the covers, as links.

use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Digit, House, Set};
use crate::line::Truth;

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "x-wing" => plain::<2>,
        "swordfish" => plain::<3>,
        "jellyfish" => plain::<4>,
        "finned-x-wing" => finned::<2>,
        "finned-swordfish" => finned::<3>,
        "finned-jellyfish" => finned::<4>,
        "sashimi-x-wing" => sashimi::<2>,
        "sashimi-swordfish" => sashimi::<3>,
        "sashimi-jellyfish" => sashimi::<4>,
        "franken-fish" => franken,
        "mutant-fish" => mutant,
        _ => return None,
    })
}

fn plain<const N: usize>(view: &View) -> Fit {
    need(Fish::of_lines(view, N)?.fins.is_empty(), "covers that leave no fin")
}

fn finned<const N: usize>(view: &View) -> Fit {
    need(!Fish::of_lines(view, N)?.fins.is_empty(), "a fin")
}

fn sashimi<const N: usize>(view: &View) -> Fit {
    finned::<N>(view)?;
    let fish = Fish::of_lines(view, N)?;
    let is_thin = |&base: &House| (view.live(Set::InHouse(fish.digit, base)) - fish.fins).len() < 2;
    need(fish.bases.iter().any(is_thin), "a base with at most one place that is not a fin")
}

fn franken(view: &View) -> Fit {
    let fish = Fish::of(view)?;
    need(fish.bases.len() <= 4, "at most four bases")?;
    need(fish.lines_cross(), "no rows or columns among both its bases and its covers, nor the two mixed")
}

fn mutant(view: &View) -> Fit {
    need(Fish::of(view)?.bases.len() <= 6, "at most six bases")
}

/// The digit of a proof that is one line about one digit, with the houses of its truths and of its links.
pub(super) fn one_digit(view: &View) -> Fit<(Digit, Vec<House>, Vec<House>)> {
    const NEEDS: &str = "truths and links that are all one digit in houses";
    let line = view.only_line()?;
    let Some(&Truth::Set(Set::InHouse(digit, _))) = line.truths.first() else { return Err(NEEDS) };
    let house_of = |set: &Set| match *set {
        Set::InHouse(own, house) if own == digit => Ok(house),
        _ => Err(NEEDS),
    };
    let truths =
        line.truths.iter().map(|truth| if let Truth::Set(set) = truth { house_of(set) } else { Err(NEEDS) });
    Ok((digit, truths.collect::<Fit<_>>()?, line.links.iter().map(house_of).collect::<Fit<_>>()?))
}

struct Fish {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    /// The places of the bases that lie in no cover, or in a second base.
    fins: Candidates,
}

impl Fish {
    fn of(view: &View) -> Fit<Self> {
        let (digit, bases, covers) = one_digit(view)?;
        need(bases.len() == covers.len(), "as many covers as bases")?;
        need(!bases.iter().any(|base| covers.contains(base)), "covers that are not bases")?;
        let holding =
            |houses: &[House], x: Candidate| houses.iter().filter(|house| house.holds(x.cell())).count();
        let body = view.live_in_any(&Vec::from_iter(bases.iter().map(|&base| Set::InHouse(digit, base))));
        need((body & view.position.filled).is_empty(), "bases that still lack the digit")?;
        let fins: Candidates =
            body.iter().filter(|&x| holding(&covers, x) == 0 || holding(&bases, x) > 1).collect();
        let is_caught = |x: Candidate| {
            x.digit() == digit && holding(&covers, x) > holding(&bases, x) && fins.is_subset(x.rivals())
        };
        need(
            view.only_removals()?.iter().all(is_caught),
            "removals of its digit that see every fin and lie in more covers than bases",
        )?;
        Ok(Self { digit, bases, covers, fins })
    }

    fn of_lines(view: &View, size: usize) -> Fit<Self> {
        let fish = Self::of(view)?;
        need(fish.bases.len() == size, "a different number of bases")?;
        let has_box = fish.bases.iter().chain(&fish.covers).any(|house| matches!(house, House::Box(_)));
        need(!has_box && fish.lines_cross(), "rows covered by columns, or columns by rows")?;
        Ok(fish)
    }

    /// Whether, boxes aside, the bases all run one way and the covers the other.
    fn lines_cross(&self) -> bool {
        let no_row = |houses: &[House]| !houses.iter().any(|house| matches!(house, House::Row(_)));
        let no_column = |houses: &[House]| !houses.iter().any(|house| matches!(house, House::Column(_)));
        no_column(&self.bases) && no_row(&self.covers) || no_row(&self.bases) && no_column(&self.covers)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use serde_json::json;

    use crate::candidates::Candidates;
    use crate::geometry::Set;

    const IDS: &str = "x-wing swordfish jellyfish finned-x-wing finned-swordfish finned-jellyfish sashimi-x-wing \
                       sashimi-swordfish sashimi-jellyfish franken-fish mutant-fish template";

    /// The names under which a true step passes on an empty grid. A truth such as `1r1:15` has only the places
    /// with those numbers, counting along its house.
    #[track_caller]
    pub(in crate::shape) fn names(truths: &str, links: &str, then: &str) -> String {
        let truths: Vec<_> = truths.split(' ').map(|truth| truth.split_once(':').unwrap()).collect();
        let mut live = Candidates::ALL;
        for (name, kept) in &truths {
            let members = Set::parse(name.as_bytes()).unwrap().candidates().iter();
            members.zip('1'..='9').filter(|it| !kept.contains(it.1)).for_each(|it| live.remove(it.0));
        }
        let mark = |x| if live.contains(x) { x.digit().to_string() } else { ".".to_owned() };
        let (candidates, empty) = (String::from_iter(Candidates::ALL.iter().map(mark)), ".".repeat(81));
        let [links, then] = [links, then].map(|words| Vec::from_iter(words.split_whitespace()));
        let proof =
            json!([{"truths": Vec::from_iter(truths.iter().map(|it| it.0)), "links": links, "then": then}]);
        let passes = |id: &&str| {
            let step = json!({"technique": id, "conclusions": then, "assumes_unique": false, "proof": proof});
            let record = json!({"puzzle": empty, "origin": empty, "candidates": candidates, "steps": [step]});
            let rejection = crate::check(&record.to_string()).err().map(|rejection| rejection.to_string());
            assert!(
                rejection.as_ref().is_none_or(|why| why.contains("the name does not fit")),
                "{rejection:?}"
            );
            rejection.is_none()
        };
        Vec::from_iter(IDS.split_whitespace().filter(passes)).join(" ")
    }

    #[test]
    fn fish_of_lines_pass_under_their_own_size_and_fins() {
        for (truths, links, then, own) in [
            ("1r1:15 1r5:15", "1c1 1c5", "r9c1<>1 r2c5<>1", "x-wing"),
            ("1c1:14 1c4:47 1c7:17", "1r1 1r4 1r7", "r1c2<>1", "swordfish"),
            ("1r1:14 1r2:47 1r4:27 1r7:12", "1c1 1c2 1c4 1c7", "r9c1<>1", "jellyfish"),
            ("1r1:15 1r5:156", "1c1 1c5", "r4c5<>1", "finned-x-wing"),
            ("1r1:15 1r5:146", "1c1 1c5", "r4c5<>1", "finned-x-wing sashimi-x-wing"),
            ("1c1:14 1c4:47 1c7:178", "1r1 1r4 1r7", "r7c8<>1", "finned-swordfish"),
            ("1c1:14 1c4:47 1c7:18", "1r1 1r4 1r7", "r7c8<>1", "finned-swordfish sashimi-swordfish"),
            ("1r1:14 1r2:47 1r4:278 1r7:12", "1c1 1c2 1c4 1c7", "r5c7<>1", "finned-jellyfish"),
            (
                "1r1:14 1r2:47 1r4:28 1r7:12",
                "1c1 1c2 1c4 1c7",
                "r5c7<>1",
                "finned-jellyfish sashimi-jellyfish",
            ),
        ] {
            assert_eq!(names(truths, links, then), format!("{own} franken-fish mutant-fish template"));
        }
    }

    #[test]
    fn a_box_makes_a_franken_fish_and_mixed_lines_a_mutant() {
        assert_eq!(names("1r1:15 1b5:2456", "1c5 1c1", "r5c1<>1"), "franken-fish mutant-fish template");
        assert_eq!(names("1r1:15 1b5:2456", "1c5 1r5", "r5c1<>1"), "mutant-fish template");
        assert_eq!(names("1r1:25 1c1:25", "1b1 1c5", "r5c5<>1"), "mutant-fish template");
    }

    #[test]
    fn size_is_limited() {
        let (five, covers) = ("1r1:14 1r2:47 1r3:27 1r4:25 1r5:15", "1c1 1c2 1c4 1c5 1c7");
        assert_eq!(names(five, covers, "r9c1<>1"), "mutant-fish template");
        assert_eq!(
            names(&format!("{five} 1r6:38 1r7:38"), &format!("{covers} 1c3 1c8"), "r9c1<>1"),
            "template"
        );
    }

    #[test]
    fn a_place_in_two_bases_is_a_fin() {
        assert_eq!(names("1r1:15 1c1:12", "1b1 1c5", "r3c3<>1"), "mutant-fish template");
        assert_eq!(names("1r1:12 1b1:12 1r5:56", "1c1 1c2 1b5", "r4c4<>1"), "template");
    }

    #[test]
    fn a_place_in_two_covers_may_go() {
        assert_eq!(names("1r1:124 1r2:14", "1b1 1c4", "r3c3<>1"), "franken-fish mutant-fish template");
        assert_eq!(names("1r1:12 1r5:1", "1b1 1c1", "r1c1<>1"), "franken-fish mutant-fish template");
    }

    #[test]
    fn covers_must_match_the_bases_and_hold_the_removals() {
        for links in ["1c1", "1c1 1c5 1c9", "1c1 1r1", "1c1 1c9"] {
            assert_eq!(names("1r1:15 1r5:15", links, "r9c5<>1"), "template", "{links}");
        }
        assert_eq!(names("1r1:15 1r5:15", "1c1 2c5", "r9c5<>1"), "");
    }
}
