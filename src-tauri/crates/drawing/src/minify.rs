//! Writes a usvg tree in few bytes: short ids, no defaults, no idle groups, and no more digits than show.

use std::collections::HashMap;

use caper_messages::Result;
use roxmltree::{Document, Node};

use super::{malformed, path};

/// Coordinates snap to a grid at least this fine across the drawing's longer side.
const GRID_STEPS: f64 = 5000.0;

/// The markup inside the root element.
pub(super) fn body(tree: &usvg::Tree) -> Result<String> {
    let options = usvg::WriteOptions { indent: usvg::Indent::None, ..Default::default() };
    let verbose = escape_values(&tree.to_string(&options));
    let xml = Document::parse(&verbose).map_err(malformed)?;

    let mut writer = Writer { out: String::new(), ids: HashMap::new() };
    let definitions = xml.root_element().children().filter(|node| node.has_tag_name("defs"));
    for id in definitions.flat_map(|defs| defs.children()).filter_map(|node| node.attribute("id")) {
        let short = format!("_{:x}", writer.ids.len());
        writer.ids.entry(id).or_insert(short);
    }
    let side = f64::from(tree.size().width().max(tree.size().height()));
    writer.children(xml.root_element(), side / GRID_STEPS);
    Ok(writer.out)
}

/// usvg leaves `&` and `<` unescaped in ids, and editors make ids from layer names such as "R&D".
fn escape_values(markup: &str) -> String {
    let escape = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.to_owned(),
        _ => piece.replace('&', "&amp;").replace('<', "&lt;"),
    };
    markup.split('"').enumerate().map(escape).collect::<Vec<_>>().join("\"")
}

struct Writer<'a> {
    out: String,
    ids: HashMap<&'a str, String>,
}

impl Writer<'_> {
    /// `grain` is the largest step that does not show, in the units of `parent`'s content.
    fn children(&mut self, parent: Node, grain: f64) {
        for child in parent.children().filter(Node::is_element) {
            self.element(child, grain, Vec::new());
        }
    }

    fn element<'a>(&mut self, node: Node<'a, '_>, mut grain: f64, mut attributes: Vec<(&'a str, String)>) {
        let name = node.tag_name().name();
        if name == "defs" {
            // How far a definition is magnified depends on what uses it.
            grain /= 100.0;
        }
        if let Some([a, b, c, d, ..]) = node.attribute("transform").and_then(matrix) {
            grain /= a.hypot(b).max(c.hypot(d));
        }
        attributes
            .extend(node.attributes().filter_map(|it| self.attribute(node, it.name(), it.value(), grain)));

        match (name, attributes.as_slice(), only_path(node)) {
            ("g", [], _) => self.children(node, grain),
            ("g", [("transform", _)], Some(path)) => self.element(path, grain, attributes),
            ("defs", ..) | ("g", [("transform", _)], _) if !node.has_children() => {}
            _ => {
                self.out.extend(["<", name]);
                for (name, value) in &attributes {
                    self.out.extend([" ", name, "=\"", value, "\""]);
                }
                if node.has_children() {
                    self.out.push('>');
                    self.children(node, grain);
                    self.out.extend(["</", name, ">"]);
                } else {
                    self.out.push_str("/>");
                }
            }
        }
    }

    fn attribute<'a>(&self, node: Node, name: &'a str, value: &str, grain: f64) -> Option<(&'a str, String)> {
        let short = match (name, value) {
            ("stroke", "none") | ("fill", "#000000") => return None,
            ("id", _) => self
                .ids
                .get(value)
                .filter(|_| node.parent().is_some_and(|it| it.has_tag_name("defs")))?
                .clone(),
            ("href", _) => {
                let link = match value.strip_prefix('#') {
                    Some(id) => format!("#{}", self.ids.get(id)?),
                    None => value.replace(' ', ""),
                };
                return Some(("xlink:href", link));
            }
            ("d", _) => path::shorten(value, grain),
            ("transform" | "gradientTransform" | "patternTransform", _) => transform(matrix(value)?)?,
            _ if value.starts_with("url(#") => self.links(value)?,
            _ if value.starts_with('#') => colour(value),
            _ => value
                .split(' ')
                .map(|word| word.parse().map_or(word.to_owned(), number))
                .collect::<Vec<_>>()
                .join(" "),
        };
        Some((name, short))
    }

    /// Renames each `url(#id)` in a list of them.
    fn links(&self, value: &str) -> Option<String> {
        let ids = value.strip_prefix("url(#")?.strip_suffix(')')?.split(") url(#");
        let links: Option<Vec<_>> = ids.map(|id| Some(format!("url(#{})", self.ids.get(id)?))).collect();
        Some(links?.join(" "))
    }
}

/// The one path that a group holds, seen through groups that do nothing.
fn only_path<'a, 'input>(group: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    let child = group.first_child().filter(|child| !child.has_siblings())?;
    match child.tag_name().name() {
        "path" => Some(child),
        "g" if child.attributes().all(|attribute| attribute.name() == "id") => only_path(child),
        _ => None,
    }
}

fn matrix(value: &str) -> Option<[f64; 6]> {
    let terms = value.strip_prefix("matrix(")?.strip_suffix(')')?.split(' ');
    terms.map(|term| term.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The shortest spelling of a matrix, or `None` if it changes nothing.
pub fn transform(matrix: [f64; 6]) -> Option<String> {
    let terms = matrix.map(number);
    match terms.each_ref().map(String::as_str) {
        ["1", "0", "0", "1", "0", "0"] => None,
        ["1", "0", "0", "1", x, y] => Some(format!("translate({x} {y})")),
        [x, "0", "0", y, "0", "0"] if x == y => Some(format!("scale({x})")),
        _ => Some(format!("matrix({})", terms.join(" "))),
    }
}

/// Six significant digits, which is about what usvg's `f32` holds.
fn number(value: f64) -> String {
    let decimals = (5.0 - value.abs().log10().floor()).clamp(0.0, 8.0) as u32;
    path::decimal((value * 10f64.powi(decimals as i32)).round() as i64, decimals)
}

fn colour(hex: &str) -> String {
    match *hex.as_bytes() {
        [_, r, r2, g, g2, b, b2] if [r, g, b] == [r2, g2, b2] => {
            [b'#', r, g, b].map(char::from).iter().collect()
        }
        _ => hex.to_owned(),
    }
}
