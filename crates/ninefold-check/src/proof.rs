//! The logic of a proof: which literals its lines establish.

use crate::Rejection;
use crate::budget::Budget;
use crate::candidates::Candidates;
use crate::geometry::{MEMBERS, Set};
use crate::line::{Line, SetsLine, Split, SplitOn, SymmetryLine, Truth};
use crate::literal::{Literal, Literals};
use crate::selection::{self, Links, MAX_TRUTHS};
use crate::verdict::ensure;

const MAX_DEPTH: usize = 16;

pub(crate) fn too_deep() -> Rejection {
    Rejection::limit(format!("splits nest more than {MAX_DEPTH} deep"))
}

/// What a proof has shown.
pub(crate) struct Proved {
    pub(crate) literals: Literals,
    pub(crate) assumes_unique: bool,
}

/// Follows a proof in the position `live`, which must lie inside `origin`.
pub(crate) fn follow(
    lines: &[Line],
    origin: Candidates,
    live: Candidates,
    budget: &mut Budget,
) -> Result<Proved, Rejection> {
    let mut reader = Reader { origin, live, budget, assumes_unique: false };
    match reader.lines(lines, Literals::NONE, 0)? {
        Some(literals) => Ok(Proved { literals, assumes_unique: reader.assumes_unique }),
        None => Err(Rejection::invalid("the proof refutes the position itself")),
    }
}

struct Reader<'a> {
    origin: Candidates,
    live: Candidates,
    budget: &'a mut Budget,
    assumes_unique: bool,
}

impl Reader<'_> {
    /// What is established after `lines`, or `None` if they reach a contradiction.
    fn lines(
        &mut self,
        lines: &[Line],
        mut known: Literals,
        depth: usize,
    ) -> Result<Option<Literals>, Rejection> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        for line in lines {
            match line {
                Line::Sets(line) => {
                    self.sets(line, self.narrowed(&line.from, &known)?, depth == 0)?;
                    line.then.iter().for_each(|&literal| known.insert(literal));
                }
                Line::Symmetry(line) => {
                    self.symmetry(line, self.narrowed(&line.from, &known)?)?;
                    line.then.iter().for_each(|&literal| known.insert(literal));
                }
                Line::Split(split) => match self.split(split, &known, depth)? {
                    Some(shared) => known = shared,
                    None => return Ok(None),
                },
            }
        }
        Ok((!known.is_contradictory()).then_some(known))
    }

    /// The position as a line with these premises sees it.
    fn narrowed(&self, premises: &[Literal], known: &Literals) -> Result<Candidates, Rejection> {
        premises.iter().try_fold(self.live, |live, &premise| {
            ensure!(known.contains(premise), "the premise {premise} is not established");
            Ok(premise.narrow(live))
        })
    }

    fn sets(&mut self, line: &SetsLine, live: Candidates, is_outside_splits: bool) -> Result<(), Rejection> {
        if line.truths.len() > MAX_TRUTHS {
            return Err(Rejection::limit(format!("a line has more than {MAX_TRUTHS} truths")));
        }
        let mut truths = Vec::with_capacity(line.truths.len());
        for truth in &line.truths {
            let members = self.members(truth)?;
            ensure!(!truths.contains(&members), "a truth is listed twice");
            truths.push(members);
        }
        let mut links: Links = [false; Set::COUNT];
        for link in &line.links {
            ensure!(!links[link.index()], "the link {link} is listed twice");
            links[link.index()] = true;
        }
        let mut has_selection = |live| selection::exists(&truths, &links, live, self.budget);
        // Such truths would prove any literal at all.
        ensure!(!is_outside_splits || has_selection(live)?, "the truths contradict each other");
        for &literal in &line.then {
            let is_already_gone = !literal.placed && !live.contains(literal.candidate);
            ensure!(
                is_already_gone || !has_selection((!literal).narrow(live))?,
                "{literal} does not follow from its truths and links"
            );
        }
        Ok(())
    }

    /// The candidates, live or not, of which a truth says that one is right.
    fn members(&mut self, truth: &Truth) -> Result<Candidates, Rejection> {
        let pairs = match truth {
            Truth::Set(set) => return Ok(set.candidates()),
            Truth::Deadly(pairs) => **pairs,
        };
        self.assumes_unique = true;
        // A solution that used a pair digit in every cell would have one from each set that the pattern meets, and
        // switching them all would give it the other one: a second solution, if the origin allows those digits.
        ensure!(!pairs.is_empty(), "a deadly pattern has no cells");
        ensure!(
            pairs.iter().flat_map(|x| x.set_indices()).all(|set| (pairs & MEMBERS[set]).len() == 2),
            "a deadly pattern needs each digit in 0 or 2 pairs of every house"
        );
        ensure!(pairs.is_subset(self.origin), "a deadly pattern has a pair that the origin does not allow");
        Ok(pairs.iter().fold(Candidates::NONE, |cells, x| cells | x.cell().candidates()) - pairs)
    }

    fn symmetry(&mut self, line: &SymmetryLine, live: Candidates) -> Result<(), Rejection> {
        self.assumes_unique = true;
        if let Some(fault) = line.map.fault() {
            return Err(Rejection::invalid(fault));
        }
        // The image of the solution is then a solution of the origin too, hence the same one.
        ensure!(
            live.iter().all(|x| self.origin.contains(line.map.image(x))),
            "the map does not send the position into the origin"
        );
        for &literal in &line.then {
            let image = line.map.image(literal.candidate);
            let otherwise = (!literal).narrow(live);
            let follows = if literal.placed {
                (otherwise & image.cell().candidates()).without(image).is_empty()
            } else {
                !otherwise.contains(image)
            };
            ensure!(follows, "{literal} does not follow from the symmetry");
        }
        Ok(())
    }

    /// What every case that does not drop out establishes, or `None` if they all do.
    fn split(
        &mut self,
        split: &Split,
        known: &Literals,
        depth: usize,
    ) -> Result<Option<Literals>, Rejection> {
        let listed: Literals = split.cases.iter().map(|&(case, _)| case).collect();
        let missing = match &split.on {
            &SplitOn::Literal(literal) => {
                [literal, !literal].into_iter().find(|&case| !listed.contains(case))
            }
            SplitOn::Truth(truth) => {
                let needed = (self.members(truth)? & self.live) - known.removed;
                (needed - listed.placed).first().map(|candidate| Literal { candidate, placed: true })
            }
        };
        if let Some(case) = missing {
            return Err(Rejection::invalid(format!("a split lacks the case {case}")));
        }
        let mut shared: Option<Literals> = None;
        for (case, lines) in &split.cases {
            let mut assumed = *known;
            assumed.insert(*case);
            if let Some(end) = self.lines(lines, assumed, depth + 1)? {
                shared = Some(shared.map_or(end, |shared| shared.shared_with(end)));
            }
        }
        Ok(shared)
    }
}
