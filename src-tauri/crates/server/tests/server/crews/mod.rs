//! Crews.

mod invitations;
mod members;
mod shelf;
mod tables;

use std::thread;

use serde_json::{Value, json};

use crate::support::{Answer, Client, TestServer};

/// A crew, with the one who founded it.
struct Gang {
    leader: Client,
    path: String,
}

impl Gang {
    fn found(leader: &Client, name: &str) -> Self {
        let crew = leader.post("/v1/crews", json!({ "name": name })).ok();
        Self { leader: leader.clone(), path: format!("/v1/crews/{}", crew["id"].as_str().unwrap()) }
    }

    /// The first of them leads it.
    fn of<const N: usize>(server: &TestServer, names: [&str; N]) -> (Self, [Client; N]) {
        let members = names.map(|name| server.join(name));
        let gang = Self::found(&members[0], "Magpies");
        let code = gang.invite("founders", N as u32);
        for member in &members {
            join(member, &code).ok();
        }
        gang.leader.delete(&gang.at("invitations/founders")).ok();
        (gang, members)
    }

    fn at(&self, rest: &str) -> String {
        format!("{}/{rest}", self.path)
    }

    fn member(&self, player: &Client) -> String {
        self.at(&format!("members/{}", player.id))
    }

    fn invite(&self, id: &str, seats: u32) -> Value {
        self.leader.put(&self.at(&format!("invitations/{id}")), json!({ "seats": seats })).ok()["code"].take()
    }

    /// The members' names, the leader's first.
    fn names(&self, reader: &Client) -> Value {
        caper_tests::sample::each(&reader.get(&self.path).ok()["members"], "name")
    }
}

fn join(player: &Client, code: &Value) -> Answer {
    player.post("/v1/me/crews", json!({ "code": code }))
}

/// Sends a request for each of `items` at once, and counts those that succeed.
fn race<T: Sync>(items: &[T], request: impl Fn(&T) -> Answer + Sync) -> usize {
    thread::scope(|scope| {
        let racers = Vec::from_iter(items.iter().map(|item| scope.spawn(|| request(item).status)));
        let statuses = racers.into_iter().map(|racer| racer.join().unwrap());
        statuses.inspect(|status| assert!(*status < 500)).filter(|status| *status < 300).count()
    })
}

#[test]
fn a_crew_is_hidden_from_outsiders_and_only_its_leader_changes_it() {
    let server = TestServer::new();
    let (gang, [ada, bob, cy]) = Gang::of(&server, ["Ada", "Bob", "Cy"]);
    let outsider = server.join("Eve");
    Gang::found(&outsider, "Rivals");
    gang.leader.put(&gang.path, json!({ "isShelfOpen": false })).ok();
    let before = ada.get(&gang.path).ok();

    let body = json!({ "name": "Mine", "player": bob.id }).to_string();
    for (method, path, as_member) in [
        ("GET", gang.path.clone(), 200),
        ("GET", gang.at("tables?day=2027-01-04"), 200),
        ("GET", gang.at("shelf"), 200),
        ("DELETE", gang.at("shelf/any"), 204),
        ("PUT", gang.at("shelf/any"), 403),
        ("PUT", gang.path.clone(), 403),
        ("DELETE", gang.path.clone(), 403),
        ("PUT", gang.at("leader"), 403),
        ("DELETE", gang.member(&cy), 403),
        ("GET", gang.at("invitations"), 403),
        ("PUT", gang.at("invitations/any"), 403),
        ("DELETE", gang.at("invitations/any"), 403),
    ] {
        let send = |client: &Client| client.send(method, &path, (method == "PUT").then(|| body.clone()));
        assert_eq!(send(&outsider).refused(404), "You are in no such crew.", "{method} {path}");
        assert_eq!(send(&bob).status, as_member, "{method} {path}");
        server.assert_needs_token(method, &path);
    }
    assert_eq!(ada.get(&gang.path).ok(), before);
    assert_eq!(outsider.get("/v1/crews").ok().as_array().unwrap().len(), 1);
}

#[test]
fn the_app_joins_by_a_link_to_its_own_server_and_may_leave_twice() {
    let server = TestServer::new();
    let (ada, bob) = (server.app("Ada"), server.app("Bob"));
    let crew = ada.call("crews.found", json!("Magpies"))["id"].take();
    let ticket = ada.call("crews.invite", json!({ "crew": crew, "id": null, "seats": 1 }));

    let elsewhere = format!("{}/other/#crew={}", server.address, ticket["code"].as_str().unwrap());
    assert!(bob.fail("crews.join", json!(elsewhere)).message.contains("has not joined"));
    assert_eq!(bob.call("crews.join", ticket["link"].clone())["id"], crew);
    let wall = bob.call("crews.wall", json!({ "crew": crew, "day": "2027-01-04" }));
    assert_eq!(wall["tables"]["week"][1]["player"]["name"], "Bob");

    bob.call("crews.leave", crew.clone());
    bob.call("crews.leave", crew);
    assert_eq!(bob.call("crews.list", Value::Null), json!([]));
}
