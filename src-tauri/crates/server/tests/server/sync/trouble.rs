//! Lost answers, restores on either side, and records that cannot be used.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use caper_tests::sample::{back_up, rows, save_alias, tamper};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::*;
use crate::support::{Client, TestServer};

/// The routes, with a device's token.
fn behind(server: &TestServer, app: &TestApp) -> Client {
    let db = rusqlite::Connection::open(app.folder().join("online.sqlite")).unwrap();
    let token = db.query_row("SELECT body ->> 'token' FROM membership", [], |row| row.get(0)).unwrap();
    Client { token, ..server.stranger() }
}

/// Changes the JSON of the one record on the server that holds `text`.
fn rewrite(client: &Client, text: &str, change: impl Fn(&mut Value)) {
    let all = client.get("/v1/sync").ok();
    let (key, mut record) = find(&all, text).unwrap();
    change(&mut record);
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(record.to_string().as_bytes()).unwrap();
    let record = json!({ "key": key, "body": BASE64_STANDARD.encode(encoder.finish().unwrap()) });
    assert!(
        client.post("/v1/sync", json!({ "cursor": all["cursor"], "records": [record] })).ok()["cursor"]
            .is_string()
    );
}

fn find(page: &Value, text: &str) -> Option<(Value, Value)> {
    page["records"].as_array().unwrap().iter().find_map(|record| {
        let (bytes, mut json) = (BASE64_STANDARD.decode(record["body"].as_str()?).ok()?, String::new());
        DeflateDecoder::new(&bytes[..]).read_to_string(&mut json).ok()?;
        json.contains(text).then(|| (record["key"].clone(), serde_json::from_str(&json).unwrap()))
    })
}

#[test]
fn edits_whose_answers_are_lost_make_no_copies() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, vase) = (other_device(&phone), create(&phone, "Vase"));
    intercept(&phone, |request| {
        let is_push = request.method == "POST";
        let (response, _) = fetch(request)?;
        if is_push { Err(io::ErrorKind::ConnectionReset.into()) } else { Ok(response) }
    });
    for x in 0..3 {
        build(&phone, &vase, [x, 0, 0]);
        assert_eq!(try_sync(&phone)["code"], "network");
        sync([&tablet]);
    }
    sync([&phone]);
    assert_eq!(
        (designs(&phone), designs(&tablet), blocks(&tablet, &vase)),
        (vec!["Vase".into()], vec!["Vase".into()], 3)
    );
}

#[test]
fn the_loser_of_a_race_reads_again_and_overwrites_nothing() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, vase) = (other_device(&phone), create(&phone, "Vase"));
    sync([&phone, &tablet]);
    build(&phone, &vase, [0, 0, 0]);
    build(&tablet, &vase, [1, 0, 0]);
    // More than one page.
    tamper(
        &tablet,
        "WITH RECURSIVE counts (n) AS (SELECT 1 UNION SELECT n + 1 FROM counts WHERE n < 201)
         INSERT INTO levels SELECT n, 'shadow', 'Filler', '{}' FROM counts",
    );

    let rival = tablet.app.clone();
    intercept(&phone, move |request| {
        if request.method == "POST" {
            rival.call("online.catchUp", Value::Null).unwrap();
        }
        Native.fetch(request)
    });
    sync([&phone, &tablet]);
    for app in [&phone, &tablet] {
        assert_eq!(designs(app), ["Vase", "Vase (other version)"]);
        assert_eq!(rows(app.folder())["levels"].len(), 201);
    }
}

#[test]
fn a_large_record_that_a_proxy_stops_waits_and_the_rest_goes() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let tablet = other_device(&phone);
    create(&phone, "Vase");
    tamper(&phone, "INSERT INTO levels VALUES ('large', 'shadow', 'Large', hex(randomblob(150000)))");
    intercept(&phone, |request| match request.body.as_ref().map_or(0, String::len) {
        ..100_000 => Native.fetch(request),
        _ => Err(io::ErrorKind::BrokenPipe.into()),
    });
    assert_eq!(try_sync(&phone)["code"], "busy");
    sync([&tablet]);
    assert_eq!((designs(&tablet), status(&phone)["unsent"].take()), (vec!["Vase".into()], json!(1)));

    mend(&phone);
    sync([&phone, &tablet]);
    assert_eq!(rows(tablet.folder())["levels"].len(), 1);
}

