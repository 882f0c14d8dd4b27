//! Rectangles, loops and graves, each against a slow and obvious finder.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::{Candidate, Cell, Cells, Digit, Digits, House, Literal, Position, Puzzle};

use crate::single_digit::{
    assert_finds, assert_narrower_names_lose_nothing, houses, open_cells, places, positions_for, seeing_all,
    sees,
};
use crate::support::{assert_verified, conclusions, digits, engine, holds, parse, pencil_marks, solution};

/// A deadly pattern: the pair of each of its cells.
type Pairs = BTreeMap<Cell, Digits>;

fn removals(position: &Position, cells: &[Cell], digits: impl Fn(Cell) -> Digits) -> Vec<Literal> {
    let of_cell = |&cell: &Cell| {
        (position.candidates(cell) & digits(cell)).iter().map(move |digit| Candidate { cell, digit })
    };
    cells.iter().flat_map(of_cell).map(Literal::Remove).collect()
}

fn just(digit: Digit) -> Digits {
    [digit].into_iter().collect()
}

/// The cells with candidates beyond their pairs.
fn roof(position: &Position, pairs: &Pairs) -> Vec<Cell> {
    pairs.keys().copied().filter(|cell| !(position.candidates(*cell) - pairs[cell]).is_empty()).collect()
}

fn types_1_to_5(position: &Position, pairs: &Pairs) -> Vec<Literal> {
    let roof = roof(position, pairs);
    let extras: Digits = roof.iter().flat_map(|cell| position.candidates(*cell) - pairs[cell]).collect();
    if roof.len() == 1 {
        return removals(position, &roof, |cell| pairs[&cell]);
    }
    let mut found = Vec::new();
    if let [digit] = Vec::from_iter(extras)[..] {
        found.extend(seeing_all(position, digit, &roof));
    }
    for house in houses().into_iter().filter(|house| roof.iter().all(|&cell| house.cells().contains(cell))) {
        let mut others = open_cells(position);
        others.retain(|cell| house.cells().contains(*cell) && !roof.contains(cell));
        for choice in (1..1 << others.len()).filter(|_| extras.len() > 1) {
            let is_chosen = |cell: &Cell| choice >> others.binary_search(cell).unwrap() & 1 == 1;
            let (chosen, rest): (Vec<Cell>, Vec<Cell>) = others.iter().partition(|cell| is_chosen(cell));
            let used: Digits = chosen.iter().flat_map(|&cell| position.candidates(cell)).collect();
            let is_naked_subset = |part: u32| {
                let cells = chosen.iter().enumerate().filter(|(index, _)| part >> index & 1 == 1);
                let digits: Digits = cells.flat_map(|(_, &cell)| position.candidates(cell)).collect();
                digits.len() == part.count_ones() as usize
            };
            if used.len() == chosen.len() + 1
                && (extras - used).is_empty()
                && !(1..1 << chosen.len()).any(is_naked_subset)
            {
                found.extend(removals(position, &rest, |_| used));
            }
        }
        for digit in
            digits().filter(|&digit| roof.len() == 2 && roof.iter().all(|cell| pairs[cell].contains(digit)))
        {
            if places(position, digit, house.cells()) == roof {
                found.extend(removals(position, &roof, |cell| pairs[&cell] - just(digit)));
            }
        }
    }
    found
}

/// Whether `digit`'s places in both lines are their two corners.
fn is_confined(position: &Position, pairs: &Pairs, digit: Digit, lines: [House; 2]) -> bool {
    let corners: Cells = pairs.keys().copied().collect();
    lines.iter().all(|line| places(position, digit, line.cells()) == Vec::from_iter(line.cells() & corners))
}

fn type_6(position: &Position, pairs: &Pairs) -> Vec<Literal> {
    let [a, b] = roof(position, pairs)[..] else { return Vec::new() };
    let fills_a_diagonal = |&digit: &Digit| {
        [[a.row(), b.row()], [a.column(), b.column()]]
            .into_iter()
            .any(|lines| is_confined(position, pairs, digit, lines))
    };
    let confined = pairs[&a].iter().filter(|_| !sees(a, b)).filter(fills_a_diagonal).collect();
    removals(position, &[a, b], |_| confined)
}

fn hidden(position: &Position, pairs: &Pairs) -> Vec<Literal> {
    let mut found = Vec::new();
    for ((&target, &pair), opposite) in pairs.iter().zip(pairs.keys().rev()) {
        for digit in pair.iter().filter(|_| !roof(position, pairs).contains(opposite)) {
            if is_confined(position, pairs, digit, [target.row(), target.column()]) {
                found.extend(removals(position, &[target], |_| pair - just(digit)));
            }
        }
    }
    found
}

/// The rectangles in two boxes, without a given, that can still end up with two digits.
fn rectangles(puzzle: &Puzzle) -> BTreeSet<([Cell; 4], [Digit; 2])> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    let at = |row: Cell, column: Cell| Cell::new(row.row().number(), column.column().number()).unwrap();
    for a in Cell::all() {
        for d in Cell::all().filter(|d| d.row() > a.row() && d.column() > a.column()) {
            let (b, c) = (at(a, d), at(d, a));
            let is_free = [a, b, c, d].iter().all(|&cell| !puzzle.givens().unwrap().contains(cell));
            if is_free && (a.block() == b.block()) != (a.block() == c.block()) {
                for x in position.candidates(a) & position.candidates(d) {
                    let others = (position.candidates(b) & position.candidates(c)) - just(x);
                    found.extend(others.iter().map(|y| ([a, b, c, d], [x, y])));
                }
            }
        }
    }
    found
}

type Rule = fn(&Position, &Pairs) -> Vec<Literal>;

