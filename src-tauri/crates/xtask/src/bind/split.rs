//! Splits a module in two by what a rehearsal has run, as binaryen's `wasm-split` does. npm's binaryen lacks it.
//!
//! In the first half, each function that did not run is a stub. It calls the export `loadRest` if need be,
//! and then the real function through a table. The second half fills that table when it is instantiated.
//! It also brings the constants that only its functions reach, and imports all else from the first, as the
//! module `first`.

use std::{collections::HashSet, mem, ops::Range};

use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    GlobalKind, ImportId, ImportKind, ImportedFunction, Module, ModuleConfig, RefType, TableId,
    ir::{MemArg, StoreKind, Value},
    passes::gc,
};

use crate::{Result, constants::Links};

/// A function of no more instructions is in both halves, since a stub or an import would cost as much.
const SMALL: u64 = 8;
const TABLE: &str = "rest";

/// The module with each function marking a byte when it runs. The marks are at the far end of the
/// stack, where memory starts, in the order of the functions.
pub fn marking(whole: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(whole)?;
    let memory = module.get_memory_id()?;
    for (id, function) in module.funcs.iter_local_mut() {
        let mut body = function.builder_mut().func_body();
        body.const_at(0, Value::I32(id.index().try_into()?)).const_at(1, Value::I32(1));
        body.store_at(2, memory, StoreKind::I32_8 { atomic: false }, MemArg { align: 1, offset: 0 });
    }
    Ok(module.emit_wasm())
}

/// The first half and the rest, given the start of memory after a rehearsal with [`marking`].
pub fn split(whole: &[u8], links: &Links, marks: &[u8]) -> Result<(Vec<u8>, Vec<u8>)> {
    let parse = || ModuleConfig::new().generate_name_section(false).parse(whole);
    // A function has the same index in both.
    let (mut first, mut rest) = (parse()?, parse()?);
    let put_off = |module: &Module| {
        let functions = module.funcs.iter_local();
        Vec::from_iter(
            functions.filter(|(id, it)| marks[id.index()] == 0 && it.size() > SMALL).map(|(id, _)| id),
        )
    };
    let (stubbed, moved) = (put_off(&first), put_off(&rest));
    let all = names(&first, &[]);
    make_rest(&mut rest, moved);
    make_first(&mut first, &stubbed, &rest)?;
    let later = &all - &names(&first, &stubbed);
    move_constants(&mut first, &mut rest, &links.only_for(&later))?;
    Ok((first.emit_wasm(), rest.emit_wasm()))
}

/// The names of a module's functions, but for those in the sorted list `without`.
fn names(module: &Module, without: &[FunctionId]) -> HashSet<String> {
    let functions = module.funcs.iter().filter(|it| without.binary_search(&it.id()).is_err());
    functions.filter_map(|it| it.name.clone()).collect()
}

/// Leaves zeros at these addresses, which the rest fills in when it is instantiated.
fn move_constants(first: &mut Module, rest: &mut Module, runs: &[Range<usize>]) -> Result {
    let memory = rest.get_memory_id()?;
    for id in Vec::from_iter(first.data.iter().map(|it| it.id())) {
        let segment = first.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind else {
            continue;
        };
        let start = usize::try_from(start)?;
        let addresses = start..start + segment.value.len();
        for run in runs.iter().filter(|run| addresses.contains(&run.start)) {
            let bytes = segment.value[run.start - start..run.end - start].iter_mut().map(mem::take);
            let offset = ConstExpr::Value(Value::I32(run.start.try_into()?));
            rest.data.add(DataKind::Active { memory, offset }, bytes.collect());
        }
    }
    Ok(())
}

