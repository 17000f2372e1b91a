//! Walks a drawing as usvg will, through every use of every part, and stops once that costs too much.
//!
//! Parts that use other parts multiply, so a few lines can stand for billions of shapes.

use std::collections::HashSet;

use caper_messages::{Failure, Result, msg};
use roxmltree::{Document, Node, NodeId};
use svgtypes::{FilterValue, FilterValueListParser};

use super::{
    budget::{Budget, Charge},
    geometry::Inheritance,
    guard::Limits,
    links::{Targets, is_svg_element, properties},
};

/// What an element costs apart from its attributes, as so many bytes of them.
const ELEMENT_BYTES: usize = 128;
/// A filter's steps are compared with each other, and this many comparisons count as one link.
const COMPARISONS_A_LINK: usize = 100;
/// The path under a text is measured for each letter, and this many measurements count as one segment.
const MEASUREMENTS_A_SEGMENT: usize = 10;

/// Takes a drawing with no style sheet, which could hide links from it.
pub(super) fn check(plain: &Document, budget: &Budget) -> Result<()> {
    let (targets, most) = (Targets::of(plain), Inheritance::of(plain));
    let mut parts: Vec<Part> = Vec::new();
    for node in plain.descendants() {
        let inherited = node.parent().map(|parent| parts[parent.id().get_usize()].in_place);
        parts.push(Part::of(node, inherited.unwrap_or_default(), &targets, &most));
    }
    let mut walk = Walk { parts: &parts, most: &most, budget, entered: HashSet::new() };
    walk.element(plain.root_element(), Place::default())
}

/// The value of a property that children inherit.
#[derive(Clone, Copy, Default)]
enum Inheritable<'a, 'input> {
    #[default]
    Unset,
    Plain,
    Link(Node<'a, 'input>),
    /// The fill or the stroke of the `<use>` or the marked shape.
    Context(usize),
}

const INHERITABLE: [&str; 5] = ["fill", "stroke", "marker-start", "marker-mid", "marker-end"];

/// A value for each of [`INHERITABLE`].
#[derive(Clone, Copy, Default)]
struct Paints<'a, 'input>([Inheritable<'a, 'input>; 5]);

impl Paints<'_, '_> {
    fn over(self, inherited: Self) -> Self {
        Self(std::array::from_fn(|index| match self.0[index] {
            Inheritable::Unset => inherited.0[index],
            own => own,
        }))
    }
}

/// What is known of a node wherever it is used.
#[derive(Default)]
struct Part<'a, 'input> {
    bytes: usize,
    own: Paints<'a, 'input>,
    /// With what it inherits where it stands in the file.
    in_place: Paints<'a, 'input>,
    /// Its clip, mask and filters.
    effects: Vec<Node<'a, 'input>>,
    href: Option<Node<'a, 'input>>,
    children: Vec<Node<'a, 'input>>,
    segments: usize,
    /// The clips and filters that usvg makes for it, apart from those it links to.
    links: usize,
    /// Whether usvg builds it once for all its users, as it can if it does not depend on their size.
    is_shared: bool,
}

impl<'a, 'input> Part<'a, 'input> {
    fn of(
        node: Node<'a, 'input>,
        inherited: Paints<'a, 'input>,
        targets: &Targets<'a, 'input>,
        most: &Inheritance,
    ) -> Self {
        let mut part = Self { href: targets.of_href(node), ..Self::default() };
        for (name, value) in properties(node) {
            part.note(name, value, targets);
        }
        match node.tag_name().name() {
            // Each has a clip of its own.
            "svg" | "symbol" | "image" => part.links += 1,
            "filter" => {
                part.links +=
                    node.children().filter(Node::is_element).count().saturating_pow(2) / COMPARISONS_A_LINK;
            }
            _ => {}
        }
        let values = node.attributes().map(|it| it.value().len()).sum::<usize>();
        let sets = |units: &str, to: &str| {
            node.attributes().any(|it| it.name().ends_with(units) && it.value() == to)
        };
        let own_units = ["maskUnits", "filterUnits", "patternUnits", "gradientUnits"];
        Self {
            bytes: ELEMENT_BYTES + values,
            in_place: part.own.over(inherited),
            children: node.children().filter(is_svg_element).collect(),
            segments: most.segments(node),
            is_shared: !sets("Units", "objectBoundingBox")
                && (node.has_tag_name("clipPath")
                    || own_units.iter().any(|units| sets(units, "userSpaceOnUse"))),
            ..part
        }
    }

