use serde_json::{Value, json};

use super::Gang;
use crate::support::{Client, TestServer};

/// Stores a win of a made-up level of a daily job, which spares the test generating and solving it.
fn win(
    server: &TestServer,
    player: &Client,
    (day, stage, edge): (u8, u8, &str),
    stars: u32,
    millis: u32,
    is_assisted: bool,
) {
    let (day, player, bits) = (format!("2027-01-{day:02}"), &player.id, (1 << stars) - 1);
    let level = format!("{day} {stage} {edge}");
    for sql in [
        format!("levels (digest, game, title, body) VALUES ('{level}', 'safe', '', '')"),
        format!("daily_levels (day, stage, level) VALUES ('{day}', {stage}, '{level}')"),
        format!(
            "standings (player, level, run, is_assisted, cost, millis, stars, created_at, bytes)
             VALUES ('{player}', '{level}', '', {is_assisted}, 0, {millis}, {bits}, 0, 0)"
        ),
    ] {
        server.storage.execute(&format!("INSERT INTO {sql} ON CONFLICT DO NOTHING"));
    }
}

fn lines(rows: &Value) -> Vec<String> {
    let line = |row: &Value| {
        let name = row["player"]["name"].as_str().unwrap();
        format!("{} {name} {}+{} {}", row["place"], row["stars"], row["assistedStars"], row["millis"])
    };
    rows.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn each_stage_counts_once_and_a_week_runs_from_monday_to_sunday() {
    let server = TestServer::new();
    let (gang, [ada, bob, cy, di, ed]) = Gang::of(&server, ["Ada", "Bob", "Cy", "Di", "Ed"]);
    // The 4th is a Monday.
    win(&server, &bob, (6, 0, "even"), 3, 50, false);
    win(&server, &bob, (6, 1, "even"), 3, 50, true);
    win(&server, &cy, (6, 1, "even"), 1, 10, false);
    win(&server, &cy, (6, 1, "ahead"), 2, 30, false);
    win(&server, &cy, (6, 1, "behind"), 3, 5, true);
    win(&server, &di, (6, 0, "even"), 2, 30, false);
    win(&server, &ed, (6, 0, "even"), 2, 20, false);
    win(&server, &server.join("Outsider"), (6, 0, "even"), 3, 1, false);
    for day in [3, 4, 10, 11] {
        win(&server, &bob, (day, 0, "even"), 1, 100, false);
    }

    let tables = ada.get(&gang.at("tables?day=2027-01-06")).ok();
    assert_eq!(
        lines(&tables["day"]),
        ["1 Ed 2+0 20", "2 Cy 2+0 30", "2 Di 2+0 30", "4 Bob 0+6 100", "null Ada 0+0 0"]
    );
    assert_eq!(lines(&tables["week"])[..2], ["1 Bob 2+6 300", "2 Ed 2+0 20"]);
    assert_eq!(caper_tests::sample::each(&tables["week"][0]["days"], "weekday"), json!([0, 2, 6]));
    assert_eq!(ada.get(&gang.at("tables?day=2027-01-10")).ok()["week"], tables["week"]);

    for day in ["9999-12-31", "-009999-01-01"] {
        ada.get(&gang.at(&format!("tables?day={day}"))).ok();
    }
    assert!(ada.get(&gang.at("tables?day=2027-02-30")).refused(400).contains("day"));
}
