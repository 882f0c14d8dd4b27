//! Finds the gentlest way to the next digit.
//!
//! A route is a list of steps of which only the last places a digit. [`gentlest`] plans it in three stages:
//!
//! 1. Take the easiest step again and again until a digit is placed. This shows how hard a technique is needed, but
//!    most of these steps have nothing to do with that digit, and are pruned.
//! 2. From each position on that path, try a shortcut: one step, of no harder technique, that opens a single.
//! 3. Leave out each step in turn, and see whether the later ones can be found again without it.
//!
//! A step may be left that only makes a later pattern match its name (see [`redundancy`]). Then
//! [`without_redundant_steps`] plans again from the start, forbidding either that step's removals or the later
//! pattern's. If no such plan helps, it leaves the step out and proves the later pattern's conclusion with whatever
//! technique it takes.
//!
//! The best route so far is always complete, and is replaced only by one of less [`Effort`]. The one exception is
//! that last resort, which may raise the level.

use std::collections::VecDeque;

use super::redundancy::{self, RedundantStep};
use crate::board::{Candidates, Position};
use crate::deduction::{Effect, OutOfWork};
use crate::engine::{Start, prune};
use crate::rating::level::level_of;
use crate::technique::{Chooser, Deduction, Family, Level, Technique, Techniques, opens_a_single};

pub(super) type Route = Vec<Deduction>;

/// How often to plan again to get round redundant steps.
const MOST_DETOURS: usize = 24;
/// A player is waiting, so after this much work detours are planned only to keep the level from rising.
const MOST_WORK_ON_DETOURS: u64 = 3_000_000;

/// The deductions that lead to a placement, or `None` if the techniques run out first.
pub(super) fn gentlest(chooser: &mut Chooser, start: &mut Start) -> Result<Option<Route>, OutOfWork> {
    start.premises.notice_symmetry(&start.position, chooser.enabled);
    plan(chooser, start, &Candidates::NONE)
}

/// A route to replace one that has a redundant step. If the budget runs out, it may still have one.
pub(super) fn without_redundant_steps(chooser: &mut Chooser, start: &Start, mut best: Route) -> Route {
    let position = start.position;
    // There are two ways round a redundant step: do without the later pattern, or without the step itself. Either
    // may lead to another redundant step, so the detours form a tree, which is searched breadth first.
    let ways_round = |route: &Route, avoided: Candidates| {
        let ways =
            redundancy::find(&position, route).map(|it| [it.removed_by_pattern, it.removed_from_pattern]);
        ways.into_iter().flatten().map(move |removals| avoided | removals)
    };
    let mut waiting = VecDeque::from_iter(ways_round(&best, Candidates::NONE));
    let at_start = chooser.work_left;
    for _ in 0..MOST_DETOURS {
        let Effort { level, has_redundant_step, .. } = Effort::of(&position, &best);
        let may_rise = has_redundant_step && level < Level::Extreme;
        if at_start - chooser.work_left > MOST_WORK_ON_DETOURS && !may_rise {
            break;
        }
        let Some(avoided) = waiting.pop_front() else { break };
        let Ok(Some(detour)) = plan(chooser, start, &avoided) else { continue };
        waiting.extend(ways_round(&detour, avoided));
        if Effort::of(&position, &detour) < Effort::of(&position, &best) {
            best = detour;
        }
    }

    while let Some(RedundantStep { index, .. }) = redundancy::find(&position, &best) {
        let techniques = chooser.enabled;
        let mut planner =
            Planner { chooser, start, techniques, avoided: Candidates::NONE, best: best.clone() };
        let Ok(Some(shorter)) = planner.replay_without(index) else { break };
        best = prune::without_unused_steps(&position, shorter);
    }
    best
}

/// A route that removes none of the `avoided` candidates.
fn plan(chooser: &mut Chooser, start: &Start, avoided: &Candidates) -> Result<Option<Route>, OutOfWork> {
    let mut position = start.position;
    let mut path = Route::new();
    while path.last().is_none_or(|last| last.effect.placed.is_empty()) {
        let Some(deduction) = easiest(chooser, start, &position, avoided)? else { return Ok(None) };
        deduction.effect.apply(&mut position);
        path.push(deduction);
    }
    let mut planner = Planner::new(chooser, start, &path, *avoided);
    // If the budget runs out here, the best route so far will do.
    let _ = planner.try_shortcuts(&path).and_then(|()| planner.try_without_each_step());
    Ok(Some(planner.best))
}

