//! Finds the constants that only some functions can reach, from the linker's relocations.
//!
//! Code can come by a constant's address only from a relocation: its own, or one in other data that it reaches.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use wasmparser::{
    DataKind, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

use crate::Result;

/// Below this length, a gap and its segment would cost more than the bytes do.
const SHORTEST_RUN: usize = 12;

/// What the linker says of a module.
#[derive(Default)]
pub struct Links {
    /// The addresses of each data symbol, by its number.
    symbols: HashMap<u32, Range<usize>>,
    /// The addresses that nothing writes to.
    read_only: Range<usize>,
    /// Each function's name, with a symbol that it uses.
    in_code: Vec<(String, u32)>,
    /// Each address that holds a pointer, in order, with the symbol that it points to.
    in_data: Vec<(usize, u32)>,
}

impl Links {
    /// Reads a module as the linker wrote it, with `--emit-relocs`.
    pub fn read(module: &[u8]) -> Result<Self> {
        let mut links = Self::default();
        let (mut imported, mut code_start, mut data_start) = (0, 0, 0);
        // Where each body ends in the file, and each segment's place in the file and in memory.
        let (mut body_ends, mut segments) = (Vec::new(), Vec::<(Range<usize>, usize)>::new());
        let (mut names, mut in_bodies) = (HashMap::new(), Vec::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::CodeSectionEntry(body) => body_ends.push(body.range().end),
                Payload::DataSection(section) => {
                    data_start = section.range().start;
                    for segment in section {
                        let segment = segment?;
                        let in_file = segment.range.end - segment.data.len()..segment.range.end;
                        segments.push((in_file, address_of(&segment.kind)?));
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(parts) => {
                        for part in parts.subsections() {
                            links.read_symbols(part?, &segments)?;
                        }
                    }
                    KnownCustom::Reloc(relocations) => {
                        for relocation in relocations.entries() {
                            let relocation = relocation?;
                            let (offset, symbol) = (relocation.offset as usize, relocation.index);
                            // This kind's index is not a symbol's.
                            if relocation.ty == RelocationType::TypeIndexLeb {
                                continue;
                            }
                            if section.name() == "reloc.CODE" {
                                let body = body_ends.partition_point(|&end| end <= code_start + offset);
                                in_bodies.push((imported + body, symbol));
                            } else if section.name() == "reloc.DATA" {
                                let at = data_start + offset;
                                let segment = segments.iter().find(|(in_file, _)| in_file.contains(&at));
                                let (in_file, address) = segment.ok_or("a pointer is in no segment")?;
                                links.in_data.push((address + at - in_file.start, symbol));
                            }
                        }
                    }
                    KnownCustom::Name(parts) => {
                        for part in parts {
                            let Name::Function(functions) = part? else { continue };
                            for function in functions {
                                let function = function?;
                                names.insert(function.index as usize, function.name);
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        if in_bodies.is_empty() || links.in_data.is_empty() {
            return Err("the module was linked without its relocations".into());
        }
        for (function, symbol) in in_bodies.into_iter().filter(|(_, it)| links.symbols.contains_key(it)) {
            links.in_code.push((names.get(&function).copied().unwrap_or_default().to_owned(), symbol));
        }
        links.in_data.sort_unstable();
        Ok(links)
    }

    fn read_symbols(&mut self, part: Linking, segments: &[(Range<usize>, usize)]) -> Result {
        match part {
            Linking::SymbolTable(table) => {
                for (number, symbol) in (0..).zip(table) {
                    let SymbolInfo::Data { symbol: Some(data), .. } = symbol? else { continue };
                    // Memory that starts as zeros has no segment.
                    let Some((_, address)) = segments.get(data.index as usize) else { continue };
                    let start = address + data.offset as usize;
                    self.symbols.insert(number, start..start + data.size as usize);
                }
            }
            Linking::SegmentInfo(infos) => {
                for (info, (in_file, address)) in infos.into_iter().zip(segments) {
                    if info?.name == ".rodata" {
                        self.read_only = *address..address + in_file.len();
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The runs of read-only memory that no function can reach but those named in `later`.
    pub fn only_for(&self, later: &HashSet<String>) -> Vec<Range<usize>> {
        let mut reached = HashSet::new();
        let mut queue =
            Vec::from_iter(self.in_code.iter().filter(|(name, _)| !later.contains(name)).map(|it| it.1));
        let mut is_needed = vec![false; self.symbols.values().map(|it| it.end).max().unwrap_or(0)];
        while let Some(symbol) = queue.pop() {
            let Some(addresses) = self.symbols.get(&symbol).filter(|_| reached.insert(symbol)) else {
                continue;
            };
            is_needed[addresses.clone()].fill(true);
            let [first, last] =
                [addresses.start, addresses.end].map(|end| self.in_data.partition_point(|it| it.0 < end));
            queue.extend(self.in_data[first..last].iter().map(|it| it.1));
        }

        let mut runs = Vec::new();
        let mut start = self.read_only.start;
        for run in is_needed[self.read_only.clone()].chunk_by(PartialEq::eq) {
            if !run[0] && run.len() >= SHORTEST_RUN {
                runs.push(start..start + run.len());
            }
            start += run.len();
        }
        runs
    }
}

fn address_of(segment: &DataKind) -> Result<usize> {
    if let DataKind::Active { offset_expr, .. } = segment
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok(value.try_into()?);
    }
    Err("a data segment has no fixed address".into())
}
