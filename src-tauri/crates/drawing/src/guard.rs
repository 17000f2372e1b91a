//! Measures an SVG before the parsers see it, so that a small file cannot demand a large amount of work.

use caper_messages::{Failure, Result, msg};
use quick_xml::events::Event;

use super::{
    budget::{Budget, Charge},
    damaged,
};

/// roxmltree follows this many references from within one entity.
const NESTED_REFERENCES: usize = 255;

#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    megabytes: usize,
    thousand_nodes: usize,
    pub depth: usize,
}

impl Limits {
    /// For a file that a player imports.
    pub const FILE: Self = Self { megabytes: 2, thousand_nodes: 50, depth: 256 };
    /// For a drawing after usvg, which spells out text, circles and every `<use>` as paths.
    pub const REBUILT: Self = Self { megabytes: 16, thousand_nodes: 200, depth: 768 };

    pub fn bytes(self) -> usize {
        self.megabytes << 20
    }

    pub fn check_size(self, bytes: usize) -> Result<()> {
        if bytes > self.bytes() {
            Err(Failure::too_large(msg!("svg-too-large", most = self.megabytes)))
        } else {
            Ok(())
        }
    }
}

/// Checks size, nodes, depth and entities in one streaming pass. roxmltree recurses without a limit.
pub(super) fn check_text(text: &str, limits: Limits, budget: &Budget) -> Result<()> {
    // A file was measured as bytes, and decoding may have lengthened it.
    Limits::REBUILT.check_size(text.len())?;
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut nodes, mut depth) = (0, 0);
    loop {
        let event = reader.read_event().map_err(|cause| {
            let before = text.as_bytes().iter().take(reader.error_position() as usize);
            damaged(msg!(
                "svg-cause-on-line",
                line = before.filter(|&&byte| byte == b'\n').count() + 1,
                cause = cause.to_string()
            ))
        })?;
        match event {
            Event::Start(_) => (nodes, depth) = (nodes + 1, depth + 1),
            Event::Empty(_) => nodes += 1,
            Event::End(_) => depth -= 1,
            Event::DocType(declarations) => {
                budget.spend(Charge::Copied, entity_bytes(&declarations, text)?)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        if nodes > limits.thousand_nodes * 1000 {
            return Err(Failure::too_large(msg!("svg-too-many-nodes", most = limits.thousand_nodes)));
        }
        if depth > limits.depth {
            return Err(Failure::too_large(msg!("svg-too-deep", most = limits.depth)));
        }
    }
}

/// The most that entities can add. Illustrator keeps namespaces and styles in them, so they have to work.
fn entity_bytes(declarations: &str, text: &str) -> Result<usize> {
    let (mut longest, mut nested) = (0, false);
    for declaration in declarations.split("<!ENTITY").skip(1) {
        let Some(open) = declaration.find(['"', '\'']) else { continue };
        let (quote, rest) = declaration[open..].split_at(1);
        let Some((value, _)) = rest.split_once(quote).filter(|(value, _)| !value.contains('<')) else {
            return Err(damaged(msg!("svg-cause-entity")));
        };
        longest = longest.max(value.len());
        nested |= value.contains('&');
    }
    let references = text.matches('&').count().saturating_mul(if nested { NESTED_REFERENCES } else { 1 });
    Ok(longest.saturating_mul(references))
}
