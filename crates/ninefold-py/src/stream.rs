//! The iterator that users hold: the items of the portions that a Python generator yields.
//!
//! A generator in its place would cost a noticeable part of a solve for each item. `itertools.chain.from_iterable`
//! frees its source while that runs, if a second thread asks for an item.

use ninefold_api::Error;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use pyo3::{PyTraverseError, PyVisit};

use crate::raise;
use crate::results::Results;

#[pyclass(module = "ninefold._native")]
pub(crate) struct Stream {
    /// Gone once they have ended or raised.
    portions: Option<Py<PyIterator>>,
    portion: Portion,
    is_finished: bool,
}

#[derive(Default)]
enum Portion {
    #[default]
    None,
    Results(Results),
    Other(Py<PyIterator>),
}

#[pymethods]
impl Stream {
    #[new]
    fn new(portions: Py<PyIterator>) -> Self {
        Self { portions: Some(portions), portion: Portion::None, is_finished: false }
    }

    fn __iter__(stream: Bound<Self>) -> Bound<Self> {
        stream
    }

    fn __next__<'py>(stream: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let in_use = |_| PyValueError::new_err("this iterator is in use; read it on one thread at a time");
        stream.try_borrow_mut().map_err(in_use)?.next(stream.py())
    }

    /// A source may refer to its own stream, whose threads would then never end.
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        if let Portion::Other(items) = &self.portion {
            visit.call(items)?;
        }
        visit.call(&self.portions)
    }

    fn __clear__(&mut self) {
        (self.portions, self.portion) = (None, Portion::None);
    }
}

impl Stream {
    /// Once cut short it raises, where a generator would seem to have finished.
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        while !self.is_finished {
            let item = match &mut self.portion {
                Portion::None => None,
                Portion::Results(results) => results.next(py)?,
                Portion::Other(items) => items.bind(py).clone().next().transpose()?,
            };
            if item.is_some() {
                return Ok(item);
            }
            self.take_portion(py)?;
        }
        Ok(None)
    }

    fn take_portion(&mut self, py: Python) -> PyResult<()> {
        self.portion = Portion::None;
        let mut portions = self.portions.take().ok_or_else(cut_short)?.into_bound(py);
        let Some(portion) = portions.next().transpose()? else {
            self.is_finished = true;
            return Ok(());
        };
        self.portion = match portion.cast::<Results>() {
            Ok(results) => Portion::Results(std::mem::take(&mut *results.try_borrow_mut()?)),
            Err(_) => Portion::Other(portion.try_iter()?.unbind()),
        };
        self.portions = Some(portions.unbind());
        Ok(())
    }
}

fn cut_short() -> PyErr {
    raise(Error::usage(
        "Ctrl-C or an error stopped this iterator before its end; start a new one for the rest",
    ))
}
