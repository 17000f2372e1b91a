//! The lock for a child, which shuts the app's gate to sources, servers and the browser.
//!
//! It is on for as long as its file is there, even a damaged one. It is no secret from anyone who can
//! multiply, or reach the data folder.

use std::sync::Arc;

use caper_formats::digest;
use caper_messages::msg;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Failure, FailureCode, Result,
    app::{OnOpen, Registry},
    storage::{SideFile, new_id},
};

const FILE: SideFile = SideFile { name: "lock.sqlite", table: "lock" };
const DIGITS: usize = 4;
const TRIES_IN_A_ROW: u32 = 5;
const PAUSE_MILLIS: i64 = 60_000;

pub(crate) fn register(registry: &mut Registry) {
    registry.add(OnOpen(resume));
    registry.command("lock.isOn", |app, ()| Ok(app.gate.is_shut()));
    registry.command("lock.turnOn", turn_on);
    registry.command("lock.turnOff", turn_off);
    registry.command("lock.sum", |app, ()| Ok(app.state::<Mutex<Keypad>>().lock().sum));
}

/// Runs after the lock is turned on or off, so that a part can drop the requests that it had under way.
pub(crate) struct OnLockChange(pub fn(&App));

/// Only so that a PIN which also opens a phone is not there to be read at a glance.
#[derive(Serialize, Deserialize)]
struct StoredPin {
    salt: String,
    digest: String,
}

/// What turns the lock off.
#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum LockKey {
    Pin(String),
    /// The product of the two numbers of `lock.sum`, for an adult who has forgotten the PIN.
    Product(String),
}

/// Its lock is also held while the file is used.
struct Keypad {
    sum: (u32, u32),
    wrong_tries: u32,
    last_try_at: i64,
}

impl Default for Keypad {
    fn default() -> Self {
        Self { sum: (factor(), factor()), wrong_tries: 0, last_try_at: 0 }
    }
}

/// From 43 to 99, and not nearly round. Two of them have a product of four digits.
fn factor() -> u32 {
    let [tens, ones, ..] = caper_formats::hash(&[new_id().as_bytes()]).map(u32::from);
    10 * (4 + tens % 6) + 3 + ones % 7
}

fn resume(app: &Arc<App>) {
    app.gate.set_shut(FILE.exists_in(app.store.folder()));
}

fn turn_on(app: &App, pin: String) -> Result<()> {
    if pin.len() != DIGITS || !pin.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Failure::invalid(msg!("lock-needs-digits", digits = DIGITS)));
    }
    let keypad = app.state::<Mutex<Keypad>>();
    let _alone = keypad.lock();
    // Or anyone could put a PIN of their own in place of the adult's.
    if app.gate.is_shut() {
        return Err(Failure::invalid(msg!("lock-already-on")));
    }
    let salt = new_id();
    FILE.write(app.store.folder(), &StoredPin { digest: digest(&[&salt, &pin]), salt })?;
    change(app, true);
    Ok(())
}

fn turn_off(app: &App, key: LockKey) -> Result<()> {
    let keypad = app.state::<Mutex<Keypad>>();
    let mut keypad = keypad.lock();
    if !app.gate.is_shut() {
        return Ok(());
    }
    keypad.count_try(app.now())?;
    match key {
        LockKey::Pin(pin) => {
            let stored = FILE.read::<StoredPin>(app.store.folder());
            if stored.is_none_or(|stored| stored.digest != digest(&[&stored.salt, &pin])) {
                return Err(Failure::invalid(msg!("lock-wrong-pin")));
            }
        }
        LockKey::Product(product) => {
            let (one, other) = std::mem::replace(&mut keypad.sum, (factor(), factor()));
            if product.parse() != Ok(one * other) {
                return Err(Failure::invalid(msg!("lock-wrong-product")));
            }
        }
    }
    keypad.wrong_tries = 0;
    if FILE.exists_in(app.store.folder()) {
        FILE.remove(app.store.folder())?;
    }
    change(app, false);
    Ok(())
}

fn change(app: &App, is_on: bool) {
    app.gate.set_shut(is_on);
    app.registry.all().for_each(|OnLockChange(hook)| hook(app));
}

impl Keypad {
    /// A try counts as wrong until it is proved right. A clock that was put back ends a pause.
    fn count_try(&mut self, now: i64) -> Result<()> {
        if self.wrong_tries == TRIES_IN_A_ROW {
            if (0..PAUSE_MILLIS).contains(&(now - self.last_try_at)) {
                return Err(Failure::new(FailureCode::Busy, msg!("lock-paused")));
            }
            self.wrong_tries = 0;
        }
        self.wrong_tries += 1;
        self.last_try_at = now;
        Ok(())
    }
}
