//! Finds the feed that a web page names.

use mime::Mime;
use scraper::node::Element;
use url::Url;

use crate::http::Answer;
use crate::{TrendError, markup, text};

const FEED_TYPES: [&str; 4] =
    ["application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json"];

/// The first feed with an http or https address. Sites list their main feed before that of the comments.
pub fn named_feed(answer: &Answer) -> Result<Option<Url>, TrendError> {
    let page = markup::html(answer)?;
    let all =
        |name| page.tree.values().filter_map(|node| node.as_element()).filter(move |tag| tag.name() == name);
    let base = all("base").find_map(|base| answer.address.join(base.attr("href")?).ok());
    let base = base.as_ref().unwrap_or(&answer.address);
    let mut feeds =
        all("link").filter(|link| is_feed(link)).filter_map(|link| base.join(link.attr("href")?).ok());
    Ok(feeds.find(|feed| text::web_link(feed.as_str()).is_some()))
}

fn is_feed(link: &Element) -> bool {
    let mut relations = link.attr("rel").unwrap_or_default().split_ascii_whitespace();
    let kind = link.attr("type").and_then(|kind| kind.trim().parse::<Mime>().ok());
    relations.any(|relation| relation.eq_ignore_ascii_case("alternate"))
        && kind.is_some_and(|kind| FEED_TYPES.contains(&kind.essence_str()))
}
