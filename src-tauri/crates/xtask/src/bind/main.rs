//! `bind FOLDER MODULE…`: writes each WebAssembly module with its script, and the fonts for drawings.

mod split;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use wasm_bindgen_cli_support::Bindgen;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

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
    split_backend(&folder)?;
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

/// Leaves in the backend's module only what `ui/rehearsal` runs, and puts the rest in a second one.
fn split_backend(folder: &Path) -> Result {
    let path = folder.join("backend_bg.wasm");
    let whole = fs::read(&path)?;
    fs::write(&path, split::marking(&whole)?)?;
    let rehearsal = Command::new("node").arg("ui/rehearsal/index.js").stderr(Stdio::inherit()).output()?;
    if !rehearsal.status.success() {
        return Err("the rehearsal of the first screens failed".into());
    }
    let (first, rest) = split::split(&whole, &rehearsal.stdout)?;
    fs::write(path, first)?;
    Ok(fs::write(folder.join("backend_rest.wasm"), rest)?)
}