fn make_rest(module: &mut Module, moved: Vec<FunctionId>) {
    for id in Vec::from_iter(module.exports.iter().map(|it| it.id())) {
        module.exports.delete(id);
    }
    for id in Vec::from_iter(module.imports.iter().map(|it| it.id())) {
        module.imports.delete(id);
    }
    for id in Vec::from_iter(module.data.iter().map(|it| it.id())) {
        module.data.delete(id);
    }
    for id in Vec::from_iter(module.elements.iter().map(|it| it.id())) {
        module.elements.delete(id);
    }
    module.start = None;

    let Module { imports, funcs, memories, tables, globals, .. } = module;
    let mut import = |kind: ImportKind| -> ImportId { imports.add("first", &name(&kind), kind) };
    for function in funcs.iter_mut() {
        let is_small = matches!(&function.kind, FunctionKind::Local(local) if local.size() <= SMALL);
        if !is_small && moved.binary_search(&function.id()).is_err() {
            let (import, ty) = (import(function.id().into()), function.ty());
            function.kind = FunctionKind::Import(ImportedFunction { import, ty });
        }
    }
    for memory in memories.iter_mut() {
        memory.data_segments.clear();
        memory.import = Some(import(memory.id().into()));
    }
    for table in tables.iter_mut() {
        table.elem_segments.clear();
        table.import = Some(import(table.id().into()));
    }
    for id in Vec::from_iter(globals.iter().map(|it| it.id())) {
        globals.get_mut(id).kind = GlobalKind::Import(import(id.into()));
    }

    let (table, _) =
        module.add_import_table("first", TABLE, false, moved.len() as u64, None, RefType::FUNCREF);
    let at_start = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(0)) };
    let element = module.elements.add(at_start, ElementItems::Functions(moved));
    module.tables.get_mut(table).elem_segments.insert(element);
    gc::run(module);
}

fn make_first(module: &mut Module, stubbed: &[FunctionId], rest: &Module) -> Result {
    let table = module.tables.add_local(false, stubbed.len() as u64, None, RefType::FUNCREF);
    module.exports.add(TABLE, table);
    let need_rest = add_need_rest(module, table)?;
    for (slot, &id) in (0..).zip(stubbed) {
        let ty = module.funcs.get(id).ty();
        let (params, results) = (module.types.params(ty).to_vec(), module.types.results(ty).to_vec());
        let arguments = Vec::from_iter(params.iter().map(|&ty| module.locals.add(ty)));
        let mut stub = FunctionBuilder::new(&mut module.types, &params, &results);
        let mut body = stub.func_body();
        body.call(need_rest);
        arguments.iter().for_each(|&argument| _ = body.local_get(argument));
        body.i32_const(slot).call_indirect(ty, table);
        module.funcs.get_mut(id).kind = FunctionKind::Local(stub.local_func(arguments));
    }

    let functions = module.funcs.iter().map(|it| (it.id().into(), it.id().into()));
    let memories = module.memories.iter().map(|it| (it.id().into(), it.id().into()));
    let tables = module.tables.iter().map(|it| (it.id().into(), it.id().into()));
    let globals = module.globals.iter().map(|it| (it.id().into(), it.id().into()));
    let items: Vec<(ImportKind, ExportItem)> =
        functions.chain(memories).chain(tables).chain(globals).collect();
    let wanted = HashSet::<_>::from_iter(rest.imports.iter().map(|it| it.name.as_str()));
    for (kind, item) in items.into_iter().filter(|(kind, _)| wanted.contains(name(kind).as_str())) {
        module.exports.add(&name(&kind), item);
    }
    gc::run(module);
    Ok(())
}

/// Adds a function that loads the rest while `table` is empty.
fn add_need_rest(module: &mut Module, table: TableId) -> Result<FunctionId> {
    let load_rest = module.exports.get_func("loadRest")?;
    let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
    function.func_body().i32_const(0).table_get(table).ref_is_null().if_else(
        None,
        |empty| _ = empty.call(load_rest),
        |_| {},
    );
    Ok(function.finish(Vec::new(), &mut module.funcs))
}

/// The name under which the first half lends something to the rest.
fn name(kind: &ImportKind) -> String {
    match kind {
        ImportKind::Function(id) => format!("f{}", id.index()),
        ImportKind::Table(id) => format!("t{}", id.index()),
        ImportKind::Memory(id) => format!("m{}", id.index()),
        ImportKind::Global(id) => format!("g{}", id.index()),
        ImportKind::Tag(id) => format!("e{}", id.index()),
    }
}
