//! A job's plan as the database holds it. Its edition has a column of its own.

use caper_formats::job::{Plan, PlannedStage};
use caper_rules::jobs::{Edition, Fork, Staging, Story};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Message, Result, play};

#[derive(Serialize, Deserialize)]
struct StoredPlan {
    story: Story,
    stages: Vec<StoredStage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fork: Option<Fork<StoredStage>>,
}

#[derive(Serialize, Deserialize)]
struct StoredStage {
    /// A digest.
    level: String,
    brief: String,
    #[serde(default)]
    staging: Staging,
}

/// Stores the levels, and returns the plan that names them. With `by_id`, it names shipped text too.
pub(super) fn store(db: &Connection, plan: &Plan, by_id: bool) -> Result<Value> {
    let store = |PlannedStage { level, brief, staging }: PlannedStage| {
        play::store_level(db, &level)?;
        Ok(StoredStage { level: level.digest, brief, staging })
    };
    let Plan { story, stages, fork, .. } = plan.clone();
    let (stages, fork) = map_stages(stages, fork, store)?;
    let mut stored = serde_json::to_value(StoredPlan { story, stages, fork })?;
    if by_id {
        replace_texts(&mut stored, &|text| serde_json::to_value(Message::of_story(text.as_str()?)?).ok());
    }
    Ok(stored)
}

/// The plan is in English, as its file would be.
pub(super) fn load(db: &Connection, mut stored: Value, edition: Edition) -> Result<Plan> {
    replace_texts(&mut stored, &|text| Some(Message::deserialize(text).ok()?.to_string().into()));
    let StoredPlan { story, stages, fork } = serde_json::from_value(stored)?;
    let load = |StoredStage { level, brief, staging }| {
        Ok(PlannedStage { level: play::load_level(db, &level)?, brief, staging })
    };
    let (stages, fork) = map_stages(stages, fork, load)?;
    Ok(Plan { edition, story, stages, fork })
}

fn map_stages<A, B>(
    stages: Vec<A>,
    fork: Option<Fork<A>>,
    map: impl Fn(A) -> Result<B>,
) -> Result<(Vec<B>, Option<Fork<B>>)> {
    let map_all = |stages: Vec<A>| stages.into_iter().map(&map).collect::<Result<_>>();
    let fork =
        fork.map(|Fork { approaches, stages }| map_all(stages).map(|stages| Fork { approaches, stages }));
    Ok((map_all(stages)?, fork.transpose()?))
}

/// Offers `replace` each title, each panel's or approach's text and each stage's brief.
fn replace_texts(part: &mut Value, replace: &dyn Fn(&Value) -> Option<Value>) {
    match part {
        Value::Array(items) => items.iter_mut().for_each(|item| replace_texts(item, replace)),
        Value::Object(fields) => {
            for (name, value) in fields {
                if !matches!(name.as_str(), "title" | "text" | "brief") {
                    replace_texts(value, replace);
                } else if let Some(other) = replace(value) {
                    *value = other;
                }
            }
        }
        _ => {}
    }
}
