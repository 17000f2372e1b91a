//! An enum is stored under the name that it has in JSON.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Refusal, Result};

pub fn name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().expect("the variant has no fields").to_owned()
}

pub fn named<T: DeserializeOwned>(name: String) -> Result<T> {
    serde_json::from_value(name.into()).map_err(Refusal::fault)
}
