//! Gathers the English catalogue, and lists each key with its arguments for `msg!` to check.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The files of `locales/en` that Rust speaks from. Watching the folder instead would rebuild every
/// crate whenever the page's own text changes.
const AREAS: &[&str] = &[
    "backup",
    "bomb",
    "common",
    "deduce",
    "drawing",
    "duo",
    "editors",
    "files",
    "heist",
    "jobs",
    "online",
    "pickpocket",
    "rooms",
    "safe",
    "shadow",
    "shipped",
    "stored",
    "tank",
    "trends",
    "web",
    "window",
];

fn main() {
    let mut english = String::new();
    for area in AREAS {
        let path = format!("locales/en/{area}.ftl");
        println!("cargo::rerun-if-changed={path}");
        english += &fs::read_to_string(&path).expect(&path);
        english.push('\n');
    }

    let catalogue = fluent_syntax::parser::parse(english.as_str()).unwrap_or_else(|(_, errors)| {
        let unread = errors[0].slice.clone().map(|slice| &english[slice]);
        panic!("{}, in {unread:?}", errors[0])
    });
    let mut keys = BTreeMap::new();
    for entry in &catalogue.body {
        if let Entry::Message(message) = entry {
            let mut names = BTreeSet::new();
            message.value.iter().for_each(|pattern| in_pattern(pattern, &mut names));
            assert!(keys.insert(message.id.name, names).is_none(), "{} is written twice", message.id.name);
        }
    }
    let rows: Vec<_> =
        keys.iter().map(|(key, names)| format!("({key:?}, &{:?})", Vec::from_iter(names))).collect();

    let out = env::var_os("OUT_DIR").expect("cargo names a folder");
    fs::write(Path::new(&out).join("keys.rs"), format!("&[{}]", rows.join(",\n"))).expect("keys.rs");
    fs::write(Path::new(&out).join("en.ftl"), &english).expect("en.ftl");
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => in_inline(inline, names),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_inline(selector, names);
                variants.iter().for_each(|variant| in_pattern(&variant.value, names));
            }
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, names: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => _ = names.insert(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, names));
        }
        _ => {}
    }
}
