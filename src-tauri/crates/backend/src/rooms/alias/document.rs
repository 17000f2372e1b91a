//! An alias as a file: read from our JSON or any SVG, and written as JSON, SVG or PNG.

use serde_json::{Value, json};

use super::{Alias, FinishedAlias, finish::MAX_NAME_CHARS, profiles, svg};
use crate::{
    App, Result,
    files::{Body, Document, Format, Imported, Incoming, Kept},
};

pub(super) const KIND: &str = "alias";

pub(super) fn read_json(json: &str) -> Result<Box<dyn Document>> {
    Ok(Box::new(serde_json::from_str::<Alias>(json)?.finish()?))
}

pub(super) fn read_svg(file: &Incoming) -> Option<Result<Imported>> {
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

    fn facts(&self) -> Result<Value> {
        let Alias { name, layers, ink } = &self.alias;
        Ok(
            json!({ "name": name, "layers": layers.len(), "strokes": ink.len(), "svg_bytes": self.svg().len() }),
        )
    }

    fn other_formats(&self) -> &'static [Format] {
        &[Format::Svg, Format::Png]
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        Ok(if format == Format::Png { self.png()? } else { svg::to_file(self.svg()) })
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        let id = app.store.write(|db| {
            if let Some(twin) = profiles::twin_of(db, self)? {
                return Ok(twin);
            }
            let profile = profiles::vacant(db, app.now())?;
            profiles::store(db, &profile, self)?;
            Ok(profile)
        })?;
        Ok(Kept::Item { room: KIND, id })
    }
}
