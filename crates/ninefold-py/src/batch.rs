//! A batch as Python sees it: it puts input in while the batch wants some, and takes answers out.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use ninefold::{Encoding, JsonRecord, JsonRecords, Reader, Record};
use ninefold_api::Session;
use ninefold_api::pool::BackgroundPool;
use ninefold_api::record::{Checked, write_json};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyType};

use crate::answers::{Answers, Outcome};
use crate::results::Results;
use crate::work::{Origin, Work};
use crate::{encoding_named, engine_failure, raise};

/// How many puzzles wait in the queue for each thread, if jobs are small.
const WAITING_PER_THREAD: usize = 64;

#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Batch {
    job_size: usize,
    pool: BackgroundPool<Job, Answers>,
    input: Mutex<Input>,
    encoding: Option<Encoding>,
    is_verify: bool,
}

enum Job {
    /// Some of the records from one piece of a file. The jobs share the list, so that no record is copied.
    Records(Arc<Vec<Record>>, Range<usize>),
    /// The same for `verify`.
    Proofs(Arc<Vec<JsonRecord>>, Range<usize>),
    /// Items of an iterable, numbered from `first`.
    Texts { first: u64, texts: Answers },
}

impl Job {
    fn answer(self, work: &Work, session: &mut Session) -> Answers {
        let mut answers = Answers::default();
        match self {
            Self::Records(records, share) => {
                work.answer(session, Origin::File, records[share].iter().map(Ok), &mut answers)
            }
            Self::Proofs(records, share) => {
                for record in &records[share] {
                    answers.push(Outcome::Answer, |json| write_json(&Checked::new(record), json));
                }
            }
            Self::Texts { first, texts } => work.answer_texts(session, first, &texts, &mut answers),
        }
        answers
    }
}

#[derive(Default)]
struct Input {
    /// Present once a piece of a file has come.
    file: Option<FileReader>,
    items: u64,
}

enum FileReader {
    Puzzles(Box<Reader>),
    Proofs(Box<JsonRecords>),
}

#[pymethods]
impl Batch {
    #[new]
    fn new(command: &str, options: &str, threads: usize, encoding: Option<&str>) -> PyResult<Self> {
        let encoding = encoding_named(encoding).map_err(raise)?;
        let work = Work::new(command, options).map_err(raise)?;
        let (job_size, is_verify) = (work.job_size(), matches!(work, Work::Verify));
        let pool =
            BackgroundPool::start(threads, threads * (WAITING_PER_THREAD / job_size).max(2), move || {
                let (work, mut session) = (work.clone(), Session::default());
                move |job: Job| job.answer(&work, &mut session)
            })?;
        Ok(Self { job_size, pool, input: Mutex::default(), encoding, is_verify })
    }

    /// How many items are best added at a time.
    #[getter]
    fn portion(&self) -> usize {
        self.job_size.max(WAITING_PER_THREAD)
    }

    #[getter]
    fn wants_input(&self) -> bool {
        self.pool.wants_jobs()
    }

    /// Adds the next bytes of a file.
    fn add_piece(&self, py: Python, piece: &[u8]) {
        py.detach(|| {
            self.pool.add(self.with_input(
                |input| match input.file.get_or_insert_with(|| self.file_reader()) {
                    FileReader::Puzzles(reader) => self.jobs(reader.feed(piece), Job::Records),
                    FileReader::Proofs(reader) => self.jobs(reader.feed(piece), Job::Proofs),
                },
            ));
        });
    }

    /// Adds items that are each one puzzle or record. `as_bytes` is called on those that are not plain text.
    fn add_items(&self, items: Vec<Bound<PyAny>>, as_bytes: &Bound<PyAny>) -> PyResult<()> {
        let mut jobs = Vec::new();
        for share in items.chunks(self.job_size) {
            let mut texts = Answers::default();
            texts.reserve(share.len(), 81);
            for item in share {
                match item.cast::<PyString>().ok().and_then(|text| text.to_str().ok()) {
                    Some(text) => texts.push(Outcome::Answer, |bytes| bytes.extend(text.as_bytes())),
                    None => {
                        let text = as_bytes.call1((item,))?.cast_into::<PyBytes>()?;
                        texts.push(Outcome::Answer, |bytes| bytes.extend(text.as_bytes()));
                    }
                }
            }
            let first = self.with_input(|input| {
                input.items += share.len() as u64;
                input.items - share.len() as u64 + 1
            });
            jobs.push(Job::Texts { first, texts });
        }
        self.pool.add(jobs);
        Ok(())
    }

    /// Ends the input. If it was cut short, what is left of a file is dropped.
    fn close(&self, py: Python, is_whole: bool) {
        if let Some(reader) = self.with_input(|input| input.file.take()).filter(|_| is_whole) {
            py.detach(|| {
                self.pool.add(match reader {
                    FileReader::Puzzles(reader) => self.jobs(reader.finish(), Job::Records),
                    FileReader::Proofs(reader) => self.jobs(reader.finish(), Job::Proofs),
                })
            });
        }
        self.pool.close();
    }

    /// Lets the threads go, once they have finished the jobs in hand.
    fn stop(&self) {
        self.pool.stop();
    }

    /// Waits a moment, and returns the next results, or `None` after the last.
    fn take(
        &self,
        py: Python,
        answer: Option<&Bound<PyType>>,
        no_answer: Option<&Bound<PyType>>,
    ) -> PyResult<Option<Results>> {
        let portions = py.detach(|| self.pool.take()).map_err(engine_failure)?;
        portions.map(|portions| Results::new(portions, answer, no_answer)).transpose()
    }
}

impl Batch {
    fn with_input<T>(&self, action: impl FnOnce(&mut Input) -> T) -> T {
        action(&mut self.input.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn file_reader(&self) -> FileReader {
        if self.is_verify {
            FileReader::Proofs(
                self.encoding.map_or_else(JsonRecords::default, JsonRecords::with_encoding).into(),
            )
        } else {
            FileReader::Puzzles(self.encoding.map_or_else(Reader::new, Reader::with_encoding).into())
        }
    }

    fn jobs<T>(&self, records: Vec<T>, job: fn(Arc<Vec<T>>, Range<usize>) -> Job) -> Vec<Job> {
        let records = Arc::new(records);
        let job_from = |start| job(Arc::clone(&records), start..records.len().min(start + self.job_size));
        (0..records.len()).step_by(self.job_size).map(job_from).collect()
    }
}
