//! Codes that were cut, edited or made by another Caper.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use caper_backend::FailureCode::{self, Invalid, TooLarge, TooNew};
use caper_formats::share_code::{self, LINK_MARK};
use caper_tests::seeded;
use flate2::{Compression, Crc, write::DeflateEncoder};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use super::{SITE, code_around, code_of, opened};

const RUN: &str = include_str!("../../fixtures/released/0.1.0/heist-run.caper.json");

fn leb128(value: usize) -> Vec<u8> {
    if value < 0x80 { vec![value as u8] } else { [vec![value as u8 | 0x80], leb128(value >> 7)].concat() }
}

/// A code with a sound checksum, whatever its body.
fn sealed(method: u8, body: &[u8]) -> String {
    let frame = [&[method], leb128(body.len()).as_slice(), body].concat();
    let mut crc = Crc::new();
    crc.update(&frame);
    code_around(&[frame, crc.sum().to_le_bytes().into()].concat())
}

/// The code of a short form of this kind.
fn deflated(kind: &str, mut short: Value) -> String {
    (short["format"], short["version"], short["kind"]) = (json!("caper"), json!(1), json!(kind));
    let text = short.to_string();
    let mut body = DeflateEncoder::new(leb128(text.len()), Compression::fast());
    body.write_all(text.as_bytes()).unwrap();
    sealed(2, &body.finish().unwrap())
}

#[track_caller]
fn assert_refused(text: &str, code: FailureCode, cause: &str) {
    let failure = opened(text).expect_err(text);
    assert!(failure.code == code && failure.message.contains(cause), "{text}: {failure}");
}

#[test]
fn a_link_that_is_cut_or_edited_anywhere_says_which() {
    let link = share_code::link(SITE, &code_of(RUN)).unwrap();
    let start = SITE.len() + LINK_MARK.len();
    // The last letter may hold no whole byte.
    for at in start..link.len() - 1 {
        assert_refused(&link[..at], Invalid, "cut short: its end is missing");
        let other = if &link[at..=at] == "B" { "C" } else { "B" };
        // A change to the length at the start looks like a cut.
        let cause = if at < start + 4 { "This code or link" } else { "has been changed" };
        assert_refused(&format!("{}{other}{}", &link[..at], &link[at + 1..]), Invalid, cause);
    }
}

#[test]
fn a_code_from_another_caper_is_called_that() {
    let different = "a later or different Caper made it";
    for level in [
        json!({ "check": 1, "shipped": "first-steps" }),
        json!({ "check": 1, "shipped": "next-year" }),
        json!({ "check": 1, "daily": "2027-03-15" }),
        json!({ "check": 1, "weekly": "2027-03-15" }),
    ] {
        assert_refused(&deflated("heist-level", json!({ "@level": level })), TooNew, different);
    }
    assert_refused(&deflated("job", json!({ "@story": "next-year" })), TooNew, different);
    let layer = json!({ "@art": 200, "source": { "type": "gear", "id": "domino" } });
    assert_refused(&deflated("alias", json!({ "layers": [layer] })), TooNew, "");
    assert_refused(&sealed(3, b"new"), TooNew, "made by a later Caper: update");
}

#[test]
fn a_code_that_asks_for_too_much_is_refused_before_the_work() {
    assert_refused(&sealed(1, &leb128(33 << 20)), TooLarge, "32 MB");
    let layer = json!({ "@art": 1, "source": { "type": "gear", "id": "domino" } });
    assert_refused(&deflated("alias", json!({ "layers": vec![layer; 5000] })), TooLarge, "more layers");
    let stage = json!({ "game": "heist", "@level": { "check": 1, "daily": "2027-03-14" } });
    let job = json!({ "@story": "the-tin-crown", "stages": vec![stage; 5000] });
    assert_refused(&deflated("job", job), Invalid, "stages");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_change_behind_a_sound_checksum_is_refused_or_opens(changes in any::<[(Index, u8); 2]>()) {
        let code = share_code::write(RUN.as_bytes()).unwrap();
        let frame = STANDARD_NO_PAD.decode(&code["CAPER(".len()..code.len() - 1]).unwrap();
        let mut body = frame[2..frame.len() - 4].to_vec();
        prop_assert_eq!(sealed(1, &body), code);
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut body) = *byte);
        if let Err(failure) = opened(sealed(1, &body)) {
            prop_assert!([Invalid, TooLarge, TooNew].contains(&failure.code), "{failure}");
        }
    }
}
