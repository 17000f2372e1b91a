use std::time::Duration;

use caper_rules::game::GameId;
use serde_json::json;

use super::{card, design, file, level, titles, upload, win};
use crate::support::TestServer;

#[test]
fn lists_are_filtered_ordered_and_paged() {
    let server = TestServer::new();
    let (ada, bo, stranger) = (server.join("Ada"), server.join("Bo"), server.stranger());
    let items = Vec::from_iter((0..25).map(|number| upload(&ada, design(&format!("Bust {number}"), 1))));
    for (title, grade) in [("Easy", 1), ("Hard", 3)] {
        server.wait(Duration::from_secs(1));
        upload(&bo, file(&level(GameId::Safe, title, grade)));
        win(&bo, &level(GameId::Safe, title, grade));
    }
    assert_eq!(titles(&stranger, "game=safe"), ["Hard", "Easy"]);
    assert_eq!(titles(&stranger, "kind=level&game=safe&grade=1"), ["Easy"]);
    assert_eq!(titles(&stranger, &format!("author={}&grade=3", bo.id)), ["Hard"]);
    assert!(titles(&stranger, "game=bomb").is_empty());

    for player in [&bo, &bo, &ada] {
        player.put(&format!("{}/like", items[3]), "").ok();
    }
    for _ in 0..2 {
        ada.delete(&format!("{}/like", items[3])).ok();
    }
    let liked = card(&bo, &items[3]);
    assert_eq!((&liked["likes"], &liked["isLiked"]), (&json!(1), &json!(true)));
    assert_eq!(card(&ada, &items[3])["isLiked"], false);
    assert_eq!(titles(&stranger, "order=liked")[0], "Bust 3");

    for query in ["kind=design", "kind=design&order=liked", "search=bust"] {
        let next = stranger.get(&format!("/v1/items?{query}")).ok()["next"].as_str().unwrap().to_owned();
        let mut all =
            [titles(&stranger, query), titles(&stranger, &format!("{query}&after={next}"))].concat();
        assert_eq!(all.len(), 25);
        all.sort();
        all.dedup();
        assert_eq!(all.len(), 25);
    }
    stranger.get("/v1/items?after=soon").refused(400);
    assert!(stranger.get("/v1/items").header("cache-control").unwrap().starts_with("public"));
    assert!(ada.get("/v1/items").header("cache-control").unwrap().starts_with("private"));
}

#[test]
fn search_ignores_case_and_accents_in_any_script() {
    let server = TestServer::new();
    let ada = server.join("Ada Quill");
    for title in ["Große Straße", "ΟΔΥΣΣΕΥΣ", "Ночной Café", "夜の美術館"] {
        upload(&ada, design(title, 1));
    }
    let found = |search: &str| {
        titles(
            &ada,
            &String::from_iter(
                ["search=".into()].into_iter().chain(search.bytes().map(|it| format!("%{it:02x}"))),
            ),
        )
    };
    assert_eq!(found("STRASSE gro"), ["Große Straße"]);
    assert_eq!(found("οδυσσευς"), ["ΟΔΥΣΣΕΥΣ"]);
    assert_eq!(found("quill ночн CAFE"), ["Ночной Café"]);
    assert_eq!(found("美術"), ["夜の美術館"]);
    assert!(found("grosse cafe").is_empty() && found("%").is_empty());
    ada.put("/v1/me", json!({ "name": "Vesper" })).ok();
    assert_eq!([found("quill").len(), found("vesp").len()], [0, 4]);
}

#[test]
fn a_block_hides_an_author_from_one_player() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    upload(&ada, design("Bust", 1));
    let block = format!("/v1/me/blocks/{}", ada.id);
    ada.put(&block, "").refused(404);
    for _ in 0..2 {
        bo.put(&block, "").ok();
    }
    ada.delete(&block).ok();
    assert_eq!(bo.get("/v1/me/blocks").ok()["players"][0]["name"], "Ada");
    assert_eq!(ada.get("/v1/me/blocks").ok()["players"], json!([]));
    assert!(titles(&bo, "").is_empty() && titles(&bo, "search=bust").is_empty());
    assert_eq!(titles(&server.stranger(), ""), ["Bust"]);
    bo.delete(&block).ok();
    assert_eq!(titles(&bo, ""), ["Bust"]);
}

#[test]
fn a_deleted_account_takes_its_items_and_likes_along() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let (kept, gone) = (upload(&ada, design("Kept", 1)), upload(&bo, file(&level(GameId::Safe, "Gone", 1))));
    bo.put(&format!("{kept}/like"), "").ok();
    bo.delete("/v1/me").ok();
    assert_eq!(card(&ada, &kept)["likes"], 0);
    ada.get(&gone).refused(404);
}

#[test]
fn what_the_host_hides_or_bans_is_on_no_route() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let safe = level(GameId::Safe, "Rude", 1);
    let item = upload(&ada, file(&safe));
    win(&ada, &safe);
    let (id, report) = (item.trim_start_matches("/v1/items/"), format!("{item}/report"));
    bo.put(&report, json!({ "reason": "spam", "note": "x".repeat(501) })).refused(400);
    for note in ["first", "second"] {
        bo.put(&report, json!({ "reason": "offensive", "note": note })).ok();
    }
    let reports = String::from_utf8(server.command(&["reports"]).stdout).unwrap();
    assert!(reports.contains("first") && !reports.contains("second"), "{reports}");

    for (remove, restore, subject) in [("hide", "unhide", id), ("ban", "unban", &ada.id)] {
        assert!(server.command(&[remove, subject]).status.success());
        let board = format!("/v1/levels/{}/board", safe.digest);
        for route in
            [item.clone(), format!("{item}/card"), format!("/i/{id}"), format!("/i/{id}/picture.png"), board]
        {
            bo.get(&route).refused(404);
        }
        bo.put(&format!("{item}/like"), "").refused(404);
        assert!(titles(&bo, "").is_empty() && titles(&bo, "search=rude").is_empty());
        assert_ne!(ada.post("/v1/items", file(&safe.clone().titled("Retitled".into()))).status, 200);
        assert!(server.command(&[restore, subject]).status.success());
        assert_eq!(titles(&bo, ""), ["Rude"]);
    }
}
