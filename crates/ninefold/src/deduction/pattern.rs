//! What a deduction changes ([`Effect`]), and why it holds ([`Pattern`]).

use crate::board::{Candidate, Candidates, Cells, Digit, Houses, Literal, Position};
use crate::deduction::{Branch, Chain, Line, Role, Set, StrongSet, Truth};
use crate::symmetry::Symmetry;

/// What a deduction changes. Removals that follow from a placement are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) placed: Candidates,
    pub(crate) removed: Candidates,
}

impl Effect {
    pub(crate) fn place(candidate: Candidate) -> Self {
        Self { placed: Candidates::of(candidate), removed: Candidates::NONE }
    }

    pub(crate) const fn remove(removed: Candidates) -> Self {
        Self { placed: Candidates::NONE, removed }
    }

    pub(crate) fn remove_digit(digit: Digit, cells: Cells) -> Self {
        Self::remove(Candidates::of_digit(digit, cells))
    }

    pub(crate) fn of_literals(literals: &[Literal]) -> Self {
        let mut effect = Self::default();
        for &literal in literals {
            match literal {
                Literal::Place(candidate) => effect.placed.insert(candidate),
                Literal::Remove(candidate) => effect.removed.insert(candidate),
            }
        }
        effect
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.removed.is_empty()
    }

    /// The placements, then the removals.
    pub(crate) fn literals(&self) -> Vec<Literal> {
        let mut literals = Vec::with_capacity(4);
        self.placed.iter().for_each(|candidate| literals.push(Literal::Place(candidate)));
        self.removed.iter().for_each(|candidate| literals.push(Literal::Remove(candidate)));
        literals
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        if !self.removed.is_empty() {
            self.removed.iter().for_each(|candidate| position.remove(candidate));
        }
        self.placed.iter().for_each(|candidate| position.place(candidate));
    }
}

/// Why a deduction holds: its proof, and what else it takes to describe and draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) proof: Vec<Line>,
    /// The parts that candidates play and that the proof alone does not show, such as being a fin.
    pub(crate) roles: Vec<(Role, Candidates)>,
    /// The order in which to read the proof, if it is a chain.
    pub(crate) chain: Option<Chain>,
    /// The cases in which to read the proof, if it is a kraken.
    pub(crate) branches: Vec<Branch>,
    /// Why one of those cases holds, unless the technique has a reason of its own.
    pub(crate) hub: Option<StrongSet>,
    /// The houses that the picture may show. These are all of them, unless the proof names too many to take in.
    pub(crate) shown: Houses,
}

impl Pattern {
    pub(crate) const fn new(proof: Vec<Line>) -> Self {
        Self { proof, roles: Vec::new(), chain: None, branches: Vec::new(), hub: None, shown: Houses::ALL }
    }

    /// The pattern whose proof is one line of truths and links. A set that comes twice is listed once.
    pub(crate) fn sets(
        truths: impl IntoIterator<Item: Into<Truth>>,
        links: impl IntoIterator<Item = Set>,
        effect: &Effect,
    ) -> Self {
        let truths = without_repeats(truths.into_iter().map(Into::into));
        Self::new(vec![Line::Sets {
            from: Vec::new(),
            truths,
            links: without_repeats(links),
            then: effect.literals(),
        }])
    }

    /// The pattern of a single, which is the last candidate of `set`.
    pub(crate) fn single(set: Set, single: Candidate, blockers: Option<Candidates>) -> Self {
        let (truths, then) = (vec![Truth::Set(set)], vec![Literal::Place(single)]);
        let line = Line::Sets { from: Vec::new(), truths, links: Vec::new(), then };
        Self {
            roles: blockers.map_or_else(Vec::new, |it| vec![(Role::Blocker, it)]),
            ..Self::new(vec![line])
        }
    }

    pub(crate) fn with_role(mut self, role: Role, candidates: Candidates) -> Self {
        self.roles.push((role, candidates));
        self
    }

    pub(crate) fn with_chain(self, chain: Chain) -> Self {
        Self { chain: Some(chain), ..self }
    }

    /// Leaves the truths and links of all other houses out of the picture.
    pub(crate) fn showing(self, shown: Houses) -> Self {
        Self { shown, ..self }
    }

    /// The candidates that were given `role`.
    pub(crate) fn role(&self, role: Role) -> Candidates {
        self.roles.iter().filter(|(own, _)| *own == role).fold(Candidates::NONE, |all, &(_, some)| all | some)
    }

    /// The sets that are truths outside any split's cases.
    pub(crate) fn truths(&self) -> impl Iterator<Item = Set> + Clone + '_ {
        self.proof.iter().flat_map(Line::truths).filter_map(Truth::set)
    }

    /// The sets that are links outside any split's cases.
    pub(crate) fn links(&self) -> impl Iterator<Item = Set> + Clone + '_ {
        self.proof.iter().flat_map(Line::links).copied()
    }

    /// The houses in which some digit is a truth.
    pub(crate) fn bases(&self) -> Houses {
        self.truths().filter_map(Set::house).collect()
    }

    /// The houses in which some digit is a link.
    pub(crate) fn covers(&self) -> Houses {
        self.links().filter_map(Set::house).collect()
    }

    /// The live candidates of the truths outside any split's cases, except in houses that are not [`shown`](Self::shown).
    pub(crate) fn members(&self, position: &Position) -> Candidates {
        let is_shown =
            |truth: &&Truth| truth.set().and_then(Set::house).is_none_or(|it| self.shown.contains(it));
        let mut all = Candidates::NONE;
        self.proof.iter().flat_map(Line::truths).filter(is_shown).for_each(|truth| truth.add_to(&mut all));
        all & *position.live()
    }

    /// Visits every line of the proof, those in the cases of splits too.
    fn walk<'a>(&'a self, mut visit: impl FnMut(&'a Line)) {
        self.proof.iter().for_each(|line| line.walk(&mut visit));
    }

    /// Every line of the proof, those in the cases of splits too.
    pub(crate) fn lines(&self) -> Vec<&Line> {
        let mut lines = Vec::new();
        self.walk(|line| lines.push(line));
        lines
    }

    /// How many truths the proof has in all its lines, which is the usual measure of a step's size.
    pub(crate) fn truth_count(&self) -> usize {
        let mut count = 0;
        self.walk(|line| count += line.truths().len());
        count
    }

    /// The candidates whose absence the proof may rely on: if one of them is gone and were put back, the proof might
    /// no longer hold. An earlier step that removes none of them is not needed by this one.
    pub(crate) fn relies_on(&self) -> Candidates {
        let mut all = Candidates::NONE;
        self.walk(|line| line.add_relied_on(&mut all));
        all
    }

    /// The map of its first symmetry line.
    pub(crate) fn symmetry(&self) -> Option<&Symmetry> {
        let mut first = None;
        self.walk(|line| {
            if let Line::Symmetry { map, .. } = line {
                first.get_or_insert(map);
            }
        });
        first
    }

    /// The maps of all its symmetry lines, each once.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        let map_of = |line: &Line| if let Line::Symmetry { map, .. } = line { Some(*map) } else { None };
        without_repeats(self.lines().into_iter().filter_map(map_of))
    }

    /// Whether the proof has a symmetry line or a deadly pattern, which hold only if there is one solution.
    pub(crate) fn assumes_unique(&self) -> bool {
        let has_deadly_pattern = |line: &Line| line.truths().iter().any(|truth| truth.set().is_none());
        let mut assumes = false;
        self.walk(|line| assumes |= matches!(line, Line::Symmetry { .. }) || has_deadly_pattern(line));
        assumes
    }
}

fn without_repeats<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}
