//! One player's costly uploads hold up nobody else.

use std::{sync::mpsc, thread};

use caper_rules::game::GameId;
use serde_json::json;

use crate::support::{TestServer, runs};

const UPLOADS: usize = 12;

#[test]
fn another_player_is_answered_before_a_queue_of_costly_uploads_is() {
    let server = TestServer::new();
    let (hog, bo) = (server.join("Hog"), server.join("Bo"));
    let face = |circles| {
        let shapes = "<circle cx='5' cy='5' r='5' opacity='.5'/>".repeat(circles);
        json!({ "svg": format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{shapes}</svg>") })
    };
    let win = runs::winning_run(&runs::first_level(GameId::Bomb));
    bo.post("/v1/runs", &win).ok();

    let (done, answered) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..UPLOADS {
            scope.spawn(|| done.send(hog.put("/v1/me/face", face(300)).status));
        }
        assert_eq!(answered.recv(), Ok(200));
        bo.post("/v1/runs", &win).ok();
        bo.put("/v1/me/face", face(1)).ok();
        assert!(answered.try_iter().count() < UPLOADS - 2, "Bo waited for the whole queue");
    });
}
