//! Starting, watching and stopping the server.

use std::{net::TcpListener, process::Command, time::Duration};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, TestServer};

fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_caper-server"));
    program.env_remove("CAPER_DATABASE").arg("--listen=127.0.0.1:0");
    program
}

#[test]
fn a_mistake_on_the_command_line_is_named_and_makes_nothing() {
    let (folder, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    std::fs::write(folder.path().join("file"), "").unwrap();
    for (line, cause) in [
        ("", "--data DIR"),
        (&format!("--data=new --listen={}", taken.local_addr().unwrap()), "cannot listen on"),
        ("--data=file/data", "file/data"),
        ("--data=new --site=nowhere", "index.html"),
        ("--data=new --public-url=example.org", "https://"),
        ("--database=mysql://ada:hunter2@127.0.0.1/caper?x=1", "postgres://"),
        ("--data=new players", "no such database"),
        ("--data=new backup copy", "no such database"),
        ("--data=new move", "--database"),
    ] {
        let output = program().args(line.split_whitespace()).current_dir(&folder).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains(cause) && !said.contains("hunter2"),
            "{line}: {said}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_request_under_way_outlives_sigterm_and_the_log_holds_nothing_private() {
    use std::{
        io::{BufRead, BufReader, Read, Write},
        net::TcpStream,
        process::Stdio,
    };

    let storage = crate::support::Storage::new();
    let mut server =
        program().args(storage.flags()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(server.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    let address = first_line.split_once("http://").unwrap().1;
    let stranger = Client { address: format!("http://{address}"), ..Client::default() };
    let ada = stranger.clone().joined(stranger.post("/v1/players", json!({ "name": "Ada" })).ok());
    ada.delete("/v1/me/devices/private?private").refused(404);

    let (mut client, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    let head = "POST /v1/players HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 13\r\n\r\n";
    client.write_all(head.as_bytes()).unwrap();
    // The server asks for the body, so the request has reached its handler.
    client.read_exact(&mut [0; 12]).unwrap();
    Command::new("sh").arg("-c").arg(format!("kill -TERM {}", server.id())).status().unwrap();
    while TcpStream::connect(address).is_ok() {
        std::thread::sleep(Duration::from_millis(10));
    }
    client.write_all(br#"{"name":"Bo"}"#).unwrap();
    client.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("200 OK") && answer.contains("token"), "{answer}");

    let output = server.wait_with_output().unwrap();
    assert!(output.status.success());
    let log = String::from_utf8(output.stdout).unwrap();
    let lines = Vec::from_iter(log.lines().map(|line| line.parse::<serde_json::Value>().unwrap()));
    assert!(
        lines.iter().any(|line| line["route"] == "/v1/me/devices/{id}" && line["status"] == 404),
        "{log}"
    );
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    assert!(!log.contains("private") && !log.contains(&ada.token.unwrap()), "{log}");
}

#[test]
fn a_panic_is_a_500_and_the_server_goes_on() {
    let server = TestServer::new();
    // The clock panics past the year 9999.
    server.wait(Duration::from_secs(1 << 50));
    for _ in 0..2 {
        assert!(server.stranger().post("/v1/players", json!({ "name": "Ada" })).refused(500).contains("log"));
    }
}

#[test]
fn metrics_count_by_route_pattern_and_are_private() {
    let server = TestServer::new();
    server.stranger().delete("/v1/me/devices/private");
    server.stranger().get("/private");
    let metrics = server.stranger().get("/metrics").text();
    for line in [
        r#"caper_requests_total{status="401",method="DELETE",route="/v1/me/devices/{id}"} 1"#,
        r#"caper_request_seconds_count{method="GET",route="none"} 1"#,
        "caper_database_wait_seconds_count",
    ] {
        assert!(metrics.contains(line) && !metrics.contains("private"), "{line} in {metrics}");
    }
    let proxied = Client { headers: vec![("x-forwarded-for", "192.0.2.1".into())], ..server.stranger() };
    proxied.get("/metrics").refused(404);

    let server = TestServer::with(&["--metrics-token=right"]);
    let status = |token: Option<&str>| {
        Client { token: token.map(Into::into), ..server.stranger() }.get("/metrics").status
    };
    assert_eq!([None, Some("wrong"), Some("right")].map(status), [404, 404, 200]);
}

#[test]
fn health_fails_while_the_database_is_out_of_reach() {
    let server = TestServer::new();
    let Some(url) = &server.storage.database else { return };
    let mut db = postgres::Client::connect(url, postgres::NoTls).unwrap();
    // Each connection that the check tries waits for this lock, and is then cut.
    db.batch_execute("BEGIN; LOCK TABLE migrations").unwrap();
    let stranger = server.stranger();
    let health = std::thread::spawn(move || stranger.get("/health"));
    while !health.is_finished() {
        let waiting = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = 'migrations'::regclass AND NOT granted";
        db.batch_execute(waiting).unwrap();
        std::thread::sleep(Duration::from_millis(10));
    }
    health.join().unwrap().refused(503);
    drop(db);
    server.stranger().get("/health").ok();
}
