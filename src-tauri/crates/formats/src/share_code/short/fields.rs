//! An object whose fields stay text until they are asked for, since a run may be megabytes long.

use std::collections::BTreeMap;

use caper_messages::Result;
use serde::{Deserialize, Serialize};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Fields(BTreeMap<String, Box<RawValue>>);

impl Fields {
    pub fn of(object: &impl Serialize) -> Result<Self> {
        Ok(serde_json::from_str(&serde_json::to_string(object)?)?)
    }

    /// `None` if it is missing or of another type, which is for the importer to refuse.
    pub fn get<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        self.0.insert(name.to_owned(), to_raw_value(value)?);
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Removes a field that is `usual`.
    pub fn omit<T: for<'a> Deserialize<'a> + PartialEq>(&mut self, name: &str, usual: &T) {
        if self.get::<T>(name).as_ref() == Some(usual) {
            self.remove(name);
        }
    }

    /// The reverse of [`Fields::omit`].
    pub fn fill(&mut self, name: &str, usual: &impl Serialize) -> Result<()> {
        if self.has(name) { Ok(()) } else { self.set(name, usual) }
    }

    /// Removes the fields of `usual` if it has every one of them alike. Returns whether it did.
    pub fn omit_all(&mut self, usual: &Self) -> bool {
        let is_alike = usual.0.keys().all(|name| self.get::<Value>(name) == usual.get(name));
        self.0.retain(|name, _| !(is_alike && usual.has(name)));
        is_alike
    }

    /// The reverse of [`Fields::omit_all`].
    pub fn extend(&mut self, usual: Self) {
        self.0.extend(usual.0);
    }

    /// Changes a field, if it is an object.
    pub fn edit(&mut self, name: &str, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let Some(mut inner) = self.get(name) else { return Ok(()) };
        edit(&mut inner)?;
        self.set(name, &inner)
    }

    /// A list of objects, unless there are more than `most`.
    pub fn list(&self, name: &str, most: usize) -> Option<Vec<Self>> {
        // A list of units takes no memory.
        self.get::<Vec<serde::de::IgnoredAny>>(name).filter(|items| items.len() <= most)?;
        self.get(name)
    }
}
