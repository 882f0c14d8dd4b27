//! Finds a curve between two candidates that keeps clear of digits and of the curves drawn before it.

use super::geometry::{BADGE, CELL, Point, SIDE, arrowhead, at, cell_at, centre, spot};
use crate::board::{Candidate, Candidates, Position};

/// How far a curve's control points may lie to one side.
const BENDS: [f32; 9] = [0., 7., 13., 19., 26., 34., 44., 56., 70.];
/// The side of the squares by which earlier curves are remembered.
const TILE: f32 = 5.;
const TILES: usize = (SIDE / TILE) as usize;
const HEAD: f32 = 7.5;

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve([Point; 4]);

impl Curve {
    /// The curve's polar form: equal arguments give a point on it, and mixed ones the control points of a part.
    fn blossom(self, [r, s, t]: [f32; 3]) -> Point {
        let mix = |from: Point, to: Point, share: f32| from + (to - from) * share;
        let [a, b, c, d] = self.0;
        let (a, b, c) = (mix(a, b, r), mix(b, c, r), mix(c, d, r));
        mix(mix(a, b, s), mix(b, c, s), t)
    }

    fn point(self, t: f32) -> Point {
        self.blossom([t; 3])
    }

    /// The part that lies more than `start` from the first point and more than `end` from the last.
    fn trimmed(self, start: f32, end: f32) -> Self {
        let leaves = |mut inside: f32, radius: f32| {
            let (middle, mut outside) = (self.point(inside), 0.5);
            for _ in 0..12 {
                let t = (inside + outside) / 2.;
                *(if (self.point(t) - middle).length() < radius { &mut inside } else { &mut outside }) = t;
            }
            outside
        };
        let (s, t) = (leaves(0., start), leaves(1., end));
        Self([[s, s, s], [s, s, t], [s, t, t], [t, t, t]].map(|arguments| self.blossom(arguments)))
    }

    fn span(self) -> f32 {
        (self.0[3] - self.0[0]).length()
    }

    /// Points along it, a few units apart.
    fn samples(self) -> impl Iterator<Item = Point> {
        let count = (self.span() / 4.) as u16 + 3;
        (0..=count).map(move |index| self.point(f32::from(index) / f32::from(count)))
    }

    /// The paths of the line and of its arrowhead. A very short one has no room for a head.
    pub(super) fn paths(self) -> (String, String) {
        let has_head = self.span() > 2.2 * HEAD;
        let [a, b, c, d] = if has_head { self.trimmed(0., HEAD - 1.).0 } else { self.0 };
        let head = if has_head { arrowhead(self.0[3], self.0[3] - d, HEAD) } else { String::new() };
        (format!("M{a}c{} {} {}", b - a, c - a, d - a), head)
    }
}

pub(super) struct Router<'a> {
    position: &'a Position,
    marked: Candidates,
    is_used: Vec<bool>,
}

impl<'a> Router<'a> {
    pub(super) fn new(position: &'a Position, marked: Candidates) -> Self {
        Self { position, marked, is_used: vec![false; TILES * TILES] }
    }

    /// The best curve between two badges, each given by its centre and radius.
    pub(super) fn join(&mut self, (from, start): (Point, f32), (to, end): (Point, f32)) -> Curve {
        let (along, length) = (to - from, (to - from).length());
        // Between badges that touch, only a curve that swings out can be seen.
        let least = if length < start + end + 12. { 19. } else { 0. };
        let bends = BENDS.into_iter().filter(|&bend| bend >= least && bend <= 26_f32.max(length / 3.));
        let choices = bends.flat_map(|bend| [bend, -bend]).flat_map(|bend| [(bend, 0.3), (bend, 0.1)]);
        let curves = choices.map(|(bend, shoulder)| {
            let aside = along.unit().turned() * bend;
            let whole = Curve([from, from + along * shoulder + aside, to - along * shoulder + aside, to]);
            let curve = whole.trimmed(start + 0.5, end + 1.);
            let stiffness = if shoulder < 0.2 { 0.09 } else { 0.06 };
            (curve, curve.samples().map(|point| self.cost(point)).sum::<f32>() + bend.abs() * stiffness)
        });
        let (curve, _) =
            curves.min_by(|one, other| one.1.total_cmp(&other.1)).expect("some bend is always allowed");
        for point in curve.samples() {
            if let Some(tile) = tile(point) {
                self.is_used[tile] = true;
            }
        }
        curve
    }

    /// How much it hurts to draw through `point`.
    fn cost(&self, point: Point) -> f32 {
        let Some(cell) = cell_at(point) else { return 1.5 };
        let within = |offset: Point, radius: f32| (1. - offset.length() / radius).max(0.);
        let offset = point - centre(cell);
        let digits = if self.position.digit(cell).is_some() {
            5. * within(at(offset.x * 1.25, offset.y), 19.)
        } else {
            let taken = self.position.candidates(cell) | self.marked.digits_in(cell);
            let candidates = taken.iter().map(|digit| Candidate::new(cell, digit));
            let cost = |it| {
                let (weight, radius) = if self.marked.contains(it) { (16., BADGE + 2.) } else { (6., BADGE) };
                weight * within(point - spot(it), radius)
            };
            candidates.map(cost).sum()
        };
        let is_on_a_rule = offset.x.abs().max(offset.y.abs()) > CELL / 2. - 2.;
        let is_on_a_curve = tile(point).is_some_and(|tile| self.is_used[tile]);
        digits + 0.25 * f32::from(u8::from(is_on_a_rule)) + 0.8 * f32::from(u8::from(is_on_a_curve))
    }
}

fn tile(point: Point) -> Option<usize> {
    let (column, row) = ((point.x / TILE) as usize, (point.y / TILE) as usize);
    (column < TILES && row < TILES).then(|| row * TILES + column)
}
