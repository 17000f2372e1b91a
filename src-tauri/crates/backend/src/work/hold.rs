//! Work that is open on the screen. Sync leaves it alone, since an editor saves over whatever is stored.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::App;

/// Lasts until it is dropped.
pub(crate) struct Hold {
    _id: Arc<str>,
}

#[derive(Default)]
struct Holds(Mutex<Vec<Weak<str>>>);

impl Hold {
    /// Take it before reading the work. `id` is a row's key, or the name of a table for all its rows.
    pub fn new(app: &App, id: &str) -> Self {
        let (id, holds) = (Arc::from(id), app.state::<Holds>());
        let mut holds = holds.0.lock();
        holds.retain(|hold| hold.strong_count() > 0);
        holds.push(Arc::downgrade(&id));
        Self { _id: id }
    }

    /// Ask inside the transaction that would change the row, so that nothing can open it in between.
    pub fn is_on(app: &App, table: &str, id: &str) -> bool {
        let holds = app.state::<Holds>();
        holds.0.lock().iter().filter_map(Weak::upgrade).any(|held| [table, id].contains(&&*held))
    }
}
