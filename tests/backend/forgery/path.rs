//! The campaign's path and its side collection, as the picker gets them.

use caper_formats::{AnyLevel, Format, Importer, export, games};
use caper_rules::{
    campaign,
    game::{Game, GameId, Solved},
    shadow::Shadow,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

fn cards(app: &TestApp, is_side: bool) -> Vec<Value> {
    let list = app.call("play.levels", json!("shadow"));
    let chapters = list["chapters"].as_array().unwrap().iter().filter(|chapter| chapter["isSide"] == is_side);
    chapters.flat_map(|chapter| chapter["levels"].as_array().unwrap().clone()).collect()
}

#[test]
fn the_path_leaves_plain_levels_after_twelve_and_is_numbered_apart_from_the_collection() {
    let app = TestApp::new();
    let [path, side] = [false, true].map(|is_side| cards(&app, is_side));
    let is_plain = |card: &Value| card["variety"] == "plain" && card["grade"].is_null();
    assert!(path[..12].iter().chain(&side).all(is_plain));
    assert!(path[12..].iter().all(|card| card["variety"] != "plain" && card["grade"].is_u64()));
    assert_eq!((path.len(), side.len()), (102, 52));
    for cards in [path, side] {
        for index in [0, 11, cards.len() - 1] {
            let about = &app.play("shadow", cards[index]["level"].clone())["about"];
            let next = cards.get(index + 1).map(|card| &card["level"]);
            assert_eq!([&about["number"], &about["next"]], [&json!(index + 1), &json!(next)]);
        }
    }
}

#[test]
fn a_card_shows_its_figure_only_once_it_is_won() {
    let app = TestApp::new();
    let path = cards(&app, false);
    for card in &path[12..] {
        assert!(card["preview"]["figure"].is_null() && !card["preview"]["walls"].to_string().contains('.'));
    }
    let opened = app.play("shadow", path[12]["level"].clone());
    let level = &campaign::levels(Shadow::campaign()).nth(12).unwrap().level;
    let Ok(Solved::Run(run)) = Shadow::solve(level, &|| false) else { panic!("it is shipped") };
    for timed in run.inputs {
        app.act(&opened, 0, json!({ "do": "input", "input": timed.input }));
    }
    assert_eq!(cards(&app, false)[12]["preview"]["figure"]["name"], "Rubber duck");
}

#[test]
fn every_level_comes_back_from_its_text_as_itself() {
    let rules = games::find(GameId::Shadow);
    for shipped in rules.shipped() {
        let text = export(&rules.shipped_level(shipped.id).unwrap(), Format::Txt).expect(shipped.id);
        let read = Importer::default().read("", &text).unwrap().document;
        assert_eq!(read.downcast::<AnyLevel>().unwrap().campaign_id(), Some(shipped.id));
    }
}