#[test]
fn a_restored_server_gets_everything_back_even_once_another_device_has_moved_it_on() {
    let mut server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, vase) = (other_device(&phone), create(&phone, "Vase"));
    sync([&phone, &tablet]);
    let backup = server.back_up();
    build(&phone, &vase, [0, 0, 0]);
    create(&phone, "Urn");
    sync([&phone]);

    server.restore(backup);
    for name in ["A", "B"] {
        create(&tablet, name);
    }
    sync([&tablet, &phone, &tablet]);
    for app in [&phone, &tablet] {
        assert_eq!(designs(app), ["A", "B", "Urn", "Vase"]);
        assert_eq!(blocks(app, &vase), 1);
    }
}

#[test]
fn restoring_an_older_backup_loses_nothing_on_the_server_even_in_mid_sync() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let vase = create(&phone, "Vase");
    sync([&phone]);
    phone.call("backup.maintain", Value::Null);
    let file = back_up(&phone);
    build(&phone, &vase, [0, 0, 0]);
    create(&phone, "Urn");
    sync([&phone]);

    phone.call("backup.restore", phone.call("backup.latestAutomatic", Value::Null)["ticket"].take());
    assert_eq!(designs(&phone), ["Vase"]);
    sync([&phone]);
    let (app, ticket) = (phone.app.clone(), phone.pick("backup", file).unwrap()["ticket"].take());
    intercept(&phone, move |request| {
        app.call("backup.restore", ticket.clone()).unwrap();
        Native.fetch(request)
    });
    assert_eq!(try_sync(&phone)["code"], "busy");
    mend(&phone);

    let tablet = other_device(&phone);
    sync([&phone, &tablet]);
    for app in [&phone, &tablet] {
        assert_eq!((designs(app), blocks(app, &vase)), (vec!["Urn".into(), "Vase".into()], 1));
    }
}

#[test]
fn another_account_is_sent_everything() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    create(&phone, "Vase");
    sync([&phone]);
    phone.call("online.leave", Value::Null);
    intercept(&phone, |_| panic!("no server is joined"));
    sync([&phone]);
    mend(&phone);
    phone.call("online.join", json!({ "server": server.address }));
    assert_eq!(status(&phone)["syncedAt"], Value::Null);
    let tablet = other_device(&phone);
    sync([&phone, &tablet]);
    assert_eq!(designs(&tablet), ["Vase"]);
}

#[test]
fn a_record_that_is_too_new_damaged_or_too_large_holds_up_nothing_else() {
    let server = TestServer::with(&["--upload-kb=8"]);
    let phone = server.app("Ada");
    let (tablet, client) = (other_device(&phone), behind(&server, &phone));
    let [later, broken, _] = ["Later", "Broken", "Older"].map(|name| create(&phone, name));
    import_large(&phone, "Tower", 24);
    let win = phone.win(
        &json!({ "to": "play", "game": "shadow", "level": { "from": "campaign", "id": "first-steps" } }),
    );
    sync([&phone]);
    assert!(status(&phone)["obstacles"].to_string().contains("Tower"));
    assert_eq!(status(&phone)["unsent"], 0);

    rewrite(&client, "Later", |record| *record = json!({ "schema": 9999, "shape": "Later" }));
    rewrite(&client, "Broken", |record| record["tables"]["design_bases"][0]["body"] = json!("{"));
    rewrite(&client, "Older", |record| record["schema"] = json!(7));
    rewrite(&client, "finished_at", |record| record["tables"]["runs"][0]["measure"] = json!(0));
    sync([&tablet]);
    assert_eq!(designs(&tablet), ["Older"]);
    assert_eq!(status(&tablet)["damaged"], 1);
    assert!(status(&tablet)["obstacles"].to_string().contains("online-sync-too-new"));
    assert_eq!(tablet.call("play.run", win["run"].clone()), phone.call("play.run", win["run"].clone()));

    build(&phone, &later, [0, 0, 0]);
    build(&phone, &broken, [0, 0, 0]);
    sync([&phone, &tablet]);
    assert_eq!(find(&client.get("/v1/sync").ok(), "Later").unwrap().1["schema"], 9999);
    assert_eq!((blocks(&tablet, &broken), status(&tablet)["damaged"].take()), (1, json!(0)));
}

#[test]
fn a_row_waits_for_the_row_that_it_refers_to() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, client, crow) = (other_device(&phone), behind(&server, &phone), save_alias(&phone, "Crow"));
    phone.call("alias.switch", crow.clone());
    create(&phone, "Vase");
    sync([&phone]);
    let (_, sound) = find(&client.get("/v1/sync").ok(), "Crow").unwrap();
    rewrite(&client, "Crow", |record| record["schema"] = json!(9999));
    sync([&tablet]);
    assert_eq!(status(&tablet)["unmerged"], 1);

    rewrite(&client, "Crow", |record| *record = sound.clone());
    sync([&tablet]);
    tablet.call("alias.switch", crow);
    assert_eq!(designs(&tablet), ["Vase"]);
}
