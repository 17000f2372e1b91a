//! Each piece of network work is a question with an answer, both in JSON. So a browser can leave it
//! to another worker, whose module alone has the parsers.

use std::pin::Pin;

use caper_messages::Failure;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::http::{Caller, Http, Validators};
use crate::sources::{self, PollContext};
use crate::{Platform, Topic, TrendError, TrendSettings, archive::client};

/// A constant, so that the parsers are left out of a WebAssembly module that never calls [`answer`].
const MAY_ANSWER_HERE: bool = cfg!(not(target_family = "wasm"));

/// Work that waits without blocking.
pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// The way to another worker, for a [`Platform`] that must not block.
pub trait Relay {
    /// Has `request` [`answer`]ed there.
    fn send(&self, request: String) -> Pending<Result<String, Failure>>;

    /// Returns at once, and runs `work` here whenever it has nothing to wait for.
    fn spawn(&self, work: Pending<()>);
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    Topics { settings: TrendSettings, previous: Vec<Topic>, validators: Validators },
    Comments { settings: TrendSettings, id: String },
    ArchiveIndex { address: String },
    ArchiveHour { address: String, start: i64 },
}

/// Blocks, unless the platform has a relay.
pub(crate) async fn ask<T: DeserializeOwned>(
    platform: &dyn Platform,
    caller: &Caller,
    question: Question,
) -> Result<T, TrendError> {
    let request = to_json(&(caller, question));
    let reply = match platform.relay() {
        Some(relay) => relay.send(request).await.map_err(|failure| TrendError::setting(failure.text))?,
        None if MAY_ANSWER_HERE => answer(&request, platform),
        None => unreachable!("a platform in WebAssembly has a relay"),
    };
    from_json(&reply)?
}

/// Does what a [`Relay`] was sent, blocking on `platform`'s network.
pub fn answer(request: &str, platform: &dyn Platform) -> String {
    let (caller, question): (Caller, Question) = match from_json(request) {
        Ok(request) => request,
        Err(error) => return to_json(&Err::<(), _>(error)),
    };
    let http = Http::new(platform, &caller);
    match question {
        Question::Topics { settings, previous, validators } => to_json(&sources::fetch(&PollContext {
            settings: &settings,
            http,
            now: caller.now,
            previous: &previous,
            validators: &validators,
        })),
        Question::Comments { settings, id } => to_json(&sources::comments(&settings, &http, &id)),
        Question::ArchiveIndex { address } => to_json(&client::fetch_index(&http, &address)),
        Question::ArchiveHour { address, start } => to_json(&client::fetch_hour(&http, &address, start)),
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("questions and answers are plain data")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, TrendError> {
    serde_json::from_str(json).map_err(|error| TrendError::unreadable(error.to_string().into()))
}
