//! Turns the markup in answers into plain text. The page never treats the result as anything else.

use caper_messages::words;
use html_escape::decode_html_entities;
use url::Url;

pub(crate) const LONGEST_LINK: usize = 2048;

/// The words of an HTML fragment, with a line for each paragraph.
pub(crate) fn from_html(html: &str) -> String {
    let mut words = String::new();
    let mut pieces = html.split('<');
    words.push_str(pieces.next().unwrap_or_default());
    let mut hidden = false;
    for piece in pieces {
        let is_tag = piece.starts_with(|first: char| first.is_ascii_alphabetic() || "/!?".contains(first));
        let Some((tag, after)) = piece.split_once('>').filter(|_| is_tag) else {
            if !hidden {
                words.extend(["<", piece]);
            }
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '\n', '\t', '/']).next().unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            "script" | "style" => hidden = !tag.starts_with('/'),
            "p" | "br" | "div" | "li" | "tr" | "pre" | "blockquote" | "h1" | "h2" | "h3" => words.push('\0'),
            _ => {}
        }
        if !hidden {
            words.push_str(after);
        }
    }
    // In HTML only tags break lines, so NUL has stood for their breaks until the others are gone.
    decode_html_entities(&words.replace(['\n', '\r'], " ").replace('\0', "\n")).into_owned()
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
