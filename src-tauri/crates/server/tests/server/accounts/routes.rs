use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{Answer, Client, TestServer};

const MINUTE: Duration = Duration::from_secs(60);

fn secret(player: &Client, route: &str, field: &str) -> String {
    player.post(route, "").ok()[field].as_str().unwrap().to_owned()
}

fn code(player: &Client) -> String {
    secret(player, "/v1/me/device-code", "code")
}

fn phrase(player: &Client) -> String {
    secret(player, "/v1/me/phrase", "phrase")
}

fn sign_in(server: &TestServer, route: &str, secret: &str) -> Answer {
    server.stranger().post(route, json!({ "secret": secret, "deviceName": " Tablet\n" }))
}

fn devices(player: &Client) -> Vec<Value> {
    serde_json::from_value(player.get("/v1/me/devices").ok()).unwrap()
}

#[test]
fn a_code_adds_one_device_while_it_is_fresh() {
    let server = TestServer::new();
    let (ada, bob) = (server.join("Ada"), server.join("Bob"));
    let (replaced, stale) = (code(&ada), code(&ada));
    sign_in(&server, "/v1/devices", &replaced).refused(403);
    server.wait(11 * MINUTE);
    sign_in(&server, "/v1/devices", &stale).refused(403);

    let typed = code(&ada).to_lowercase().replace('-', " ").replace('0', "O");
    let tablet = server.stranger().joined(sign_in(&server, "/v1/devices", &typed).ok());
    assert_eq!(tablet.id, ada.id);
    sign_in(&server, "/v1/devices", &typed).refused(403);
    let listed = devices(&tablet);
    assert_eq!((&listed[0]["isThis"], &listed[1]["name"]), (&json!(false), &json!("Tablet")));

    let (route, way_back) = (format!("/v1/me/devices/{}", tablet.device), code(&tablet));
    bob.delete(&route).refused(404);
    assert_eq!(devices(&bob).len(), 1);
    ada.delete(&route).ok();
    tablet.get("/v1/me").refused(401);
    sign_in(&server, "/v1/devices", &way_back).refused(403);
}

#[test]
fn of_those_who_race_for_a_code_on_two_copies_one_gets_in() {
    let first = TestServer::new();
    let second = first.copy();
    let code = &code(&first.join("Ada"));
    let statuses = thread::scope(|scope| {
        let racers = [&first, &second, &first, &second].map(TestServer::stranger);
        let racers = racers.map(|it| scope.spawn(move || it.post("/v1/devices", json!({ "secret": code }))));
        racers.map(|racer| racer.join().unwrap().status)
    });
    assert_eq!([200, 403].map(|status| statuses.iter().filter(|it| **it == status).count()), [1, 3]);
}

#[test]
fn a_device_is_seen_once_an_hour() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    let seen = || devices(&ada)[0]["seenAt"].as_i64().unwrap();
    let first = seen();
    server.wait(50 * MINUTE);
    assert_eq!(seen(), first);
    server.wait(11 * MINUTE);
    assert!(seen() > first);
}

#[test]
fn a_phrase_brings_back_even_a_full_account_until_it_is_replaced() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    assert_eq!(ada.get("/v1/me").ok()["hasPhrase"], false);
    let (old, new) = (phrase(&ada), phrase(&ada));
    sign_in(&server, "/v1/recovery", &old).refused(403);
    sign_in(&server, "/v1/recovery", "").refused(403);

    server.wait(MINUTE);
    let (early_code, words) = (code(&ada), Vec::from_iter(new.split(' ')));
    assert_eq!(words.len(), 10);
    let written =
        String::from_iter((1..).zip(words).map(|(n, word)| format!("{n}. {},\n", word.to_uppercase())));
    let recover = || server.stranger().joined(sign_in(&server, "/v1/recovery", &written).ok());
    for _ in 1..10 {
        assert_eq!(recover().id, ada.id);
    }
    assert!(ada.post("/v1/me/device-code", "").refused(413).contains("10 devices"));
    sign_in(&server, "/v1/devices", &early_code).refused(413);
    assert_eq!(devices(&recover()).len(), 10);
    ada.get("/v1/me").refused(401);
}

