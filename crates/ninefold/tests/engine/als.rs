//! The techniques of almost locked sets, each against a slow and obvious finder.

use std::collections::BTreeSet;

use ninefold::{
    Candidate, Cell, Cells, Digit, Digits, Family, House, HouseKind, Literal, Position, Step, Technique,
};
use proptest::prelude::*;

use crate::support::{
    Disguise, after_basics, assert_verified, conclusions, config, engine, hard_puzzles, ordinary_puzzles,
    parse, stalled,
};

fn houses() -> BTreeSet<House> {
    Cell::all().flat_map(|cell| [cell.row(), cell.column(), cell.block()]).collect()
}

fn sees(a: Cell, b: Cell) -> bool {
    a != b && (a.row() == b.row() || a.column() == b.column() || a.block() == b.block())
}

fn are_rivals(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { sees(a.cell, b.cell) } else { a.cell == b.cell }
}

fn undecided(position: &Position, cells: Cells) -> Cells {
    cells.iter().filter(|&cell| position.candidates(cell).len() > 1).collect()
}

fn digits_in(position: &Position, cells: Cells) -> Digits {
    cells.iter().flat_map(|cell| position.candidates(cell)).collect()
}

fn marks(position: &Position, cells: Cells) -> Vec<Candidate> {
    let open = cells.iter().filter(|&cell| position.digit(cell).is_none());
    open.flat_map(|cell| position.candidates(cell).into_iter().map(move |digit| Candidate { cell, digit }))
        .collect()
}

fn all_marks(position: &Position) -> Vec<Candidate> {
    marks(position, Cell::all().collect())
}

/// The subsets of `cells` that are not empty.
fn subsets(cells: Cells) -> Vec<Cells> {
    let chosen =
        |mask: u32| cells.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1).map(|it| it.1).collect();
    (1..1 << cells.len()).map(chosen).collect()
}

struct Set {
    cells: Cells,
    marks: Vec<Candidate>,
    /// The candidates that see all the set's places for their digit.
    seers: BTreeSet<Candidate>,
}

impl Set {
    /// The digits whose places here all see their places in `other`.
    fn joints(&self, other: &Self) -> Digits {
        let all_see = |digit| self.marks.iter().all(|mark| mark.digit != digit || other.seers.contains(mark));
        self.marks.iter().map(|mark| mark.digit).filter(|&digit| all_see(digit)).collect()
    }
}

/// The sets with `spare` more digits than cells.
fn sets(position: &Position, spare: usize) -> Vec<Set> {
    let (all, mut sets) = (all_marks(position), Vec::<Set>::new());
    for cells in houses().into_iter().flat_map(|house| subsets(undecided(position, house.cells()))) {
        let digits = digits_in(position, cells);
        if digits.len() == cells.len() + spare && sets.iter().all(|set| set.cells != cells) {
            let marks = marks(position, cells);
            let is_seer = |x: &Candidate| {
                digits.contains(x.digit)
                    && marks.iter().all(|mark| mark.digit != x.digit || sees(mark.cell, x.cell))
            };
            sets.push(Set { cells, seers: all.iter().copied().filter(is_seer).collect(), marks });
        }
    }
    sets
}

/// For each set, the sets that are joined to it, once for each joining digit.
fn neighbours(sets: &[Set]) -> Vec<Vec<(usize, Digit)>> {
    let of =
        |a: &Set| (0..sets.len()).flat_map(|b| a.joints(&sets[b]).into_iter().map(move |x| (b, x))).collect();
    sets.iter().map(of).collect()
}

/// Compares a technique with its `slow` finder where the basics run out, and in a few untouched puzzles.
#[track_caller]
fn compare(technique: &str, count: usize, slow: impl Fn(&Position) -> BTreeSet<Candidate>) {
    let stalled = hard_puzzles().into_iter().take(count).map(after_basics);
    let mut total = 0;
    for puzzle in stalled.chain(ordinary_puzzles().into_iter().take(count.div_ceil(8)).map(parse)) {
        let available = engine(technique).steps(&puzzle);
        assert_verified(&available);
        let expected: BTreeSet<_> = slow(&puzzle.position()).into_iter().map(Literal::Remove).collect();
        assert_eq!(conclusions(available.steps()), expected, "{}", puzzle.grid());
        total += expected.len();
    }
    assert!(total > 10, "too few patterns to tell");
}

