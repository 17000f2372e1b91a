use caper_formats::{Format, export};
use caper_rules::game::GameId;
use serde_json::{Value, json};

use super::{Gang, race};
use crate::support::{
    Client, TestServer,
    runs::{assisted, first_level, winning_run},
};

/// Gives the id of an unlisted level.
fn upload(author: &Client, title: &str) -> String {
    let mut level = first_level(GameId::Shadow);
    level.title = title.to_owned();
    let file = String::from_utf8(export(&level, Format::Json).unwrap()).unwrap();
    author.post("/v1/items?unlisted=true", file).ok()["id"].as_str().unwrap().to_owned()
}

fn titles(gang: &Gang, reader: &Client) -> Value {
    let shelf = reader.get(&gang.at("shelf")).ok();
    shelf.as_array().unwrap().iter().map(|entry| entry["item"]["title"].clone()).collect()
}

#[test]
fn a_teacher_sees_who_has_won_each_level() {
    let server = TestServer::new();
    let (gang, [ada, bob, cy, _]) = Gang::of(&server, ["Ada", "Bob", "Cy", "Di"]);
    ada.put(&gang.at(&format!("shelf/{}", upload(&ada, "Homework"))), "").ok();
    let run = winning_run(&first_level(GameId::Shadow));
    bob.post("/v1/runs", assisted(&run)).ok();
    let stars = cy.post("/v1/runs", &run).ok()["stars"].as_u64().unwrap();
    server.join("Outsider").post("/v1/runs", &run).ok();

    let wins = ada.get(&gang.at("shelf")).ok()[0]["wins"].take();
    assert_eq!(caper_tests::sample::each(&wins, "player"), json!([cy.id, bob.id]));
    assert_eq!(wins[0]["stars"].as_array().unwrap().iter().filter(|it| **it == true).count() as u64, stars);
    assert_eq!(wins[1]["isAssisted"], true);
}

#[test]
fn members_take_off_only_their_own_and_an_item_goes_with_its_author() {
    let server = TestServer::new();
    let (gang, [ada, bob, cy]) = Gang::of(&server, ["Ada", "Bob", "Cy"]);
    let [first, second] = ["First", "Second"].map(|title| gang.at(&format!("shelf/{}", upload(&bob, title))));
    bob.put(&gang.at("shelf/nothing"), "").refused(404);
    for (member, path) in [(&bob, &first), (&cy, &second), (&cy, &first)] {
        member.put(path, "").ok();
    }
    cy.delete(&first).refused(403);
    assert_eq!(titles(&gang, &cy), json!(["Second", "First"]));
    cy.delete(&second).ok();

    for member in [&ada, &cy] {
        member.put(&format!("/v1/me/blocks/{}", bob.id), "").ok();
    }
    assert_eq!(titles(&gang, &cy), json!([]));
    assert_eq!(ada.get(&gang.at("shelf")).ok()[0]["item"]["author"]["name"], "");
    ada.delete(&first).ok();
    cy.put(&second, "").ok();
    assert_eq!(titles(&gang, &ada), json!(["Second"]));
    bob.delete("/v1/me").ok();
    assert_eq!(titles(&gang, &ada), json!([]));
}

#[test]
fn a_full_shelf_takes_more_only_in_place_of_what_the_host_has_hidden() {
    let server = TestServer::new();
    let (gang, [ada, bob]) = Gang::of(&server, ["Ada", "Bob"]);
    let items = Vec::from_iter((0..53).map(|number| upload(&bob, &format!("Level {number}"))));
    let shelve = |item: &String| ada.put(&gang.at(&format!("shelf/{item}")), "");
    items[..47].iter().for_each(|item| _ = shelve(item).ok());
    assert_eq!(race(&items[47..52], shelve), 3);
    assert!(shelve(&items[52]).refused(413).contains("50 items"));
    shelve(&items[0]).ok();

    server.storage.execute(&format!("UPDATE items SET is_hidden = TRUE WHERE id = '{}'", items[0]));
    assert_eq!(titles(&gang, &bob).as_array().unwrap().len(), 49);
    shelve(&items[52]).ok();
    shelve(&items[0]).refused(404);
}
