//! Links as a format: how they are made, and how they are found in a message.

use caper_backend::FailureCode;
use caper_formats::share_code::{self, LINK_MARK};
use caper_tests::TestApp;
use serde_json::json;

use super::SITE;

fn code_of(app: &TestApp, title: &str) -> String {
    let pending = app.pick("level", format!("title: {title}\n\n2 2\nX.\nXX\n\n.X\nXX\n")).unwrap();
    app.call("files.code", pending["ticket"].clone()).as_str().unwrap().to_owned()
}

#[test]
fn a_link_opens_however_a_chat_passes_it_on() {
    let app = TestApp::new();
    for title in (0..12).map(|length| format!("Vase{}", &"qwertyuiopas"[..length])) {
        let link = share_code::link(SITE, &code_of(&app, &title)).unwrap();
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
        assert!(!link.contains(['(', ')', '_', '*', '~']), "{link}");
        let (_, letters) = link.split_once(LINK_MARK).unwrap();
        let lines = Vec::from_iter(link.as_bytes().chunks(29).map(String::from_utf8_lossy));
        let escaped = String::from_iter(link.bytes().map(|byte| match byte {
            b'#' | b'=' | b'+' | b'/' | b':' => format!("%{byte:02X}"),
            _ => char::from(byte).to_string(),
        }));
        for text in [
            link.clone(),
            format!("THE CAPER (part 2), or CAPER(2). A caper: {link}. See you at 8, 100% sure!"),
            format!("[Beat this]({link}), or <{link}>"),
            format!("> {}\r\nMagpie", lines.join("\u{200b}\r\n> ")),
            format!("https://mail.example/out?to={escaped}&seen=1"),
            format!("caper:{letters}"),
            format!("One more caper: CAPER://{letters}/"),
            format!("caper://open{LINK_MARK}{letters}"),
        ] {
            assert_eq!(app.call("files.paste", json!(text))["title"], title, "{text}");
        }
    }
}

#[test]
fn an_address_without_a_code_is_called_that() {
    let app = TestApp::new();
    for text in [SITE, "Play at https://example.org/#top!\n", "caper://"] {
        let failure = app.fail("files.paste", json!(text));
        assert!(
            failure.code == FailureCode::Invalid && failure.message.contains("no Caper code"),
            "{failure}"
        );
    }
}

#[test]
fn a_site_is_a_web_address_without_secrets() {
    for (address, site) in [
        (" HTTPS://Example.org ", "https://example.org/"),
        ("http://localhost:8080/a/b/#old", "http://localhost:8080/a/b/"),
        ("https://example.org/games(2)/index.html", "https://example.org/games%282%29/index.html"),
    ] {
        assert_eq!(share_code::link(address, "CAPER(abc/)").unwrap(), format!("{site}{LINK_MARK}abc/A"));
    }
    for (address, cause) in [
        ("", "starts with https://"),
        ("example.org", "starts with https://"),
        ("file:///caper/", "starts with https://"),
        ("https://example.org/my games", "no spaces"),
        ("https://magpie:secret@example.org/", "password"),
        (&format!("{SITE}{}", "a".repeat(500)), "at most 500"),
    ] {
        assert!(share_code::site(address).unwrap_err().message.contains(cause), "{address}");
    }
}
