//! Every request that Caper makes: bounded in time and size, with failures turned into causes.

use std::io::Read;
use std::sync::OnceLock;
use std::time::Duration;

use encoding_rs::Encoding;
use mime::Mime;
use reqwest::StatusCode;
use reqwest::blocking::{Client, Response};
use reqwest::header::{self, HeaderMap};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use url::{Host, Url};

use crate::{DAY, SECOND, TrendFault, certificate, text};

pub(crate) const LARGEST_ANSWER_MB: u64 = 32;
const LARGEST_ANSWER: u64 = LARGEST_ANSWER_MB << 20;
/// How long one request may take, from connecting to its last byte.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// Makes the requests of one poll.
pub(crate) struct Http {
    user_agent: String,
    timeout: Duration,
    now: i64,
}

/// What lets a server answer "not modified" next time.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Validators {
    /// Where they came from. A page that was sent its feed's date might answer "not modified" too.
    address: Option<String>,
    etag: Option<String>,
    modified: Option<String>,
}

pub(crate) struct Answer {
    headers: HeaderMap,
    pub(crate) asked: Url,
    /// Where the answer came from, after any redirects.
    pub(crate) address: Url,
    pub(crate) body: Vec<u8>,
    pub(crate) unchanged: bool,
}

/// An item of a list that is skipped when it is null or malformed, so that the rest still count.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Lenient<T> {
    Good(T),
    Bad(IgnoredAny),
}

impl<T> Lenient<T> {
    pub fn good(self) -> Option<T> {
        match self {
            Self::Good(item) => Some(item),
            Self::Bad(_) => None,
        }
    }
}

impl Http {
    pub fn new(contact: &str, timeout: Duration, now: i64) -> Self {
        let comment = if contact.is_empty() { "trend reader" } else { contact };
        Self { user_agent: format!("Caper/{} ({comment})", env!("CARGO_PKG_VERSION")), timeout, now }
    }

    pub fn get(&self, url: Url) -> Result<Answer, TrendFault> {
        self.get_if_changed(url, &Validators::default())
    }

    pub(crate) fn get_if_changed(&self, url: Url, known: &Validators) -> Result<Answer, TrendFault> {
        let mut request = client_for(&url)?
            .get(url.clone())
            .timeout(self.timeout)
            .header(header::USER_AGENT, &self.user_agent);
        for (name, value) in
            [(header::IF_NONE_MATCH, &known.etag), (header::IF_MODIFIED_SINCE, &known.modified)]
        {
            if let Some(value) = value
                && known.address.as_deref() == Some(url.as_str())
            {
                request = request.header(name, value);
            }
        }
        let mut response = request.send().map_err(|error| broken(&error))?;
        self.check(&response)?;
        // The reader yields decompressed bytes, so the limit holds for a gzip bomb too.
        let mut body = Vec::new();
        (&mut response).take(LARGEST_ANSWER + 1).read_to_end(&mut body).map_err(|error| broken(&error))?;
        if body.len() as u64 > LARGEST_ANSWER {
            return Err(TrendFault::TooLarge);
        }
        let unchanged = response.status() == StatusCode::NOT_MODIFIED;
        Ok(Answer {
            headers: response.headers().clone(),
            asked: url,
            address: response.url().clone(),
            body,
            unchanged,
        })
    }

    /// The wait until a used-up `X-RateLimit` allowance returns.
    pub(crate) fn pause_after(&self, answer: &Answer) -> Option<i64> {
        self.until_reset(&answer.headers)
    }

    fn check(&self, response: &Response) -> Result<(), TrendFault> {
        let status = response.status().as_u16();
        let pause = self.retry_after(response.headers()).or_else(|| self.until_reset(response.headers()));
        match status {
            200..=299 | 304 if response.content_length() > Some(LARGEST_ANSWER) => Err(TrendFault::TooLarge),
            200..=299 | 304 => Ok(()),
            _ if status == 429 || pause.is_some() => Err(TrendFault::Throttled { status, pause }),
            401 | 403 | 407 | 511 => Err(TrendFault::Login(status)),
            _ => Err(TrendFault::Status(status)),
        }
    }

