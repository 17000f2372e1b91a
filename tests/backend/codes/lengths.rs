//! Codes are short, and lose nothing. `--nocapture` prints the lengths.

use std::{
    fs,
    io::Write,
    time::{Duration, SystemTime},
};

use caper_formats::{
    AnyLevel, Document, Format, RunFile, export, games,
    job::{JobFile, Plan, daily_job},
    share_code,
};
use caper_rules::{
    game::{Edge, GameId},
    jobs::{self, Edition},
    pickpocket::{Pickpocket, fair_run},
    rng::Rng,
};
use caper_tests::{TestApp, fixture, seeded};
use flate2::{Compression, write::ZlibEncoder};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{SITE, challenge, code_around, code_of, opened};

fn file_of(document: &dyn Document) -> Vec<u8> {
    export(document, Format::Json).unwrap()
}

/// The lengths of a file's code, and of the one that version 0.1.0 wrote.
fn lengths(what: &str, file: &[u8]) -> (usize, usize) {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::best());
    zlib.write_all(&opened(file).unwrap()).unwrap();
    let (new, old) = (code_of(file).len(), code_around(&zlib.finish().unwrap()).len());
    println!("{what}: {new} characters, and {old} in version 0.1.0");
    (new, old)
}

fn face() -> Value {
    let mut face = serde_json::from_slice::<Value>(&challenge()).unwrap()["challenger"]["alias"].take();
    (face["format"], face["version"], face["kind"]) = (json!("caper"), json!(1), json!("alias"));
    face
}

#[test]
fn a_challenge_played_by_touch_fits_a_chat_as_a_link() {
    lengths("The challenge", &challenge());
    let link = share_code::link(SITE, &code_of(challenge())).unwrap();
    assert!(link.len() < 2000, "{}", link.len());
}

#[test]
fn a_face_goes_by_its_parts_unless_they_would_draw_it_otherwise() {
    let mut face = face();
    assert!(lengths("Its face", face.to_string().as_bytes()).0 < 300);
    face["layers"][1]["svg"] = face["layers"][2]["svg"].clone();
    face["layers"][2]["source"]["id"] = json!("from-a-later-caper");
    assert!(code_of(face.to_string()).len() > 300);
}

#[test]
fn long_pickpocket_runs_take_under_half_of_what_they_did() {
    let level = games::find(GameId::Pickpocket).shipped_level("graduation").unwrap();
    let play = fair_run(&level.typed::<Pickpocket>().unwrap(), &mut Rng::from_text("long")).unwrap();
    let run = serde_json::to_string(play.run()).unwrap();
    let by_bot = file_of(&RunFile { level, author: "Magpie".to_owned(), rules: 1, run });
    let mut by_touch = serde_json::from_slice::<Value>(&challenge()).unwrap()["stages"][0].take();
    (by_touch["format"], by_touch["version"], by_touch["kind"]) =
        (json!("caper"), json!(1), json!("pickpocket-run"));
    let moves = play.run().inputs.len();
    for (what, file) in
        [(format!("{moves} moves by the bot"), by_bot), ("By touch".into(), by_touch.to_string().into())]
    {
        let (new, old) = lengths(&what, &file);
        assert!(2 * new < old, "{what}");
    }
}

#[test]
fn shipped_levels_and_jobs_go_by_name() {
    for rules in GameId::ALL.map(games::find) {
        let level = rules.shipped_level(rules.shipped().last().unwrap().id).unwrap();
        assert!(lengths(&level.kind(), &file_of(&level)).0 < 80);
        assert!(code_of(file_of(&level.titled("Mine".to_owned()))).len() < 120);
    }
    for (id, job) in jobs::campaign() {
        let file = file_of(&JobFile { plan: Plan::of(job).unwrap(), challenger: None });
        assert!(lengths(id, &file).0 < 240);
    }
    let stage = games::find(GameId::Heist).shipped_level("first-steps").unwrap();
    assert!(code_of(file_of(&stage.with_edge(Edition::FIRST, Edge::Behind).unwrap())).len() < 100);
}

#[test]
fn a_daily_job_and_its_stages_go_by_date() {
    let first_edition = Plan::of(&daily_job("2026-12-21".parse().unwrap()).unwrap()).unwrap();
    let file = file_of(&JobFile { plan: first_edition, challenger: None });
    assert!(lengths("A first-edition daily", &file).0 < 240);
    let plan = Plan::of(&daily_job("2027-03-15".parse().unwrap()).unwrap()).unwrap();
    let stages: Vec<AnyLevel> = plan.stages.iter().map(|stage| stage.level.clone()).collect();
    assert!(lengths("A daily job", &file_of(&JobFile { plan, challenger: None })).0 < 240);

    let app = TestApp::new();
    let april_2027 = Duration::from_secs(1_806_600_000);
    app.host.state().now = Some(SystemTime::UNIX_EPOCH + april_2027);
    for level in stages {
        let file = file_of(&level.with_edge(Edition::FIRST, Edge::Ahead).unwrap());
        let code = app.call("files.code", app.pick("stage", file.clone()).unwrap()["ticket"].take());
        let code = code.as_str().unwrap();
        assert!(code.len() < 130 && opened(code).unwrap() == file, "{code}");
    }
}

#[test]
fn what_has_no_short_form_travels_whole() {
    for name in ["alias/version-1.caper.json", "released/0.1.0/job.caper.json"] {
        code_of(fs::read(fixture(name)).unwrap());
    }
    let backup = fs::read(fixture("released/0.1.0/backup.caper.json")).unwrap();
    let code = share_code::write(&backup).unwrap();
    assert_eq!(TestApp::new().call("files.paste", json!(code))["kind"], "backup");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_name_place_and_ink_come_back_the_same(
        name in r#"[a-z][ -~é界"\\:]{0,20}"#,
        place in prop::array::uniform3(prop_oneof![-2e4..2e4, -1e-5..1e-5, Just(-0.0)]),
        outline in prop::collection::vec(prop::array::uniform2(prop_oneof![-9..9, any::<i32>()]), 3..40),
    ) {
        let layer = json!({
            "source": { "type": "drawing" },
            "place": { "x": place[0], "y": place[1], "angle": place[2], "width": 9, "height": 9, "flipped": false },
            "svg": r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8z"/></svg>"#,
        });
        let ink = json!([{ "colour": "#000102", "outline": outline.concat() }]);
        code_of(json!({ "format": "caper", "version": 1, "kind": "alias", "name": name, "layers": [layer], "ink": ink }).to_string());
    }
}
