//! Fonts for turning an imported drawing's text into outlines. usvg has none of its own.

use std::sync::{Arc, LazyLock, OnceLock};

use usvg::fontdb::{Database, Family, Language, Query, Source};
use usvg::{FontResolver, FontdbResolver};

use crate::remote::{self, LoadFonts};

const SANS: &str = "DejaVu Sans";

/// What a browser has in place of the built-in fonts, which are larger than all the code.
pub(super) static SUPPLIED: OnceLock<LoadFonts> = OnceLock::new();

/// Fonts that drawings often name, each with a stand-in of the same letter widths.
const STAND_INS: [(&str, &str, &str); 7] = [
    ("Arial", "Liberation Sans", SANS),
    ("ArialMT", "Liberation Sans", SANS),
    ("Helvetica", "Liberation Sans", SANS),
    ("Sans", SANS, SANS),
    ("Times New Roman", "Liberation Serif", "DejaVu Serif"),
    ("Courier New", "Liberation Mono", "DejaVu Sans Mono"),
    ("Courier", "Liberation Mono", "DejaVu Sans Mono"),
];

/// The device's fonts, with DejaVu built in for devices that offer none. Loaded when text first needs it.
pub(super) fn resolver() -> &'static dyn FontResolver {
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(load));
    &*FONTS
}

fn load() -> Database {
    let mut fonts = Database::new();
    if remote::IS_USED {
        SUPPLIED.get().into_iter().flat_map(|load| load()).for_each(|font| fonts.load_font_data(font));
    } else {
        for font in [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::serif::regular(),
            dejavu::sans_mono::regular(),
        ] {
            fonts.load_font_source(Source::Binary(Arc::new(font)));
        }
    }
    fonts.load_system_fonts();
    // fontdb knows of no folder there.
    if cfg!(target_os = "android") {
        fonts.load_fonts_dir("/system/fonts");
    }
    for (wanted, close, built_in) in STAND_INS {
        if !has(&fonts, wanted) {
            let stand_in = if has(&fonts, close) { close } else { built_in };
            add_name(&mut fonts, stand_in, wanted);
        }
    }
    // The generic families as browsers choose them. An unknown family falls back to the serif one.
    fonts.set_serif_family("Times New Roman");
    fonts.set_sans_serif_family("Arial");
    fonts.set_monospace_family("Courier New");
    fonts
}

fn has(fonts: &Database, family: &str) -> bool {
    fonts.query(&Query { families: &[Family::Name(family)], ..Query::default() }).is_some()
}

fn add_name(fonts: &mut Database, family: &str, name: &str) {
    let faces: Vec<_> = fonts
        .faces()
        .filter(|face| face.families.iter().any(|(known, _)| known == family))
        .cloned()
        .collect();
    for mut face in faces {
        face.families = vec![(name.to_owned(), Language::English_UnitedStates)];
        fonts.push_face_info(face);
    }
}
