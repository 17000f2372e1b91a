//! The codes by which the note of a bomb for two travels.

use caper_backend::{FailureCode, Result};
use caper_formats::{
    Format, Importer, export,
    note::{BombNote, labelled},
};
use caper_rules::{
    bomb::{Bomb, BombLevel},
    campaign,
    game::{Difficulty, Game},
    rng::Rng,
};

fn generated(difficulty: usize) -> BombLevel {
    Bomb::generate_variety(&mut Rng::new(7), Difficulty::ALL[difficulty], "duo").unwrap()
}

fn shipped() -> impl Iterator<Item = &'static BombLevel> {
    campaign::levels(Bomb::campaign()).map(|it| &it.level).filter(|level| level.duo.is_some())
}

/// The level as an author might change it.
fn edited(mut level: BombLevel) -> BombLevel {
    level.duo.as_mut().unwrap().note.reverse();
    level
}

fn import(text: &str) -> Result<BombNote> {
    Ok(Importer::default().read("", text.as_bytes())?.document.downcast::<BombNote>().unwrap().clone())
}

#[test]
fn shipped_and_generated_notes_open_from_eight_letters() {
    for level in shipped().cloned().chain((0..5).map(generated)) {
        let note = BombNote::of(&level).unwrap();
        assert_eq!((note.code.len(), &note.lines), ("XXXX-XXXX".len(), &level.duo.unwrap().note));
        assert_eq!(import(&note.code).unwrap(), note);
    }
}

#[test]
fn any_other_note_is_spelt_out() {
    for level in shipped().cloned().chain([generated(4)]) {
        let note = BombNote::of(&edited(level)).unwrap();
        assert!(note.code.len() > 20);
        assert_eq!(import(&note.code).unwrap(), note);
    }
}

/// These may be on paper. Add to them, and never change one.
#[test]
fn a_code_keeps_its_note() {
    for (code, seal) in [
        ("3B2G-SACN", 661),
        ("3NTH-DENJ", 137),
        ("5HWQ-RDFD", 525),
        ("9HWQ-RF9F", 598),
        ("DHWQ-REMH", 571),
        ("HHWQ-RB5B", 363),
        ("NHWQ-RARN", 178),
        ("Z471-7613-5034-0130-5XHS", 719),
    ] {
        assert_eq!(import(code).unwrap().seal, seal, "{code}");
    }
}

#[test]
fn a_note_opens_from_a_link_a_label_a_file_and_careless_typing() {
    let note = BombNote::of(&edited(generated(4))).unwrap();
    let careless = note.code.to_lowercase().replace('0', "O").replace('1', "l").replace('-', " – ");
    let file = String::from_utf8(export(&note, Format::Json).unwrap()).unwrap();
    let link = format!("Quick! {}, and hurry.", note.address(Some("https://example.org/caper/")));
    for text in [careless, file, link, note.address(None), labelled(&note.address(None))] {
        assert_eq!(import(&text).unwrap(), note, "{text}");
    }
}

#[test]
fn every_wrong_missing_or_swapped_letter_is_caught() {
    let code = BombNote::of(&generated(0)).unwrap().code.replace('-', "").into_bytes();
    let mut slips = Vec::new();
    for place in 0..code.len() {
        let with = |letters: &[u8]| [&code[..place], letters, &code[place + 1..]].concat();
        slips.extend(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ".iter().map(|&letter| with(&[letter])));
        slips.extend([with(&[]), with(&[code[place]; 2]), code.clone()]);
        slips.last_mut().unwrap().swap(place, place.saturating_sub(1));
    }
    for slip in slips.into_iter().filter(|slip| *slip != code) {
        let failure = import(&labelled(str::from_utf8(&slip).unwrap())).unwrap_err();
        assert!(failure.message.contains("Check each letter"), "{failure}");
    }
}

#[test]
fn a_sound_code_for_no_known_note_asks_for_an_update() {
    // Spelt notes with no wires, too many, half a line, an absent terminal or an unknown sign; and a shipped one.
    for code in ["ZZZ0", "Z9000SWR", "Z4050J3W", "Z400QKSB", "Z4Z00M11", "00000RHP"] {
        assert_eq!(import(code).unwrap_err().code, FailureCode::TooNew, "{code}");
    }
}
