//! What a module needs in order to be split in two. See `xtask/src/bind/split.rs`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = linkRest)]
    fn link_rest(module: &str);
}

/// Called by the stubs that stand for the module's second half, until that is linked.
#[wasm_bindgen(js_name = loadRest)]
pub fn load_rest() {
    link_rest(env!("CARGO_BIN_NAME"));
}
