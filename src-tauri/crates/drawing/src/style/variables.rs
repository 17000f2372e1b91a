//! Custom properties, as each element inherits and sets them.

use std::{collections::HashMap, iter::successors, rc::Rc};

use super::sheet::Declaration;

/// It is inherited as a variable is, and only `light-dark()` reads it.
const SCHEME: &str = "color-scheme";

#[derive(Default)]
pub(super) struct Variables {
    own: HashMap<String, String>,
    inherited: Option<Rc<Self>>,
    /// How many sets a look-up may have to search.
    pub depth: usize,
    /// Whether the drawing asks for its dark colours alone, which light mode then does not overrule.
    pub is_dark: bool,
}

impl Variables {
    pub fn holds(property: &str) -> bool {
        property.starts_with("--") || property == SCHEME
    }

    /// Those of an element with this `cascade`, in which later declarations win.
    pub fn under(inherited: &Rc<Self>, cascade: &[&Declaration]) -> Rc<Self> {
        let set =
            cascade.iter().filter(|it| Self::holds(&it.name) && !matches!(&*it.value, "inherit" | "unset"));
        let mut own: HashMap<_, _> = set.map(|it| (it.name.clone(), it.value.clone())).collect();
        let scheme = own.remove(SCHEME).map(|scheme| scheme.to_ascii_lowercase());
        let is_dark = scheme.map_or(inherited.is_dark, |it| it.contains("dark") && !it.contains("light"));
        if own.is_empty() && is_dark == inherited.is_dark {
            return inherited.clone();
        }
        Rc::new(Self { own, inherited: Some(inherited.clone()), depth: inherited.depth + 1, is_dark })
    }

    pub fn is_empty(&self) -> bool {
        self.inherited.is_none()
    }

    /// A variable's value, and the set in which the variables within that value are looked up.
    pub fn find(&self, name: &str) -> Option<(&str, &Self)> {
        let mut sets = successors(Some(self), |set| set.inherited.as_deref());
        sets.find_map(|set| Some((set.own.get(name)?.as_str(), set))).filter(|(value, _)| *value != "initial")
    }
}
