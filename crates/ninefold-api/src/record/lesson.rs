use ninefold::{Family, Level, Technique, WorkedExample};
use serde::Serialize;

/// A record of `techniques`.
#[derive(Debug, Serialize)]
pub struct Lesson {
    id: Technique,
    name: &'static str,
    family: Family,
    level: Option<Level>,
    assumes_unique: bool,
    lesson: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<WorkedExample>,
}

impl Lesson {
    /// The technique's entry in the catalogue.
    pub fn new(id: Technique, example: Option<WorkedExample>) -> Self {
        let (name, family, level, lesson) = (id.name(), id.family(), id.level(), id.lesson());
        Self { id, name, family, level, assumes_unique: family.assumes_unique(), lesson, example }
    }
}
