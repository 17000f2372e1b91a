//! Turns the markup in answers into plain text. The page never treats the result as anything else.

use caper_messages::words;
use html_escape::decode_html_entities;
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer};
use url::Url;

pub(crate) const LONGEST_LINK: usize = 2048;

const LINE_BREAKING_TAGS: [&str; 10] = ["p", "br", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3"];

/// The words of an HTML fragment, with a line for each paragraph.
///
/// html5gum takes linear time on any input, where html5ever is quadratic in a tag's attributes.
pub(crate) fn from_html(html: &str) -> String {
    // A `<` that is never closed is more likely "x<y" than a tag that was cut off.
    let (tagged, rest) = html.split_at(html.rfind('>').map_or(0, |last| last + 1));
    let html = [tagged, &rest.replace('<', "&lt;")].concat();

    let (mut text, mut is_code) = (Vec::new(), false);
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                is_code = matches!(event, CallbackEvent::OpenStartTag { name: b"script" | b"style" });
                text.extend(LINE_BREAKING_TAGS.iter().any(|tag| tag.as_bytes() == name).then_some(b'\n'));
            }
            CallbackEvent::CloseStartTag { .. } if is_code => return Some(State::RawText),
            // In HTML only tags break lines.
            CallbackEvent::String { value } if !is_code => {
                text.extend(value.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }));
            }
            _ => {}
        }
        None
    });
    let mut tokenizer = Tokenizer::new_with_emitter(&html, emitter);
    while let Some(Ok(state)) = tokenizer.next() {
        tokenizer.set_state(state);
    }
    drop(tokenizer);
    String::from_utf8_lossy(&text).into_owned()
}

/// A title that may be HTML. Only paired formatting goes, so "The <dialog> element" survives.
pub(crate) fn from_html_title(title: &str) -> String {
    let mut title = title.to_owned();
    for name in ["b", "i", "em", "strong", "code", "sub", "sup"] {
        let (open, close) = (format!("<{name}>"), format!("</{name}>"));
        if title.contains(&open) && title.contains(&close) {
            title = title.replace(&open, "").replace(&close, "");
        }
    }
    decode_html_entities(&title).into_owned()
}

/// `text` on one line of at most `most` characters.
pub(crate) fn line(text: &str, most: usize) -> String {
    shortened(words(text), most)
}

/// `text` without empty lines, in at most `most` characters.
pub(crate) fn paragraphs(text: &str, most: usize) -> String {
    let lines = text.lines().filter(|line| words(line).next().is_some());
    shortened(lines.flat_map(|line| std::iter::once('\n').chain(words(line))).skip(1), most)
}

/// `address`, if a browser may be sent there.
pub fn web_link(address: &str) -> Option<String> {
    let url = Url::parse(address.trim()).ok()?;
    (matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LONGEST_LINK).then(|| url.into())
}

/// The site that `address` is on, as people name it.
pub(crate) fn site(address: &str) -> String {
    let url = Url::parse(address).ok();
    url.as_ref().and_then(Url::host_str).unwrap_or_default().trim_start_matches("www.").to_owned()
}

fn shortened(text: impl Iterator<Item = char>, most: usize) -> String {
    let mut kept: Vec<char> = text.take(most + 1).collect();
    if kept.len() > most {
        kept.truncate(most - 1);
        kept.push('…');
    }
    kept.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::from_html;

    #[test]
    fn only_the_words_of_html_are_kept() {
        let attributes: String = (0..100_000).map(|n| format!(" a{n}")).collect();
        for (html, text) in [
            ("One\r\ntwo<BR>x<y &amp; z", "One two\nx<y & z"),
            ("A<script>for (i = 0; i<n; i++) {}</script>B<style>p {}</style>C", "ABC"),
            ("<a title='1 > 0'>A</a><!-- <p>no</p> --><noscript><img></noscript>", "A"),
            (&format!("A<b{attributes}>B"), "AB"),
        ] {
            assert_eq!(from_html(html), text);
        }
    }
}