    fn note(&mut self, property: &str, value: &str, targets: &Targets<'a, 'input>) {
        match property {
            "clip-path" | "mask" => self.effects.extend(targets.of_url(value)),
            "filter" => {
                for filter in FilterValueListParser::from(value).map_while(Result::ok) {
                    match filter {
                        FilterValue::Url(id) => self.effects.extend(targets.with_id(id)),
                        _ => self.links += 1,
                    }
                }
            }
            _ => {}
        }
        for (name, own) in INHERITABLE.into_iter().zip(&mut self.own.0) {
            if name == property || (property == "marker" && name.starts_with(property)) {
                *own = match value.trim() {
                    "inherit" => Inheritable::Unset,
                    "context-fill" => Inheritable::Context(0),
                    "context-stroke" => Inheritable::Context(1),
                    _ => targets.of_url(value).map_or(Inheritable::Plain, Inheritable::Link),
                };
            }
        }
    }
}

/// How the walk came to a node.
#[derive(Clone, Copy, Default)]
struct Place<'a, 'input> {
    inherited: Paints<'a, 'input>,
    context: Paints<'a, 'input>,
    is_shared: bool,
    depth: usize,
}

struct Walk<'w, 'a, 'input> {
    parts: &'w [Part<'a, 'input>],
    most: &'w Inheritance,
    budget: &'w Budget,
    /// The targets that the walk is inside of. usvg drops a link back to one of them.
    entered: HashSet<NodeId>,
}

impl<'w, 'a, 'input> Walk<'w, 'a, 'input> {
    fn part(&self, node: Node) -> &'w Part<'a, 'input> {
        &self.parts[node.id().get_usize()]
    }

    fn element(&mut self, node: Node<'a, 'input>, place: Place<'a, 'input>) -> Result<()> {
        let part = self.part(node);
        if place.depth > Limits::REBUILT.depth {
            return Err(Failure::too_large(msg!("svg-too-deep", most = Limits::REBUILT.depth)));
        }
        if !place.is_shared {
            self.budget.spend(Charge::Copied, part.bytes)?;
            self.budget.spend(Charge::Segments, part.segments)?;
        }
        self.budget.spend(Charge::Links, part.links)?;
        self.budget.spend(Charge::Reached, part.bytes)?;
        let paints = Paints(part.own.over(place.inherited).0.map(|paint| match paint {
            Inheritable::Context(index) => place.context.0[index],
            other => other,
        }));
        let inside = Place { inherited: paints, depth: place.depth + 1, ..place };
        match (node.tag_name().name(), part.href) {
            ("use", Some(used)) => self.enter(used, Place { context: paints, ..inside })?,
            ("textPath", Some(path)) => {
                let measurements = self.most.letters(node).saturating_mul(self.part(path).segments);
                self.budget.spend(Charge::Segments, measurements / MEASUREMENTS_A_SEGMENT)?;
            }
            ("a", _) => {}
            (_, Some(template)) => self.link(template, inside)?,
            _ => {}
        }
        for &effect in &part.effects {
            self.link(effect, inside)?;
        }
        if part.segments > 0 || node.has_tag_name("tspan") {
            self.paint(part.segments, inside)?;
        }
        part.children.iter().try_for_each(|&child| self.element(child, inside))
    }

    fn paint(&mut self, segments: usize, place: Place<'a, 'input>) -> Result<()> {
        for (name, paint) in INHERITABLE.into_iter().zip(place.inherited.0) {
            let Inheritable::Link(target) = paint else { continue };
            for _ in 0..if name == "marker-mid" { segments } else { 1 } {
                self.link(target, Place { context: place.inherited, ..place })?;
            }
        }
        Ok(())
    }

    /// Follows a link to a part that takes its paints from where it stands, as all but a `<use>`'s do.
    fn link(&mut self, target: Node<'a, 'input>, from: Place<'a, 'input>) -> Result<()> {
        self.budget.spend(Charge::Links, 1)?;
        let part = self.part(target);
        self.enter(
            target,
            Place { inherited: part.in_place, is_shared: from.is_shared || part.is_shared, ..from },
        )
    }

    fn enter(&mut self, target: Node<'a, 'input>, place: Place<'a, 'input>) -> Result<()> {
        if self.entered.insert(target.id()) {
            self.element(target, place)?;
            self.entered.remove(&target.id());
        }
        Ok(())
    }
}
