//! Measures an SVG before the parsers see it, so that a small file cannot demand a large amount of work.

use std::collections::HashMap;

use quick_xml::events::Event;
use roxmltree::{Document, Node, NodeId};

use super::{SvgError, href};

/// Roughly what an element costs to write out, apart from its attributes.
const ELEMENT_BYTES: usize = 32;
/// roxmltree follows this many references from within one entity.
const NESTED_REFERENCES: usize = 255;

#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    megabytes: usize,
    thousand_nodes: usize,
    depth: usize,
}

impl Limits {
    /// For a file that a player imports.
    pub const FILE: Self = Self { megabytes: 2, thousand_nodes: 50, depth: 256 };
    /// For a drawing after usvg, which spells out text, circles and every `<use>` as paths.
    pub const REBUILT: Self = Self { megabytes: 16, thousand_nodes: 200, depth: 768 };

    pub fn bytes(self) -> usize {
        self.megabytes << 20
    }

    pub fn check_size(self, bytes: usize) -> Result<(), SvgError> {
        if bytes > self.bytes() { Err(SvgError::TooLarge(self.megabytes)) } else { Ok(()) }
    }
}

/// Checks size, nodes, depth and entities in one streaming pass. roxmltree recurses without a limit.
pub(super) fn check_text(text: &str, limits: Limits) -> Result<(), SvgError> {
    // A file was measured as bytes, and decoding may have lengthened it.
    Limits::REBUILT.check_size(text.len())?;
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut nodes, mut depth) = (0, 0);
    loop {
        let event = reader.read_event().map_err(|cause| {
            let before = text.as_bytes().iter().take(reader.error_position() as usize);
            SvgError::Damaged(format!(
                "{cause}, on line {}",
                before.filter(|&&byte| byte == b'\n').count() + 1
            ))
        })?;
        match event {
            Event::Start(_) => (nodes, depth) = (nodes + 1, depth + 1),
            Event::Empty(_) => nodes += 1,
            Event::End(_) => depth -= 1,
            Event::DocType(declarations) => check_entities(&declarations, text)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        if nodes > limits.thousand_nodes * 1000 {
            return Err(SvgError::TooManyNodes(limits.thousand_nodes));
        }
        if depth > limits.depth {
            return Err(SvgError::TooDeep(limits.depth));
        }
    }
}

/// Illustrator keeps namespaces and styles in entities, so those have to work.
fn check_entities(declarations: &str, text: &str) -> Result<(), SvgError> {
    let (mut longest, mut nested) = (0, false);
    for declaration in declarations.split("<!ENTITY").skip(1) {
        let Some(open) = declaration.find(['"', '\'']) else { continue };
        let (quote, rest) = declaration[open..].split_at(1);
        let Some((value, _)) = rest.split_once(quote).filter(|(value, _)| !value.contains('<')) else {
            return Err(SvgError::damaged("one of its entities holds markup"));
        };
        longest = longest.max(value.len());
        nested |= value.contains('&');
    }
    let references = text.matches('&').count().saturating_mul(if nested { NESTED_REFERENCES } else { 1 });
    within_budget(longest.saturating_mul(references))
}

/// Adds to `spent` the size that the document has once every `<use>` and marker is a copy.
pub(super) fn check_expansion(xml: &Document, spent: &mut usize) -> Result<(), SvgError> {
    let mut expansion = Expansion { by_id: HashMap::new(), sizes: HashMap::new() };
    for node in xml.descendants() {
        if let Some(id) = node.attribute("id") {
            expansion.by_id.entry(id).or_insert(node);
        }
    }
    *spent = spent.saturating_add(expansion.size(xml.root_element(), 0)?);
    within_budget(*spent)
}

fn within_budget(bytes: usize) -> Result<(), SvgError> {
    Limits::REBUILT.check_size(bytes).map_err(|_| SvgError::Expands(Limits::REBUILT.megabytes))
}

struct Expansion<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    sizes: HashMap<NodeId, usize>,
}

impl<'a, 'input> Expansion<'a, 'input> {
    fn size(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<usize, SvgError> {
        if let Some(&known) = self.sizes.get(&node.id()) {
            return Ok(known);
        }
        if depth > Limits::REBUILT.depth {
            return Err(SvgError::TooDeep(Limits::REBUILT.depth));
        }
        // A loop of references counts for nothing, since usvg drops it.
        self.sizes.insert(node.id(), 0);
        let mut size = ELEMENT_BYTES + node.text().map_or(0, str::len);
        size += node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        let used = href(node).filter(|_| node.has_tag_name("use")).and_then(|link| self.target(link));
        for part in node.children().filter(Node::is_element).chain(used) {
            size += self.size(part, depth + 1)?;
            within_budget(size)?;
        }
        for (marker, copies) in self.markers(node) {
            size = size.saturating_add(self.size(marker, depth + 1)?.saturating_mul(copies));
            within_budget(size)?;
        }
        self.sizes.insert(node.id(), size);
        Ok(size)
    }

    fn target(&self, link: &str) -> Option<Node<'a, 'input>> {
        self.by_id.get(link.split_once('#')?.1.split([')', '"', '\'']).next()?).copied()
    }

    /// The markers that `node` puts on the shapes within it, each with about how many times it is drawn.
    fn markers(&self, node: Node<'a, 'input>) -> Vec<(Node<'a, 'input>, usize)> {
        let styled = node.attribute("style").into_iter().flat_map(|style| style.split(';'));
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
        let properties: HashMap<_, _> = attributes
            .chain(styled.filter_map(|declaration| declaration.split_once(':')))
            .filter(|(name, _)| name.trim().starts_with("marker"))
            .filter_map(|(name, value)| Some((name.trim(), self.target(value)?)))
            .collect();
        let outlines =
            || node.descendants().filter_map(|shape| shape.attribute("d").or(shape.attribute("points")));
        let copies = |property| match property {
            "marker" | "marker-mid" => outlines().map(|outline| outline.len() / 8).sum(),
            "marker-start" | "marker-end" => outlines().count(),
            _ => 0,
        };
        properties.into_iter().map(|(name, marker)| (marker, copies(name))).collect()
    }
}