#[test]
fn no_sue_de_coq_is_missed() {
    compare("sue-de-coq", 60, |position| {
        let mut found = BTreeSet::new();
        let (boxes, lines): (Vec<_>, Vec<_>) =
            houses().into_iter().partition(|house| house.kind() == HouseKind::Box);
        for (block, line) in boxes.iter().flat_map(|a| lines.iter().map(move |b| (a.cells(), b.cells()))) {
            for core in subsets(undecided(position, block & line)).into_iter().filter(|core| core.len() > 1) {
                let shared = digits_in(position, core);
                let wings = |cells| {
                    let wings = subsets(undecided(position, cells)).into_iter();
                    let wings = wings.map(|wing| (wing, digits_in(position, wing)));
                    Vec::from_iter(wings.filter(|&(wing, digits)| wing.len() > (digits - shared).len()))
                };
                let (in_line, in_box) = (wings(line - block), wings(block - line));
                for (&(a, in_a), &(b, in_b)) in
                    in_line.iter().flat_map(|a| in_box.iter().map(move |b| (a, b)))
                {
                    let digit_count = shared.len() + (in_a - shared).len() + (in_b - shared).len();
                    if (in_a & in_b & shared).is_empty() && (core | a | b).len() == digit_count {
                        for (house, locked) in
                            [(line, in_a | (shared - in_b)), (block, in_b | (shared - in_a))]
                        {
                            let rest = marks(position, house - core - a - b);
                            found.extend(rest.into_iter().filter(|x| locked.contains(x.digit)));
                        }
                    }
                }
            }
        }
        found
    });
}

#[test]
fn no_als_xz_is_missed() {
    compare("als-xz", 10, |position| {
        let (sets, mut found) = (sets(position, 1), BTreeSet::new());
        for (a, b) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
            let joints = a.joints(b);
            for x in joints {
                found.extend(a.seers.intersection(&b.seers).filter(|seer| seer.digit != x));
            }
            if joints.len() > 1 {
                found.extend(a.seers.iter().filter(|seer| !joints.contains(seer.digit)));
            }
        }
        found
    });
}

#[test]
fn no_als_xy_wing_is_missed() {
    compare("als-xy-wing", 8, |position| {
        let (sets, mut found) = (sets(position, 1), BTreeSet::new());
        for wings in neighbours(&sets) {
            for (&(a, x), &(b, y)) in wings.iter().flat_map(|a| wings.iter().map(move |b| (a, b))) {
                if a < b && x != y {
                    let seers = sets[a].seers.intersection(&sets[b].seers);
                    found.extend(seers.filter(|seer| seer.digit != x && seer.digit != y));
                }
            }
        }
        found
    });
}

#[test]
fn no_chain_of_up_to_seven_sets_is_missed() {
    compare("als-chain", 8, |position| {
        let sets = sets(position, 1);
        let neighbours = neighbours(&sets);
        let goes = |&target: &Candidate| {
            let ends = (0..sets.len()).filter(|&set| sets[set].seers.contains(&target));
            let mut losing: BTreeSet<_> = ends.map(|set| (set, target.digit)).collect();
            let mut reached = losing.clone();
            (2..=7).any(|_| {
                let onward =
                    |&(set, lost): &(usize, Digit)| neighbours[set].iter().filter(move |next| next.1 != lost);
                losing =
                    losing.iter().flat_map(onward).copied().filter(|&next| reached.insert(next)).collect();
                losing.iter().any(|&(set, lost)| lost != target.digit && sets[set].seers.contains(&target))
            })
        };
        all_marks(position).into_iter().filter(goes).collect()
    });
}

/// The pairs of candidates that take two digits from one set.
fn pairs_that_break_a_set(position: &Position) -> BTreeSet<(Candidate, Candidate)> {
    let mut pairs = BTreeSet::new();
    for Set { seers, .. } in sets(position, 1) {
        pairs.extend(
            seers
                .iter()
                .flat_map(|&a| seers.iter().filter(move |b| b.digit != a.digit).map(move |&b| (a, b))),
        );
    }
    pairs
}

