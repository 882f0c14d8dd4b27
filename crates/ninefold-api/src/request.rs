//! A command with its options, which have the names of the command line's, with `_` for `-`.

use ninefold::{Format, Options, Record};

use crate::options::{
    AnalyzeOptions, ChainCheck, CheckOptions, ConvertOptions, ExplainOptions, GenerateOptions, HintOptions,
    NoOptions, PracticeOptions, RateOptions, Scale, SolveOptions, StepsOptions, read,
};
use crate::{Drawing, Error, Givens, Order, only_of};

/// What a package asks for.
#[derive(Clone, Debug)]
pub enum Request {
    /// The record of one puzzle.
    Puzzle(PuzzleRequest),
    /// The verdict on a typed chain in one puzzle.
    Check(Box<ChainCheck>),
    /// The text of a forum post for a record of `explain` or `hint`.
    Post,
    /// A list with a record for each puzzle of the input, readable or not.
    Read,
    /// The checker's verdict on a record.
    Verify,
    /// A list of every technique.
    Techniques,
    /// The families, levels, cases of Locked Candidates and classes of symmetry.
    Terms,
    /// The lesson of the technique that the input names.
    Lesson,
    /// Something about the course.
    #[cfg(feature = "full")]
    Course(crate::CourseRequest),
    /// New puzzles, as `made`, and an `error` that is null unless they are too few.
    Generate(Box<Order>),
    /// Exercises in the techniques that the input names, in the same form.
    Practice(PracticeOptions),
    /// SVG or HTML for a record with steps.
    DrawRecord(Drawing),
    /// SVG for a puzzle.
    DrawPuzzle(Drawing),
}

/// Whether this build does without the jobs that a page can put off. An arm that refuses a job on this condition makes the
/// job's own arm unreachable, so its code is left out.
pub(crate) const IS_LITE: bool = !cfg!(feature = "full");

pub(crate) fn not_in_lite(job: &str) -> Error {
    Error::usage(format_args!("ninefold/lite does without {job}; import \"ninefold\""))
}

/// A command that has a record for each puzzle.
#[derive(Clone, Debug)]
pub struct PuzzleRequest {
    pub(crate) command: Command,
    pub(crate) options: Options,
    pub(crate) givens: Givens,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Explain,
    Hint,
    Steps,
    Solve { count_limit: Option<u64> },
    Analyze(AnalyzeOptions),
    Rate(Scale),
    Symmetry,
    Canonical,
    Convert { to: Option<Format>, shuffle: Option<u64> },
}

impl Request {
    /// Reads the options of the job named `job` from `json`, an object.
    pub fn new(job: &str, json: &str) -> Result<Self, Error> {
        let puzzle =
            |command, options| Self::Puzzle(PuzzleRequest { options, ..PuzzleRequest::plain(command) });
        let with_givens = |command, options, text: Option<&str>| {
            Givens::in_text(text).map(|givens| Self::Puzzle(PuzzleRequest { command, options, givens }))
        };
        Ok(match job {
            "explain" => {
                let options: ExplainOptions = read(job, json)?;
                let engine_options = options.engine_options().map_err(Error::with_keywords)?;
                with_givens(Command::Explain, engine_options, options.givens())?
            }
            "hint" => {
                let options: HintOptions = read(job, json)?;
                with_givens(Command::Hint, options.engine_options(), options.givens())?
            }
            "steps" => {
                let options: StepsOptions = read(job, json)?;
                with_givens(Command::Steps, options.engine_options(), options.givens())?
            }
            "check" if IS_LITE => return Err(not_in_lite("check")),
            "check" => Self::Check(Box::new(read::<CheckOptions>(job, json)?.read_chain()?)),
            "rate" => {
                let options: RateOptions = read(job, json)?;
                puzzle(Command::Rate(options.scale), options.engine_options())
            }
            "convert" if IS_LITE => return Err(not_in_lite("convert")),
            "convert" => {
                let options: ConvertOptions = read(job, json)?;
                puzzle(
                    Command::Convert { to: options.format(), shuffle: options.shuffle },
                    Options::default(),
                )
            }
            "solve" => {
                let count_limit =
                    read::<SolveOptions>(job, json)?.count_limit().map_err(Error::with_keywords)?;
                puzzle(Command::Solve { count_limit }, Options::default())
            }
            "analyze" => puzzle(Command::Analyze(read(job, json)?), Options::default()),
            "generate" => {
                let options: GenerateOptions = read(job, json)?;
                let seed = options.seed.ok_or_else(|| Error::usage("generate needs a seed"))?;
                Self::Generate(Box::new(Order::new(&options, seed)?))
            }
            "practice" => Self::Practice(read(job, json)?),
            #[cfg(feature = "full")]
            "course" | "course lesson" | "quiz" | "judge" => {
                Self::Course(crate::CourseRequest::new(job, json)?)
            }
            #[cfg(not(feature = "full"))]
            "course" | "course lesson" | "quiz" | "judge" => {
                return Err(not_in_lite("the course"));
            }
            "svg" => Self::DrawRecord(Drawing::Svg(read(job, json)?)),
            "html" => Self::DrawRecord(Drawing::Text(read(job, json)?)),
            "puzzle svg" => Self::DrawPuzzle(Drawing::Svg(read(job, json)?)),
            _ => {
                Self::without_options(job).and_then(|request| read(job, json).map(|NoOptions {}| request))?
            }
        })
    }

    fn without_options(job: &str) -> Result<Self, Error> {
        Ok(match job {
            "symmetry" => Self::Puzzle(PuzzleRequest::plain(Command::Symmetry)),
            "canonical" => Self::Puzzle(PuzzleRequest::plain(Command::Canonical)),
            "post" => Self::Post,
            "read" => Self::Read,
            "verify" => Self::Verify,
            "techniques" => Self::Techniques,
            "terms" => Self::Terms,
            "lesson" => Self::Lesson,
            "page" => Self::DrawRecord(Drawing::Page),
            _ => return Err(Error::usage(format_args!("there is no command {job:?}"))),
        })
    }
}

impl PuzzleRequest {
    pub(crate) fn plain(command: Command) -> Self {
        Self { command, options: Options::default(), givens: Givens::default() }
    }

    /// The record of an input that must hold exactly one position, given all that a reader has made of the input.
    pub fn only_of(&self, records: Vec<Record>) -> Result<Record, Error> {
        // Digits that clash are no reason to stop here: a hint may name the wrong one, and `convert` shows what
        // was read from an image.
        let is_one_game = matches!(&records[..], [record] if record.puzzle.is_err() && record.game().is_ok());
        let is_scan =
            || matches!(self.command, Command::Convert { shuffle: None, .. }) && records[0].scan().is_some();
        if is_one_game && (self.command == Command::Hint || is_scan()) {
            return Ok(records.into_iter().next().expect("there is one record"));
        }
        only_of(records)
    }

    /// Whether this is `solve` without a count, which is fastest on thousands of puzzles at a time.
    pub fn is_solve(&self) -> bool {
        self.command == Command::Solve { count_limit: None }
    }

    /// Whether it searches for steps, so that one puzzle can take a thousand times as long as the next.
    pub fn reasons(&self) -> bool {
        matches!(self.command, Command::Explain | Command::Hint | Command::Steps | Command::Rate(_))
    }
}
