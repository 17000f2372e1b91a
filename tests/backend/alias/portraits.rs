//! From layers and ink to the finished portrait, and through files.

use caper_backend::FailureCode;

use super::*;

fn portrait_of(alias: &Value) -> Pixmap {
    let app = TestApp::new();
    save(&app, alias);
    paint(current(&app)["portrait"].as_str().unwrap().as_bytes(), 704.0)
}

#[test]
fn ink_lies_over_layers_on_a_clear_square() {
    let mut alias = alias("Magpie");
    alias["ink"][0]["outline"][0] = json!(3000);
    let portrait = portrait_of(&alias);
    assert_eq!((portrait.width(), portrait.height()), (704, 704));
    assert_eq!([100, 320, 380, 650].map(|x| pixel(&portrait, x, 550)), [RED, BLUE, BLUE, CLEAR]);
}

#[test]
fn a_layer_is_flipped_and_then_turned_about_its_centre() {
    let mut alias = alias("Magpie");
    alias["layers"][0]["place"] =
        json!({ "x": 200, "y": 200, "width": 200, "height": 100, "angle": 90, "flipped": true });
    // The red left half flips to the right, and a quarter turn brings it to the bottom.
    let portrait = portrait_of(&alias);
    let seen = [(200, 290), (200, 110), (260, 290), (200, 310)].map(|(x, y)| pixel(&portrait, x, y));
    assert_eq!(seen, [RED, CLEAR, CLEAR, CLEAR]);
}

#[test]
fn layers_that_share_an_id_keep_their_own_paint() {
    let half = |x, colour| {
        layer(&format!(
            r#"<linearGradient id="a"><stop stop-color="{colour}"/><stop offset="1" stop-color="{colour}"/></linearGradient>
               <rect x="{x}" width="50" height="100" fill="url(#a)"/>"#
        ))
    };
    let portrait =
        portrait_of(&json!({ "name": "Twins", "layers": [half(0, "red"), half(50, "blue")], "ink": [] }));
    assert_eq!([100, 600].map(|x| pixel(&portrait, x, 300)), [RED, BLUE]);
}

#[test]
fn every_piece_of_gear_reopens_and_saves_unchanged() {
    let app = TestApp::new();
    let gear = app.call("alias.gear", Value::Null);
    let gear = gear.as_array().unwrap();
    assert_eq!(gear.len(), 26);
    assert!(gear.iter().all(|piece| piece["locked"] == (piece["rank"] != 0)));

    let layers: Vec<_> = gear.iter().map(|piece| &piece["layer"]).collect();
    let profile = save(&app, &json!({ "name": "Overdressed", "layers": layers, "ink": [] }));
    let (opened, player) = (app.call("alias.open", profile.clone()), current(&app));
    let app = app.restart();
    app.call("alias.save", json!({ "profile": profile, "alias": opened }));
    assert_eq!((app.call("alias.open", profile), current(&app)), (opened, player));
}

#[test]
fn parts_that_no_library_knows_keep_their_look() {
    let mut alias = alias("Old Timer");
    alias["layers"][0]["source"] = json!({ "type": "gear", "id": "retired-hat" });
    assert_eq!(pixel(&portrait_of(&alias), 100, 100), RED);
}

#[test]
fn a_file_and_a_share_code_are_editable_on_another_device() {
    let home = TestApp::new();
    let profile = save(&home, &alias("怪盗 キッド"));
    let pending = home.call("alias.export", profile.clone());
    let code = home.call("files.code", pending["ticket"].clone());

    let away = TestApp::new();
    let from_file = away.import("kid.json", home.export(&pending, "json")).unwrap();
    let from_code = away.call("files.keep", away.call("files.paste", code)["ticket"].clone());
    assert_eq!(from_file, from_code, "the second import finds the first");
    assert_eq!(away.call("alias.open", from_file["id"].clone()), home.call("alias.open", profile));
    assert_eq!(current(&away)["portrait"], current(&home)["portrait"]);
}

#[test]
fn exports_show_the_portrait() {
    let app = TestApp::new();
    let pending = app.call("alias.export", save(&app, &alias("Magpie")));
    assert_eq!(current(&app)["portrait"], String::from_utf8(app.export(&pending, "svg")).unwrap());
    let png = Pixmap::decode_png(&app.export(&pending, "png")).unwrap();
    assert_eq!((png.width(), png.height()), (1024, 1024));
    assert_eq!([100, 800, 1000].map(|x| pixel(&png, x, 800)), [RED, BLUE, CLEAR]);
}

#[test]
fn a_script_in_an_alias_file_does_not_survive() {
    let app = TestApp::new();
    let layer = layer(r#"<script>alert(1)</script><rect width="9" height="9" onclick="alert(2)"/>"#);
    let file = json!({ "format": "caper", "version": 1, "kind": "alias", "name": "Sly", "layers": [layer], "ink": [] });
    app.import("sly.json", file.to_string()).unwrap();
    let stored = format!("{}{}", app.call("alias.open", Value::Null), current(&app));
    assert!(stored.contains("<path") && !stored.contains("alert"), "{stored}");
}

#[test]
fn a_faulty_alias_is_refused_by_its_fault_and_changes_nothing() {
    let app = TestApp::new();
    let profile = save(&app, &alias("Magpie"));
    let before = app.call("alias.open", profile.clone());
    let stroke = &before["ink"][0];
    for (field, value, code, cause) in [
        ("/name", json!(" \t\u{202e}"), FailureCode::Invalid, "needs a name"),
        ("/name", json!("я".repeat(49)), FailureCode::Invalid, "48 characters"),
        ("/ink/0/colour", json!("red\"/><b"), FailureCode::Invalid, "#rrggbb"),
        ("/ink/0/outline", json!([1, 2, 3, 4, 5, 6, 7]), FailureCode::Invalid, "Stroke 1"),
        ("/layers/0/place/width", json!(0), FailureCode::Invalid, "Layer 1"),
        ("/layers/0/place/x", json!(1e300), FailureCode::Invalid, "Layer 1"),
        ("/layers/0/svg", json!("<svg"), FailureCode::Invalid, "Layer 1"),
        ("/layers", json!(vec![layer(""); 41]), FailureCode::TooLarge, "limit of 40"),
        ("/ink", json!(vec![stroke; 5001]), FailureCode::TooLarge, "5,000 strokes"),
    ] {
        let mut alias = before.clone();
        *alias.pointer_mut(field).unwrap() = value;
        let failure = app.fail("alias.save", json!({ "profile": profile, "alias": alias }));
        assert!(failure.code == code && failure.message.contains(cause), "{field}: {failure:?}");
    }
    assert_eq!(app.call("alias.open", profile), before);
}
