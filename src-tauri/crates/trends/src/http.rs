//! Every request that Caper makes: bounded in time and size, with failures turned into causes.

use std::io::{self, Read};
use std::time::Duration;

use caper_messages::Message;
use encoding_rs::Encoding;
use mime::Mime;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::{DAY, Platform, Request, Response, SECOND, TrendError, TrendFault, text};

pub(crate) const LARGEST_ANSWER_MB: u64 = 32;
const LARGEST_ANSWER: u64 = LARGEST_ANSWER_MB << 20;
/// How long one request may take, from connecting to its last byte.
pub const TIMEOUT: Duration = Duration::from_secs(10);

type Headers = [(String, String)];

/// Who asks, with how much patience, and when.
#[derive(Serialize, Deserialize)]
pub(crate) struct Caller {
    pub contact: String,
    pub timeout: Duration,
    pub now: i64,
}

/// Makes the requests of one poll.
pub(crate) struct Http<'a> {
    pub platform: &'a dyn Platform,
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
    headers: Vec<(String, String)>,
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

impl<'a> Http<'a> {
    pub fn new(platform: &'a dyn Platform, &Caller { ref contact, timeout, now }: &Caller) -> Self {
        let comment = if contact.is_empty() { "trend reader" } else { contact };
        Self {
            platform,
            user_agent: format!("Caper/{} ({comment})", env!("CARGO_PKG_VERSION")),
            timeout,
            now,
        }
    }

    pub fn get(&self, url: Url) -> Result<Answer, TrendError> {
        self.get_if_changed(url, &Validators::default())
    }

    pub(crate) fn get_if_changed(&self, url: Url, known: &Validators) -> Result<Answer, TrendError> {
        let mut headers = vec![("user-agent", self.user_agent.clone())];
        if known.address.as_deref() == Some(url.as_str()) {
            headers.extend(known.etag.clone().map(|etag| ("if-none-match", etag)));
            headers.extend(known.modified.clone().map(|date| ("if-modified-since", date)));
        }
        let request = Request { headers, ..Request::new("GET", url.to_string(), self.timeout) };
        let response = self.platform.fetch(request).map_err(broken)?;
        self.check(&response)?;
        // The reader yields decompressed bytes, so the limit holds for a gzip bomb too.
        let mut body = Vec::new();
        response.body.take(LARGEST_ANSWER + 1).read_to_end(&mut body).map_err(broken)?;
        if body.len() as u64 > LARGEST_ANSWER {
            return Err(TrendFault::TooLarge.into());
        }
        Ok(Answer {
            headers: response.headers,
            address: response.url.parse().unwrap_or_else(|_| url.clone()),
            asked: url,
            body,
            unchanged: response.status == 304,
        })
    }

    /// The wait until a used-up `X-RateLimit` allowance returns.
    pub(crate) fn pause_after(&self, answer: &Answer) -> Option<i64> {
        self.until_reset(&answer.headers)
    }

    fn check(&self, &Response { status, ref headers, .. }: &Response) -> Result<(), TrendFault> {
        let pause = self.retry_after(headers).or_else(|| self.until_reset(headers));
        let length = header_text(headers, "content-length").and_then(|length| length.parse().ok());
        match status {
            200..=299 if length > Some(LARGEST_ANSWER) => Err(TrendFault::TooLarge),
            200..=299 | 304 => Ok(()),
            _ if status == 429 || pause.is_some() => Err(TrendFault::Throttled { status, pause }),
            401 | 403 | 407 | 511 => Err(TrendFault::Login(status)),
            _ => Err(TrendFault::Status(status)),
        }
    }

    fn retry_after(&self, headers: &Headers) -> Option<i64> {
        let value = header_text(headers, "retry-after")?;
        match value.parse::<u64>() {
            Ok(seconds) => Some(seconds.min((DAY / SECOND) as u64) as i64 * SECOND),
            Err(_) => Some(self.until(http_date(value)?, headers)),
        }
    }

    fn until_reset(&self, headers: &Headers) -> Option<i64> {
        header_text(headers, "x-ratelimit-remaining").filter(|left| *left == "0")?;
        let reset: jiff::Timestamp = header_text(headers, "x-ratelimit-reset")?.parse().ok()?;
        Some(self.until(reset.as_millisecond(), headers))
    }

    /// Measured on the server's clock when it tells the time, since the device's may be wrong.
    fn until(&self, moment: i64, headers: &Headers) -> i64 {
        (moment - header_text(headers, "date").and_then(http_date).unwrap_or(self.now)).clamp(0, DAY)
    }
}

impl Answer {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, TrendError> {
        let json = self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.body);
        serde_json::from_slice(json).map_err(|error| self.malformed(error))
    }

    /// The error for a body that cannot be read, for `reason` unless it is a web page.
    pub(crate) fn unreadable(&self, reason: Message) -> TrendError {
        let start = String::from_utf8_lossy(&self.body[..self.body.len().min(512)]).to_lowercase();
        if start.contains("<html") || start.contains("<!doctype html") {
            return TrendFault::WebPage.into();
        }
        TrendError::unreadable(reason)
    }

    /// The same, in a parser's own words.
    pub(crate) fn malformed(&self, error: impl ToString) -> TrendError {
        self.unreadable(text::line(&error.to_string(), 120).into())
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

fn header_text<'a>(headers: &'a Headers, name: &str) -> Option<&'a str> {
    headers.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
}

fn http_date(text: &str) -> Option<i64> {
    Some(jiff::Timestamp::try_from(httpdate::parse_http_date(text).ok()?).ok()?.as_millisecond())
}

/// The fault behind a platform's error. One that knows more than its text wraps a [`TrendError`].
fn broken(error: io::Error) -> TrendError {
    match error.downcast() {
        Ok(known) => known,
        Err(error) if error.kind() == io::ErrorKind::TimedOut => TrendFault::TimedOut.into(),
        Err(error) => TrendFault::Unreachable(text::line(&error.to_string(), 120)).into(),
    }
}
