//! Finds the rules that match an element, with simplecss.

use std::collections::HashMap;

use caper_messages::Result;
use roxmltree::Node;
use simplecss::{AttributeOperator, Element, PseudoClass, Selector, SelectorToken, SelectorTokenizer};

use super::sheet::{Declaration, Rule};
use crate::budget::{Budget, Charge};

/// simplecss has no `:root`, so it is spelled as an attribute, which has the same specificity.
pub(super) const ROOT_SELECTOR: &str = "[caper-root]";
const ROOT_ATTRIBUTE: &str = "caper-root";

pub(super) struct Rules<'a> {
    /// From the weakest to the strongest.
    ranked: Vec<(Selector<'a>, &'a [Declaration])>,
    /// Places in `ranked`, by a class or id that an element must have. Editors write thousands of classes.
    by_name: HashMap<Option<&'a str>, Vec<usize>>,
    /// False if a selector was not understood.
    pub is_complete: bool,
}

impl<'a> Rules<'a> {
    pub fn of(rules: &'a [Rule]) -> Self {
        let (mut found, mut is_complete) = (Vec::new(), true);
        for rule in rules.iter().filter(|rule| !rule.declarations.is_empty()) {
            for text in &rule.selectors {
                match Selector::parse(text) {
                    Some(selector) => found.push((needed_name(text), selector, rule.declarations.as_slice())),
                    None => is_complete = false,
                }
            }
        }
        found.sort_by_cached_key(|(_, selector, _)| selector.specificity());
        let mut rules = Self { ranked: Vec::new(), by_name: HashMap::new(), is_complete };
        for (name, selector, declarations) in found {
            rules.by_name.entry(name).or_default().push(rules.ranked.len());
            rules.ranked.push((selector, declarations));
        }
        rules
    }

    /// The declarations that apply to `node`, from the weakest to the strongest.
    pub fn matching(&self, node: Node, budget: &Budget) -> Result<Vec<&'a Declaration>> {
        let classes = node.attribute("class").unwrap_or_default().split_ascii_whitespace();
        let mut candidates = Vec::new();
        for name in classes.chain(node.attribute("id")).map(Some).chain([None]) {
            let places = self.by_name.get(&name).map_or(&[][..], Vec::as_slice);
            budget.spend(Charge::Style, places.len() + 1)?;
            candidates.extend_from_slice(places);
        }
        candidates.sort();
        candidates.dedup();
        let mut matched = Vec::new();
        for (selector, declarations) in candidates.into_iter().map(|place| &self.ranked[place]) {
            if selector.matches(&Metered { node, budget }) {
                budget.spend(
                    Charge::Style,
                    declarations.iter().map(|it| it.name.len() + it.value.len()).sum(),
                )?;
                matched.extend(*declarations);
            }
        }
        Ok(matched)
    }
}

/// A class or id in the last part of a selector.
fn needed_name(selector: &str) -> Option<&str> {
    SelectorTokenizer::from(selector).map_while(Result::ok).fold(None, |needed, token| match token {
        SelectorToken::ClassSelector(name) | SelectorToken::IdSelector(name) => Some(name),
        SelectorToken::DescendantCombinator
        | SelectorToken::ChildCombinator
        | SelectorToken::AdjacentCombinator => None,
        _ => needed,
    })
}

/// An element that matches nothing once the budget is spent, since simplecss backtracks without a limit.
struct Metered<'a, 'input> {
    node: Node<'a, 'input>,
    budget: &'a Budget,
}

impl<'a, 'input> Metered<'a, 'input> {
    fn affords(&self, steps: usize) -> bool {
        self.budget.spend(Charge::Style, steps).is_ok()
    }

    fn first_element(&self, nodes: impl Iterator<Item = Node<'a, 'input>>) -> Option<Self> {
        let node = nodes.take_while(|_| self.affords(1)).find(Node::is_element)?;
        Some(Self { node, budget: self.budget })
    }
}

impl Element for Metered<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.first_element(self.node.ancestors().skip(1))
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.first_element(self.node.prev_siblings().skip(1))
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        if name == ROOT_ATTRIBUTE {
            return self.parent_element().is_none();
        }
        let value = self.affords(self.node.attributes().len()).then(|| self.node.attribute(name)).flatten();
        value.is_some_and(|value| {
            self.affords(value.len() / 8)
                && match operator {
                    AttributeOperator::Contains(word) => value.split_ascii_whitespace().any(|it| it == word),
                    _ => operator.matches(value),
                }
        })
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.affords(1) && class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
