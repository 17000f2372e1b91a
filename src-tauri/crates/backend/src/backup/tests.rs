//! What can only be tested from inside: SQLite itself is made to find its disk full or read-only.

use std::{
    io::{self, Cursor, Read},
    sync::Arc,
};

use caper_rules::shadow::{Area, Input, Material};
use parking_lot::Mutex;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::schema;
use crate::{
    App, FailureCode, Host, PickedFile,
    assembly::REGISTRY,
    storage::{
        auto_backups::{self, BackupReason},
        migrations,
    },
    work::{AppendOnlyTable, WorkTable},
};

type SaveDialog = Box<dyn FnOnce(&mut dyn Read) + Send>;

/// Picks the file that was last saved. A test may take over the next save.
#[derive(Clone, Default)]
struct LastFileHost(Arc<Mutex<Vec<u8>>>, Arc<Mutex<Option<SaveDialog>>>);

impl Host for LastFileHost {
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        Ok(Some(PickedFile { name: String::new(), contents: Box::new(Cursor::new(self.0.lock().clone())) }))
    }

    fn save_file(&self, _: &str, contents: &mut dyn Read) -> io::Result<bool> {
        if let Some(dialog) = self.1.lock().take() {
            dialog(contents);
        }
        contents.read_to_end(&mut self.0.lock()).map(|_| true)
    }

    fn load_settings(&self) -> Option<Value> {
        None
    }

    fn save_settings(&self, _: Value) -> io::Result<()> {
        Ok(())
    }

    fn open_url(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

fn call(app: &App, command: &str, arguments: Value) -> Value {
    app.call(command, arguments).expect(command)
}

fn blocks(app: &App, design: &Value) -> Value {
    call(app, "forgery.open", design.clone())["started"]["frame"]["view"]["blocks"].take()
}

#[test]
fn every_table_has_a_key_and_a_rule_for_merging() {
    let mut db = Connection::open_in_memory().unwrap();
    migrations::apply(&mut db, migrations::LATEST).unwrap();
    let mut ruled = vec!["street_sources", "street_archive"];
    ruled.extend(REGISTRY.all::<AppendOnlyTable>().map(|table| table.name));
    for work in REGISTRY.all::<WorkTable>() {
        ruled.push(work.name);
        for &(part, link) in work.parts {
            assert!(
                schema::references(&db, work.name).unwrap().contains(&(part.to_owned(), link.to_owned()))
            );
            ruled.push(part);
        }
    }
    for schema::Table { name, columns } in schema::tables(&db).unwrap() {
        assert!(ruled.contains(&name.as_str()), "register {name} as a WorkTable or an AppendOnlyTable");
        assert!(columns.iter().any(|column| column.is_key), "{name} needs a primary key");
    }
}

#[test]
fn work_that_the_disk_refuses_stays_in_memory_for_a_backup_or_a_retry() {
    for (refuse, allow, told) in [
        ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000", "The disk is full"),
        ("PRAGMA query_only = ON", "PRAGMA query_only = OFF", "read-only"),
    ] {
        let (folder, elsewhere, host) =
            (TempDir::new().unwrap(), TempDir::new().unwrap(), LastFileHost::default());
        let app = App::open(folder.path(), host.clone());
        let disk = |pragma| app.store.read(|db| Ok(db.execute_batch(pragma)?)).unwrap();
        let design = call(&app, "forgery.create", json!({ "name": "Wall", "size": [64, 64, 64] }));
        let session = call(&app, "forgery.open", design.clone())["started"]["session"].take();

        disk(refuse);
        // Scattered, so that the design needs new pages however it is packed.
        let add = |n: u32| {
            let cell = [n % 64, n / 64, n * n % 61].map(|at| at as u8);
            let (area, material) = (Area::cell(cell), Material::Wood);
            json!({ "tick": 0, "input": { "do": "input", "input": Input::Add { area, material } } })
        };
        let frame = call(
            &app,
            "play.step",
            json!({ "session": session, "actions": Vec::from_iter((0..2000).map(add)) }),
        );
        assert!(frame["unsaved"]["message"].as_str().unwrap().contains(told), "{}", frame["unsaved"]);
        assert_eq!(app.call("play.close", session).unwrap_err().code, FailureCode::Disk);

        call(&app, "backup.save", Value::Null);
        let other = App::open(elsewhere.path(), host.clone());
        call(&other, "files.keep", call(&other, "files.pick", Value::Null)["ticket"].take());
        assert_eq!(blocks(&other, &design), 2000);

        assert_eq!(call(&app, "backup.status", Value::Null)["unsaved"]["code"], "disk");
        assert_eq!(blocks(&app, &design), 2000);
        disk(allow);
        assert_eq!(call(&app, "backup.status", Value::Null)["unsaved"], Value::Null);
        assert_eq!(blocks(&App::open(folder.path(), host), &design), 2000);
    }
}

/// Makes every write fail, or succeed again.
fn lock_disk(app: &App, is_locked: bool) {
    app.store.read(|db| Ok(db.pragma_update(None, "query_only", is_locked)?)).unwrap();
}

fn act(app: &App, opened: &Value, input: Value) -> Value {
    let actions = json!([{ "tick": 0, "input": { "do": "input", "input": input } }]);
    call(app, "play.step", json!({ "session": opened["started"]["session"], "actions": actions }))
}

fn block(x: u8) -> Value {
    json!(Input::Add { area: Area::cell([x, 0, 0]), material: Material::Wood })
}

#[test]
fn work_that_was_left_unsaved_goes_on_when_it_is_opened_again() {
    for is_freed_before_opening in [true, false] {
        let folder = TempDir::new().unwrap();
        let app = App::open(folder.path(), LastFileHost::default());
        let design = call(&app, "forgery.create", json!({ "name": "Wall", "size": [8, 8, 8] }));
        let museum = call(&app, "heist.create", json!({ "name": "Annex" }));
        let level =
            json!({ "to": "play", "game": "shadow", "level": { "from": "campaign", "id": "cat-burglar" } });
        let camera = |x: u8| json!({ "do": "camera", "at": [x + 1, 0] });
        let mut views = Vec::new();
        for (command, work, edit) in [
            ("forgery.open", &design, block as fn(u8) -> Value),
            ("play.open", &level, block),
            ("heist.open", &museum, camera),
        ] {
            let first = call(&app, command, work.clone());
            act(&app, &first, edit(0));
            lock_disk(&app, true);
            let left = act(&app, &first, edit(1));
            app.call("play.close", first["started"]["session"].clone()).unwrap_err();

            lock_disk(&app, !is_freed_before_opening);
            let second = call(&app, command, work.clone());
            let frame = &second["started"]["frame"];
            assert_eq!(
                (&frame["view"], frame["unsaved"].is_null()),
                (&left["view"], is_freed_before_opening)
            );
            lock_disk(&app, false);
            views.push((command, work, act(&app, &second, edit(2))["view"].take()));
        }
        app.save_all().unwrap();
        let app = App::open(folder.path(), LastFileHost::default());
        for (command, work, view) in views {
            assert_eq!(call(&app, command, work.clone())["started"]["frame"]["view"], view, "{command}");
        }
    }
}

#[test]
fn a_level_is_made_of_the_build_on_screen_while_its_save_is_failing() {
    let folder = TempDir::new().unwrap();
    let app = App::open(folder.path(), LastFileHost::default());
    let design = call(&app, "forgery.create", json!({ "name": "Wall", "size": [3, 3, 3] }));
    let opened = call(&app, "forgery.open", design.clone());
    act(&app, &opened, block(0));
    lock_disk(&app, true);
    act(&app, &opened, block(1));
    assert_eq!(call(&app, "forgery.designs", Value::Null)[0]["blocks"], 2);

    lock_disk(&app, false);
    let level = call(&app, "forgery.makeLevel", json!({ "id": design, "floor": true }));
    let game = call(&app, "play.open", json!({ "to": "play", "game": "shadow", "level": level }));
    assert_eq!(game["started"]["frame"]["scene"]["goals"]["fewest"], 2);
}

#[test]
fn there_is_a_backup_before_each_migration_and_it_still_opens() {
    for version in 1..migrations::LATEST {
        let folder = TempDir::new().unwrap();
        let mut old = Connection::open(folder.path().join("caper.sqlite")).unwrap();
        migrations::apply(&mut old, version).unwrap();
        old.execute("UPDATE profiles SET name = 'Old Hand'", []).unwrap();
        drop(old);

        let app = App::open(folder.path(), LastFileHost::default());
        assert_eq!(call(&app, "player.current", Value::Null)["name"], "Old Hand");
        let [before] = &auto_backups::list(app.store.folder())[..] else { panic!("one backup is expected") };
        assert_eq!(before.reason, BackupReason::Update);
        assert_eq!(migrations::version(&before.open(app.store.folder()).unwrap()), Ok(version));
        let ticket = call(&app, "backup.openAutomatic", json!(before.number))["ticket"].take();
        assert_eq!(call(&app, "backup.describe", ticket)["players"], json!(["Old Hand"]));
    }
}

#[test]
fn a_backup_is_of_the_moment_of_its_first_read_and_play_goes_on_during_it() {
    let (folder, host) = (TempDir::new().unwrap(), LastFileHost::default());
    let app = App::open(folder.path(), host.clone());
    let playing = app.clone();
    *host.1.lock() = Some(Box::new(move |contents| {
        let create = |name| call(&playing, "forgery.create", json!({ "name": name, "size": [4, 4, 4] }));
        create("Under the dialog");
        contents.read_exact(&mut [0]).unwrap();
        create("During the write");
    }));
    call(&app, "backup.save", Value::Null);
    let saved = String::from_utf8(host.0.lock().clone()).unwrap();
    assert!(saved.contains("Under the dialog") && !saved.contains("During the write"));
}
