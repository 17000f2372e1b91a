//! `bind FOLDER MODULE…`: writes each WebAssembly module with its script, and the fonts for drawings.

mod split;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The modules that a first visit may wait for.
const SPLIT: [&str; 2] = ["backend", "drawing"];

fn main() -> Result {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("Usage: bind FOLDER MODULE…")?;
    for module in paths {
        Bindgen::new()
            // A drawing that crashes its module must not spoil the next.
            .reset_state_function(module.ends_with("drawing.wasm"))
            .input_path(module)
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .generate(&folder)?;
    }
    split_modules(&folder)?;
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

/// Leaves in each of [`SPLIT`] only what `ui/rehearsal` runs, and puts the rest in a second module.
fn split_modules(folder: &Path) -> Result {
    let file = |module: &str, ending: &str| folder.join(format!("{module}{ending}"));
    let mut wholes = Vec::new();
    for module in SPLIT {
        let whole = fs::read(file(module, "_bg.wasm"))?;
        fs::write(file(module, "_bg.wasm"), split::marking(&whole)?)?;
        wholes.push((module, whole));
    }
    if !Command::new("node").arg("ui/rehearsal/index.js").status()?.success() {
        return Err("the rehearsal of the first screens failed".into());
    }
    for (module, whole) in wholes {
        let (first, rest) = split::split(&whole, &fs::read(file(module, ".marks"))?)?;
        fs::write(file(module, "_bg.wasm"), first)?;
        fs::write(file(module, "_rest.wasm"), rest)?;
    }
    Ok(())
}
