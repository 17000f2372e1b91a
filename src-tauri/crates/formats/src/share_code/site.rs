//! The address of a site that serves Caper.

use caper_messages::{Failure, Result, msg};
use url::Url;

/// Leaves most of a chat message to the code.
const MOST_CHARS: usize = 500;

/// A site's address as its links start with it, or why it cannot be one.
pub fn site(address: &str) -> Result<String> {
    let mut url = web_address(address.trim()).ok_or_else(|| Failure::invalid(msg!("files-site-not-web")))?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(Failure::invalid(msg!("files-site-credentials")));
    }
    url.set_fragment(None);
    // A bracket would end the link in Markdown.
    let site = url.as_str().replace('(', "%28").replace(')', "%29");
    if site.len() > MOST_CHARS {
        return Err(Failure::too_large(msg!("files-site-too-long", most = MOST_CHARS)));
    }
    Ok(site)
}

/// Whether `text` is one line with a web address or a `caper:` link in it.
pub(crate) fn is_address(text: &str) -> bool {
    let is_link = |word: &str| word.starts_with("caper://") || web_address(word).is_some();
    !text.trim().contains('\n') && text.trim().split([' ', '<', '(']).take(100).any(is_link)
}

fn web_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    (matches!(url.scheme(), "http" | "https") && !text.contains(char::is_whitespace)).then_some(url)
}
