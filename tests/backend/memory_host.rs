//! The backend on a host like a web worker: no file system, no WAL, and one connection to a database.

use std::{
    collections::BTreeMap,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use caper_backend::{Access, App, Disk, Host, PickedFile, Result};
use caper_rules::shadow::{Area, Input, Material};
use caper_tests::{TestHost, sample::blocks_in};
use parking_lot::Mutex;
use rusqlite::{Connection, functions::FunctionFlags};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A database in SQLite's own memory file system.
struct MemoryFile {
    address: String,
    /// The file lasts while this is open.
    owner: Connection,
    /// Shared with the backend's connection, while it has one.
    lease: Arc<()>,
}

impl MemoryFile {
    fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let address = format!("file:/{}?vfs=memdb", COUNT.fetch_add(1, Ordering::Relaxed));
        Self { owner: Connection::open(&address).unwrap(), address, lease: Arc::default() }
    }

    fn assert_closed(&self, path: &Path) {
        assert_eq!(Arc::strong_count(&self.lease), 1, "{} is still open", path.display());
    }
}

#[derive(Default)]
struct MemoryDisk(Mutex<BTreeMap<PathBuf, MemoryFile>>);

impl MemoryDisk {
    fn take(&self, path: &Path) -> io::Result<MemoryFile> {
        let file = self.0.lock().remove(path).ok_or(io::ErrorKind::NotFound)?;
        file.assert_closed(path);
        Ok(file)
    }
}

impl Disk for MemoryDisk {
    fn open_database(&self, path: &Path, access: Access) -> Result<Connection> {
        let mut files = self.0.lock();
        if matches!(access, Access::ReadWrite | Access::CreatePrivate) {
            files.entry(path.to_owned()).or_insert_with(MemoryFile::new);
        }
        let file = files.get(path).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        file.assert_closed(path);
        let (db, lease) = (Connection::open(&file.address)?, file.lease.clone());
        // SQLite drops a function as its connection closes.
        db.create_scalar_function("lease", 0, FunctionFlags::empty(), move |_| {
            Ok(Arc::strong_count(&lease) > 1)
        })?;
        Ok(db)
    }

    fn allows_many_connections(&self) -> bool {
        false
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        let files = self.0.lock();
        let owner = &files.get(path).ok_or(io::ErrorKind::NotFound)?.owner;
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(owner.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap().into())
    }

    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let files = self.0.lock();
        let inside = files.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside.map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let file = self.take(from)?;
        self.0.lock().insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }
}

#[derive(Clone, Default)]
struct MemoryHost {
    dialogs: TestHost,
    disk: Arc<MemoryDisk>,
}

impl Host for MemoryHost {
    fn disk(&self) -> Arc<dyn Disk> {
        self.disk.clone()
    }

    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        self.dialogs.pick_file()
    }

    fn save_file(&self, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        self.dialogs.save_file(name, contents)
    }

    fn load_settings(&self) -> Option<Value> {
        self.dialogs.load_settings()
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        self.dialogs.save_settings(settings)
    }

    fn open_url(&self, url: &str) -> io::Result<()> {
        self.dialogs.open_url(url)
    }
}

fn call(app: &App, command: &str, arguments: Value) -> Value {
    app.call(command, arguments).expect(command)
}

fn open_level(app: &App) -> Value {
    let level = json!({ "from": "campaign", "id": "cat-burglar" });
    call(app, "play.open", json!({ "to": "play", "game": "shadow", "level": level }))
}

fn add_block(app: &App, x: u8) {
    let session = open_level(app)["started"]["session"].take();
    let input = Input::Add { area: Area::cell([x, 0, 0]), material: Material::Wood };
    let actions = json!([{ "tick": 0, "input": { "do": "input", "input": input } }]);
    call(app, "play.step", json!({ "session": session, "actions": actions }));
    call(app, "play.close", session);
}

fn blocks(app: &App) -> u64 {
    blocks_in(&open_level(app))
}

fn close(app: Arc<App>) {
    let weak = Arc::downgrade(&app);
    drop(app);
    // A room's background work may hold it for a moment.
    while weak.strong_count() > 0 {
        std::thread::yield_now();
    }
}

#[test]
fn an_app_plays_backs_up_merges_and_restores_with_no_file_system() {
    let parent = TempDir::new().unwrap();
    let (folder, host) = (parent.path().join("data"), MemoryHost::default());
    let app = App::open(&folder, host.clone());
    add_block(&app, 0);
    close(app);

    let app = App::open(&folder, host.clone());
    assert_eq!(blocks(&app), 1);
    call(&app, "backup.maintain", Value::Null);
    add_block(&app, 1);
    let design = call(&app, "forgery.create", json!({ "name": "Wall", "size": [4, 4, 4] }));
    call(&app, "backup.save", Value::Null);
    let file = host.dialogs.state().saved.pop().unwrap();

    call(&app, "backup.restore", call(&app, "backup.latestAutomatic", Value::Null)["ticket"].take());
    assert_eq!(blocks(&app), 1);
    app.call("forgery.open", design.clone()).unwrap_err();

    host.dialogs.state().to_pick.push_back(file);
    call(&app, "backup.merge", call(&app, "files.pick", Value::Null)["ticket"].take());
    assert_eq!(blocks(&app), 2);
    call(&app, "forgery.open", design);
    close(app);

    // A database that has lost its content is quarantined, and the latest automatic backup replaces it.
    host.disk.0.lock().insert(folder.join("caper.sqlite"), MemoryFile::new());
    let app = App::open(&folder, host.clone());
    app.call("player.current", Value::Null).unwrap_err();
    call(&app, "backup.restore", call(&app, "backup.latestAutomatic", Value::Null)["ticket"].take());
    assert_eq!(blocks(&app), 1);
    close(app);

    assert_eq!(host.disk.list(&folder.join("backups")).unwrap().len(), 3);
    assert_eq!(host.disk.list(&folder.join("staging")).unwrap(), [""; 0]);
    assert!(!folder.exists());
}
