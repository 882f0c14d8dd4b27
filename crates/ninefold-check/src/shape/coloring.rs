//! Colouring: truths with two candidates each that join up into clusters of two opposite colours.

use super::{Fit, Test, View, need};
use crate::candidates::Candidates;
use crate::geometry::Set;
use crate::line::Truth;

pub(super) fn shape_of(technique: &str) -> Option<Test> {
    Some(match technique {
        "simple-coloring" => |view| {
            let coloring = Coloring::of(view)?;
            coloring.keeps_to_one_digit()?;
            coloring.one_cluster(view)
        },
        "multi-coloring" => multi,
        "3d-medusa" => |view| Coloring::of(view)?.one_cluster(view),
        _ => return None,
    })
}

/// The two colours of a cluster.
type Cluster = [Candidates; 2];

struct Coloring {
    clusters: Vec<Cluster>,
    /// The candidates of the cell that is a truth but no link, if there is one.
    emptied: Option<Candidates>,
}

/// The candidates that a colour would rule out.
fn seen_by(color: Candidates) -> Candidates {
    color.iter().fold(Candidates::NONE, |seen, x| seen | x.rivals())
}

fn meet(one: Candidates, other: Candidates) -> bool {
    !(one & other).is_empty()
}

impl Coloring {
    fn of(view: &View) -> Fit<Self> {
        let line = view.only_line()?;
        let (mut pairs, mut emptied) = (Vec::new(), None);
        for truth in &line.truths {
            match *truth {
                Truth::Set(set) if line.links.contains(&set) && view.live(set).len() == 2 => {
                    pairs.push(view.live(set))
                }
                Truth::Set(cell @ Set::Cell(_)) if emptied.is_none() => emptied = Some(view.live(cell)),
                _ => return Err("truths that have two candidates each and are links too"),
            }
        }
        let mut clusters = Vec::new();
        while let Some(first) = pairs.pop() {
            let start: Candidates = first.iter().take(1).collect();
            let mut colors = [start, first - start];
            while let Some(index) = pairs.iter().position(|&pair| meet(pair, colors[0] | colors[1])) {
                let pair = pairs.swap_remove(index);
                let side = usize::from(meet(pair, colors[1]));
                colors[1 - side] = colors[1 - side] | (pair - colors[side]);
            }
            clusters.push(colors);
        }
        Ok(Self { clusters, emptied })
    }

    fn keeps_to_one_digit(&self) -> Fit {
        let mut digits = self.clusters.iter().flatten().flat_map(|color| color.iter()).map(|x| x.digit());
        let first = digits.next();
        need(self.emptied.is_none() && digits.all(|digit| Some(digit) == first), "one digit throughout")
    }

    fn one_cluster(&self, view: &View) -> Fit {
        let [colors] = self.clusters[..] else { return Err("truths that join up into one cluster") };
        let removed = view.only_removals()?;
        let is_false = |color| match self.emptied {
            Some(cell) => cell.is_subset(seen_by(color)),
            None => meet(color, seen_by(color)),
        };
        let is_trap = self.emptied.is_none() && removed.is_subset(seen_by(colors[0]) & seen_by(colors[1]));
        need(
            is_trap || colors.iter().any(|&color| removed.is_subset(color) && is_false(color)),
            "removals that see both colours, or that have a colour which is false",
        )
    }
}

fn multi(view: &View) -> Fit {
    let coloring = Coloring::of(view)?;
    coloring.keeps_to_one_digit()?;
    let [first, second] = coloring.clusters[..] else {
        return coloring.one_cluster(view).map_err(|_| "truths that join up into two clusters");
    };
    let removed = view.only_removals()?;
    let follows = |[own, opposite]: Cluster, [met, other]: Cluster| {
        let is_trap = removed.is_subset(seen_by(opposite) & seen_by(other));
        meet(seen_by(own), met) && (is_trap || removed.is_subset(own) && meet(seen_by(own), other))
    };
    let turns = |[a, b]: Cluster| [[a, b], [b, a]];
    need(
        turns(first)
            .iter()
            .any(|&one| turns(second).iter().any(|&other| follows(one, other) || follows(other, one))),
        "removals that see the opposites of two colours which meet, or whose colour meets both of the other cluster",
    )
}

#[cfg(test)]
mod tests {
    use crate::shape::single_digit::tests::{fitting, position, words};

    const ALL: &str = "simple-coloring multi-coloring 3d-medusa";

    /// Each of `sets` is narrowed, and is a truth. All but `emptied` are links too.
    #[track_caller]
    fn names(sets: &str, emptied: &str, clashes: &str, then: &str) -> String {
        let rules = |sets: &str| {
            Vec::from_iter(sets.split_whitespace().filter_map(|set| set.split(':').next())).join(" ")
        };
        let (all, links) = (format!("{sets} {emptied}"), format!("{} {clashes}", rules(sets)));
        fitting(super::shape_of, ALL, &position(&all), (words(&rules(&all)), &links, then))
    }

    #[test]
    fn one_cluster_of_one_digit_has_every_name() {
        let three = "1r1:r1c1,r1c4 1c1:r1c1,r5c1 1r5:r5c1,r5c5";
        assert_eq!(names(three, "", "", "r2c5<>1"), ALL);
        assert_eq!(names(&format!("{three} 1c5:r5c5,r2c5"), "", "1b2", "r1c4<>1 r5c1<>1 r2c5<>1"), ALL);
    }

    #[test]
    fn two_clusters_are_multi_coloring() {
        assert_eq!(names("1r1:r1c1,r1c4 1r5:r5c1,r5c5", "", "1c1", "r2c5<>1"), "multi-coloring");
        let both_seen = "1r1:r1c1,r1c9 1c9:r1c9,r5c9 1r6:r6c1,r6c7";
        assert_eq!(names(both_seen, "", "1c1 1b6", "r1c1<>1 r5c9<>1"), "multi-coloring");
    }

    #[test]
    fn a_cluster_across_digits_is_a_medusa() {
        let cluster = "1r1:r1c1,r1c5 r1c5:12 2c5:r1c5,r5c5";
        assert_eq!(names(&format!("{cluster} r5c5:23 3r5:r5c5,r5c1"), "", "", "r5c1<>1"), "3d-medusa");
        assert_eq!(
            names(&format!("{cluster} r5c5:23"), "r5c1:13", "1c1 3r5", "r1c1<>1 r5c5<>3"),
            "3d-medusa"
        );
    }

    #[test]
    fn chains_of_separate_links_do_not_fit() {
        assert_eq!(names("r1c5:13 r1c1:12 r5c1:23", "", "1r1 2c1", "r5c5<>3"), "");
        assert_eq!(names("1r1:r1c1,r1c4 1r5:r5c1,r5c7 1r9:r9c7,r9c5", "", "1c1 1c7", "r2c5<>1"), "");
        assert_eq!(names("1r1:r1c1,r1c4 1r5:r5c1,r5c5,r5c6", "", "1c1", "r6c4<>1"), "");
    }
}
