//! What to draw while one line of a net is read.
//!
//! Such a picture shows only what is *in force* at that line: the suppositions around it, and what their earlier lines
//! establish. The lines of another case, or of an inner supposition that has failed, are not in force, so the picture
//! never contradicts the words.
//!
//! An inference gets an arrow to each candidate that its premises rule out. That would be too many for a whole
//! supposition, which gets one arrow for each line, and shows only its contradiction in full.

use super::picture::Marker;
use super::{Area, Arrow, HouseRole, NetLine, Picture, Tint};
use crate::board::{Candidates, Literal, Position};
use crate::deduction::{Role, Set, ruled_out_by};

/// The picture at the line with this number, if the net has one. For a supposition it shows all of its own lines.
pub(crate) fn picture_at(position: &Position, net: &[NetLine], number: usize) -> Option<Picture> {
    let mut sketch =
        Sketch { position, net, in_force: Vec::new(), roles: Vec::new(), picture: Picture::default() };
    // Go down through the suppositions that hold the line.
    let mut level = net;
    loop {
        let at = level.iter().rposition(|line| line.number <= number)?;
        level[..at].iter().for_each(|earlier| sketch.establish(earlier));
        let line = &level[at];
        sketch.suppose(line);
        if line.number == number {
            sketch.draw(line);
            return Some(sketch.finish());
        }
        level = &line.lines;
    }
}

struct Sketch<'a> {
    position: &'a Position,
    net: &'a [NetLine],
    /// Each literal with the number of its line and the role to mark it with, in reading order.
    in_force: Vec<(usize, Literal, Role)>,
    /// The marks of the line at hand, other than its literals.
    roles: Vec<(Role, Candidates)>,
    picture: Picture,
}

impl<'a> Sketch<'a> {
    fn establish(&mut self, line: &NetLine) {
        self.in_force.extend(line.then.iter().map(|&literal| {
            let role = match literal {
                Literal::Place(_) => Role::On,
                Literal::Remove(_) if line.supposes.is_some() => Role::Refuted,
                Literal::Remove(_) => Role::Off,
            };
            (line.number, literal, role)
        }));
    }

    /// Enters a supposition. What the outer ones have placed is marked as known from then on.
    fn suppose(&mut self, line: &NetLine) {
        let Some(supposed) = line.supposes else { return };
        let placed = self.in_force.iter_mut().filter(|(.., role)| *role == Role::On);
        placed.for_each(|(.., role)| *role = Role::Source);
        self.in_force.push((line.number, supposed, Role::Supposed));
    }

    fn draw(&mut self, line: &NetLine) {
        if line.supposes.is_none() {
            return self.draw_in_full(line);
        }
        for line in &line.lines {
            if line.lines.is_empty() && line.then.is_empty() {
                self.draw_in_full(line);
                continue;
            }
            if let Some(&latest) = self.premises(line).last().filter(|_| line.lines.is_empty()) {
                line.then.iter().for_each(|&to| self.join(latest, to));
            }
            self.outline_pattern(line);
            self.establish(line);
        }
    }

    /// Draws the sets that an inference looks at, and what its premises take from them.
    fn draw_in_full(&mut self, line: &NetLine) {
        let (members, premises) = (self.members(line), self.premises(line));
        let ruled_out = if line.truths.is_empty() { candidates_of(&line.then) } else { self.ruled_out(line) };
        self.outline_pattern(line);
        for member in ruled_out.iter() {
            if let Some(&premise) = premises.iter().find(|&&it| ruled_out_by(it).contains(member)) {
                self.join(premise, Literal::Remove(member));
            }
        }
        // A named pattern's conclusion may lie far from the candidates that it looks at, so it gets an arrow too.
        if let Some(&latest) = premises.last().filter(|_| self.pattern_of(line).is_some()) {
            line.then.iter().for_each(|&to| self.join(latest, to));
        }
        // An inner supposition that has failed keeps its own mark, which says more than "false".
        let removals = premises.iter().filter(|it| matches!(it, Literal::Remove(_)));
        let marked_already = removals.map(|it| it.candidate()).collect();
        self.roles.insert(0, (Role::Off, ruled_out - marked_already));
        self.roles.push((Role::Pattern, members - self.all_ruled_out()));
        if line.then.is_empty() {
            let cells = if let [set] = line.truths[..] { set.candidates().cells() } else { members.cells() };
            self.picture.areas.extend((!cells.is_empty()).then_some(Area { role: Role::Emptied, cells }));
        } else if self.pattern_of(line).is_none() {
            for house in line.truths.iter().filter_map(|set| set.house()) {
                let tint = Tint { house, role: HouseRole::Base };
                self.picture.houses.extend((!self.picture.houses.contains(&tint)).then_some(tint));
            }
        }
        self.establish(line);
    }

