//! From an SVG to a [`Drawing`].

use caper_messages::{Result, msg};

use crate::{
    Budget, Drawing, REBUILT_MARK,
    guard::{self, Limits},
    minify,
    reader::{self, Reader},
    stack::on_deep_stack,
};

pub(crate) fn file(bytes: &[u8]) -> Result<Drawing> {
    let limits = if bytes.starts_with(REBUILT_MARK.as_bytes()) { Limits::REBUILT } else { Limits::FILE };
    let drawing = rebuild(&reader::text_of(bytes, limits)?, limits, &Budget::default())?;
    if drawing.body.is_empty() { Err(msg!("svg-blank").into()) } else { Ok(drawing) }
}

pub(crate) fn layer(svg: &str, budget: &Budget) -> Result<Drawing> {
    rebuild(svg, Limits::REBUILT, budget)
}

/// Refuses what is past the limits of other programs' files.
pub(crate) fn check_file(svg: &str) -> Result<()> {
    Limits::FILE.check_size(svg.len())?;
    guard::check_text(svg, Limits::FILE, &Budget::default())
}

fn rebuild(text: &str, limits: Limits, budget: &Budget) -> Result<Drawing> {
    on_deep_stack(|| {
        let reader = Reader::new(budget);
        let tree = reader.read(text, limits)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        Ok(Drawing { width, height, body: minify::body(&tree)?, losses: reader.into_losses() })
    })
}
