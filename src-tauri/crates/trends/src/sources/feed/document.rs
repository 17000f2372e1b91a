//! Hands feed-rs, which is strict, the tree that the forgiving parser made of a feed.
//!
//! xml5ever's own writer will not do: it declares a namespace only for the first sibling that uses it.

use std::borrow::Cow;
use std::io;

use caper_messages::msg;
use quick_xml::Writer;
use quick_xml::events::{BytesStart, BytesText, Event};
use scraper::{ElementRef, Node};

use crate::http::Answer;
use crate::{TrendError, markup};

/// The elements that hold prose, of which feed-rs would keep only what comes before the first tag.
const PROSE: [&str; 5] = ["title", "description", "summary", "content", "encoded"];

/// The answer as well-formed XML in UTF-8, or untouched if it is a JSON Feed.
pub fn strict(answer: &Answer) -> Result<Cow<'_, [u8]>, TrendError> {
    if answer.body.iter().find(|byte| b"<{".contains(byte)) == Some(&b'{') {
        return Ok(Cow::Borrowed(&answer.body));
    }
    let document = markup::xml(answer)?;
    let root =
        markup::root(&document).ok_or_else(|| answer.unreadable(msg!("trends-unreadable-not-a-feed")))?;
    let mut xml = Writer::new(Vec::new());
    write(&mut xml, root, "").map_err(|error| answer.malformed(error))?;
    Ok(Cow::Owned(xml.into_inner()))
}

fn write(xml: &mut Writer<Vec<u8>>, element: ElementRef, outer_namespace: &str) -> io::Result<()> {
    let (name, namespace) = (element.value().name(), &*element.value().name.ns);
    let mut start = BytesStart::new(name);
    if namespace != outer_namespace {
        start.push_attribute(("xmlns", namespace));
    }
    let is_prose_with_tags = PROSE.contains(&name)
        && element.attr("type") != Some("xhtml")
        && element.child_elements().next().is_some();
    if is_prose_with_tags {
        let (kind, prose) = if name == "title" {
            ("text", markup::words(element))
        } else {
            ("html", markup::inner_html(element))
        };
        start.push_attribute(("type", kind));
        return [
            Event::Start(start.borrow()),
            Event::Text(BytesText::new(&prose)),
            Event::End(start.to_end()),
        ]
        .into_iter()
        .try_for_each(|event| xml.write_event(event));
    }
    for (key, value) in &element.value().attrs {
        let prefix = key.prefix.as_ref().map(|prefix| format!("{prefix}:")).unwrap_or_default();
        start.push_attribute((format!("{prefix}{}", key.local).as_str(), &**value));
    }
    xml.write_event(Event::Start(start.borrow()))?;
    for child in element.children() {
        if let Some(inner) = ElementRef::wrap(child) {
            write(xml, inner, namespace)?;
        } else if let Node::Text(words) = child.value() {
            xml.write_event(Event::Text(BytesText::new(words)))?;
        }
    }
    xml.write_event(Event::End(start.to_end()))
}
