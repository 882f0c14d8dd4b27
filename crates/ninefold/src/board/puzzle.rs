//! A puzzle as it was read: givens, the player's entries and pencil marks, kept apart.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::{Candidate, Candidates, Cell, Cells, Digit, Digits, Game, Grid, Houses, Position, PuzzleError};

/// A puzzle, fresh or part-solved. No house holds a digit twice, but there may be any number of solutions.
///
/// Parse one from text, read many with a [`Reader`](crate::Reader), or make one [from data](Self::from_givens).
/// In JSON it has `puzzle` (the filled cells), `givens` (if they are known) and `candidates` (729 characters).
///
/// ```
/// use ninefold::Puzzle;
///
/// // A HoDoKu library line, in which `+` marks a digit that the player entered.
/// let line = ":0000:x:.37658..4....34.764..1.75.32..3.5..88...+9...55..8.6..16.84.2..734.76....7..58346.::::";
/// let puzzle: Puzzle = line.parse()?;
/// assert_eq!(puzzle.grid().filled().len(), 41);
/// assert_eq!(puzzle.givens().map(|givens| givens.len()), Some(40));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "PuzzleJson")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "PuzzleJson", description = ""))]
pub struct Puzzle {
    grid: Grid,
    /// Boxed, since most puzzles of a large collection have none.
    progress: Option<Box<Progress>>,
}

/// What a part-solved puzzle has beyond its filled cells.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    givens: Option<Cells>,
    marks: Candidates,
}

impl Puzzle {
    /// The puzzle whose givens are `grid`'s digits.
    pub(crate) fn fresh(grid: Grid) -> Result<Self, PuzzleError> {
        match (!is_free_of_duplicates(&grid)).then(|| first_duplicate(&grid)).flatten() {
            Some(duplicate) => Err(duplicate),
            None => Ok(Self { grid, progress: None }),
        }
    }

    /// The puzzle with `grid` filled in, of which `givens` were given, and `marks` in the open cells.
    pub(crate) fn part_solved(
        grid: Grid,
        givens: Option<Cells>,
        marks: Candidates,
    ) -> Result<Self, PuzzleError> {
        Ok(Self::fresh(grid)?.with_progress(givens, marks))
    }

    /// A game whose entries may clash, for a hint to find the wrong one. Such a puzzle never leaves the library.
    pub(crate) fn with_clashing_entries(game: &Game) -> Result<Self, PuzzleError> {
        Self::fresh(game.digits.restricted_to(game.givens.unwrap_or(Cells::ALL)))?;
        Ok(Self { grid: game.digits, progress: None }.with_progress(game.givens, game.marks))
    }

    pub(crate) fn without_marks(&self) -> Self {
        self.with_progress(self.givens(), Candidates::ALL)
    }

    /// The open cells that have no notes, if others have some.
    ///
    /// Such a cell is stored with all nine digits, and so is one from which a list of removals takes nothing. The two
    /// kinds of format are told apart by the other cells: a player seldom notes a digit that a filled cell rules out,
    /// while a list of removals leaves nearly all of those standing.
    pub(crate) fn unnoted(&self) -> Cells {
        let Some(&written) = self.marks() else { return Cells::NONE };
        let legal = self.without_marks().position();
        let noted = (Candidates::ALL - written).cells() & legal.open();
        let illegal = Candidates::product(Digits::ALL, noted) - *legal.live();
        let is_list_of_removals = 2 * (illegal & written).len() >= illegal.len();
        if is_list_of_removals { Cells::NONE } else { legal.open() - noted }
    }

    /// The pencil marks that the JSON fields `candidates` and `unnoted` stand for.
    pub(crate) fn marks_in_json(grid: &Grid, candidates: Candidates, unnoted: Option<Cells>) -> Candidates {
        match unnoted {
            Some(unnoted) => candidates | Candidates::product(Digits::ALL, unnoted | grid.filled()),
            // A puzzle without pencil marks is written with every legal candidate, and comes back without marks.
            None if candidates == *Position::new(grid, &Candidates::ALL).live() => Candidates::ALL,
            None => candidates,
        }
    }

