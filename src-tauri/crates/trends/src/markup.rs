//! Reads a stranger's XML or HTML into a tree, as forgivingly as a browser reads a page.

use caper_messages::{Message, msg};
use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;
use scraper::{ElementRef, Html, HtmlTreeSink};
use xml5ever::tendril::{TendrilSink, fmt::UTF8};

use crate::http::Answer;
use crate::{TrendError, text};

/// The parsers search all open elements at each tag. A `<br>` that is never closed counts as a level.
const DEEPEST: usize = 512;
const MOST_NODES: usize = 500_000;

/// An answer as XML. xml5ever recovers from a bare `&`, an unclosed tag and the like.
pub(crate) fn xml(answer: &Answer) -> Result<Html, TrendError> {
    // A server often gives all its files one charset, so the document's own word comes first.
    let encoding = declared_encoding(&answer.body).or(answer.charset()).unwrap_or(UTF_8);
    let (text, encoding, is_garbled) = encoding.decode(&answer.body);
    if is_garbled {
        return Err(answer.unreadable(msg!("trends-unreadable-encoding", encoding = encoding.name())));
    }
    let parser = xml5ever::driver::parse_document(empty_tree(), Default::default());
    parse(parser, |parser| &parser.tokenizer.sink.sink, &text).map_err(|limit| answer.unreadable(limit))
}

/// An answer as a web page.
pub(crate) fn html(answer: &Answer) -> Result<Html, TrendError> {
    let (text, ..) = answer.charset().unwrap_or(UTF_8).decode(&answer.body);
    let parser = html5ever::parse_document(empty_tree(), Default::default());
    parse(parser, |parser| &parser.tokenizer.sink.sink, &text).map_err(TrendError::unreadable)
}

/// The outermost element. Text that is not XML has none.
pub(crate) fn root(document: &Html) -> Option<ElementRef<'_>> {
    document.tree.root().children().find_map(ElementRef::wrap)
}

/// The text of an element, without any tags that were left unescaped in it.
pub(crate) fn words(element: ElementRef) -> String {
    match element.child_elements().next() {
        Some(_) => text::from_html(&inner_html(element)),
        None => element.text().collect(),
    }
}

/// What an element holds, as HTML. Text is not escaped again, since in a feed it is HTML already.
pub(crate) fn inner_html(element: ElementRef) -> String {
    let html = element.children().map(|child| match ElementRef::wrap(child) {
        Some(inner) => format!("<{0}>{1}</{0}>", inner.value().name(), inner_html(inner)),
        None => child.value().as_text().map(|words| words.to_string()).unwrap_or_default(),
    });
    html.collect()
}

fn declared_encoding(xml: &[u8]) -> Option<&'static Encoding> {
    match quick_xml::Reader::from_reader(xml.trim_ascii_start()).read_event() {
        // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        Ok(Event::Decl(declaration)) => declaration.encoder().map(Encoding::output_encoding),
        _ => None,
    }
}

fn empty_tree() -> HtmlTreeSink {
    HtmlTreeSink::new(Html::new_document())
}

/// Goes a tag at a time, so as to stop at the first one that is past a limit.
fn parse<P>(mut parser: P, tree_of: fn(&P) -> &HtmlTreeSink, text: &str) -> Result<Html, Message>
where
    P: TendrilSink<UTF8, Output = Html>,
{
    for piece in text.split_inclusive('>') {
        parser.process(piece.into());
        let document = tree_of(&parser).0.borrow();
        let mut nodes = document.tree.nodes();
        if nodes.len() > MOST_NODES {
            return Err(msg!("trends-unreadable-nodes", most = MOST_NODES));
        }
        if nodes.next_back().is_some_and(|newest| newest.ancestors().count() > DEEPEST) {
            return Err(msg!("trends-unreadable-depth", most = DEEPEST));
        }
    }
    Ok(parser.finish())
}
