use crate::board::{Candidates, Cell, Grid, Puzzle};
use crate::brute::Solver;
use crate::random::Random;

/// Every row is the first, moved along. It has 648 symmetries, which is as many as any full grid has.
const MOST_SYMMETRIC: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

fn grid(line: &str) -> Grid {
    line.parse::<Puzzle>().unwrap().grid()
}

fn line_orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        std::array::from_fn(|line| {
            3 * THREE[code / 216][line / 3] + THREE[code / 6usize.pow(line as u32 / 3) % 6][line % 3]
        })
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 movements, each with its digits numbered as they first appear.
fn least_by_trying_all(grid: &Grid) -> Grid {
    let (orders, mut least) = (line_orders(), [10; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in
            orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns)))
        {
            let (mut labels, mut used) = ([0; 10], 0);
            let mut is_less = false;
            for cell in 0..81 {
                let value = usize::from(grid.values()[down * rows[cell / 9] + across * columns[cell % 9]]);
                if value != 0 && labels[value] == 0 {
                    used += 1;
                    labels[value] = used;
                }
                is_less |= labels[value] < least[cell];
                if is_less {
                    least[cell] = labels[value];
                } else if labels[value] > least[cell] {
                    break;
                }
            }
        }
    }
    Grid::from_values(least)
}

fn disguised(grid: &Grid, orders: &[[usize; 9]], random: &mut Random) -> Grid {
    let (rows, columns, digits) =
        (orders[random.below(1296)], orders[random.below(1296)], random.permutation::<9>());
    let (down, across) = [(9, 1), (1, 9)][random.below(2)];
    Grid::from_values(std::array::from_fn(|cell| {
        let value = grid.values()[down * rows[cell / 9] + across * columns[cell % 9]];
        value.checked_sub(1).map_or(0, |digit| digits[usize::from(digit)] + 1)
    }))
}

/// Some cells of a full grid, which every third time is the most symmetric one.
fn any_grid(clues: usize, random: &mut Random) -> Grid {
    let drawn = Solver::default().random_solution(&Candidates::ALL, |candidate| candidate, random);
    let full = drawn.filter(|_| random.below(3) > 0).unwrap_or(grid(MOST_SYMMETRIC));
    full.restricted_to(
        random.permutation::<81>()[..clues].iter().map(|&index| Cell::at(index.into())).collect(),
    )
}

#[test]
fn the_form_is_the_least_of_all_movements() {
    let mut random = Random::new(1, 0);
    for clues in [2, 3, 5, 7, 9, 12, 17, 22, 25, 30, 45, 60, 72, 80, 81, 81, 81] {
        let grid = any_grid(clues, &mut random);
        assert_eq!(grid.canonical(), least_by_trying_all(&grid), "{grid}");
    }
}

#[test]
fn a_disguise_does_not_change_the_form() {
    let (mut random, orders) = (Random::new(2, 0), line_orders());
    for clues in (0..=81).chain([81; 8]).cycle().take(1800) {
        let grid = any_grid(clues, &mut random);
        let (form, other) = (grid.canonical(), disguised(&grid, &orders, &mut random));
        assert_eq!(other.canonical(), form, "{grid}");
        assert_eq!(form.canonical(), form, "{grid}");
        assert!(form.values() <= other.values() && form.filled().len() == clues, "{grid}");
    }
}

#[test]
fn a_full_grid_with_a_wrong_entry_has_a_form() {
    let (mut random, orders) = (Random::new(3, 0), line_orders());
    let mut values = *any_grid(81, &mut random).values();
    values[40] = values[41];
    let grid = Grid::from_values(values);
    assert_eq!(disguised(&grid, &orders, &mut random).canonical(), grid.canonical());
}

/// People store these forms, so the table never changes.
#[test]
fn the_forms_of_version_1_stay_as_they_are() {
    for row in include_str!("../../../tests/data/canonical-version-1.tsv").lines().skip(1) {
        let (line, form) = row.split_once('\t').unwrap();
        assert_eq!(grid(line).canonical().to_string(), form);
        assert_eq!(least_by_trying_all(&grid(form)), grid(form));
    }
}