    /// The same filled cells with these givens and marks.
    pub(crate) fn with_progress(&self, givens: Option<Cells>, marks: Candidates) -> Self {
        let is_fresh = givens == Some(self.grid.filled()) && marks == Candidates::ALL;
        Self { grid: self.grid, progress: (!is_fresh).then(|| Box::new(Progress { givens, marks })) }
    }

    /// The givens and the player's entries together.
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// [`grid`](Self::grid) without a copy.
    pub(crate) const fn as_grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that the setter filled, unless the puzzle came in a format that does not tell.
    pub fn givens(&self) -> Option<Cells> {
        self.progress.as_ref().map_or_else(|| Some(self.grid.filled()), |progress| progress.givens)
    }

    /// The filled cells that are known not to be givens.
    pub(crate) fn entries(&self) -> Cells {
        self.givens().map_or(Cells::NONE, |givens| self.grid.filled() - givens)
    }

    /// The grid without the entries.
    pub(crate) fn start(&self) -> Grid {
        if self.progress.is_some() { self.grid.restricted_to(!self.entries()) } else { self.grid }
    }

    /// Where a solve starts: the pencil marks, or all digits if there are none, less what filled cells rule out.
    pub fn position(&self) -> Position {
        Position::new(&self.grid, self.marks().unwrap_or(&Candidates::ALL))
    }

    /// This puzzle, played on to `position`. Givens that the position does not hold stop being givens.
    ///
    /// ```
    /// use ninefold::{Engine, Example, Puzzle};
    ///
    /// let puzzle = Example::LockedCandidates.puzzle();
    /// let later = *Engine::new().explain(&puzzle).steps()[20].position();
    /// let saved = puzzle.continued_to(&later).to_string();
    /// assert_eq!(saved.parse::<Puzzle>()?.position(), later);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn continued_to(&self, position: &Position) -> Self {
        let grid = position.grid();
        let givens = self.givens().map(|givens| givens - grid.differences(&self.grid));
        Self { grid, progress: Some(Box::new(Progress { givens, marks: *position.live() })) }
    }

    /// Whether the pencil marks rule out more than the filled cells do.
    pub fn has_pencil_marks(&self) -> bool {
        self.progress.is_some() && !self.rubbed_out().is_empty()
    }

    /// The candidates that the filled cells allow and the pencil marks do not.
    fn rubbed_out(&self) -> Candidates {
        *Position::new(&self.grid, &Candidates::ALL).live() - *self.position().live()
    }

    /// The position as a HoDoKu library line.
    pub(crate) fn library_line(&self) -> String {
        let entries = self.entries();
        let mut line = String::from(":0000:x:");
        for (cell, symbol) in Cell::all().zip(self.grid.to_ascii()) {
            line.extend(entries.contains(cell).then_some('+'));
            line.push(char::from(symbol));
        }
        let triple =
            |Candidate { cell, digit }| format!("{digit}{}{}", cell.row().number(), cell.column().number());
        let removed: Vec<String> = self.rubbed_out().iter().map(triple).collect();
        format!("{line}:{}:::", removed.join(" "))
    }

    /// Reads back what [`library_line`](Self::library_line) writes, and nothing else. The techniques' examples are kept
    /// in this form, and must open without `format`, whose reader takes such lines as people really paste them.
    pub(crate) fn from_exact_library_line(line: &str) -> Option<Self> {
        let mut fields = line.strip_prefix(":0000:x:")?.split(':');
        let (cells, removed) = (fields.next()?, fields.next()?);
        let grid: Grid = cells.replace('+', "").parse().ok()?;
        // Each `+` before this one has pushed it one character further than its cell's index.
        let entries = cells.match_indices('+').enumerate().map(|(earlier, (at, _))| Cell::at(at - earlier));
        let removed = removed.split_whitespace().map(|triple| {
            let [digit, row, column] = <[u8; 3]>::try_from(triple.as_bytes()).ok()?.map(|byte| byte - b'0');
            Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
        });
        let marks = Candidates::ALL - removed.collect::<Option<_>>()?;
        Self::part_solved(grid, Some(grid.filled() - entries.collect()), marks).ok()
    }

    /// The pencil marks as written. What they say of a filled cell means nothing.
    pub(crate) fn marks(&self) -> Option<&Candidates> {
        self.progress.as_ref().map(|progress| &progress.marks)
    }
}

