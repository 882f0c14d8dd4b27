//! What techniques may assume about a puzzle, beyond the position in front of them.

use super::detector::View;
use super::{Family, Techniques};
use crate::board::Position;
use crate::deduction::{Origin, UniqueOrigin};

/// That the puzzle has one solution, if brute force proved it, and the symmetries that this solution must have.
///
/// The solution itself is left behind in `engine`, so nothing that searches for steps can reach it. The default
/// assumes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Premises(Option<UniqueOrigin>);

impl Premises {
    /// Brute force must have shown that `origin` has exactly one solution.
    pub(crate) fn of_unique(origin: Origin) -> Self {
        Self(Some(UniqueOrigin::new(origin)))
    }

    /// What a technique may know in `position`, which sound steps must have reached from the start.
    pub(crate) const fn view<'a>(&'a self, position: &'a Position) -> View<'a> {
        View { position, unique: self.0.as_ref(), described: &[] }
    }

    /// Whether the solution is known to have a symmetry.
    pub(crate) fn has_symmetry(&self) -> bool {
        self.0.as_ref().is_some_and(|unique| !unique.symmetries().is_empty())
    }

    /// Looks for a symmetry that has appeared in `position`, unless no technique would use it.
    pub(crate) fn notice_symmetry(&mut self, position: &Position, enabled: Techniques) {
        let is_used = enabled.intersects(const { Techniques::of_family(Family::Symmetry) });
        if let Some(unique) = self.0.as_mut().filter(|_| is_used) {
            unique.notice(position);
        }
    }
}