    fn retry_after(&self, headers: &HeaderMap) -> Option<i64> {
        let value = header_text(headers, "retry-after")?;
        match value.parse::<u64>() {
            Ok(seconds) => Some(seconds.min((DAY / SECOND) as u64) as i64 * SECOND),
            Err(_) => Some(self.until(http_date(value)?, headers)),
        }
    }

    fn until_reset(&self, headers: &HeaderMap) -> Option<i64> {
        header_text(headers, "x-ratelimit-remaining").filter(|left| *left == "0")?;
        let reset: jiff::Timestamp = header_text(headers, "x-ratelimit-reset")?.parse().ok()?;
        Some(self.until(reset.as_millisecond(), headers))
    }

    /// Measured on the server's clock when it tells the time, since the device's may be wrong.
    fn until(&self, moment: i64, headers: &HeaderMap) -> i64 {
        (moment - header_text(headers, "date").and_then(http_date).unwrap_or(self.now)).clamp(0, DAY)
    }
}

impl Answer {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, TrendFault> {
        let json = self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.body);
        serde_json::from_slice(json).map_err(|error| self.unreadable(error))
    }

    /// The fault for a body that a parser refused.
    pub(crate) fn unreadable(&self, error: impl ToString) -> TrendFault {
        let start = String::from_utf8_lossy(&self.body[..self.body.len().min(512)]).to_lowercase();
        if start.contains("<html") || start.contains("<!doctype html") {
            return TrendFault::WebPage;
        }
        TrendFault::Unreadable(text::line(&error.to_string(), 120))
    }

    /// The encoding that the `Content-Type` header names.
    pub(crate) fn charset(&self) -> Option<&'static Encoding> {
        let kind: Mime = header_text(&self.headers, "content-type")?.parse().ok()?;
        Encoding::for_label(kind.get_param(mime::CHARSET)?.as_str().as_bytes())
    }

    pub(crate) fn has_next_page(&self) -> bool {
        header_text(&self.headers, "link").is_some_and(|link| link.contains("rel=\"next\""))
    }

    pub(crate) fn validators(&self) -> Validators {
        let copy = |name| header_text(&self.headers, name).map(str::to_owned);
        Validators {
            address: Some(self.asked.to_string()),
            etag: copy("etag"),
            modified: copy("last-modified"),
        }
    }
}

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().ok()?.trim())
}

fn http_date(text: &str) -> Option<i64> {
    Some(jiff::Timestamp::try_from(httpdate::parse_http_date(text).ok()?).ok()?.as_millisecond())
}

/// Names the innermost cause, since reqwest's outer ones say only that a request failed.
fn broken(error: &(dyn std::error::Error + 'static)) -> TrendFault {
    let error = match error.downcast_ref::<std::io::Error>().and_then(std::io::Error::get_ref) {
        Some(wrapped) => wrapped,
        None => error,
    };
    if error.downcast_ref::<reqwest::Error>().is_some_and(reqwest::Error::is_timeout) {
        return TrendFault::TimedOut;
    }
    let cause = std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error);
    match certificate::refusal(cause) {
        Some(why) => TrendFault::Certificate(why.to_owned()),
        None => TrendFault::Unreachable(text::line(&cause.to_string(), 120)),
    }
}

/// The system's proxy cannot reach this device's own servers, so they get a client without it.
fn client_for(url: &Url) -> Result<&'static Client, TrendFault> {
    static CLIENTS: [OnceLock<Result<Client, TrendFault>>; 2] = [const { OnceLock::new() }; 2];
    let local = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    };
    let build = || new_client(local).map_err(|error| broken(&error));
    CLIENTS[usize::from(local)].get_or_init(build).as_ref().map_err(Clone::clone)
}

fn new_client(local: bool) -> reqwest::Result<Client> {
    // An error means that a provider is installed already, which serves as well.
    #[expect(deprecated, reason = "the post-quantum provider is far harder to cross-compile than ring")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let builder = if local { Client::builder().no_proxy() } else { Client::builder() };
    // The platform's verifier panics on Android unless it is set up through JNI:
    // https://github.com/seanmonstar/reqwest/issues/2966
    #[cfg(target_os = "android")]
    let builder = builder.tls_certs_only(
        webpki_root_certs::TLS_SERVER_ROOT_CERTS
            .iter()
            .map(|root| reqwest::Certificate::from_der(root))
            .collect::<reqwest::Result<Vec<_>>>()?,
    );
    builder.build()
}
