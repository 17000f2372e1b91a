//! Works out a drawing's CSS as a browser in light mode would, and writes it again in the CSS that usvg knows.
//!
//! usvg has no variables, no `@media` and few colour functions, and paints what it cannot read black.

mod select;
mod sheet;
mod value;
mod variables;

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use caper_messages::Result;
use html_escape::{encode_double_quoted_attribute, encode_text};
use roxmltree::{Attribute, Document, NS_XML_URI, Node, NodeId};

use super::{
    budget::{Budget, Charge},
    links::{Targets, href, is_svg_element, own_attribute},
};
use select::Rules;
use sheet::Declaration;
use value::Resolved;
use variables::Variables;

/// How much markup is written in the time of one step.
const BYTES_A_STEP: usize = 4;

/// A drawing with no style sheet, no variables and no colour that usvg cannot read.
pub(super) struct Plain {
    pub markup: String,
    /// False if something was not understood and was left out.
    pub is_complete: bool,
}

/// Whether there is nothing to work out, as in most drawings that Caper has rebuilt.
pub(super) fn is_plain(xml: &Document) -> bool {
    // usvg heeds some attributes from other namespaces, which the checks after this one would overlook.
    let is_odd = |it: &Attribute| it.name() == "style" || (it.namespace().is_some() && it.name() != "href");
    xml.descendants()
        .all(|node| !is_left_out(node) && !node.attributes().any(|it| is_odd(&it) || needs_work(&it)))
}

pub(super) fn work_out(xml: &Document, budget: &Budget) -> Result<Plain> {
    let sheet = sheet::read_all(xml);
    let rules = Rules::of(&sheet.rules);
    let mut writer = Writer {
        plain: Plain { markup: String::new(), is_complete: sheet.is_complete && rules.is_complete },
        rules,
        budget,
        targets: Targets::of(xml),
        copies: Vec::new(),
        copy_ids: HashMap::new(),
    };
    writer.element(xml.root_element(), &Rc::default(), Naming::Own)?;
    budget.check()?;
    Ok(writer.plain)
}

/// Besides style sheets: animations, whose `fill` is no paint, and `<tref>`, which no browser shows.
fn is_left_out(node: Node) -> bool {
    let name = node.tag_name().name();
    matches!(name, "style" | "set" | "tref") || name.starts_with("animate")
}

fn needs_work(attribute: &Attribute) -> bool {
    let (name, value) = (attribute.name(), attribute.value());
    let has_variable = || !matches!(name, "id" | "class" | "href" | "style") && value::has_variable(value);
    attribute.namespace().is_none() && (has_variable() || !value::is_readable(name, value))
}

/// The id that an element is written with.
#[derive(Clone, Copy)]
enum Naming {
    Own,
    /// It is the copy with this number.
    Copy(usize),
    /// It is inside a copy, so links to it lead to the original.
    Nameless,
}

struct Writer<'a, 'input> {
    plain: Plain,
    rules: Rules<'a>,
    budget: &'a Budget,
    targets: Targets<'a, 'input>,
    /// What a `<use>` shows takes its variables from there, so it is written again for each set of them.
    copies: Vec<(Node<'a, 'input>, Rc<Variables>)>,
    copy_ids: HashMap<(NodeId, *const Variables), usize>,
}

impl<'a, 'input> Writer<'a, 'input> {
    fn element(&mut self, node: Node<'a, 'input>, inherited: &Rc<Variables>, naming: Naming) -> Result<()> {
        let name = node.tag_name().name();
        if !is_svg_element(&node) || is_left_out(node) {
            return Ok(());
        }
        let start = self.plain.markup.len();
        let inline = sheet::read_declarations(own_attribute(node, "style").unwrap_or_default());
        let attributes = Vec::from_iter(
            node.attributes().filter(needs_work).map(|it| Declaration::new(it.name(), it.value())),
        );
        let matched = self.rules.matching(node, self.budget)?;
        let mut cascade = Vec::from_iter(attributes.iter().chain(matched).chain(&inline));
        cascade.sort_by_key(|declaration| declaration.is_important);
        let variables = Variables::under(inherited, &cascade);

        self.plain.markup.extend(["<", name]);
        self.attributes(node, &variables, naming);
        let style = self.style(&cascade, &variables);
        self.attribute("style", &style);
        self.plain.markup.push('>');
        self.budget.spend(Charge::Style, (self.plain.markup.len() - start) / BYTES_A_STEP)?;

        let within = if matches!(naming, Naming::Own) { Naming::Own } else { Naming::Nameless };
        for child in node.children() {
            match child.text().filter(|_| child.is_text()) {
                Some(text) => {
                    self.budget.spend(Charge::Style, text.len() / BYTES_A_STEP)?;
                    self.plain.markup.push_str(&encode_text(text));
                }
                None => self.element(child, &variables, within)?,
            }
        }
        if node.parent_element().is_none() && matches!(naming, Naming::Own) {
            self.write_copies()?;
        }
        self.plain.markup.extend(["</", name, ">"]);
        Ok(())
    }

    fn attributes(&mut self, node: Node<'a, 'input>, variables: &Rc<Variables>, naming: Naming) {
        for attribute in node.attributes().filter(|it| !needs_work(it)) {
            match (attribute.namespace(), attribute.name()) {
                (None, "style" | "class" | "id" | "href") => {}
                (None, name) => self.attribute(name, attribute.value()),
                (Some(NS_XML_URI), "space") => self.attribute("xml:space", attribute.value()),
                (Some(_), _) => {}
            }
        }
        match naming {
            Naming::Own => self.attribute("id", node.attribute("id").unwrap_or_default()),
            Naming::Copy(number) => self.attribute("id", &copy_id(number)),
            Naming::Nameless => {}
        }
        match self.targets.of_href(node).filter(|_| node.has_tag_name("use") && !variables.is_empty()) {
            Some(used) => {
                let number = *self.copy_ids.entry((used.id(), Rc::as_ptr(variables))).or_insert_with(|| {
                    self.copies.push((used, variables.clone()));
                    self.copies.len() - 1
                });
                self.attribute("href", &format!("#{}", copy_id(number)));
            }
            None => self.attribute("href", href(node).unwrap_or_default()),
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.plain.markup.extend([" ", name, "=\"", &encode_double_quoted_attribute(value), "\""]);
        }
    }

    /// For each property, the last declaration of the `cascade` that is understood.
    fn style(&mut self, cascade: &[&Declaration], variables: &Variables) -> String {
        let (mut settled, mut winners) = (HashSet::new(), Vec::new());
        for Declaration { name, value, .. } in cascade.iter().rev() {
            if Variables::holds(name) || settled.contains(name) {
                continue;
            }
            let Resolved { value, is_understood } = value::resolve(name, value, variables, self.budget);
            self.plain.is_complete &= is_understood;
            if let Some(value) = value {
                settled.insert(name);
                winners.push(format!("{name}:{value};"));
            }
        }
        winners.into_iter().rev().collect()
    }

    fn write_copies(&mut self) -> Result<()> {
        self.plain.markup.push_str("<defs>");
        // Writing one may call for more.
        let mut number = 0;
        while let Some((used, variables)) = self.copies.get(number).cloned() {
            self.budget.spend(Charge::Links, 1)?;
            self.element(used, &variables, Naming::Copy(number))?;
            number += 1;
        }
        self.plain.markup.push_str("</defs>");
        Ok(())
    }
}

fn copy_id(number: usize) -> String {
    format!("caper-copy-{number}")
}
