//! `bind FOLDER MODULE…`: writes each WebAssembly module with its script, and the fonts for drawings.

mod constants;
mod split;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::constants::Links;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The modules that a first visit may wait for.
const SPLIT: [&str; 2] = ["backend", "drawing"];

fn main() -> Result {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("Usage: bind FOLDER MODULE…")?;
    let mut to_split = Vec::new();
    for path in paths {
        let name = SPLIT.into_iter().find(|name| path.ends_with(format!("{name}.wasm")));
        let mut bound = Bindgen::new()
            // A drawing that crashes its module must not spoil the next.
            .reset_state_function(name == Some("drawing"))
            .input_path(&path)
            .web(true)?
            .omit_default_module_path(true)
            // The splitter knows a function by the linker's name for it.
            .demangle(false)
            .remove_name_section(name.is_none())
            .generate_output()?;
        let sections = &mut bound.wasm_mut().customs;
        for section in ["linking", "reloc.CODE", "reloc.DATA"] {
            sections.remove_raw(section);
        }
        bound.emit(&folder)?;
        if let Some(name) = name {
            to_split.push((name, Links::read(&fs::read(path)?)?));
        }
    }
    split_modules(&folder, &to_split)?;
    for (name, font) in [
        ("sans", dejavu::sans::regular()),
        ("sans-bold", dejavu::sans::bold()),
        ("serif", dejavu::serif::regular()),
        ("mono", dejavu::sans_mono::regular()),
    ] {
        fs::write(folder.join(format!("dejavu-{name}.ttf")), font)?;
    }
    Ok(())
}

/// Leaves in each module only what `ui/rehearsal` runs, and puts the rest in a second module.
fn split_modules(folder: &Path, modules: &[(&str, Links)]) -> Result {
    let file = |module: &str, ending: &str| folder.join(format!("{module}{ending}"));
    let mut wholes = Vec::new();
    for (module, links) in modules {
        let whole = fs::read(file(module, "_bg.wasm"))?;
        fs::write(file(module, "_bg.wasm"), split::marking(&whole)?)?;
        wholes.push((module, links, whole));
    }
    if !Command::new("node").arg("ui/rehearsal/index.js").status()?.success() {
        return Err("the rehearsal of the first screens failed".into());
    }
    for (module, links, whole) in wholes {
        let (first, rest) = split::split(&whole, links, &fs::read(file(module, ".marks"))?)?;
        fs::write(file(module, "_bg.wasm"), first)?;
        fs::write(file(module, "_rest.wasm"), rest)?;
    }
    Ok(())
}
