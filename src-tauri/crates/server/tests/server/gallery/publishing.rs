use std::thread;

use caper_formats::{
    games,
    job::{JobFile, Plan, daily_job},
};
use caper_rules::game::{Edge, GameId};
use serde_json::{Value, json};

use super::{card, design, file, level, titles, upload, win};
use crate::support::TestServer;

#[test]
fn a_level_is_listed_once_its_author_has_won_it_in_either_order() {
    let server = TestServer::new();
    let (ada, bo, stranger) = (server.join("Ada"), server.join("Bo"), server.stranger());
    let safe = level(GameId::Safe, "Vault", 1);
    let item = upload(&ada, file(&safe));
    assert_eq!(upload(&ada, stranger.get(&item).ok()), item);
    assert_eq!(stranger.get(&item).text(), file(&safe));
    win(&bo, &safe);
    assert_eq!(card(&stranger, &item)["listing"], "awaits-win");
    assert!(titles(&bo, &format!("author={}", ada.id)).is_empty());
    assert_eq!(titles(&ada, &format!("author={}", ada.id)), ["Vault"]);
    win(&ada, &safe);
    assert_eq!(titles(&stranger, ""), ["Vault"]);
    assert!(!card(&stranger, &item).to_string().contains("gate"));

    let copy = card(&bo, &upload(&bo, file(&safe.titled("All mine".into()))));
    assert_eq!([&copy["listing"], &copy["origin"], &copy["original"]["author"]], ["listed", "copy", "Ada"]);
    let rules = games::find(GameId::Safe);
    let shipped = rules.shipped_level(rules.shipped()[0].id).unwrap();
    assert_eq!(card(&bo, &upload(&bo, file(&shipped)))["origin"], "shipped");
}

#[test]
fn a_job_is_listed_once_each_stage_is_won_with_any_edge() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    let mut plan = Plan::of(&daily_job("2020-01-06".parse().unwrap()).unwrap()).unwrap();
    let levels = Vec::from_iter((0..plan.stages.len()).map(|it| level(GameId::Safe, &it.to_string(), 1)));
    plan.stages.iter_mut().zip(&levels).for_each(|(stage, level)| stage.level = level.clone());
    let edition = plan.edition;
    let item = upload(&ada, file(&JobFile { plan, challenger: None }));
    levels[1..].iter().for_each(|level| win(&ada, &level.with_edge(edition, Edge::Ahead).unwrap()));
    assert_eq!(card(&ada, &item)["listing"], "awaits-win");
    win(&ada, &levels[0]);
    assert_eq!(titles(&ada, "kind=job").len(), 1);
}

#[test]
fn an_endless_level_is_graded_near_its_difficulty() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    for game in GameId::ALL {
        for grade in [1, 3] {
            let found = ada.post("/v1/items", file(&level(game, "Graded", grade))).ok()["grade"].clone();
            assert_eq!(found, grade, "{game:?}");
        }
    }
}

#[test]
fn only_its_author_takes_an_item_down_and_its_remixes_stay() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let stored = || ada.get("/v1/me").ok()["storedBytes"].as_i64().unwrap();
    let (before, safe) = (stored(), level(GameId::Safe, "Vault", 1));
    let item = upload(&ada, file(&safe));
    win(&ada, &safe);
    let id = card(&ada, &item)["id"].as_str().unwrap().to_owned();
    let remix = bo.post(&format!("/v1/items?remixOf={id}"), design("Again", 1)).ok();
    assert_eq!(remix["original"], json!({ "id": id, "title": "Vault", "author": "Ada" }));
    assert!(stored() > before);

    bo.delete(&item).refused(403);
    ada.delete(&item).ok();
    bo.get(&item).refused(404);
    bo.get(&format!("/v1/levels/{}/board", safe.digest)).refused(404);
    assert_eq!(stored(), before);
    let left = &bo.get("/v1/items").ok()["items"][0];
    assert_eq!((&left["origin"], &left["original"]), (&json!("remix"), &Value::Null));
}

#[test]
fn a_run_that_is_stored_while_its_item_is_taken_down_is_kept() {
    let server = TestServer::new();
    // SQLite has one writer at a time.
    let Some(url) = &server.storage.database else { return };
    let (ada, bo, safe) = (server.join("Ada"), server.join("Bo"), level(GameId::Safe, "Vault", 1));
    let item = upload(&ada, file(&safe));
    let mut db = postgres::Client::connect(url, postgres::NoTls).unwrap();
    let mut storing = db.transaction().unwrap();
    let sql = "INSERT INTO standings VALUES ($1, $2, TRUE, FALSE, 1, 1, 1, 1, 1, '{}')";
    storing.execute(sql, &[&bo.id, &safe.digest]).unwrap();
    thread::scope(|scope| {
        let taking_down = scope.spawn(|| ada.delete(&item).ok());
        let waiting =
            "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
        while !taking_down.is_finished() && storing.execute(waiting, &[]).unwrap() == 0 {}
        storing.commit().unwrap();
    });
    assert_eq!(bo.get(&format!("/v1/levels/{}/board", safe.digest)).ok()["rows"][0]["player"]["name"], "Bo");
}

#[test]
fn an_unlisted_item_is_in_no_list_until_it_is_published() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let id = ada.post("/v1/items?unlisted=true", design("Secret", 1)).ok()["id"].clone();
    for query in ["", "search=secret", "search=ada", &format!("author={}", ada.id)] {
        assert!(titles(&bo, query).is_empty(), "{query}");
    }
    assert_eq!(ada.post("/v1/items", design("Secret", 1)).ok()["id"], id);
    assert_eq!(ada.post("/v1/items?unlisted=true", design("Secret", 1)).ok()["listing"], "listed");
}

#[test]
fn what_is_no_item_or_does_not_fit_is_refused() {
    let server = TestServer::with(&["--storage-mb=0"]);
    let ada = server.join("Ada");
    let alias = json!({ "format": "caper", "version": 1, "kind": "alias" });
    assert!(ada.post("/v1/items", alias).refused(400).contains("alias"));
    ada.post("/v1/items", "<svg/>").refused(400);
    assert!(ada.post("/v1/items", design("Big", 1)).refused(413).contains("MB"));
    assert!(titles(&ada, &format!("author={}", ada.id)).is_empty());
}