#[test]
fn wrong_guesses_of_every_kind_bar_an_address() {
    let server = TestServer::with(&["--invitation-only", "--guesses-per-hour=2"]);
    sign_in(&server, "/v1/devices", "AAAA-AAAA").refused(403);
    sign_in(&server, "/v1/recovery", "open sesame").refused(403);
    let join = || server.stranger().post("/v1/players", json!({ "name": "Eve", "invitation": "A" }));
    join().refused(403);
    for answer in [join(), sign_in(&server, "/v1/devices", "B"), sign_in(&server, "/v1/recovery", "b")] {
        answer.refused(429);
    }
}

#[test]
fn an_invitation_works_once_and_expires_but_a_lost_answer_can_be_asked_for_again() {
    let server = TestServer::with(&["--invitation-only", "--name=The Den"]);
    let stranger = server.stranger();
    assert_eq!(stranger.get("/v1/server").ok(), json!({ "name": "The Den", "isByInvitation": true }));
    assert!(stranger.post("/v1/players", json!({ "name": "Eve" })).refused(403).contains("invitation"));
    stranger.get("/v1/faces/any").refused(401);

    let printed = String::from_utf8(server.command(&["invite", "--count=2", "--days=1"]).stdout).unwrap();
    let [first, second] = printed.lines().collect::<Vec<_>>()[..] else { panic!("{printed}") };
    let join = |code: &str, attempt: &str| {
        stranger
            .post("/v1/players", json!({ "name": "Ada", "invitation": code, "attempt": attempt.repeat(32) }))
    };
    assert!(join(first, "").refused(400).contains("attempt"));
    let [lost, ada] = [(); 2].map(|()| stranger.clone().joined(join(first, "a").ok()));
    assert_eq!((&ada.id, devices(&ada).len()), (&lost.id, 1));
    join(first, "b").refused(403);
    server.wait(25 * 60 * MINUTE);
    join(first, "a").refused(403);
    join(second, "c").refused(403);
}

#[test]
fn an_account_changes_only_what_is_given_and_valid() {
    let server = TestServer::new();
    let (ada, bob) = (server.join("Ada"), server.join("Bob"));
    ada.put("/v1/me", json!({ "alias": "one" })).ok();
    ada.put("/v1/me", json!({ "name": " Ada \u{202e} L " })).ok();
    ada.put("/v1/me", json!({ "name": " ", "alias": "two" })).refused(400);
    ada.put("/v1/me", json!({ "name": "Eve", "alias": "x".repeat(65) })).refused(400);
    let account = ada.get("/v1/me").ok();
    assert_eq!((&account["player"]["name"], &account["alias"]), (&json!("Ada L"), &json!("one")));
    assert_eq!(bob.get("/v1/me").ok()["player"]["name"], "Bob");
}

#[test]
fn a_face_is_kept_only_as_a_small_picture() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    let wear = |colour: &str| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">
               <script>alert(2)</script><path d="M1 1h7v7z" fill="{colour}"/></svg>"#
        );
        let account = ada.put("/v1/me/face", json!({ "svg": svg })).ok();
        format!("/v1/faces/{}", account["player"]["face"].as_str().unwrap())
    };
    let (old, new) = (wear("red"), wear("teal"));
    ada.put("/v1/me/face", json!({ "svg": "<html>" })).refused(400);
    server.stranger().get(&old).refused(404);

    let face = server.stranger().get(&new);
    assert_eq!(face.header("content-type"), Some("image/png"));
    assert!(face.header("cache-control").unwrap().starts_with("public"));
    assert_eq!((&face.body[1..4], &face.body[16..24]), (&b"PNG"[..], &[0, 0, 0, 128, 0, 0, 0, 128][..]));
    assert!(!face.text().contains("alert"));
}
