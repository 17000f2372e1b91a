use serde_json::json;

use super::{Gang, join, race};
use crate::support::TestServer;

#[test]
fn founding_twice_makes_one_crew_and_a_player_has_at_most_twelve() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    let found = |name: &String| ada.post("/v1/crews", json!({ "name": name }));
    let count = || ada.get("/v1/crews").ok().as_array().unwrap().len();
    assert!(found(&" \n".into()).refused(400).contains("crew needs a name"));
    assert_eq!((race(&vec!["Magpies".into(); 4], found), count()), (4, 1));

    let names = Vec::from_iter((0..14).map(|number| format!("Class {number}")));
    assert_eq!((race(&names, found), count()), (11, 12));
    let other = Gang::found(&server.join("Bob"), "Rivals");
    let code = other.invite("one", 1);
    assert!(join(&ada, &code).refused(413).contains("12 crews"));
    join(&server.join("Cy"), &code).ok();
}

#[test]
fn the_lead_passes_on_and_a_crew_goes_with_its_last_member() {
    let server = TestServer::new();
    let (gang, [ada, bob, cy, di, ed]) = Gang::of(&server, ["Ada", "Bob", "Cy", "Di", "Ed"]);
    ada.put(&gang.at("leader"), json!({ "player": server.join("Eve").id })).refused(404);
    for _ in 0..2 {
        ada.put(&gang.at("leader"), json!({ "player": di.id })).ok();
    }
    assert_eq!(gang.names(&ada), json!(["Di", "Ada", "Bob", "Cy", "Ed"]));
    di.put(&gang.path, json!({ "name": " Night  Owls " })).ok();
    let exported = di.get("/v1/me/export").text();
    assert!(exported.contains("Night Owls") && !exported.contains(&ada.id));

    di.delete(&gang.member(&di)).ok();
    assert_eq!(ada.get(&gang.path).ok()["isLeader"], true);
    ada.delete("/v1/me").ok();
    assert_eq!(gang.names(&cy), json!(["Bob", "Cy", "Ed"]));
    server.storage.execute(&format!("UPDATE players SET is_banned = TRUE WHERE id = '{}'", bob.id));
    assert_eq!(gang.names(&cy), json!(["Cy", "Ed"]));

    cy.delete(&gang.member(&bob)).ok();
    assert_eq!(race(&[(&cy, gang.member(&cy)), (&ed, "/v1/me".into())], |(who, path)| who.delete(path)), 2);
    assert_eq!(server.storage.execute("DELETE FROM crews"), 0);
}

#[test]
fn disbanding_ends_a_crew_and_its_invitations() {
    let server = TestServer::new();
    let (gang, [ada, bob]) = Gang::of(&server, ["Ada", "Bob"]);
    let code = gang.invite("class", 5);
    ada.delete(&gang.path).ok();
    assert_eq!(bob.get("/v1/crews").ok(), json!([]));
    join(&bob, &code).refused(403);
}

#[test]
fn a_blocked_member_has_no_name_for_the_blocker_alone() {
    let server = TestServer::new();
    let (gang, [ada, bob]) = Gang::of(&server, ["Ada", "Bob"]);
    ada.put(&format!("/v1/me/blocks/{}", bob.id), "").ok();
    assert_eq!((gang.names(&ada), gang.names(&bob)), (json!(["Ada", ""]), json!(["Ada", "Bob"])));
    assert!(!ada.get(&gang.at("tables?day=2027-01-04")).text().contains("Bob"));
}
