//! The colourings, each against a slow and obvious one.

use std::collections::BTreeSet;

use ninefold::{Candidate, Literal, Position, Puzzle, Role};

use crate::single_digit::{
    assert_finds, assert_narrower_names_lose_nothing, conjugate_pairs, open_cells, positions_for, sees,
};
use crate::support::{digits, engine};

type Color = BTreeSet<Candidate>;

fn candidates(position: &Position) -> Vec<Candidate> {
    let of_cell = |cell| position.candidates(cell).iter().map(move |digit| Candidate { cell, digit });
    open_cells(position).into_iter().flat_map(of_cell).collect()
}

fn rules_out(color: &Color, x: Candidate) -> bool {
    color.iter().any(|&y| y != x && (y.cell == x.cell || (y.digit == x.digit && sees(y.cell, x.cell))))
}

/// Every cluster, once with each of its colours first.
fn clusters(position: &Position, through_cells: bool) -> BTreeSet<[Color; 2]> {
    let mut links = Vec::new();
    for digit in digits() {
        let pairs = conjugate_pairs(position, digit).into_iter();
        links.extend(pairs.map(|(_, a, b)| [a, b].map(|cell| Candidate { cell, digit })));
    }
    for x in
        candidates(position).into_iter().filter(|x| through_cells && position.candidates(x.cell).len() == 2)
    {
        links.extend(
            position
                .candidates(x.cell)
                .iter()
                .filter(|&digit| digit != x.digit)
                .map(|digit| [x, Candidate { digit, ..x }]),
        );
    }
    let mut all = BTreeSet::<[Color; 2]>::new();
    for &[start, _] in &links {
        if all.iter().any(|cluster| cluster[0].contains(&start)) {
            continue;
        }
        let (mut colors, mut pending) = ([Color::new(), Color::new()], vec![(start, 0)]);
        while let Some((x, side)) = pending.pop() {
            if colors[side].insert(x) {
                pending.extend(links.iter().filter(|link| link[0] == x).map(|link| (link[1], 1 - side)));
            }
        }
        all.insert(colors);
    }
    all
}

fn one_cluster(puzzle: &Puzzle, through_cells: bool) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), Color::new());
    let all = candidates(&position);
    for [own, other] in clusters(&position, through_cells) {
        let is_bare = |x: Candidate| !own.contains(&x) && !other.contains(&x);
        found.extend(all.iter().filter(|&&x| is_bare(x) && rules_out(&own, x) && rules_out(&other, x)));
        let empties = |cell| {
            let digits = position.candidates(cell);
            digits.len() > 1
                && digits
                    .iter()
                    .map(|digit| Candidate { cell, digit })
                    .all(|x| is_bare(x) && rules_out(&own, x))
        };
        if own.iter().any(|&x| rules_out(&own, x))
            || (through_cells && open_cells(&position).into_iter().any(empties))
        {
            found.extend(&own);
        }
    }
    found.into_iter().map(Literal::Remove).collect()
}

fn two_clusters(puzzle: &Puzzle) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), Color::new());
    let (all, clusters) = (candidates(&position), clusters(&position, false));
    let digit_of = |color: &Color| color.first().unwrap().digit;
    for [a, b] in &clusters {
        for [c, d] in clusters.iter().filter(|[c, _]| digit_of(c) == digit_of(a) && c != a && c != b) {
            if c.iter().any(|&x| rules_out(a, x)) {
                let is_bare = |x: &Candidate| {
                    x.digit == digit_of(a) && [a, b, c, d].iter().all(|color| !color.contains(x))
                };
                found.extend(all.iter().filter(|&x| is_bare(x) && rules_out(b, *x) && rules_out(d, *x)));
                if a.len() > 1 && d.iter().any(|&x| rules_out(a, x)) {
                    found.extend(a);
                }
            }
        }
    }
    found.into_iter().map(Literal::Remove).collect()
}

#[test]
fn nothing_that_colours_show_is_missed() {
    assert_finds("simple-coloring", 15, |puzzle| one_cluster(puzzle, false));
    assert_finds("3d-medusa", 15, |puzzle| one_cluster(puzzle, true));
    assert_finds("multi-coloring", 15, two_clusters);
}

#[test]
fn a_trap_colours_just_the_candidates_of_its_chain() {
    for technique in ["simple-coloring", "multi-coloring", "3d-medusa"] {
        let mut traps = 0;
        for puzzle in positions_for(technique, 5) {
            for step in
                engine(technique).steps(&puzzle).steps().iter().filter(|step| step.title().contains("trap"))
            {
                let picture = step.picture();
                let colored = picture.marks.iter().filter(|mark| matches!(mark.role, Role::Color(_)));
                assert_eq!(colored.map(|mark| mark.cells.len()).sum::<usize>(), picture.links.len() + 1);
                assert!(picture.marks.iter().all(|mark| mark.role != Role::Pattern));
                traps += 1;
            }
        }
        assert!(traps > 0, "{technique}");
    }
}

#[test]
fn narrower_names_lose_nothing() {
    assert_narrower_names_lose_nothing("simple-coloring", "pointing,claiming,turbot-fish");
    assert_narrower_names_lose_nothing("multi-coloring", "turbot-fish");
    assert_narrower_names_lose_nothing("3d-medusa", "pointing,claiming,turbot-fish,simple-coloring");
}
