//! Levels as text, through the importer.

use caper_rules::{campaign, game::Game, heist::Heist};
use caper_tests::TestApp;

use super::level;

const CLEAN: &str =
    "title: Annex\n\ncoins: 1\nguard: 3,1 looks E pause 4\n\n#######\n#S...*#\n#.###.#\n#....E#\n#######\n";

#[test]
fn a_written_level_reads_back_the_same() {
    for shipped in campaign::levels(Heist::campaign()) {
        assert_eq!(level(&shipped.level.to_string()), shipped.level, "{}", shipped.id);
    }
}

#[test]
fn a_level_as_people_type_it_is_the_same_level() {
    let app = TestApp::new();
    let read = |text: &str| String::from_utf8(app.export(&app.pick("a.txt", text).unwrap(), "txt")).unwrap();
    let clean = read(CLEAN);
    assert!(clean.contains("par: "), "the solver sets par");
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n  "),
        format!("\u{feff}{CLEAN}// The end\n"),
        CLEAN.replace("title: ", ""),
        CLEAN.replace("title:", "#"),
        CLEAN.replace("title: Annex\n\ncoins: 1", "coins: 1\ntitle: Annex"),
        CLEAN.replace("guard: 3,1 looks E", "GUARD : (3, 1) east"),
        CLEAN.replace('S', "s").replace('E', "e"),
    ] {
        assert_eq!(read(&text), clean, "{text:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let app = TestApp::new();
    let guard = "guard: 3,1 looks E pause 4";
    for (old, new, message) in [
        ("#.###.#", "#.##.#", "Line 8 (row 2 of the map) has 6 cells, but the other rows have 7."),
        ("#######\n#S", "########\n#S", "Line 6 (row 0 of the map) has 8 cells"),
        ("#.###.#", "#.#?#.#", "has '?' at 3,2"),
        (".E#", "..#", "The map has no exit (E)."),
        (".E#", "SE#", "Line 9: The map has two starts, at 1,1 and 4,3"),
        ("3,1", "3,2", "Line 4: Guard 1 stands inside a wall at 3,2."),
        ("3,1", "30,-2", "Guard 1 stands outside the map at 30,-2."),
        ("looks E", "looks W", "Line 4: Guard 1 catches the thief on the start at 1,1."),
        ("looks E", "", "Guard 1 at 3,1 needs from 1 to 64 ways to look."),
        ("pause 4", "pause soon", "Line 4: \"soon\" is not a number"),
        ("coins", "cions", "Line 3: \"cions\" is not one of"),
        (guard, "laser: 1,1 to 2,3", "Laser 1 from 1,1 to 2,3 must keep to one row or column."),
        (guard, "laser: 3,1 to 3,3", "Laser 1 shines inside a wall at 3,2."),
        (guard, "camera: 3,0 looks S pause 0", "Camera 1 at 3,0 needs a pause"),
        (guard, "lever: 2,1 E", "Line 4: \"E\" is not one of A, B, C, D."),
        (guard, "plate: 2,1", "Line 4: It ends where one of A, B, C, D should be."),
        (guard, "lever: 2,1 A\nlever: 5,1 B", "Line 5: Lever 2 is on loot, a key or an exit at 5,1."),
        (guard, "lever: 2,1 A\nplate: 2,1 A", "Line 5: Plate 1 shares 2,1 with another"),
        (
            guard,
            "shutter: 2,1 unless B",
            "Line 4: Shutter 1 at 2,1 is wired to circuit B, which has no lever",
        ),
        (guard, "lever: 2,1 A\nshutter: 3,1 when A unless A", "Line 5: Shutter 1 at 3,1 needs one circuit"),
        (
            guard,
            "laser: 3,1 when alarm",
            "Line 4: Laser 1 at 3,1 answers to the alarm, but the level has none.",
        ),
        ("pause 4", "alarm 4,1 looks E", "Line 4: Guard 1 at 3,1 answers to the alarm"),
        ("pause 4", "alarm 3,2 looks E\nalarm: 0,0", "Line 4: Guard 1 stands inside a wall at 3,2."),
        (guard, "alarm: 0,0\nalarm: 1,0", "Line 5: The level has a second alarm, at 1,0."),
        (guard, "dog: 3,1 stride 0", "Line 4: Dog 1 at 3,1 needs a stride of 1 to 4, not 0."),
        (guard, "blackout: 1,1 to 9,9", "Line 4: Blackout 1 is outside the map at 9,9."),
        (guard, "setting: moon", "Line 4: \"moon\" is not one of museum, shop,"),
        ("#....E", "#@@..E", "Line 9: The map has two partners, at 1,3 and 2,3."),
        (guard, format!("{guard}\n").repeat(65).as_str(), "too many guards: the limit is 64"),
        ("#.###.#\n", "#.###.#\n".repeat(200).as_str(), "limit of 128 by 128"),
        ("#.###.#", "#".repeat(129).as_str(), "the limit is 128 by 128"),
    ] {
        let failure = app.pick("a.txt", CLEAN.replace(old, new)).unwrap_err();
        assert!(failure.message.contains(message), "{failure}");
    }
    let failure = app.pick("a.txt", "guard: 2,0 to 4,0\nSE.#.").unwrap_err();
    assert_eq!(failure.message, "Line 1: Guard 1 cannot walk from 2,0 to 4,0.");
}

#[test]
fn a_guards_sight_may_follow_his_alarm_round() {
    let guard = |settings| level(&format!("guard: 0,0 looks S {settings}\nS.E"));
    assert_eq!(guard("alarm 1,0 looks N sight 2"), guard("sight 2 alarm 1,0 looks N"));
}

#[test]
fn a_note_on_top_of_a_forgery_does_not_make_it_a_heist() {
    for note in ["Dog: sitting", "Plate: 3"] {
        let file = TestApp::new().pick("a.txt", format!("{note}\n3 3\n...\n.X.\n.XX\n\n...\n.X.\n.X."));
        assert_eq!(file.unwrap()["kind"], "shadow-level");
    }
}

#[test]
fn a_level_that_cannot_be_won_comes_with_a_warning() {
    assert_eq!(TestApp::new().pick("a.txt", "S.#.E").unwrap()["warnings"][0], "This level cannot be won.");
}
