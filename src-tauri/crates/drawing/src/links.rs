//! Finds what the links inside a drawing lead to, by the same rules as usvg.

use std::collections::HashMap;

use roxmltree::{Document, Node};
use svgtypes::{IRI, Paint};

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

/// Whether usvg looks at this node at all.
pub(super) fn is_svg_element(node: &Node) -> bool {
    node.is_element() && node.tag_name().namespace().is_none_or(|namespace| namespace == SVG)
}

/// An attribute in no namespace. roxmltree's own look-up takes one from any.
pub(super) fn own_attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == name && it.namespace().is_none()).map(|it| it.value())
}

/// An element's attributes and then its styles, as names and values.
pub(super) fn properties<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let styles = simplecss::DeclarationTokenizer::from(own_attribute(node, "style").unwrap_or_default());
    node.attributes().map(|it| (it.name(), it.value())).chain(styles.map(|it| (it.name, it.value)))
}

pub(super) fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    own_attribute(node, "href").or_else(|| node.attribute((XLINK, "href"))).map(str::trim)
}

/// The first and the last element with each id.
pub(super) struct Targets<'a, 'input>(HashMap<&'a str, [Node<'a, 'input>; 2]>);

impl<'a, 'input> Targets<'a, 'input> {
    pub fn of(xml: &'a Document<'input>) -> Self {
        let mut targets = HashMap::new();
        for node in xml.descendants() {
            if let Some(id) = node.attribute("id") {
                targets.entry(id).or_insert([node; 2])[1] = node;
            }
        }
        Self(targets)
    }

    /// What an element's `href` names. Of two elements with one id, only `<use>` takes the first.
    pub fn of_href(&self, node: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
        let [first, last] = self.0.get(IRI::from_str(href(node)?).ok()?.0)?;
        Some(if node.has_tag_name("use") { *first } else { *last })
    }

    /// What a paint, a marker, a clip or a mask names.
    pub fn of_url(&self, value: &str) -> Option<Node<'a, 'input>> {
        let Ok(Paint::FuncIRI(id, _)) = Paint::from_str(value) else { return None };
        self.with_id(id)
    }

    pub fn with_id(&self, id: &str) -> Option<Node<'a, 'input>> {
        self.0.get(id).map(|[_, last]| *last)
    }
}
