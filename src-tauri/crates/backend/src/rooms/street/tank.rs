//! The page's side of the tank: what it shows, and its frames.
//!
//! Titles are fetched apart from the rest and only once, which keeps every reply small.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use caper_rules::tank::{STEPS_PER_SECOND, Tank, TankBinView, TankFrame, TankSize, TankTouch};
use caper_trends::SNAPSHOT_EVERY;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    marks, past, scheduler,
    selection::{self, Item, StreetOrigin},
    town,
};
use crate::{
    App, Result,
    talk::{Listener, Talk},
    today::UtcOffset,
};

/// A page that has fallen further behind slows down instead of catching up.
const MOST_STEPS: u32 = 6;
/// Tauri's quick path to the page takes replies under 8 KiB.
const LABEL_BYTES: usize = 7500;

/// One stay in the room.
struct Visit {
    tank: Tank,
    shown: Vec<(u32, Item)>,
    next_ball: u32,
    utc_offset: UtcOffset,
}

impl Default for Visit {
    fn default() -> Self {
        let tank = Tank::new(TankSize { width: 400.0, height: 600.0 });
        Self { tank, shown: Vec::new(), next_ball: 0, utc_offset: UtcOffset::default() }
    }
}

/// What the tank holds.
#[derive(Serialize, TS)]
pub(super) struct StreetShow {
    content: StreetContent,
    /// Best first.
    balls: Vec<StreetBall>,
    /// Whether the tank has nothing to do, so that the page need not ask for a frame.
    resting: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "of", rename_all = "kebab-case")]
enum StreetContent {
    /// The town's talk, for want of topics. It keeps the name that it was released with.
    #[serde(rename = "levels")]
    Talk,
    /// The last that each source said, however long ago.
    Live,
    /// The snapshot taken `at`. With `gap`, none was taken at the time that was asked for.
    Past {
        at: i64,
        gap: bool,
        /// Whether an archive took it, and not the app.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        archived: bool,
    },
}

#[derive(Serialize, TS)]
struct StreetBall {
    ball: u32,
    /// Changes with the label.
    edition: u32,
    score: u32,
    /// From -100, falling fast, to 100, rising fast.
    heat: i8,
}

#[derive(Serialize, TS)]
pub(super) struct StreetLabel {
    ball: u32,
    edition: u32,
    /// The topic's id in every other command.
    topic: String,
    title: String,
    origin: StreetOrigin,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    talk: Option<Talk>,
}

#[derive(Deserialize, TS)]
pub(super) struct StreetTick {
    size: TankSize,
    touches: Vec<TankTouch>,
    /// Sixtieths of a second to advance by.
    steps: u32,
    /// Goes straight to rest, for a player who has asked for less motion.
    settle: bool,
}

#[derive(Serialize, TS)]
pub(super) struct StreetFrame {
    #[serde(flatten)]
    frame: TankFrame,
    bins: Vec<TankBinView>,
}

/// Starts with an empty tank, so that the balls pour in and no finger of the last visit remains.
pub(super) fn enter(app: &App, utc_offset: Option<UtcOffset>) -> Result<()> {
    *app.state::<Mutex<Visit>>().lock() =
        Visit { utc_offset: utc_offset.unwrap_or_default(), ..Visit::default() };
    Ok(())
}

