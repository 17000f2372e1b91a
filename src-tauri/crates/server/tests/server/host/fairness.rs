//! One player's costly uploads hold up nobody else.

use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::mpsc,
    thread,
    time::Duration,
};

use caper_rules::game::GameId;
use serde_json::json;

use crate::support::{Client, TestServer, runs};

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

#[test]
fn another_player_is_answered_before_a_queue_of_small_slow_runs_is() {
    let server = TestServer::new();
    let (hog, bo) = (server.join("Hog"), server.join("Bo"));
    let row = |start: &str, fill| format!("#{start}{}#", str::repeat(fill, 126 - start.len()));
    let hall = vec![row("", "."); 9];
    let rows = [vec![row("", "#")], hall, vec![row(".", "#"), row(".*ES", "."), row("", "#")]].concat();
    let guard = |x: u8| json!({ "looks": [], "pause": 1, "sight": 8, "stops": [[x, 1], [x + 50, 8]] });
    let guards = Vec::from_iter((4..68).map(guard));
    let level = json!({ "cameras": [], "coins": 0, "lasers": [], "par": 33, "rows": rows, "guards": guards });
    let file = |kind| {
        let run = json!({ "inputs": [], "ticks": 28_000 });
        json!({ "format": "caper", "version": 1, "kind": kind, "rules": 1, "level": level, "run": run })
    };
    hog.post("/v1/items", file("heist-level")).ok();
    let win = runs::winning_run(&runs::first_level(GameId::Bomb));
    bo.post("/v1/runs", &win).ok();

    let (done, answered) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..UPLOADS {
            scope.spawn(|| done.send(hog.post("/v1/runs", file("heist-run")).refused(400)));
        }
        assert!(answered.recv().unwrap().contains("does not win"));
        bo.post("/v1/runs", &win).ok();
        assert!(answered.try_iter().count() < UPLOADS - 3, "Bo waited for the whole queue");
    });
}

#[test]
fn a_device_has_one_large_upload_in_memory_at_a_time() {
    let server = TestServer::new();
    let (hog, bo) = (server.join("Hog"), server.join("Bo"));
    let offer = |player: &Client| {
        let mut stream = TcpStream::connect(server.address.trim_start_matches("http://")).unwrap();
        let token = player.token.as_ref().unwrap();
        let head = "POST /v1/items HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 999999";
        write!(stream, "{head}\r\nAuthorization: Bearer {token}\r\n\r\n").unwrap();
        stream
    };
    let is_asked_for = |mut stream: &TcpStream, millis| {
        let mut start = [0; 12];
        stream.set_read_timeout(Some(Duration::from_millis(millis))).unwrap();
        stream.read_exact(&mut start).is_ok() && start == *b"HTTP/1.1 100"
    };
    let first = offer(&hog);
    assert!(is_asked_for(&first, 9000));
    let second = offer(&hog);
    assert!(is_asked_for(&offer(&bo), 9000) && !is_asked_for(&second, 200));
    hog.post("/v1/items", "{}").refused(400);
    drop(first);
    assert!(is_asked_for(&second, 9000));
}
