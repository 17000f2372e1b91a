//! The fields of a Caper file on its way out.

use std::collections::BTreeMap;

use caper_messages::Result;
use serde::{Deserialize, Serialize};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

/// Fields by name. Each is held as text, since a long run as a [`Value`] takes forty times the memory.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Body(BTreeMap<String, Box<RawValue>>);

impl Body {
    /// The fields of a struct or an object.
    pub fn of(fields: &impl Serialize) -> Result<Self> {
        let fields: BTreeMap<String, Sorted> = serde_json::from_value(serde_json::to_value(fields)?)?;
        Ok(Self(fields.into_iter().map(|(name, Sorted(text))| (name, text)).collect()))
    }

    /// Adds a field.
    pub fn with(mut self, name: &str, value: &impl Serialize) -> Result<Self> {
        self.0.insert(name.to_owned(), to_raw_value(value)?);
        Ok(self)
    }

    /// Adds a run that is given as JSON, one move at a time.
    pub(crate) fn with_run(self, run: &str) -> Result<Self> {
        #[derive(Serialize, Deserialize)]
        struct Run {
            inputs: Vec<Sorted>,
            ticks: u32,
            #[serde(flatten)]
            conduct: caper_rules::run::Conduct,
        }
        self.with("run", &serde_json::from_str::<Run>(run)?)
    }
}

/// JSON with the names of every object in order. A shared job is known by a digest of this spelling.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Value")]
struct Sorted(Box<RawValue>);

impl TryFrom<Value> for Sorted {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> serde_json::Result<Self> {
        to_raw_value(&value).map(Self)
    }
}