/// Morphs the tank to the moment `at`, or to the present.
pub(super) fn show(app: &App, at: Option<i64>) -> Result<StreetShow> {
    let visit = app.state::<Mutex<Visit>>();
    let visit = &mut *visit.lock();
    let marked = app.store.read(marks::all_keys)?;
    let (content, lists) = match at.map(|at| at_moment(app, at)).transpose()?.flatten() {
        Some(past) => past,
        None => {
            (StreetContent::Live, scheduler::rankings(app)?.into_iter().map(selection::items_of).collect())
        }
    };
    let (content, selection) = if lists.iter().all(Vec::is_empty) {
        (
            StreetContent::Talk,
            town::talk(app, &Listener { today: visit.utc_offset.today(app)?, marked: &marked }),
        )
    } else {
        (content, selection::of_topics(lists, &marked))
    };
    // Talk passes by itself, so it needs no bins, and its balls can have their room.
    visit.tank.set_bins(!matches!(content, StreetContent::Talk));
    visit.fill(selection)?;
    let ball = |(ball, item): &(u32, Item)| StreetBall {
        ball: *ball,
        edition: edition(item),
        score: item.score,
        heat: item.heat,
    };
    Ok(StreetShow {
        content,
        balls: visit.shown.iter().map(ball).collect(),
        resting: visit.tank.is_resting(),
    })
}

/// The labels of as many of `balls` as fit in one small reply.
pub(super) fn labels(app: &App, balls: Vec<u32>) -> Result<Vec<StreetLabel>> {
    let visit = app.state::<Mutex<Visit>>();
    let (mut labels, mut bytes) = (Vec::new(), 0);
    for (ball, item) in visit.lock().shown.iter().filter(|(ball, _)| balls.contains(ball)) {
        let Some(origin) = StreetOrigin::shown(app, &item.key) else { continue };
        let label = StreetLabel {
            ball: *ball,
            edition: edition(item),
            topic: item.key.clone(),
            title: item.title.clone(),
            origin,
            talk: item.talk.clone(),
        };
        bytes += serde_json::to_vec(&label)?.len();
        if bytes > LABEL_BYTES && !labels.is_empty() {
            break;
        }
        labels.push(label);
    }
    Ok(labels)
}

pub(super) fn tick(
    app: &App,
    StreetTick { size, touches, steps, settle }: StreetTick,
) -> Result<StreetFrame> {
    let visit = app.state::<Mutex<Visit>>();
    let Visit { tank, shown, .. } = &mut *visit.lock();
    tank.resize(size);
    touches.into_iter().for_each(|touch| tank.touch(touch));
    if settle {
        tank.settle(12 * STEPS_PER_SECOND);
    } else {
        (0..steps.min(MOST_STEPS)).for_each(|_| tank.step());
    }
    let frame = tank.frame();
    for catch in &frame.caught {
        if let Some((_, item)) = shown.iter().find(|(ball, _)| *ball == catch.ball) {
            marks::set(app, &item.key, Some(catch.bin))?;
        }
    }
    Ok(StreetFrame { frame, bins: tank.bins() })
}

fn at_moment(app: &App, asked: i64) -> Result<Option<(StreetContent, Vec<Vec<Item>>)>> {
    past::read(app, |_, past| {
        let Some(at) = past.seek(asked)? else { return Ok(None) };
        let (snapshot, gap) = (past.snapshot(at)?, !(at..at + SNAPSHOT_EVERY).contains(&asked));
        Ok(Some((StreetContent::Past { at, gap, archived: snapshot.is_archived }, snapshot.lists)))
    })
}

fn edition(item: &Item) -> u32 {
    let mut hasher = DefaultHasher::new();
    item.title.hash(&mut hasher);
    item.talk.as_ref().and_then(|talk| serde_json::to_string(talk).ok()).hash(&mut hasher);
    hasher.finish() as u32
}

impl Visit {
    /// A topic that stays keeps its ball, whatever happens to its title.
    fn fill(&mut self, selection: Vec<(Item, f32)>) -> Result<()> {
        let balls: HashMap<_, _> = self.shown.drain(..).map(|(ball, item)| (item.key, ball)).collect();
        let mut weights = Vec::new();
        for (item, weight) in selection {
            let ball = balls.get(&item.key).copied().unwrap_or_else(|| {
                self.next_ball += 1;
                self.next_ball
            });
            weights.push((ball, weight));
            self.shown.push((ball, item));
        }
        Ok(self.tank.fill(&weights)?)
    }
}