    /// The literals in force that the line rests on, the latest last.
    fn premises(&self, line: &NetLine) -> Vec<Literal> {
        let cited = self.in_force.iter().filter(|(number, ..)| line.from.contains(number));
        cited.map(|&(_, literal, _)| literal).collect()
    }

    /// The picture of the named pattern that an inference uses, if any.
    fn pattern_of(&self, line: &NetLine) -> Option<&'a Picture> {
        let mut stated = self.net.iter().take_while(|it| it.supposes.is_none() && line.lines.is_empty());
        stated.find(|it| line.from.contains(&it.number))?.picture.as_ref()
    }

    fn outline_pattern(&mut self, line: &NetLine) {
        for &area in self.pattern_of(line).iter().flat_map(|pattern| &pattern.areas) {
            self.picture.areas.extend((!self.picture.areas.contains(&area)).then_some(area));
        }
    }

    /// The candidates that the line's sets have before anything is supposed. Of a named pattern, only those count that
    /// it says something about: its guardians, or its base and targets.
    fn members(&self, line: &NetLine) -> Candidates {
        let parts = match self.pattern_of(line) {
            Some(pattern) => {
                let is_key = |role| matches!(role, Role::Guardian | Role::ExocetBase | Role::Target);
                let marks = pattern.marks.iter().filter(|mark| is_key(mark.role));
                Vec::from_iter(marks.map(|mark| Candidates::of_digit(mark.digit, mark.cells)))
            }
            None => line.truths.iter().copied().map(Set::candidates).collect(),
        };
        parts.into_iter().fold(Candidates::NONE, |all, it| all | it) & self.position.open_candidates()
    }

    /// Those of them that the line's premises rule out.
    fn ruled_out(&self, line: &NetLine) -> Candidates {
        let premises = self.premises(line).into_iter();
        premises.fold(Candidates::NONE, |all, premise| all | ruled_out_by(premise)) & self.members(line)
    }

    /// Every candidate that is false by now.
    fn all_ruled_out(&self) -> Candidates {
        self.in_force.iter().fold(Candidates::NONE, |all, &(_, literal, _)| all | ruled_out_by(literal))
    }

    fn join(&mut self, from: Literal, to: Literal) {
        if from.candidate() != to.candidate() {
            self.picture.arrows.push(Arrow { from, to, case: 0, by_symmetry: false });
        }
    }

    fn finish(self) -> Picture {
        let with_role = |wanted: Role| {
            let facts = self.in_force.iter().filter(|(.., role)| *role == wanted);
            (wanted, facts.map(|(_, literal, _)| literal.candidate()).collect())
        };
        let parts = [Role::Supposed, Role::On, Role::Source, Role::Refuted, Role::Off].map(with_role);
        let mut marker = Marker::new();
        parts.iter().chain(&self.roles).for_each(|(role, candidates)| marker.add(*role, candidates));
        Picture { marks: marker.marks, ..self.picture }
    }
}

fn candidates_of(literals: &[Literal]) -> Candidates {
    literals.iter().map(|literal| literal.candidate()).collect()
}
