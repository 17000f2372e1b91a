use std::{fs, path::Path, sync::Arc};

use rusqlite::Connection;
use tempfile::TempDir;
use url::Url;

use super::{Folder, Store};
use crate::native::NativeDisk;

fn open(path: &Path) -> Store {
    Store::open(Folder { disk: Arc::new(NativeDisk), path: path.to_owned() }, || 0)
}

#[test]
fn a_long_read_sees_one_moment_and_holds_up_no_write() {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path());
    let name =
        |db: &Connection| Ok(db.query_row("SELECT name FROM profiles", [], |row| row.get::<_, String>(0))?);
    let db = store.long_read().unwrap();
    let before = name(&db);
    assert!(!store.state.is_locked());
    store.write(|db| Ok(db.execute("UPDATE profiles SET name = 'Magpie'", [])?)).unwrap();
    assert_eq!(
        [before, name(&db), store.read(name)].map(Result::unwrap),
        ["The Stranger", "The Stranger", "Magpie"]
    );
}

/// The two ways in which a read-only disk leaves the database open: after a clean exit, and after a kill.
#[test]
fn a_database_that_opened_read_only_is_written_once_the_disk_allows_it() {
    let rename =
        |store: &Store| store.write(|db| Ok(db.execute("UPDATE profiles SET name = name || '!'", [])?));
    for read_only in ["immutable=1", "mode=ro&readonly_shm=1"] {
        let (running, killed) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let (first, store) = (open(running.path()), open(killed.path()));
        rename(&first).unwrap();
        store.state.lock().connection = Ok(Connection::open_in_memory().unwrap());
        for name in ["caper.sqlite", "caper.sqlite-wal"] {
            fs::copy(running.path().join(name), killed.path().join(name)).unwrap();
        }
        fs::write(killed.path().join("caper.sqlite-shm"), []).unwrap();
        let address = Url::from_file_path(killed.path().join("caper.sqlite")).unwrap();
        store.state.lock().connection = Ok(Connection::open(format!("{address}?{read_only}")).unwrap());

        let name = || {
            store.read(|db| Ok(db.query_row("SELECT name FROM profiles", [], |row| row.get::<_, String>(0))?))
        };
        name().unwrap();
        rename(&store).unwrap();
        assert_eq!(name().unwrap(), "The Stranger!!");
    }
}

#[test]
fn the_database_and_its_copies_are_synced_past_the_drives_cache() {
    let folder = TempDir::new().unwrap();
    let syncs = |db: &Connection| {
        ["fullfsync", "checkpoint_fullfsync"].map(|name| db.pragma_query_value(None, name, |row| row.get(0)))
    };
    let mut copy = Connection::open(folder.path().join("copy")).unwrap();
    let own = open(folder.path()).read(|db| super::copy(db, &mut copy).map(|()| syncs(db)));
    assert_eq!(own.unwrap(), [Ok(true), Ok(true)]);
    assert_eq!(syncs(&copy), [Ok(true), Ok(true)]);
}
