//! An alias as a file: read from our JSON or any SVG, and written as JSON, SVG or PNG.

mod finish;
mod model;
pub(crate) mod parts;

use caper_drawing as svg;
pub use caper_drawing::AliasLook;
use caper_messages::Result;
use caper_rules::game::Stop;
use serde_json::{Value, json};

use crate::{Body, Document, Format, Imported, Incoming};
pub(crate) use finish::MAX_LAYERS;
pub use finish::{FinishedAlias, MAX_NAME_CHARS, clean_name};
pub use model::{Alias, AliasLayer, AliasPlace, AliasSource, AliasStroke};

pub(crate) const KIND: &str = "alias";

pub(crate) fn read_json(json: &str) -> Result<FinishedAlias> {
    serde_json::from_str::<Alias>(json)?.finish()
}

pub(crate) fn read_svg(file: &Incoming) -> Option<Result<Imported>> {
    let is_markup = file.text.trim_start().starts_with('<') && file.text.contains("svg");
    (is_markup || file.bytes.starts_with(svg::GZIP_MAGIC)).then(|| {
        let name: String = file.title.chars().take(MAX_NAME_CHARS).collect();
        let (finished, warnings) = FinishedAlias::from_svg(&name, file.bytes)?;
        Ok(Imported { document: Box::new(finished), warnings })
    })
}

impl Document for FinishedAlias {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.alias.name.clone()
    }

    fn body(&self) -> Result<Body> {
        Body::of(&self.alias)
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        let Alias { name, layers, ink } = &self.alias;
        Ok(
            json!({ "name": name, "layers": layers.len(), "strokes": ink.len(), "svg_bytes": self.svg().len() }),
        )
    }

    fn other_formats(&self) -> &'static [Format] {
        &[Format::Svg, Format::Png]
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        Ok(if format == Format::Png { svg::to_png(self.svg())? } else { svg::to_file(self.svg()) })
    }
}