#[test]
fn no_death_blossom_is_missed() {
    compare("death-blossom", 12, |position| {
        let (all, breaking) = (all_marks(position), pairs_that_break_a_set(position));
        let mut stems: Vec<_> =
            Cell::all().map(|cell| marks(position, [cell].into_iter().collect())).collect();
        for marks in houses().into_iter().map(|house| marks(position, house.cells())) {
            let places = |digit| marks.iter().copied().filter(|x| x.digit == digit).collect();
            stems.extend(crate::support::digits().map(places));
        }
        stems.retain(|stem| stem.len() > 1);
        let goes = |&target: &Candidate| {
            stems.iter().any(|stem| {
                let mut indirect = stem.iter().filter(|&&option| !are_rivals(option, target)).peekable();
                indirect.peek().is_some() && indirect.all(|&option| breaking.contains(&(option, target)))
            })
        };
        all.into_iter().filter(goes).collect()
    });
}

#[test]
fn no_aligned_exclusion_is_missed() {
    compare("aligned-exclusion", 5, |position| {
        let breaking = pairs_that_break_a_set(position);
        let clash = |a, b| are_rivals(a, b) || breaking.contains(&(a, b));
        let loose = Vec::from_iter(sets(position, 2).into_iter().filter(|set| set.cells.len() <= 3));
        let goes = |&target: &Candidate| {
            let seen = Vec::from_iter(loose.iter().filter(|set| set.seers.contains(&target)));
            let breaks_a_loose_set = |a: Candidate, b: Candidate| {
                BTreeSet::from([target.digit, a.digit, b.digit]).len() == 3
                    && seen.iter().any(|set| set.seers.contains(&a) && set.seers.contains(&b))
            };
            let partners = undecided(position, Cell::all().filter(|&cell| cell != target.cell).collect());
            let left = |cell| {
                marks(position, [cell].into_iter().collect()).into_iter().filter(|&x| !clash(x, target))
            };
            let left: Vec<Vec<_>> = partners.iter().map(|cell| left(cell).collect()).collect();
            left.iter().enumerate().any(|(at, first)| {
                first.is_empty()
                    || left[..at].iter().any(|second| {
                        first.iter().all(|&a| second.iter().all(|&b| clash(a, b) || breaks_a_loose_set(a, b)))
                    })
            })
        };
        all_marks(position).into_iter().filter(goes).collect()
    });
}

#[test]
fn a_conclusion_left_to_a_narrower_name_is_reached_under_that_name() {
    let narrower = [
        ("als-xz", "subsets,xy-wing,xyz-wing,wxyz-wing"),
        ("als-xy-wing", "xy-wing"),
        ("als-chain", "xy-chain,als-xz,als-xy-wing"),
        ("death-blossom", "als-xz,als-xy-wing"),
        ("aligned-exclusion", "death-blossom"),
    ];
    let stalled = hard_puzzles().into_iter().take(30).map(after_basics);
    for puzzle in stalled.chain(ordinary_puzzles().into_iter().take(10).map(parse)) {
        let reach = |techniques: &str| conclusions(engine(techniques).steps(&puzzle).steps());
        for (broad, narrower) in narrower {
            let alone = reach(broad);
            for narrow in narrower.split(',') {
                let together = reach(&format!("{broad},{narrow}"));
                assert!(alone.is_subset(&together), "{broad} with {narrow} in {}", puzzle.grid());
            }
        }
    }
}

#[test]
fn a_triple_is_found_however_many_candidates_come_before_it() {
    let mut total = 0;
    for line in hard_puzzles().into_iter().take(10) {
        let [above, below] = [format!("{:.<81}", &line[..54]), format!("{:.>81}", &line[..54])].map(|line| {
            let puzzle = parse(&line);
            assert!(all_marks(&puzzle.position()).len() > 256);
            let available = engine("aligned-exclusion").steps(&puzzle);
            assert_verified(&available);
            conclusions(available.steps()).len()
        });
        assert_eq!(above, below, "{line}");
        total += above;
    }
    assert!(total > 10);
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn what_each_name_concludes_survives_a_disguise(puzzle in stalled(hard_puzzles()), disguise in Disguise::any()) {
        let mut engine = engine("subsets,wings,xy-chain,als");
        let (plain, disguised) = (engine.steps(&puzzle), engine.steps(&disguise.puzzle(&puzzle)));
        for technique in Technique::all().filter(|technique| technique.family() == Family::Als) {
            let of = |steps: &[Step]| conclusions(steps.iter().filter(|step| step.technique() == technique));
            let expected: BTreeSet<_> = of(plain.steps()).into_iter().map(|literal| disguise.literal(literal)).collect();
            prop_assert_eq!(of(disguised.steps()), expected, "{}", technique);
        }
    }
}
