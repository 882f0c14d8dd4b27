//! Turns answers into Python objects, each only when it is asked for.
//!
//! An easy puzzle is solved in the time of a few Python calls. So no Python code runs for a result, and one that is
//! used and dropped leaves its memory to the next.

use std::collections::VecDeque;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::answers::{Answers, Outcome};

#[pyclass(module = "ninefold._native")]
pub(crate) struct Results {
    portions: VecDeque<Answers>,
    /// How many answers of the first portion have been yielded.
    yielded: usize,
    answer: Option<RecordClass>,
    no_answer: Option<RecordClass>,
}

impl Results {
    /// An outcome with a class becomes a record of it. Otherwise an answer is its text, and the lack of one `None`.
    pub(crate) fn new(
        portions: Vec<Answers>,
        answer: Option<&Bound<PyType>>,
        no_answer: Option<&Bound<PyType>>,
    ) -> PyResult<Self> {
        Ok(Self {
            portions: portions.into(),
            yielded: 0,
            answer: answer.map(RecordClass::new).transpose()?,
            no_answer: no_answer.map(RecordClass::new).transpose()?,
        })
    }
}

#[pymethods]
impl Results {
    fn __iter__(results: Bound<Self>) -> Bound<Self> {
        results
    }

    fn __len__(&self) -> usize {
        self.portions.iter().map(Answers::len).sum::<usize>() - self.yielded
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        while self.portions.pop_front_if(|portion| portion.len() == self.yielded).is_some() {
            self.yielded = 0;
        }
        let Some(portion) = self.portions.front() else { return Ok(None) };
        let (outcome, text) = portion.get(self.yielded);
        let text = PyString::from_bytes(py, text)?;
        let result = match (outcome, &self.answer, &self.no_answer) {
            (Outcome::Answer, Some(class), _) | (Outcome::NoAnswer, _, Some(class)) => class.record(&text)?,
            (Outcome::Answer, None, _) => text.into_any(),
            (Outcome::NoAnswer, _, None) => py.None().into_bound(py),
        };
        self.yielded += 1;
        Ok(Some(result))
    }
}

/// A subclass of `ninefold.records.Record`.
struct RecordClass {
    allocate: Py<PyAny>,
    arguments: Py<PyTuple>,
}

impl RecordClass {
    fn new(class: &Bound<PyType>) -> PyResult<Self> {
        let arguments = PyTuple::new(class.py(), [class])?.unbind();
        Ok(Self { allocate: class.getattr("__new__")?.unbind(), arguments })
    }

    /// Does what `Record._from_json` does.
    fn record<'py>(&self, json: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        let py = json.py();
        let record = self.allocate.bind(py).call1(self.arguments.bind(py))?;
        record.setattr(intern!(py, "_json"), json)?;
        Ok(record)
    }
}