/// The easiest step that removes none of the `avoided` candidates.
fn easiest(
    chooser: &mut Chooser,
    start: &Start,
    position: &Position,
    avoided: &Candidates,
) -> Result<Option<Deduction>, OutOfWork> {
    for technique in chooser.enabled.iter() {
        let is_allowed = |effect: &Effect| (effect.removed & *avoided).is_empty();
        let best = match chooser.best(start.premises.view(position), technique)? {
            Some(best) if !is_allowed(&best.effect) => {
                chooser.best_of(start.premises.view(position), technique, &is_allowed)?
            }
            best => best,
        };
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// Improves on one route.
struct Planner<'a, 'b> {
    chooser: &'a mut Chooser<'b>,
    start: &'a Start,
    /// The techniques up to the hardest of the first route. Those after ALS-AIC take too long to search so often.
    techniques: Techniques,
    avoided: Candidates,
    best: Route,
}

impl<'a, 'b> Planner<'a, 'b> {
    fn new(chooser: &'a mut Chooser<'b>, start: &'a Start, path: &[Deduction], avoided: Candidates) -> Self {
        let best = prune::without_unused_steps(&start.position, path.to_vec());
        let ceiling = hardest(&best).min(Technique::AlsAic.rank());
        let is_within =
            |technique: &Technique| technique.rank() <= ceiling || technique.family() == Family::Singles;
        let techniques = chooser.enabled.iter().filter(is_within).collect();
        Self { chooser, start, techniques, avoided, best }
    }

    /// Keeps `route`, less the steps that it does not rely on, if it is gentler than the best so far.
    fn consider(&mut self, route: Route) -> bool {
        let route = prune::without_unused_steps(&self.start.position, route);
        let is_gentler = route.iter().all(|deduction| (deduction.effect.removed & self.avoided).is_empty())
            && Effort::of(&self.start.position, &route) < Effort::of(&self.start.position, &self.best);
        if is_gentler {
            self.best = route;
        }
        is_gentler
    }

    /// From each point of the path, tries each technique's smallest pattern that opens a single at once.
    fn try_shortcuts(&mut self, path: &[Deduction]) -> Result<(), OutOfWork> {
        let mut position = self.start.position;
        for (taken, next) in path.iter().enumerate().take(path.len() - 1) {
            for technique in (self.techniques - Family::Singles.into()).iter() {
                let ends_the_route =
                    |effect: &Effect| !effect.placed.is_empty() || opens_a_single(&position, &effect.removed);
                if let Some(shortcut) =
                    self.chooser.best_of(self.start.premises.view(&position), technique, &ends_the_route)?
                {
                    self.try_endings([&path[..taken], &[shortcut]].concat())?;
                }
            }
            next.effect.apply(&mut position);
        }
        self.try_endings(path[..path.len() - 1].to_vec())
    }

    /// Tries `route` with each single that it opens, unless it places a digit by itself.
    fn try_endings(&mut self, route: Route) -> Result<(), OutOfWork> {
        let mut position = self.start.position;
        route.iter().for_each(|deduction| deduction.effect.apply(&mut position));
        if position.open() != self.start.position.open() {
            self.consider(route);
        } else if !route.is_empty() {
            for technique in self.techniques.iter().filter(|technique| technique.family() == Family::Singles)
            {
                for single in self.chooser.available(self.start.premises.view(&position), technique)? {
                    self.consider([&route[..], &[single]].concat());
                }
            }
        }
        Ok(())
    }

    /// Pruning keeps any step that removes a candidate from a later pattern, though the same conclusion can often be
    /// reached without it. After each success the trial starts again from the first step.
    fn try_without_each_step(&mut self) -> Result<(), OutOfWork> {
        let mut left_out = 0;
        while left_out + 1 < self.best.len() {
            let is_gentler = self.replay_without(left_out)?.is_some_and(|route| self.consider(route));
            left_out = if is_gentler { 0 } else { left_out + 1 };
        }
        Ok(())
    }

    /// The best route without one of its steps, if the steps that this touches can be found again.
    fn replay_without(&mut self, left_out: usize) -> Result<Option<Route>, OutOfWork> {
        let old = self.best.clone();
        // The old route and the new one are followed side by side: `was` is the old position, and `now` the new.
        let (mut was, mut now) = (self.start.position, self.start.position);
        let mut route = Route::new();
        for (index, deduction) in old.iter().enumerate() {
            // Of this step, only what the later steps rely on has to be found again.
            let relied_on =
                old[index + 1..].iter().fold(Candidates::NONE, |all, later| all | later.pattern.relies_on());
            let wanted =
                Effect { removed: deduction.effect.removed & relied_on & *now.live(), ..deduction.effect };
            if index != left_out && !wanted.is_empty() {
                let Some(again) = self.find_again(deduction, &wanted, &was, &now)? else { return Ok(None) };
                again.effect.apply(&mut now);
                route.push(again);
                if now.open() != self.start.position.open() {
                    break;
                }
            }
            deduction.effect.apply(&mut was);
        }
        Ok(Some(route))
    }

    /// A deduction that reaches `wanted` in the position as it is `now`, as `old` did in the one that `was`.
    fn find_again(
        &mut self,
        old: &Deduction,
        wanted: &Effect,
        was: &Position,
        now: &Position,
    ) -> Result<Option<Deduction>, OutOfWork> {
        let (restored, gone) = (*now.live() - *was.live(), *was.live() - *now.live());
        if keeps_its_name(old, was, &restored)
            && (gone & (old.pattern.relies_on() | old.effect.removed)).is_empty()
        {
            return Ok(Some(old.clone()));
        }
        let reaches = |effect: &Effect| {
            !effect.placed.is_empty()
                || (wanted.placed.is_empty() && (wanted.removed - effect.removed).is_empty())
        };
        for technique in self.techniques.iter() {
            if let Some(again) = self.chooser.best_of(self.start.premises.view(now), technique, &reaches)? {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }
}

/// Whether a step that was found in `position` is still what its name and words say, once `restored` are put back.
///
/// No restored candidate may fall within a pattern, a chain or a kraken: it would be a third place in a strong link, or
/// a case with no branch. Only the singles of a net have no shape to spoil, so for them it is enough that they still hold.
fn keeps_its_name(step: &Deduction, position: &Position, restored: &Candidates) -> bool {
    let is_net = matches!(step.technique, Technique::ForcingNet | Technique::NestedNet);
    let mut touched =
        step.pattern.lines().into_iter().filter(|line| !(line.relies_on() & *restored).is_empty());
    touched.all(|line| is_net && line.links().is_empty())
        && redundancy::holds_with(&step.pattern, position.live(), restored)
}

/// The place in the catalogue of the route's hardest technique.
fn hardest(route: &[Deduction]) -> usize {
    route.iter().map(|deduction| deduction.technique.rank()).max().unwrap_or(0)
}

/// How much one step asks of a player: a fixed cost, the technique's place in the catalogue, and a cost for each truth.
pub(super) fn effort_of_step(step: &Deduction) -> usize {
    const COST_OF_STEP: usize = 20;
    const COST_OF_TRUTH: usize = 5;
    COST_OF_STEP + step.technique.rank() + COST_OF_TRUTH * step.pattern.truth_count()
}

/// How much a route asks of a player. Routes are compared by these fields in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    level: Level,
    has_redundant_step: bool,
    hardest: usize,
    /// The sum of [`effort_of_step`].
    length: usize,
}

impl Effort {
    fn of(start: &Position, route: &[Deduction]) -> Self {
        Self {
            level: level_of(Technique::all().nth(hardest(route))),
            has_redundant_step: redundancy::find(start, route).is_some(),
            hardest: hardest(route),
            length: route.iter().map(effort_of_step).sum(),
        }
    }
}
