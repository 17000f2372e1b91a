//! The backend's [`Host`] in a worker, which has no threads.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    pin::Pin,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use caper_backend::{Buzz, Disk, Errand, Failure, FailureCode, Helper, Host, PendingAnswer, PickedFile};
use caper_messages::msg;
use js_sys::{
    Date,
    futures::{JsFuture, spawn_local},
};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{
    disk::WebDisk,
    files,
    script::{self, SentErrand},
};

pub struct WebHost;

impl Host for WebHost {
    /// Only a page can show a picker, so it has asked already.
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        Ok(script::with(|services| services.take_picked()).map(files::open))
    }

    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        files::save(suggested_name, contents).map(|()| true)
    }

    fn load_settings(&self) -> Option<Value> {
        serde_json::from_str(&script::with(|services| services.load_settings())?).ok()
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        script::with(|services| services.save_settings(&settings.to_string()));
        Ok(())
    }

    fn open_url(&self, url: &str) -> io::Result<()> {
        script::with(|services| services.open_url(url));
        Ok(())
    }

    fn buzz(&self, buzz: Buzz) {
        let millis = match buzz {
            Buzz::Tick => 8,
            Buzz::Bump => 20,
            Buzz::Thud => 50,
        };
        script::with(|services| services.buzz(millis));
    }

    fn site(&self) -> Option<String> {
        Some(script::with(|services| services.site()))
    }

    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        run_after(Duration::ZERO, work);
    }

    fn run_every(&self, period: Duration, mut work: Box<dyn FnMut() -> ControlFlow<()> + Send>) {
        run_after(period, move || {
            if work().is_continue() {
                Self.run_every(period, work);
            }
        });
    }

    fn run_together(&self, _most: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn helper(&self) -> Option<&dyn Helper> {
        Some(self)
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(WebDisk)
    }

    fn now(&self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(Date::now() as u64)
    }

    fn elapsed(&self) -> Duration {
        script::elapsed()
    }
}

fn run_after(delay: Duration, work: impl FnOnce() + 'static) {
    script::with(|services| services.run_later(Closure::once_into_js(work), delay.as_secs_f64() * 1000.0));
}

impl Helper for WebHost {
    fn send(&self, errand: Errand, request: String, progress: Box<dyn Fn(u8)>) -> PendingAnswer {
        let progress = Closure::wrap(progress).into_js_value();
        let sent = script::with(|services| services.send(errand.into(), &request, progress.unchecked_ref()));
        let sent = EndsOnDrop(sent);
        Box::pin(async move {
            let answer = JsFuture::from(sent.0.answer()).await.map_err(|thrown| {
                let error = script::words(&thrown);
                let text = match errand {
                    Errand::Trends => msg!("web-trends-failed", error),
                    _ => msg!("web-helper-failed", error),
                };
                Failure::new(FailureCode::Internal, text)
            })?;
            Ok(answer.as_string().unwrap_or_default())
        })
    }

    fn spawn(&self, work: Pin<Box<dyn Future<Output = ()>>>) {
        spawn_local(work);
    }
}

struct EndsOnDrop(SentErrand);

impl Drop for EndsOnDrop {
    fn drop(&mut self) {
        self.0.end();
    }
}
