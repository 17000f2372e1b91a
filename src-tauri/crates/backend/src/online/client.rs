//! Requests to a Caper server. Hold no lock across one.

use std::{
    io::{self, Read},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use caper_messages::msg;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use url::Url;

use super::membership::Membership;
use crate::{App, Errand, Failure, FailureCode, Request, Result};

const TIMEOUT: Duration = Duration::from_secs(20);
const MOST_BYTES: u64 = 32 * 1024 * 1024;
/// A longer refusal is not Caper's.
const MOST_REFUSAL_BYTES: usize = 16 * 1024;
/// A message may quote the one inside it twice, so deep nesting would take for ever to write out.
const MOST_REFUSAL_OBJECTS: usize = 16;
const CONTENT_TOO_LARGE: u16 = 413;

/// The parts of a route after `/v1`. Each is escaped, so an id cannot lead to another route.
pub(crate) type Route<'a> = &'a [&'a str];

pub(crate) struct Client<'a> {
    app: &'a App,
    server: Url,
    token: Option<String>,
}

/// A request that is being put together.
pub(crate) struct Call<'a> {
    app: &'a App,
    url: Url,
    request: Request,
}

pub(crate) struct Answer {
    status: u16,
    /// Where it came from, after any redirects.
    pub url: String,
    pub body: Vec<u8>,
}

impl<'a> Client<'a> {
    /// For the server that this device has joined.
    pub fn joined(app: &'a App) -> Result<Self> {
        Self::of(app, &Membership::required(app)?)
    }

    pub fn of(app: &'a App, membership: &Membership) -> Result<Self> {
        Ok(Self { token: Some(membership.token.clone()), ..Self::stranger(app, &membership.server)? })
    }

    /// For a server that the player has asked to join.
    pub fn stranger(app: &'a App, server: &str) -> Result<Self> {
        let server = Url::parse(server).ok().filter(Url::has_host);
        Ok(Self {
            app,
            server: server.ok_or_else(|| Failure::invalid(msg!("files-site-not-web")))?,
            token: None,
        })
    }

    pub fn get(&self, route: Route) -> Call<'a> {
        self.call("GET", route)
    }

    pub fn post(&self, route: Route) -> Call<'a> {
        self.call("POST", route)
    }

    pub fn put(&self, route: Route) -> Call<'a> {
        self.call("PUT", route)
    }

    pub fn delete(&self, route: Route) -> Call<'a> {
        self.call("DELETE", route)
    }

    pub fn call(&self, method: &'static str, route: Route) -> Call<'a> {
        let mut url = self.server.clone();
        url.path_segments_mut().expect("it has a host").pop_if_empty().push("v1").extend(route);
        let mut request = Request::new(method, String::new(), TIMEOUT);
        request.headers.extend(self.token.iter().map(|token| ("authorization", format!("Bearer {token}"))));
        Call { app: self.app, url, request }
    }
}

impl Call<'_> {
    /// Adds a parameter, if it has a value.
    pub fn query(mut self, name: &str, value: Option<impl ToString>) -> Self {
        if let Some(value) = value {
            self.url.query_pairs_mut().append_pair(name, &value.to_string());
        }
        self
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        self.body(serde_json::to_string(body).expect("it is plain data"))
    }

    /// For what is JSON already, as a Caper file is.
    pub fn body(mut self, json: String) -> Self {
        self.request.headers.push(("content-type", "application/json".to_owned()));
        self.request.body = Some(json);
        self
    }

    pub async fn read<T: DeserializeOwned>(self) -> Result<T> {
        self.send().await?.parse()
    }

    /// A refusal comes back as the server's own [`Failure`], and no answer as [`FailureCode::Network`].
    pub async fn send(self) -> Result<Answer> {
        let Self { app, url, mut request } = self;
        request.url = url.into();
        let answer = match app.host.helper() {
            Some(_) => relay(app, request).await,
            None => fetch(app, request).map_err(Failure::from),
        };
        // The lock names itself better than a network's error would.
        app.gate.check()?;
        let answer = answer?;
        if (200..300).contains(&answer.status) { Ok(answer) } else { Err(answer.refusal()) }
    }
}

impl Answer {
    /// What is not Caper's JSON is from a proxy or a hotel's portal, and may pass.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(&self.body).map_err(|_| self.odd())
    }

    fn odd(&self) -> Failure {
        // A proxy's limit will not pass, and what waits behind the request must still go.
        let code =
            if self.status == CONTENT_TOO_LARGE { FailureCode::TooLarge } else { FailureCode::Network };
        Failure::new(code, msg!("online-odd-answer", status = self.status))
    }

    fn refusal(&self) -> Failure {
        let read = (self.body.len() <= MOST_REFUSAL_BYTES).then(|| self.parse());
        let Some(Ok(Failure { code, message, text })) = read else { return self.odd() };
        let code = match code {
            // These speak of this device's data: at `Damaged`, the page stops play to recover it.
            FailureCode::Damaged | FailureCode::Disk => FailureCode::Internal,
            code => code,
        };
        // Another version's message may be missing from this one's catalogue, or have other gaps.
        let is_shallow = self.body.iter().filter(|&&byte| byte == b'{').count() <= MOST_REFUSAL_OBJECTS;
        let is_known = is_shallow && text.to_string() == message;
        Failure::new(code, if is_known { text } else { message.into() })
    }
}

/// Whether the same request may work later.
pub(crate) fn may_pass(failure: &Failure) -> bool {
    use FailureCode::{Busy, Internal, Network, SignedOut};
    matches!(failure.code, Network | Busy | SignedOut | Internal)
}

/// Why there is no answer.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Silence {
    Failed(String),
    Late,
    Large,
}

impl From<io::Error> for Silence {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::TimedOut { Self::Late } else { Self::Failed(error.to_string()) }
    }
}

impl From<Silence> for Failure {
    fn from(silence: Silence) -> Self {
        match silence {
            Silence::Failed(error) => Self::new(FailureCode::Network, msg!("online-unreachable", error)),
            Silence::Late => Self::new(FailureCode::Network, msg!("online-too-slow")),
            Silence::Large => Self::too_large(msg!("online-answer-too-large")),
        }
    }
}

fn fetch(app: &App, request: Request) -> Result<Answer, Silence> {
    let (response, mut body) = (app.gate.fetch(request)?, Vec::new());
    if response.body.take(MOST_BYTES + 1).read_to_end(&mut body)? as u64 > MOST_BYTES {
        return Err(Silence::Large);
    }
    Ok(Answer { status: response.status, url: response.url, body })
}

async fn relay(app: &App, request: Request) -> Result<Answer> {
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Outcome {
        Answered {
            status: u16,
            url: String,
            body: String,
        },
        #[serde(untagged)]
        Silent(Silence),
    }

    let Request { method, url, headers, body, timeout, .. } = request;
    let sent = json!({
        "method": method, "url": url, "headers": headers, "body": body,
        "millis": timeout.as_millis() as u64, "mostBytes": MOST_BYTES,
    });
    match serde_json::from_str(&app.gate.relay(Errand::Request, sent.to_string()).await?)? {
        Outcome::Answered { status, url, body } => {
            Ok(Answer { status, url, body: BASE64_STANDARD.decode(body).unwrap_or_default() })
        }
        Outcome::Silent(silence) => Err(silence.into()),
    }
}
