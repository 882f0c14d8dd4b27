//! The options of each job, stated once for every front end.
//!
//! A job has one struct, and an option is one field of it. The field's name, type, default and doc comment reach
//!
//! - the command line through `clap::Args`, as `--keep-all-steps`;
//! - the packages through `Deserialize`, as `keep_all_steps`;
//! - `schema/requests.schema.json` through `JsonSchema`. TypeScript's option types are generated from that file,
//!   and `python/tests/test_options.py` holds Python's keywords to it.
//!
//! Each struct also checks its options against each other, and turns them into what the library takes. Such a
//! check names options as flags; [`Error::with_keywords`](crate::Error::with_keywords) rewords it for a package.
//!
//! Every option needs a default, because `read` learns a job's names by serialising its defaults.

mod check;
mod convert;
#[cfg(feature = "full")]
mod course;
mod draw;
mod generate;
mod practice;
mod reason;
#[cfg(all(test, feature = "schema"))]
mod schema;
mod study;
#[cfg(test)]
mod tests;
mod value;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub use self::check::{ChainCheck, CheckOptions};
pub use self::convert::ConvertOptions;
#[cfg(feature = "full")]
pub use self::course::{JudgeOptions, QuizOptions};
pub(crate) use self::draw::Moment;
pub use self::draw::{SvgOptions, TextOptions};
pub use self::generate::GenerateOptions;
pub use self::practice::PracticeOptions;
pub use self::reason::{ExplainOptions, HintOptions, RateOptions, Scale, StepsOptions};
pub use self::study::{AnalyzeOptions, Fact, SolveOptions};
pub use self::value::TechniqueList;
use crate::Error;

/// The options of a job that takes none.
#[derive(Deserialize, Serialize)]
pub(crate) struct NoOptions {}

/// Reads the options of `job` from a JSON object. An option that is null keeps its default.
pub(crate) fn read<T: DeserializeOwned + Serialize>(job: &str, json: &str) -> Result<T, Error> {
    let parse = |options: &Value| T::deserialize(options);
    let defaults = json!(parse(&json!({})).expect("every option has a default"));
    let given = Value::Object(known_options(job, json, &defaults)?);
    parse(&given).map_err(|_| {
        // serde does not say which field it refused, so each option is tried alone.
        let mut options = given.as_object().into_iter().flatten();
        options
            .find_map(|(name, value)| Some(refusal(name, value, &parse(&json!({ name: value })).err()?)))
            .expect("options are read independently of each other")
    })
}

/// The options that `json` sets. serde's own check for unknown names does not work with flattened structs.
fn known_options(job: &str, json: &str, defaults: &Value) -> Result<Map<String, Value>, Error> {
    let Ok(Value::Object(mut given)) = serde_json::from_str(json) else {
        return Err(Error::usage(format_args!("the options of {job} must be an object")));
    };
    if let Some(name) = given.keys().find(|name| defaults.get(name).is_none()) {
        let known = Vec::from_iter(defaults.as_object().into_iter().flat_map(Map::keys).map(String::as_str));
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        return Err(Error::usage(format_args!("{job} has no option {name:?}; it takes {known}")));
    }
    given.retain(|_, value| !value.is_null());
    Ok(given)
}

/// Rewords serde's "invalid type: …, expected …" for someone who has never heard of serde.
fn refusal(name: &str, value: &Value, cause: &serde_json::Error) -> Error {
    let cause = cause.to_string();
    let is_from_serde = cause.starts_with("invalid ") || cause.starts_with("unknown variant");
    let expected = match cause.rsplit_once(", expected ").filter(|_| is_from_serde) {
        Some((_, "a boolean")) => "true or false",
        Some((_, "a sequence")) => "a list",
        Some((_, "string or map")) => "text",
        Some((_, expected)) => expected,
        // The library's own messages, such as that for a misspelt technique, are complete.
        None => return Error::usage(cause),
    };
    Error::usage(format_args!("{name} must be {expected}, not {value}"))
}