/// Displays as one line that parses back: 81 cells if that says it all, or else a HoDoKu library line. Unknown
/// givens are written as all the filled cells.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.entries().is_empty() && !self.has_pencil_marks() {
            self.grid.fmt(f)
        } else {
            f.write_str(&self.library_line())
        }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PuzzleJson {
    /// The givens and the player's entries.
    puzzle: Grid,
    /// The givens alone, if they are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<Grid>,
    candidates: Candidates,
    /// If the player has noted only some cells, the open cells without notes. `candidates` has all legal digits there.
    #[serde(skip_serializing_if = "Option::is_none")]
    unnoted: Option<Cells>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let givens = self.givens().map(|givens| self.grid.restricted_to(givens));
        let unnoted = Some(self.unnoted()).filter(|cells| !cells.is_empty());
        PuzzleJson { puzzle: self.grid, givens, candidates: *self.position().live(), unnoted }
            .serialize(serializer)
    }
}

/// A game has the JSON of a [`Puzzle`], even if its digits clash.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Puzzle { grid: self.digits, progress: None }
            .with_progress(self.givens, self.marks)
            .serialize(serializer)
    }
}

impl TryFrom<PuzzleJson> for Puzzle {
    type Error = PuzzleError;

    fn try_from(json: PuzzleJson) -> Result<Self, PuzzleError> {
        let PuzzleJson { puzzle: grid, givens, candidates, unnoted } = json;
        let overwritten = givens.map_or(Cells::NONE, |givens| givens.differences(&grid) & givens.filled());
        if let Some(cell) = overwritten.first() {
            return Err(PuzzleError::EntryOnGiven { cell });
        }
        let marks = Self::marks_in_json(&grid, candidates, unnoted);
        Self::part_solved(grid, givens.map(|givens| givens.filled()), marks)
    }
}

/// Whether no house holds a digit twice. Every line of a large collection passes through here, so it avoids branches.
///
/// Each filled cell adds its three houses, as three bits, to its digit's sum. If no house comes twice, the sums have
/// three bits set for each cell. A house that comes twice causes a carry, which turns two bits into one, so the total
/// falls short.
fn is_free_of_duplicates(grid: &Grid) -> bool {
    // Sixteen sums, so that `& 15` spares a bounds check; and two halves, since a u64 is walked faster than a u128.
    let mut sums = [0u64; 16];
    let filled = grid.filled();
    for (first, mut cells) in [(0, filled.bits() as u64), (64, (filled.bits() >> 64) as u64)] {
        while cells != 0 {
            let cell = Cell::at(first + cells.trailing_zeros() as usize);
            sums[usize::from(grid.values()[cell.index()] & 15)] += u64::from(cell.houses().bits());
            cells &= cells - 1;
        }
    }
    sums[1..=9].iter().map(|sum| sum.count_ones() as usize).sum::<usize>() == 3 * filled.len()
}

#[cold]
fn first_duplicate(grid: &Grid) -> Option<PuzzleError> {
    let mut taken = [Houses::NONE; 9];
    for placed in grid.placed() {
        let taken = &mut taken[placed.digit.index()];
        if let Some(house) = (*taken & placed.cell.houses()).iter().last() {
            let earlier = house.cells().iter().find(|&cell| grid.digit(cell) == Some(placed.digit))?;
            return Some(PuzzleError::Duplicate {
                digit: placed.digit,
                house,
                cells: [earlier, placed.cell],
            });
        }
        *taken |= placed.cell.houses();
    }
    None
}
