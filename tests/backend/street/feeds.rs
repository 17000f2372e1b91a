//! RSS and Atom, as they are really published.

use std::fs;

use caper_backend::trends::{Topic, TrendFault, TrendSource::*};
use caper_tests::{
    fixture,
    trends::{HOUR, NOON, Reply, Server, healthy},
};

use super::{poll, station, titles, topics};

fn sample(name: &str) -> String {
    fs::read_to_string(fixture("street").join(name)).unwrap()
}

fn read(feed: impl AsRef<[u8]>) -> Vec<Topic> {
    topics(Feed, &Server::always(Reply::ok(feed)))
}

fn rss(items: &str) -> String {
    format!("<rss version=\"2.0\"><channel><title>T</title>{items}</channel></rss>")
}

#[test]
fn rss_is_newest_first_and_its_markup_becomes_text() {
    let topics = read(sample("rss.xml"));
    assert_eq!(titles(&topics), ["Guards & gates", "Café owner finds a Vermeer"]);
    assert_eq!((topics[0].score, topics[1].score), (100, 50));
    assert_eq!(topics[1].detail.text, "It hung behind the till.\nNobody looked.");
    assert_eq!(topics[1].detail.byline, "The Lantern");
}

#[test]
fn atom_says_what_is_markup_and_only_web_links_are_kept() {
    let topics = read(sample("atom.xml"));
    assert_eq!(titles(&topics), ["Why <b> is not </b> markup here", "Five pins à la carte"]);
    assert_eq!(topics[0].detail.url.as_deref(), Some("https://example.org/notes/1"));
    assert_eq!((topics[1].detail.text.as_str(), &topics[1].detail.url), ("Lift each one.", &None));
}

#[test]
fn line_ends_marks_and_encodings_change_nothing() {
    for (source, name) in [(Feed, "rss.xml"), (Feed, "atom.xml"), (Google, "google.xml")] {
        let read = |bytes: &[u8]| topics(source, &Server::always(Reply::ok(bytes)));
        let clean = sample(name);
        let utf16 = format!("\u{feff}{}", clean.replace("UTF-8", "UTF-16"));
        let variants: [Vec<u8>; 4] = [
            clean.replace('\n', "\r\n").into(),
            format!("\u{feff}{clean}").into(),
            format!("\n\n{clean}").into(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(read(variant), read(clean.as_bytes()), "{name}, variant {index}");
        }
    }
}

#[test]
fn a_feed_may_be_in_latin_1_and_google_may_not() {
    let latin =
        |name| Vec::from_iter(sample(name).replace("UTF-8", "ISO-8859-1").chars().map(|letter| letter as u8));
    assert_eq!(read(latin("rss.xml")), read(sample("rss.xml")));
    let refusal = station(Google, &Server::always(Reply::ok(latin("google.xml")))).poll(NOON).unwrap_err();
    assert!(refusal.to_string().contains("not UTF-8"));
}

#[test]
fn entries_stay_apart_when_their_ids_are_missing_or_all_the_same() {
    for id in ["", "<guid>same</guid>"] {
        let item = |n| format!("<item>{id}<title>Entry {n}</title><link>https://example.org/</link></item>");
        let feed = rss(&(1..=3).map(item).collect::<String>());
        assert_eq!(titles(&read(&feed)), ["Entry 1", "Entry 2", "Entry 3"]);
        assert_eq!(read(&feed), read(&feed));
    }
}

#[test]
fn a_long_feed_gives_fifty_bounded_topics() {
    let item = |n| format!("<item><guid>{n}</guid><title>{}</title></item>", "長".repeat(400));
    let topics = read(rss(&(0..300).map(item).collect::<String>()));
    assert_eq!((topics.len(), topics[0].title.chars().count()), (50, 300));
}

#[test]
fn endless_nesting_does_not_end_the_app() {
    let nested = format!("<item>{}{}</item>", "<a>".repeat(50_000), "</a>".repeat(50_000));
    let server = Server::always(Reply::ok(rss(&nested)));
    assert!(station(Google, &server).poll(NOON).unwrap_err().to_string().contains("nested"));
    assert!(matches!(station(Feed, &server).poll(NOON), Err(TrendFault::Empty | TrendFault::Unreadable(_))));
}

#[test]
fn an_unchanged_feed_is_not_sent_again() {
    let modified = "Sat, 14 Mar 2026 11:00:00 GMT";
    let server =
        Server::new(move |path| healthy(path).with("ETag", "\"v1\"").with("Last-Modified", modified));
    let mut station = station(Feed, &server);
    let first = poll(&mut station, NOON);
    server.answer(|_| Reply::status(304));
    assert_eq!(titles(&poll(&mut station, NOON + HOUR)), titles(&first));
    let again = &server.take_requests()[1];
    assert_eq!(
        (again.header("if-none-match"), again.header("if-modified-since")),
        (Some("\"v1\""), Some(modified))
    );
}
