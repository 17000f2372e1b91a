//! Writes the protocol as TypeScript, one file for each part of the app.

use std::{
    any::type_name,
    collections::{BTreeMap, BTreeSet},
    fmt::{Debug, Write},
};

use ts_rs::{Config, TS, TypeVisitor};

use super::Registry;
use crate::Failure;

const HEADER: &str = "// Generated from the Rust types by `cargo xtask bindings`.\n";

/// Declares a type and all it needs, and returns its TypeScript name.
pub(super) type Declare = fn(&mut Declarations) -> String;

impl Registry {
    pub fn typescript(&self) -> BTreeMap<String, String> {
        let mut declarations = Declarations::new();
        declarations.add::<Failure>();
        for (name, command) in &self.commands {
            let part = name.split('.').next().unwrap_or(name);
            declarations.add_entry(part, "Commands", name, &command.types);
        }
        for (name, types) in &self.rules {
            declarations.add_entry(name, "RulesTypes", name, &types.0);
        }
        declarations.into_files()
    }
}

#[derive(Default)]
struct Part {
    declarations: BTreeMap<String, String>,
    tables: BTreeMap<&'static str, String>,
}

pub(super) struct Declarations {
    config: Config,
    parts: BTreeMap<String, Part>,
    /// The Rust path behind each TypeScript name.
    origins: BTreeMap<String, &'static str>,
    visited: BTreeSet<&'static str>,
}

impl Declarations {
    fn new() -> Self {
        // No 64-bit value that crosses is past 2^53: seeds are strings.
        let config = Config::new().with_large_int("number");
        Self { config, parts: BTreeMap::new(), origins: BTreeMap::new(), visited: BTreeSet::new() }
    }

    pub fn add<T: TS + 'static>(&mut self) -> String {
        // Every command refers to this, so a browser would download the declarations of all types.
        if cfg!(target_family = "wasm") {
            return String::new();
        }
        self.visit::<T>();
        T::name(&self.config)
    }

    fn add_entry(&mut self, part: &str, table: &'static str, key: &str, fields: &[(&str, Declare)]) {
        let fields: Vec<_> =
            fields.iter().map(|(field, declare)| format!("{field}: {}", declare(self))).collect();
        let entries = self.parts.entry(part.to_owned()).or_default().tables.entry(table).or_default();
        let _ = writeln!(entries, "  \"{key}\": {{ {} }};", fields.join("; "));
    }

    fn into_files(self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        let mut index = HEADER.to_owned();
        let mut tables = BTreeMap::from([("Commands", String::new()), ("RulesTypes", String::new())]);
        for (name, part) in &self.parts {
            let mut body: String = part.declarations.values().map(String::as_str).collect();
            for (table, entries) in &part.tables {
                let _ = write!(body, "\nexport type {name}{table} = {{\n{entries}}};\n");
                let _ = write!(tables.entry(table).or_default(), "\n  & import(\"./{name}\").{name}{table}");
            }
            let _ = writeln!(index, "export type * from \"./{name}\";");
            files.insert(format!("{name}.ts"), format!("{HEADER}{}{body}", self.imports(part, &body)));
        }
        for (table, members) in tables {
            let _ = write!(index, "\nexport type {table} = unknown{members};\n");
        }
        files.insert("index.ts".to_owned(), index);
        let constants = caper_rules::PAGE_CONSTANTS
            .iter()
            .chain(&[
                ("ALIAS_NAME_CHARS", &caper_formats::alias::MAX_NAME_CHARS as &dyn Debug),
                ("TITLE_CHARS", &caper_formats::MAX_TITLE_CHARS),
                ("LINK_MARK", &caper_formats::share_code::LINK_MARK),
            ])
            .map(|(name, value)| format!("export const {name} = {value:?} as const;\n"));
        files.insert("constants.ts".to_owned(), constants.fold(HEADER.to_owned(), |file, line| file + &line));
        files
    }

    fn imports(&self, part: &Part, body: &str) -> String {
        let code = body.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        let words: BTreeSet<_> = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();
        let is_foreign =
            |word: &&str| self.origins.contains_key(*word) && !part.declarations.contains_key(*word);
        let names: Vec<_> = words.into_iter().filter(is_foreign).collect();
        if names.is_empty() {
            String::new()
        } else {
            format!("import type {{ {} }} from \".\";\n", names.join(", "))
        }
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(type_name::<T>()) {
            return;
        }
        let path = type_name::<T>().split('<').next().unwrap_or_default();
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let first = *self.origins.entry(name.clone()).or_insert(path);
            assert_eq!(first, path, "two types would both be called {name} in TypeScript");
            let part =
                path.split("::").skip(1).find(|module| !["rooms", "games"].contains(module)).unwrap_or(path);
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.parts.entry(part.to_owned()).or_default().declarations.insert(name, text);
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
