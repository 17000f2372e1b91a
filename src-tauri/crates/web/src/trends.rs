//! The module that asks the Street's sources and reads their answers, in a helper's worker. It is loaded on use.

use std::io::{self, Read};

use caper_trends::{Platform, Request, Response, browser};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "~/platform/web/worker/network")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn get(url: &str, millis: f64) -> Result<Reply, Refusal>;
    #[wasm_bindgen(js_name = isOnline)]
    fn is_online() -> bool;
    #[wasm_bindgen(js_name = isSecure)]
    fn is_secure() -> bool;
}

#[wasm_bindgen]
extern "C" {
    type Reply;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Reply) -> u16;
    #[wasm_bindgen(method, getter)]
    fn url(this: &Reply) -> String;
    /// Those that the server lets a page see, one on each line.
    #[wasm_bindgen(method, getter)]
    fn headers(this: &Reply) -> String;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Reply) -> Uint8Array;

    type Refusal;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Refusal) -> String;
}

/// See [`caper_trends::remote::answer`].
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    caper_trends::remote::answer(request, &Worker)
}

struct Worker;

impl Platform for Worker {
    /// No header is sent. A page may not set the User-Agent, and the others would need a preflight.
    fn fetch(&self, Request { url, timeout, .. }: Request) -> io::Result<Response> {
        let reply = get(&url, timeout.as_secs_f64() * 1000.0).map_err(|refusal| match &*refusal.name() {
            "TimeoutError" => io::ErrorKind::TimedOut.into(),
            _ => io::Error::other(browser::failure(&url, is_online(), is_secure())),
        })?;
        let header = |line: &str| line.split_once(':').map(|(name, value)| (name.into(), value.into()));
        Ok(Response {
            status: reply.status(),
            url: reply.url(),
            headers: reply.headers().lines().filter_map(header).collect(),
            body: Box::new(Body(reply.body())),
        })
    }

    fn run_later(&self, _: Box<dyn FnOnce() + Send>) {
        unreachable!("an answer leaves no work behind");
    }

    fn run_together(&self, _most: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// The bytes not yet read. A module's memory never shrinks, so those past the size limit stay outside.
struct Body(Uint8Array);

impl Read for Body {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.length().min(buffer.len() as u32);
        self.0.subarray(0, count).copy_to(&mut buffer[..count as usize]);
        self.0 = self.0.subarray(count, self.0.length());
        Ok(count as usize)
    }
}

fn main() {}
