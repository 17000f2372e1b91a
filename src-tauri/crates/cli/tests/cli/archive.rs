//! `archive`, from a source on loopback to the app's timeline.

use std::{
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, UNIX_EPOCH},
};

use caper_tests::{
    TestApp,
    trends::{HOUR, Message, NOON, Reply, Server, connect, healthy, request, wait_for},
};
use caper_trends::{Archive, Ranking, Topic, TrendSource};
use serde_json::json;

use crate::Cli;

const NOON_HOUR: &str = "GET /v1/hours/2026-03-14T12.json";
const HALF_A_HEAD: &str = "GET /health HTTP/1.1\r\nHost: archive\r\n";
const WHOLE_HEAD: &str = "GET /health HTTP/1.1\r\nHost: archive\r\n\r\n";

struct Running {
    process: Child,
    address: SocketAddr,
}

impl Running {
    fn start(cli: &Cli, source: &Server) -> Self {
        Self::launch(cli.command(&["archive"]), source)
    }

    /// Gives each client one second.
    fn impatient(cli: &Cli) -> Self {
        Self::launch(cli.command(&["archive", "--client-timeout", "1"]), &Server::always(Reply::Silence))
    }

    /// On a port of the system's choosing, with no host given.
    fn launch(mut command: Command, source: &Server) -> Self {
        command.args(["--data", "data", "--listen", "0", "--source", &format!("hackernews={}", source.url)]);
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let address = lines.find_map(|line| line.split_once("is at http://")?.1.parse().ok());
        Self { process, address: address.expect("the archive says where it is") }
    }

    fn ask(&self, line: &str, headers: &[(&str, &str)]) -> Message {
        request(self.address, line, headers)
    }

    /// A client that has sent `text`.
    fn client(&self, text: &str) -> TcpStream {
        let mut client = connect(self.address);
        client.write_all(text.as_bytes()).unwrap();
        client
    }

