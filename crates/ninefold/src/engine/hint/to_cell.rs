//! Finds a route that ends by filling the cell that the player asks about.
//!
//! Unlike the route to the next digit, it may fill other cells on the way. It is planned in three stages:
//!
//! 1. Solve, easiest step first, until the cell is filled, and keep only the steps that this last one depends on.
//! 2. Leave out each step in turn, and play the rest again. A step that does not hold without it is sought afresh,
//!    since a single can often be seen in another house. If the cell is still reached, the shorter route is kept.
//! 3. Search for a [`shortcut`] with fewer steps beyond the basics, and trim that in the same way.

use super::route::Route;
use super::shortcut;
use crate::board::{Candidates, Cell, Cells, Position};
use crate::deduction::{Effect, OutOfWork, Role};
use crate::engine::Start;
use crate::technique::{Chooser, Deduction, Family, Technique, Techniques, renew_blockers};

/// The deductions that lead to a digit in `cell`, which is open, or `None` if the techniques run out first.
pub(super) fn route(
    chooser: &mut Chooser,
    start: &mut Start,
    cell: Cell,
) -> Result<Option<Route>, OutOfWork> {
    // Only a symmetry of the start is used. One that appeared later would depend on every digit placed by then.
    start.premises.notice_symmetry(&start.position, chooser.enabled);
    let mut planner = CellPlanner { chooser, start, cell };
    let Some(path) = planner.solve_until_filled()? else { return Ok(None) };
    let mut best = planner.trimmed(path);
    if let Some(shorter) = shortcut::shorter_to_cell(planner.chooser, start, cell, &best) {
        best = planner.trimmed(shorter);
    }
    // A single may have been found among digits that the route no longer places.
    let mut position = start.position;
    for step in &mut best {
        renew_blockers(step, &position);
        step.effect.apply(&mut position);
    }
    Ok(Some(best))
}

struct CellPlanner<'a, 'b> {
    chooser: &'a mut Chooser<'b>,
    start: &'a Start,
    cell: Cell,
}

impl CellPlanner<'_, '_> {
    fn solve_until_filled(&mut self) -> Result<Option<Route>, OutOfWork> {
        let (mut position, mut path) = (self.start.position, Route::new());
        while position.open().contains(self.cell) {
            let next = match self.single_in(self.cell, &position)? {
                Some(single) => Some(single),
                None => self.first_of(self.chooser.enabled, &position, None)?,
            };
            let Some(next) = next else { return Ok(None) };
            next.effect.apply(&mut position);
            path.push(next);
        }
        Ok(Some(path))
    }

    /// A path that ends by filling the cell, without the steps that it can do without.
    fn trimmed(&mut self, path: Route) -> Route {
        let mut best = dependencies_of_last(&self.start.position, path);
        // Going backwards, leaving out a step also frees those that only it needed.
        let mut left_out = best.len() - 1;
        while left_out > 0 {
            left_out -= 1;
            // If the budget runs out here, the best route so far will do.
            let Ok(replayed) = self.replay_without(&best, left_out) else { break };
            if let Some(shorter) = replayed {
                best = dependencies_of_last(&self.start.position, shorter);
                left_out = best.len() - 1;
            }
        }
        best
    }

    /// The route without one of its steps and whatever cannot do without it, if that still fills the cell.
    fn replay_without(&mut self, old: &[Deduction], left_out: usize) -> Result<Option<Route>, OutOfWork> {
        // The old route and the new one are followed side by side: `was` is the old position, and `now` the new.
        let (mut was, mut now) = (self.start.position, self.start.position);
        let mut route = Route::new();
        for (index, step) in old.iter().enumerate() {
            let again = match index.cmp(&left_out) {
                std::cmp::Ordering::Less => Some(step.clone()),
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => match self.single_in(self.cell, &now)? {
                    Some(single) => Some(single),
                    None => self.find_again(step, &was, &now)?,
                },
            };
            step.effect.apply(&mut was);
            if let Some(again) = again {
                again.effect.apply(&mut now);
                route.push(again);
            }
            if !now.open().contains(self.cell) {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    /// A step that does in the position as it is `now` what `old` did in the one that `was`.
    fn find_again(
        &mut self,
        old: &Deduction,
        was: &Position,
        now: &Position,
    ) -> Result<Option<Deduction>, OutOfWork> {
        let changed = (*now.live() - *was.live()) | (*was.live() - *now.live());
        let is_untouched = (changed & (old.pattern.relies_on() | old.effect.removed)).is_empty()
            && !must_stay_as_filled(old).intersects((now.open() - was.open()) | (was.open() - now.open()));
        if is_untouched {
            return Ok(Some(old.clone()));
        }
        if old.technique.family() == Family::Singles {
            let cell = old.effect.placed.cells().first().expect("a single places a digit");
            return self.single_in(cell, now);
        }
        // The techniques after ALS-AIC take too long to search so often.
        let cheap = self.chooser.enabled.iter().take_while(|&it| it.rank() <= Technique::AlsAic.rank());
        let no_harder =
            cheap.filter(|&it| it.rank() <= old.technique.rank() && it.family() != Family::Singles);
        let wanted = old.effect.removed & *now.live();
        let reaches = |effect: &Effect| !wanted.is_empty() && (wanted - effect.removed).is_empty();
        self.first_of(no_harder.collect(), now, Some(&reaches))
    }

    fn single_in(&mut self, cell: Cell, position: &Position) -> Result<Option<Deduction>, OutOfWork> {
        let singles = self.chooser.enabled.iter().filter(|technique| technique.family() == Family::Singles);
        self.first_of(singles.collect(), position, Some(&|effect| effect.placed.cells().contains(cell)))
    }

    /// The best step, among those that are wanted, of the first technique that has one.
    fn first_of(
        &mut self,
        techniques: Techniques,
        position: &Position,
        is_wanted: Option<&dyn Fn(&Effect) -> bool>,
    ) -> Result<Option<Deduction>, OutOfWork> {
        let view = self.start.premises.view(position);
        let mut found =
            techniques.iter().map(|technique| self.chooser.best_among(view, technique, is_wanted));
        found.find(|result| !matches!(result, Ok(None))).unwrap_or(Ok(None))
    }
}

/// The last step of a path and those that it depends on, directly or not. Pruning a whole solve keeps every placement,
/// but here a placement that is not needed is dropped too.
fn dependencies_of_last(start: &Position, path: Route) -> Route {
    let mut position = *start;
    let changes = Vec::from_iter(path.iter().map(|step| {
        let before = *position.live();
        step.effect.apply(&mut position);
        before - *position.live()
    }));

    let (mut relied_on, mut filled) = (Candidates::NONE, Cells::NONE);
    let mut kept = Route::new();
    for (step, removed) in path.into_iter().zip(changes).rev() {
        if kept.is_empty()
            || !(removed & relied_on).is_empty()
            || step.effect.placed.cells().intersects(filled)
        {
            relied_on = relied_on | step.pattern.relies_on();
            filled |= must_stay_as_filled(&step);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The cells whose earlier placements must be kept for this step's name or words to stay true. A Full House, for
/// example, says that the rest of its house is filled. Its proof does not show that, since it looks only at candidates.
fn must_stay_as_filled(step: &Deduction) -> Cells {
    match step.technique {
        Technique::Bug => Cells::ALL,
        Technique::FullHouse => (step.pattern.relies_on().cells()) | step.pattern.bases().cells(),
        technique if technique.family().assumes_unique() => {
            (step.pattern.relies_on() | step.pattern.role(Role::Source)).cells()
        }
        _ => Cells::NONE,
    }
}
