//! What a browser will not let a page ask, and what to tell the player then.

use caper_messages::{Message, msg};
use url::Url;

use crate::{SourceState, TrendError, TrendFault, TrendSource, address::is_loopback};

/// Whether a browser keeps a page on HTTPS from asking `url`.
pub fn is_insecure(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| url.scheme() == "http" && !is_loopback(&url))
}

/// The likely cause of a request that failed in a browser, which gives none.
pub fn failure(url: &str, is_online: bool, is_page_secure: bool) -> TrendError {
    if is_page_secure && is_insecure(url) {
        insecure()
    } else if is_online {
        refused()
    } else {
        TrendError::new(TrendFault::Unreachable, msg!("trends-unreachable-offline"))
    }
}

/// Other ways to a source that is known to refuse browsers, or that seems to.
pub fn advice(state: &SourceState) -> Option<Message> {
    let settings = state.settings();
    let ways = msg!("trends-browser-other-ways");
    let is_google = |url: Url| url.domain() == Some("trends.google.com");
    if settings.source == TrendSource::Google && settings.address().is_ok_and(is_google) {
        return Some(msg!("trends-browser-refused", ways));
    }
    // The other usual servers allow browsers, so they can only be down.
    let error = state.error().filter(|_| !settings.url.is_empty())?;
    [refused(), insecure()].contains(error).then_some(ways)
}

/// A server that sends no CORS headers cannot be told from one that is down.
fn refused() -> TrendError {
    TrendError::new(TrendFault::Unreachable, msg!("trends-unreachable-refused"))
}

fn insecure() -> TrendError {
    TrendError::new(TrendFault::Unreachable, msg!("trends-unreachable-insecure"))
}
