//! The link graph with every kind of link, those from patterns too.
//!
//! One of a pattern's guardians is true. So wherever they fall into two nodes, those nodes are strongly linked. Such a
//! node need not lie in one house: the two wings of a firework are one node, which the opposite corner makes false.
//!
//! The search takes the fewest links, however hard each is to see. It would put a [mixed fish](StrongSet::is_mixed_fish)
//! in place of two or three plain links wherever it could, so those fish are held back until they are asked for.

use super::fish_links::{FishKind, FishLinks};
use super::graph::{Basis, Ends, LinkGraph};
use super::halves::{for_each_parting, is_a_node};
use super::links::AicKind;
use super::rectangle_links;
use crate::board::{Candidates, Cells, Digits, Position};
use crate::deduction::{Node, StrongSet};
use crate::technique::als::AlsIndex;
use crate::technique::exotic::oddagon::Oddagon;
use crate::technique::scratch::Cached;
use crate::technique::{Flow, Sink, Technique, View};

/// A pattern with more guardians than this is passed over.
pub(super) const MOST_GUARDIANS: usize = 6;

/// What it costs, in units of the work budget, to find a pattern and its links.
const WORK_PER_PATTERN: usize = 20;

/// The graph of one position, kept for the several techniques that search it.
#[derive(Default)]
pub(super) struct PatternGraph {
    /// The position, and what the puzzle allowed at the outset if deadly patterns were to be used.
    built_for: Option<(Position, Option<Candidates>)>,
    /// Every open candidate is one of its nodes.
    pub(super) graph: LinkGraph,
    /// How many strong links it has without those of mixed fish.
    usual_links: usize,
    /// The strong links of mixed fish. Their nodes, weak links and bases are always in the graph, where they do no harm.
    mixed_links: Vec<Ends>,
    fish: FishLinks,
}

impl PatternGraph {
    /// Makes this the graph of `view`, and counts the work whether or not it had been done.
    ///
    /// Rectangles give links only while Unique Rectangle is switched on, so that a solve without the uniqueness
    /// techniques does not meet them here.
    pub(super) fn refresh(&mut self, view: View, index: &mut Cached<AlsIndex>, sink: &mut Sink) -> Flow {
        let unique = view.unique.filter(|_| sink.is_enabled(Technique::UniqueRectangle));
        let key = (*view.position, unique.map(|unique| unique.origin.allowed()));
        if self.built_for != Some(key) {
            self.rebuild(view.position, key.1.as_ref(), index);
            self.built_for = Some(key);
        }
        self.graph.strong.truncate(self.usual_links);
        sink.spend(self.graph.work_to_build() + self.graph.patterns.len() * WORK_PER_PATTERN)
    }

    /// Adds the links of mixed fish, until the next [`refresh`](Self::refresh).
    pub(super) fn admit_mixed_fish(&mut self) {
        self.graph.strong.extend(&self.mixed_links);
    }

    fn rebuild(&mut self, position: &Position, allowed: Option<&Candidates>, index: &mut Cached<AlsIndex>) {
        let graph = &mut self.graph;
        graph.clear();
        graph.add_strong_links(position, AicKind::Pattern, index);
        for candidate in position.open_candidates().iter() {
            graph.candidate_node(candidate.digit, candidate.cell);
        }
        self.fish.update(position);
        self.fish.add_to(graph, FishKind::TwoBases);
        self.fish.add_to(graph, FishKind::Swordfish);
        // Guardians of three digits cannot fall into two nodes.
        let are_few = |digits: Digits, cells: Cells| digits.len() <= 2 && cells.len() <= MOST_GUARDIANS;
        let _ = Oddagon::each(position, &are_few, &mut |&Oddagon { pair, ring, ref guardians }| {
            if (1..=MOST_GUARDIANS).contains(&guardians.len()) {
                let oddagon = StrongSet::Oddagon { pair, ring: ring.iter().copied().collect() };
                graph.add_pattern(position, oddagon, guardians);
            }
            Flow::Continue(())
        });
        if let Some(allowed) = allowed {
            rectangle_links::for_each_rectangle(position, allowed, &mut |rectangle, guardians| {
                graph.add_pattern(position, rectangle, guardians);
            });
        }
        self.usual_links = graph.strong.len();
        self.fish.add_to(graph, FishKind::Mixed);
        self.mixed_links.clear();
        self.mixed_links.extend(graph.strong.drain(self.usual_links..));
        graph.link_within_cells();
        graph.link_within_houses();
        graph.link_scattered_groups();
    }
}

impl LinkGraph {
    /// Notes a pattern, and adds a strong link for each way to part its guardians into two nodes.
    fn add_pattern(&mut self, position: &Position, pattern: StrongSet, guardians: &Candidates) {
        let basis = Basis::Pattern(self.patterns.len() as u32);
        self.patterns.push(pattern);
        let mut digits = guardians.digits().iter();
        match (digits.next(), digits.next(), digits.next()) {
            (Some(digit), None, _) => {
                for_each_parting(guardians[digit], position.places(digit), |one, other| {
                    let ends = [one, other].map(|cells| self.any_node(Node { digit, cells }));
                    self.add_strong(ends, basis);
                })
            }
            (Some(one), Some(other), None)
                if [one, other]
                    .into_iter()
                    .all(|digit| is_a_node(guardians[digit], position.places(digit))) =>
            {
                let ends = [one, other].map(|digit| self.any_node(Node { digit, cells: guardians[digit] }));
                self.add_strong(ends, basis);
            }
            _ => {}
        }
    }
}
