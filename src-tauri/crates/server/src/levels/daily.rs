//! The levels of daily jobs. A day's are generated when they are first needed, and then kept.

use caper_formats::job::{Plan, daily_job, days};
use jiff::{Timestamp, civil::Date, tz::Offset};

use crate::{Result, Server};

/// The days share one place in the queue for costly work.
const QUEUE: &str = "daily";

/// By UTC.
pub fn today(server: &Server) -> Date {
    Offset::UTC.to_datetime(Timestamp::from_millisecond(server.now()).unwrap_or_default()).date()
}

/// The days that it is somewhere on Earth.
pub fn current(server: &Server) -> impl Iterator<Item = Date> + use<> {
    let today = today(server);
    [Ok(today), today.yesterday(), today.tomorrow()].into_iter().flatten()
}

/// Makes sure that `daily_levels` has the levels of `day`, unless nobody can have played them yet.
pub async fn ensure(server: &Server, day: Date) -> Result<()> {
    if day < days::FIRST || current(server).all(|current| day > current) {
        return Ok(());
    }
    server.levels.days.get_or_insert_async(&day, add(server, day)).await
}

async fn add(server: &Server, date: Date) -> Result<()> {
    let day = date.to_string();
    if server.database.read(|db| db.exists("SELECT 1 FROM daily_levels WHERE day = $1", &[&day])).await? {
        return Ok(());
    }
    let levels = server.workers.costly(QUEUE, || super::of_job(&Plan::of(&daily_job(date)?)?)).await?;
    let write = server.database.write(|db| {
        for (stage, level) in &levels {
            super::add(db, level)?;
            db.execute(
                "INSERT INTO daily_levels (day, stage, level) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                &[&day, stage, &level.digest],
            )?;
        }
        Ok(())
    });
    write.await
}
