//! `bind FOLDER MODULE…`: writes each WebAssembly module with its script, and the fonts for drawings.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("Usage: bind FOLDER MODULE…")?;
    for module in paths {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .omit_default_module_path(true)
            .reset_state_function(true)
            .generate(&folder)?;
    }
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
