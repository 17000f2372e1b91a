//! The module that rebuilds SVGs and paints PNGs for the backend's. It is loaded on use.

mod rest;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadFonts)]
    fn load_fonts() -> Vec<Uint8Array>;
}

/// See [`caper_drawing::remote::answer`].
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    Ok(caper_drawing::remote::answer(request, || load_fonts().iter().map(Uint8Array::to_vec).collect())?)
}

fn main() {}
