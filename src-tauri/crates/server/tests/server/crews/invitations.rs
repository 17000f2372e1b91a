use std::time::Duration;

use serde_json::json;

use super::{Gang, join, race};
use crate::support::TestServer;

#[test]
fn a_code_works_once_however_it_is_typed() {
    let server = TestServer::new();
    let (gang, [ada]) = Gang::of(&server, ["Ada"]);
    let (bob, cy) = (server.join("Bob"), server.join("Cy"));
    let code = ada.put(&gang.at("invitations/one"), "{}").ok()["code"].take();
    join(&bob, &json!(code.as_str().unwrap().to_lowercase().replace('-', " "))).ok();
    join(&bob, &code).ok();
    assert!(join(&cy, &code).refused(403).contains("has been used"));
    assert_eq!(ada.get(&gang.at("invitations")).ok(), json!([]));
    bob.delete(&gang.member(&bob)).ok();
    join(&bob, &code).refused(403);
}

#[test]
fn a_class_that_joins_at_once_fills_only_the_seats_and_only_the_crew() {
    let server = TestServer::new();
    let (gang, [ada]) = Gang::of(&server, ["Ada"]);
    let pupils = Vec::from_iter((0..8).map(|_| server.join("Pupil")));
    let code = gang.invite("class", 3);
    assert_eq!(race(&[&pupils[0]; 3], |pupil| join(pupil, &code)), 3);
    assert_eq!(race(&pupils[1..], |pupil| join(pupil, &code)), 2);

    server.storage.execute(
        "WITH RECURSIVE extras (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM extras WHERE n < 94)
         INSERT INTO players (id, name, created_at) SELECT 'extra' || n, 'Extra', 0 FROM extras",
    );
    server.storage.execute(
        "INSERT INTO crew_members (crew, player, number, created_at)
         SELECT crews.id, players.id, 999, 0 FROM crews, players WHERE players.name = 'Extra'",
    );
    let code = gang.invite("more", 30);
    assert_eq!(race(&pupils, |pupil| join(pupil, &code)), 3 + 2);
    assert!(join(&server.join("Late"), &code).refused(413).contains("100 members"));
    assert_eq!(ada.get(&gang.at("invitations")).ok()[0]["seatsLeft"], 28);

    ada.put(&gang.at("invitations/none"), json!({ "seats": 0 })).refused(400);
    ada.put(&gang.at("invitations/all"), json!({ "seats": 101 })).refused(400);
}

#[test]
fn a_code_ends_when_it_is_replaced_withdrawn_or_a_week_old() {
    let server = TestServer::with(&["--guesses-per-hour=3"]);
    let (gang, [ada]) = Gang::of(&server, ["Ada"]);
    let bob = server.join("Bob");
    let (replaced, old) = (gang.invite("class", 2), gang.invite("class", 50));
    let withdrawn = gang.invite("other", 1);
    ada.delete(&gang.at("invitations/other")).ok();
    assert_eq!(caper_tests::sample::each(&ada.get(&gang.at("invitations")).ok(), "seats"), json!([2]));
    join(&bob, &replaced).refused(403);
    join(&bob, &withdrawn).refused(403);

    server.wait(Duration::from_secs(6 * 24 * 3600));
    join(&server.join("Cy"), &old).ok();
    server.wait(Duration::from_secs(24 * 3600));
    join(&bob, &old).refused(403);

    join(&bob, &json!("a guess")).refused(403);
    join(&bob, &gang.invite("good", 1)).refused(429);
}

#[test]
fn only_a_later_invitation_lets_a_removed_member_back() {
    let server = TestServer::new();
    let (gang, [ada]) = Gang::of(&server, ["Ada"]);
    let (bob, used, unused) = (server.join("Bob"), gang.invite("class", 9), gang.invite("spare", 1));
    join(&bob, &used).ok();
    ada.delete(&gang.member(&bob)).ok();
    bob.get(&gang.path).refused(404);
    for code in [used, unused] {
        assert!(join(&bob, &code).refused(403).contains("removed"));
    }
    let later = gang.invite("later", 1);
    ada.delete(&gang.member(&bob)).ok();
    join(&bob, &later).ok();
}

#[test]
fn a_crews_code_opens_a_closed_server_only_if_the_host_says_so() {
    for (flags, status) in [(&["--invitation-only"][..], 403), (&["--invitation-only", "--crews-admit"], 200)]
    {
        let server = TestServer::with(flags);
        let enter =
            |name, code| server.stranger().post("/v1/players", json!({ "name": name, "invitation": code }));
        let ticket = String::from_utf8(server.command(&["invite"]).stdout).unwrap();
        let teacher = server.stranger().joined(enter("Ada", json!(ticket.split_whitespace().next())).ok());
        let gang = Gang::found(&teacher, "Class 4");
        let code = gang.invite("one", 1);
        assert_eq!(enter("Bob", code.clone()).status, status);
        enter("Cy", code).refused(403);
        assert_eq!(gang.names(&teacher), if status == 200 { json!(["Ada", "Bob"]) } else { json!(["Ada"]) });
    }
}