    fn first_snapshot(&self) -> Message {
        let is_new = |latest: &Message| latest.target == "200" && latest.json()["at"] != NOON;
        wait_for("a snapshot", || Some(self.ask("GET /v1/latest.json", &[])).filter(is_new))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A folder whose archive last ran at noon.
fn with_history() -> Cli {
    let cli = Cli::new();
    let topics = vec![Topic { id: "7".into(), title: "Old news".into(), score: 9, ..Topic::default() }];
    let mut archive = Archive::open(&cli.path("data")).unwrap();
    archive.record(NOON, &[Ranking { source: TrendSource::HackerNews, topics }]).unwrap();
    cli
}

#[test]
fn what_it_recorded_before_a_kill_reaches_the_apps_timeline() {
    let (cli, source) = (with_history(), Server::new(healthy));
    let archive = Running::start(&cli, &source);
    let latest = archive.first_snapshot().json();
    assert_eq!(latest["rankings"][0]["topics"][0]["title"], "Locks & keys");
    let (at, old_hour) = (latest["at"].as_i64().unwrap(), archive.ask(NOON_HOUR, &[]));
    drop(archive);

    // Stands in for the wait until the hour ends.
    Archive::open(&cli.path("data")).unwrap().finish_hours(at + HOUR).unwrap();
    source.answer(|_| Reply::status(500));
    let archive = Running::start(&cli, &source);
    assert_eq!((old_hour.target.as_str(), &old_hour.body), ("200", &archive.ask(NOON_HOUR, &[]).body));

    let app = TestApp::new();
    app.street_at(UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 + HOUR);
    app.set_source("hackernews", &source, true);
    app.call("street.setArchive", json!(archive.address));
    assert_eq!(app.street_status()["archive"]["fault"], json!(null));
    assert_eq!(app.street_titles(Some(at)), ["Locks & keys", "The <dialog> element"]);
    let newest = archive.ask("GET /v1/index.json", &[]).json()["hours"][1]["path"].take();
    let hour = archive.ask(&format!("GET {}", newest.as_str().unwrap()), &[]).json();
    assert_eq!(hour["rankings"][0]["channel"], "hackernews");
}

#[test]
fn its_documents_can_be_cached_and_its_refusals_cannot() {
    let (cli, source) = (with_history(), Server::always(Reply::Silence));
    let archive = Running::start(&cli, &source);
    let index = archive.ask("GET /v1/index.json", &[]).json();
    assert_eq!(index["hours"], json!([{ "start": NOON, "path": "/v1/hours/2026-03-14T12.json" }]));

    for (line, cache) in [
        ("GET /v1/latest.json", "max-age=15"),
        ("GET /v1/index.json", "max-age=60"),
        (NOON_HOUR, "immutable"),
    ] {
        let plain = archive.ask(line, &[]);
        assert_eq!(plain.header("access-control-allow-origin"), Some("*"));
        assert!(plain.header("cache-control").unwrap().contains(cache), "{plain:?}");
        let again =
            archive.ask(line, &[("If-None-Match", &format!("\"x\", W/{}", plain.header("etag").unwrap()))]);
        assert_eq!(
            (again.target.as_str(), again.body.len(), again.header("etag")),
            ("304", 0, plain.header("etag"))
        );

        let refused = archive.ask(line, &[("Accept-Encoding", "br, gzip;q=0")]);
        assert_eq!(refused.header("content-encoding"), None);
        let packed = archive.ask(line, &[("Accept-Encoding", "br, gzip; q=0.5")]);
        assert_eq!(
            (packed.header("content-encoding"), packed.header("vary")),
            (Some("gzip"), Some("Accept-Encoding"))
        );
        assert_ne!(packed.header("etag"), plain.header("etag"));
    }
    for line in
        ["GET /v1/hours/2026-03-14T13.json", "GET /v1/hours/..%2Farchive.sqlite", "GET /archive.sqlite"]
    {
        let missing = archive.ask(line, &[]);
        assert_eq!((missing.target.as_str(), missing.header("cache-control")), ("404", Some("no-store")));
        assert_eq!(missing.header("access-control-allow-origin"), Some("*"));
    }
}

#[test]
fn it_is_read_only_on_loopback_and_reports_its_health() {
    let (cli, source) = (Cli::new(), Server::always(Reply::status(500)));
    let archive = Running::start(&cli, &source);
    assert!(archive.address.ip().is_loopback());
    for method in ["POST", "PUT", "DELETE"] {
        assert_eq!(archive.ask(&format!("{method} /v1/index.json"), &[]).target, "405");
    }
    let has_polled = |health: &Message| health.json()["sources"][0]["fault"].is_string();
    let health = wait_for("a poll", || Some(archive.ask("GET /health", &[])).filter(has_polled));
    assert_eq!((health.target.as_str(), &health.json()["ok"]), ("200", &json!(true)));
    assert_eq!(archive.ask("GET /v1/latest.json", &[]).target, "404");
}

#[test]
fn a_client_that_stalls_at_any_point_is_dropped() {
    let cli = Cli::new();
    let archive = Running::impatient(&cli);
    let stalls = [
        (String::new(), 0),
        (HALF_A_HEAD.to_owned(), 0),
        (format!("{HALF_A_HEAD}Content-Length: 100\r\n\r\nhalf"), 1),
        (format!("{HALF_A_HEAD}Transfer-Encoding: chunked\r\n\r\n9\r\nhalf"), 1),
        (WHOLE_HEAD.repeat(2), 2),
        (format!("{WHOLE_HEAD}{HALF_A_HEAD}"), 1),
    ];
    let clients = stalls.each_ref().map(|(sent, _)| archive.client(sent));
    for (mut client, (sent, answers)) in clients.into_iter().zip(stalls) {
        let mut received = String::new();
        client.read_to_string(&mut received).expect("the archive hangs up");
        assert_eq!(received.matches("200 OK").count(), answers, "{sent}");
    }
}

#[test]
fn a_client_that_trickles_or_never_reads_is_dropped() {
    let cli = Cli::new();
    let archive = Running::impatient(&cli);
    // The second asks until every buffer on the way is full of answers.
    for (more, pause) in
        [("X-Slow: yes\r\n".to_owned(), 700), (format!("\r\n{HALF_A_HEAD}").repeat(20_000), 0)]
    {
        let mut client = archive.client(HALF_A_HEAD);
        let error = (0..80).find_map(|_| {
            thread::sleep(Duration::from_millis(pause));
            client.write_all(more.as_bytes()).err()
        });
        let kind = error.expect("the archive hangs up").kind();
        assert!(!matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut), "{kind}");
    }
    assert_eq!(archive.ask("GET /health", &[]).target, "200");
}

#[cfg(unix)]
#[test]
fn more_stalled_clients_than_descriptors_stop_neither_answers_nor_recording() {
    use std::sync::{Arc, OnceLock};

    let (cli, crowded) = (Cli::new(), Arc::new(OnceLock::new()));
    let gate = Arc::clone(&crowded);
    // The first poll must make its further requests while the crowd is there.
    let source = Server::new(move |path| {
        gate.wait();
        healthy(path)
    });
    let mut command = Command::new("sh");
    command.current_dir(cli.path("")).args(["-c", "ulimit -n 96 && exec \"$@\"", "sh"]);
    command.args([env!("CARGO_BIN_EXE_caper-cli"), "archive", "--client-timeout", "600", "--timeout", "600"]);
    let archive = Running::launch(command, &source);

    let _crowd: Vec<_> = (0..120).map(|_| archive.client(HALF_A_HEAD)).collect();
    assert_eq!(archive.ask("GET /health", &[]).target, "200");
    crowded.set(()).unwrap();
    assert_eq!(archive.first_snapshot().json()["rankings"][0]["topics"][1]["id"], "2");
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_when_told_to() {
    for signal in ["-TERM", "-INT"] {
        let (cli, source) = (Cli::new(), Server::always(Reply::Silence));
        let mut archive = Running::start(&cli, &source);
        let pid = archive.process.id().to_string();
        Command::new("sh").args(["-c", "kill \"$@\"", "kill", signal, &pid]).status().unwrap();
        assert_eq!(archive.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_bad_start_names_its_cause() {
    let (cli, source) = (Cli::new(), Server::new(healthy));
    let (source, taken) = (format!("feed={}", source.url), TcpListener::bind("127.0.0.1:0").unwrap());
    cli.write("file", "not a folder");
    for (arguments, cause) in [
        (&["--data", "data", "--listen", &taken.local_addr().unwrap().to_string()][..], "Cannot listen"),
        (&["--data", "file", "--listen", "0"], "file:"),
        (&["--data", "data", "--listen", "0", "--source", &source], "twice"),
    ] {
        let message = cli.refused(&[&["archive", "--source", &source], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
}