fn from_rectangles(puzzle: &Puzzle, with_filled_corner: bool, rules: &[Rule]) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    for (corners, pair) in rectangles(puzzle) {
        let pair: Digits = pair.into_iter().collect();
        let is_filled = corners.iter().any(|&cell| position.digit(cell).is_some());
        let has_plain_corner = corners.iter().any(|&cell| position.candidates(cell) == pair);
        if is_filled == with_filled_corner && (is_filled || has_plain_corner) {
            found.extend(
                rules.iter().flat_map(|rule| rule(&position, &corners.map(|cell| (cell, pair)).into())),
            );
        }
    }
    found
}

#[test]
fn no_rectangle_is_missed() {
    assert_finds("unique-rectangle", 30, |puzzle| from_rectangles(puzzle, false, &[types_1_to_5, type_6]));
    assert_finds("hidden-rectangle", 20, |puzzle| from_rectangles(puzzle, false, &[hidden]));
    assert_finds("avoidable-rectangle", 20, |puzzle| from_rectangles(puzzle, true, &[types_1_to_5, hidden]));
}

/// Every way to extend `written` until each house that has one of the two digits has the other too.
fn closed_loops(position: &Position, pair: [Digit; 2], written: &[Candidate], found: &mut Vec<Vec<Cell>>) {
    let has =
        |house: House, digit| written.iter().any(|x| x.digit == digit && house.cells().contains(x.cell));
    let mut entered = written.iter().flat_map(|x| [x.cell.row(), x.cell.column(), x.cell.block()]);
    let Some((house, digit)) =
        entered.find_map(|house| Some((house, *pair.iter().find(|&&digit| !has(house, digit))?)))
    else {
        return found.push(written.iter().map(|x| x.cell).collect());
    };
    for cell in places(position, digit, house.cells()) {
        let is_free = written.iter().all(|x| x.cell != cell && !(x.digit == digit && sees(x.cell, cell)));
        if is_free && position.candidates(cell).len() > 1 {
            closed_loops(position, pair, &[written, &[Candidate { cell, digit }]].concat(), found);
        }
    }
}

fn loops(puzzle: &Puzzle) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    for cell in open_cells(&position) {
        let pair = position.candidates(cell);
        let [x, y] = Vec::from_iter(pair)[..] else { continue };
        let mut loops = Vec::new();
        for digit in pair {
            closed_loops(&position, [x, y], &[Candidate { cell, digit }], &mut loops);
        }
        for cells in loops {
            if cells.len() >= 6
                && cells.iter().filter(|&&cell| position.candidates(cell) == pair).count() >= 3
            {
                found.extend(types_1_to_5(&position, &cells.into_iter().map(|cell| (cell, pair)).collect()));
            }
        }
    }
    found
}

#[test]
fn no_loop_is_missed() {
    assert_finds("unique-loop", 12, loops);
}

fn grave(puzzle: &Puzzle) -> BTreeSet<Literal> {
    let position = puzzle.position();
    let pair_of = |cell: Cell| {
        let (own, houses) = (position.candidates(cell), [cell.row(), cell.column(), cell.block()]);
        let comes_twice =
            |&digit: &Digit| houses.iter().any(|house| places(&position, digit, house.cells()).len() == 2);
        (cell, if own.len() == 2 { own } else { own.iter().filter(comes_twice).collect() })
    };
    let pairs: Pairs = open_cells(&position).into_iter().map(pair_of).collect();
    let count = |house: House, digit| {
        pairs.iter().filter(|it| house.cells().contains(*it.0) && it.1.contains(digit)).count()
    };
    let is_deadly = pairs.values().all(|pair| pair.len() == 2)
        && houses().into_iter().all(|house| digits().all(|digit| matches!(count(house, digit), 0 | 2)));
    match roof(&position, &pairs)[..] {
        _ if !is_deadly => BTreeSet::new(),
        [cell] if position.candidates(cell).len() == 3 => (position.candidates(cell) - pairs[&cell])
            .iter()
            .map(|digit| Literal::Place(Candidate { cell, digit }))
            .collect(),
        _ => types_1_to_5(&position, &pairs).into_iter().collect(),
    }
}

#[test]
fn no_grave_is_missed() {
    assert_finds("bug", 20, grave);
}

#[test]
fn narrower_names_lose_nothing() {
    assert_narrower_names_lose_nothing("hidden-rectangle", "unique-rectangle");
}

#[test]
fn entries_that_pass_for_clues_make_no_avoidable_rectangle() {
    for puzzle in positions_for("avoidable-rectangle", 4) {
        let as_marks = parse(&pencil_marks(&puzzle.position()));
        assert!(engine("avoidable-rectangle").steps(&as_marks).steps().is_empty());
    }
}

#[test]
fn pencil_marks_that_alone_make_the_solution_unique_bar_the_patterns_that_they_break() {
    let mut steps = 0;
    for puzzle in positions_for("unique-rectangle", 30) {
        // Giving every cell a second candidate leaves no clue, so the marks must serve as the origin.
        let (solved, marks) = (solution(&puzzle), pencil_marks(&puzzle.position()));
        let mut marks = marks.into_bytes();
        for cell in puzzle.grid().filled() {
            let other = usize::from(solved.digit(cell).unwrap().get() % 9);
            marks[9 * cell.index() + other] = b'1' + other as u8;
        }
        let available = engine("uniqueness").steps(&parse(str::from_utf8(&marks).unwrap()));
        assert_verified(&available);
        assert!(conclusions(available.steps()).into_iter().all(|literal| holds(literal, &solved)));
        assert!(available.steps().iter().all(|step| step.text().contains("The puzzle has one solution")));
        steps += available.steps().len();
    }
    assert!(steps > 0);
}
