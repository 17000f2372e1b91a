//! RSS and Atom, as they are really published.

use std::fs;

use caper_tests::{
    fixture,
    trends::{DAY, HOUR, NOON, Reply, Server, healthy},
};
use caper_trends::{Topic, TrendFault, TrendSource::*};

use super::{poll, source_state, titles, topics};

fn sample(name: &str) -> String {
    fs::read_to_string(fixture("street").join(name)).unwrap()
}

fn everyday(name: &str) -> Reply {
    Reply::ok(fs::read(fixture("everyday").join(name)).unwrap())
}

fn moved_to(path: &str) -> Reply {
    Reply::status(301).with("Location", path)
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
fn an_entry_dated_in_the_future_does_not_age_the_others() {
    let item = |(title, date): (&str, &str)| {
        format!("<item><title>{title}</title><pubDate>{date} GMT</pubDate></item>")
    };
    let (today, yesterday) = (("Today", "14 Mar 2026 12:00:00"), ("Yesterday", "13 Mar 2026 12:00:00"));
    let feed = rss(&[("Next month", "14 Apr 2026 12:00:00"), yesterday, today].map(item).concat());
    let topics = read(&feed);
    assert_eq!(titles(&topics), ["Today", "Yesterday", "Next month"]);
    assert_eq!((topics[0].score, topics[1].score), (100, 50));
    let searches = super::topics(Google, &Server::always(Reply::ok(&feed)));
    assert!(searches.iter().any(|search| search.title == "Today" && search.heat > 0), "{searches:?}");

    let scores = |topics: Vec<Topic>| Vec::from_iter(topics.iter().map(|topic| topic.score));
    let wrong_zone = ("Tonight", "14 Mar 2026 23:00:00");
    assert_eq!(scores(read(rss(&[wrong_zone, today, yesterday].map(item).concat()))), [100, 100, 50]);
    let server = Server::always(Reply::ok(rss(&[yesterday, today].map(item).concat())));
    assert_eq!(
        scores(poll(&mut source_state(Feed, &server), NOON - 400 * DAY)),
        [100, 50],
        "the clock is slow"
    );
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
fn the_encoding_is_the_declarations_or_else_the_headers() {
    for (source, name) in [(Feed, "rss.xml"), (Google, "google.xml")] {
        let clean = sample(name);
        let latin = |text: String| Vec::from_iter(text.chars().map(|letter| letter as u8));
        let undeclared = latin(clean.replace(" encoding=\"UTF-8\"", ""));
        let served = |body: &[u8], kind| Server::always(Reply::ok(body).with("Content-Type", kind));
        for server in [
            served(&latin(clean.replace("UTF-8", "ISO-8859-1")), "text/xml; charset=utf-8"),
            served(clean.as_bytes(), "text/xml; charset=iso-8859-1"),
            served(&undeclared, "text/xml;Charset=\"ISO-8859-1\""),
        ] {
            assert_eq!(topics(source, &server), topics(source, &Server::always(Reply::ok(&clean))));
        }
        let refusal = source_state(source, &served(&undeclared, "text/xml")).poll(NOON).unwrap_err();
        assert!(refusal.to_string().contains("not UTF-8"), "{refusal}");
    }
}

#[test]
fn everyday_faults_leave_a_feed_readable() {
    let russian =
        everyday("charset-in-header.xml").with("Content-Type", "application/rss+xml; charset=windows-1251");
    for (reply, title, text) in [
        (everyday("bare-ampersand.xml"), "Salt & Pepper", "Text."),
        (everyday("html-in-description.xml"), "Two lines", "One\ntwo"),
        (russian, "Ночь в музее", "Text."),
    ] {
        let server = Server::always(reply);
        let [topic] = &topics(Feed, &server)[..] else { panic!("{title} is not alone") };
        assert_eq!((&*topic.id, &*topic.title, &*topic.detail.text), ("one", title, text));
        assert_eq!(titles(&topics(Google, &server)), [title]);
    }
}

#[test]
fn unescaped_markup_costs_no_words_and_no_neighbours() {
    for (written, text) in [
        ("R&D, AT&T &amp; Q&A&", "R&D, AT&T & Q&A&"),
        ("Caf&eacute; &unknown; it&#146;s", "Café &unknown; it’s"),
        ("1 < 2, isn't it?", "1 < 2, isn't it?"),
        ("One<br>two<br/>three", "One\ntwo\nthree"),
        ("<p>One <b>bold<p>two</i>", "One bold\ntwo"),
        ("See <a href=/a?b&c>this</a><img src=x.png>", "See this"),
        ("Safe<script>steal()</script>", "Safe"),
    ] {
        let link = "https://example.org/?a=1&b=2";
        let item = format!(
            "<item><title>{written}</title><description>{written}</description><link>{link}</link></item>"
        );
        let entry = format!(
            "<entry><title>{written}</title><summary>{written}</summary><link href='{link}'/></entry>"
        );
        for feed in [
            rss(&format!("{item}<item><title>Next</title></item>")),
            format!(
                "<feed xmlns='http://www.w3.org/2005/Atom'>{entry}<entry><title>Next</title></entry></feed>"
            ),
        ] {
            let topics = read(&feed);
            assert_eq!(titles(&topics), [&text.replace('\n', " "), "Next"], "{feed}");
            assert_eq!(
                (&*topics[0].detail.text, topics[0].detail.url.as_deref()),
                (text, Some(link)),
                "{feed}"
            );
        }
    }
}

#[test]
fn namespaces_bases_and_xhtml_keep_their_meaning() {
    let topics = read(
        r#"<feed xmlns="http://www.w3.org/2005/Atom" xmlns:x="urn:other" xml:base="https://example.org/a/"><entry>
        <title type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Five <em>pins</em></div></title>
        <x:id>Not the id</x:id><x:title>Not the title</x:title><link href="b"/>
        <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">One<br>&lt;two&gt;</div></content>
        </entry></feed>"#,
    );
    let Topic { id, title, detail, .. } = &topics[0];
    assert_eq!((&**id, &**title, &*detail.text), ("https://example.org/a/b", "Five pins", "One\n<two>"));
}

#[test]
fn a_json_feed_is_read() {
    let feed = r#"{ "version": "https://jsonfeed.org/version/1.1", "title": "T",
        "items": [{ "id": "1", "title": "Salt & Pepper", "content_html": "<p>Text.</p>" }] }"#;
    assert_eq!(titles(&read(feed)), ["Salt & Pepper"]);
}

#[test]
fn a_redirect_moves_relative_links_and_leaves_ids_alone() {
    let server = Server::new(|path| match path {
        "/" => moved_to("/news/feed.xml"),
        _ => Reply::ok(rss("<item><title>One</title><link>one.html</link></item>")),
    });
    let topic = &topics(Feed, &server)[0];
    assert_eq!(topic.detail.url, Some(format!("{}/news/one.html", server.url)));
    assert_eq!(topic.id, format!("{}/one.html", server.url));
}

#[test]
fn a_site_leads_to_the_feed_that_it_names() {
    let crowded = r#"<head><!-- <link rel=alternate type=application/rss+xml href=old.xml> -->
        <base href="/feeds/"><link rel=alternate hreflang=de href=/de><link rel=alternate type=application/json href=/api>
        <link rel=alternate type=application/rss+xml href="javascript:void(0)">
        <LINK REL="Home Alternate" TYPE="Application/Atom+XML; charset=utf-8" HREF=" main?a=1&amp;b=2 ">
        <link rel=alternate type=application/rss+xml href=comments>"#;
    for (page, feed) in
        [(everyday("site.html"), "/news/bare-ampersand.xml"), (Reply::ok(crowded), "/feeds/main?a=1&b=2")]
    {
        let server = Server::new(move |path| match path {
            "/" => moved_to("/news/"),
            "/news/" => page.clone(),
            _ => everyday("bare-ampersand.xml"),
        });
        assert_eq!(titles(&topics(Feed, &server)), ["Salt & Pepper"]);
        assert_eq!(server.take_paths(), ["/", "/news/", feed]);
    }
}

#[test]
fn a_page_that_leads_to_no_feed_says_so() {
    for page in [
        "<!doctype html><title>News</title>",
        "<html><link rel=alternate type=application/rss+xml href=data:,>",
    ] {
        assert_eq!(source_state(Feed, &Server::always(Reply::ok(page))).poll(NOON), Err(TrendFault::NoFeed));
    }
    let server = Server::always(everyday("site.html"));
    let refusal = source_state(Feed, &server).poll(NOON).unwrap_err().to_string();
    assert!(refusal.contains("/bare-ampersand.xml as its feed, which is a web page too"), "{refusal}");
    assert_eq!(server.take_paths(), ["/", "/bare-ampersand.xml"]);
}

#[test]
fn only_the_feed_and_not_its_site_is_asked_whether_it_has_changed() {
    let site = |feed: Reply| move |path: &str| if path == "/" { everyday("site.html") } else { feed.clone() };
    let server = Server::new(site(everyday("bare-ampersand.xml").with("ETag", "\"v1\"")));
    let mut polled = source_state(Feed, &server);
    poll(&mut polled, NOON);
    server.answer(site(Reply::status(304)));
    assert_eq!(titles(&poll(&mut polled, NOON + HOUR)), ["Salt & Pepper"]);
    let requests = server.take_requests();
    let tags: Vec<_> = requests.iter().map(|request| request.header("if-none-match")).collect();
    assert_eq!(tags, [None, None, None, Some("\"v1\"")]);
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
fn a_document_past_a_limit_is_refused_by_name() {
    for (source, items, limit) in [
        (Feed, "<div>".repeat(50_000), "nested more than 512 deep"),
        (Google, "<div>".repeat(50_000), "nested more than 512 deep"),
        (Google, "<a/>.".repeat(250_000), "more than 500000 nodes"),
    ] {
        let refusal = source_state(source, &Server::always(Reply::ok(rss(&items)))).poll(NOON).unwrap_err();
        assert!(refusal.to_string().contains(limit), "{source}: {refusal}");
    }
}

#[test]
fn an_unchanged_feed_is_not_sent_again() {
    let modified = "Sat, 14 Mar 2026 11:00:00 GMT";
    let server =
        Server::new(move |path| healthy(path).with("ETag", "\"v1\"").with("Last-Modified", modified));
    let mut polled = source_state(Feed, &server);
    let first = poll(&mut polled, NOON);
    server.answer(|_| Reply::status(304));
    assert_eq!(titles(&poll(&mut polled, NOON + HOUR)), titles(&first));
    let again = &server.take_requests()[1];
    assert_eq!(
        (again.header("if-none-match"), again.header("if-modified-since")),
        (Some("\"v1\""), Some(modified))
    );
}
