//! In WebAssembly, drawing is a module of its own, so that a browser downloads it only on use.
//!
//! The module that wants drawings calls [`connect`], and the one that makes them calls [`answer`].

use std::{borrow::Cow, sync::OnceLock};

use caper_messages::{Result, msg};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Budget, Part, budget::Spent, error::damaged, fonts, paint, parts, rebuild};

/// A constant, so that usvg and resvg are left out of a module that never calls [`answer`].
pub(crate) const IS_USED: bool = cfg!(target_family = "wasm");

/// Has a request [`answer`]ed by the other module. There is no answer if that module panicked.
pub type Link = fn(&str) -> Result<Option<String>>;
/// Gives the bytes of the font files for a drawing's text.
pub type LoadFonts = fn() -> Vec<Vec<u8>>;

static LINK: OnceLock<Link> = OnceLock::new();

#[derive(Serialize, Deserialize)]
pub(crate) enum Task<'a> {
    Import(Cow<'a, [u8]>),
    Layer(Cow<'a, str>, Spent),
    Part(u8, Part),
    CheckFile(Cow<'a, str>),
    CheckPaint(Cow<'a, str>),
    Paint(Cow<'a, str>),
    PaintTrusted(Cow<'a, str>),
}

/// Says how this module reaches the other.
pub fn connect(link: Link) {
    LINK.get_or_init(|| link);
}

pub(crate) fn ask<T: DeserializeOwned>(task: &Task) -> Result<T> {
    let link = LINK.get().expect("`connect` is called before anything is drawn");
    let answer = link(&serde_json::to_string(task)?)?;
    serde_json::from_str(&answer.ok_or_else(|| damaged(msg!("svg-cause-undrawable")))?)?
}

/// Does what the other module asks. `load_fonts` is called when text first needs them.
pub fn answer(request: &str, load_fonts: LoadFonts) -> serde_json::Result<String> {
    fonts::SUPPLIED.get_or_init(|| load_fonts);
    match serde_json::from_str(request)? {
        Task::Import(bytes) => reply(rebuild::file(&bytes)),
        Task::Layer(svg, spent) => {
            let budget = Budget::default();
            budget.set_spent(spent);
            reply(rebuild::layer(&svg, &budget).map(|drawing| (drawing, budget.spent())))
        }
        Task::Part(version, part) => reply(parts::draw_part(version, &part)),
        Task::CheckFile(svg) => reply(rebuild::check_file(&svg)),
        Task::CheckPaint(svg) => reply(paint::check(&svg)),
        Task::Paint(svg) => reply(paint::png(&svg)),
        Task::PaintTrusted(svg) => reply(Ok(paint::trusted_png(&svg))),
    }
}

fn reply(outcome: Result<impl Serialize>) -> serde_json::Result<String> {
    serde_json::to_string(&outcome)
}
