//! Validates an alias from the page or from a file, rebuilds its art, and composes its portrait.

use caper_drawing::{self as svg, Budget, Drawing, Loss};
use caper_messages::{Failure, FailureCode, Message, Result, msg};

use super::model::{Alias, AliasLayer, AliasPlace, AliasSource, AliasStroke, SIDE};

/// The length of the longest name.
pub const MAX_NAME_CHARS: usize = 48;
pub(crate) const MAX_LAYERS: usize = 40;
const MAX_STROKES: usize = 5000;
const MAX_CORNERS: usize = 500_000;
/// Half of what a file may hold, so that every alias can be exported and opened again.
const MAX_ART_BYTES: usize = 16 << 20;
/// How far from the portrait, in units, a layer may reach.
const MAX_REACH: f64 = 20_000.0;

/// An alias that passed every check, with the portrait that it draws.
#[derive(Debug)]
pub struct FinishedAlias {
    /// With its name tidied and its art rebuilt.
    pub alias: Alias,
    /// A square SVG on a transparent ground.
    pub portrait: String,
}

impl Alias {
    /// Checks all of an alias and rebuilds the art of every layer. Nothing else yields a portrait.
    pub fn finish(mut self) -> Result<FinishedAlias> {
        self.name = clean_name(&self.name)?;
        self.check_limits()?;
        let (mut body, budget) = (String::new(), Budget::default());
        for (number, layer) in (1..).zip(&mut self.layers) {
            check_layer(number, layer)?;
            let drawing = Drawing::of_layer(&layer.svg, &budget).map_err(|cause| match cause.code {
                // A browser could not download the reader, which is no fault of the layer's.
                FailureCode::Network => cause,
                code => Failure::new(code, msg!("alias-layer-unreadable", layer = number, cause)),
            })?;
            layer.svg = drawing.to_svg();
            body += &placed(&drawing, layer.place, number);
            if body.len() > MAX_ART_BYTES {
                return Err(Failure::too_large(msg!("alias-too-much-art")));
            }
        }
        body += &ink(&self.ink)?;
        FinishedAlias::paintable(self, &body)
    }

    fn check_limits(&self) -> Result<()> {
        let corners = self.ink.iter().map(|stroke| stroke.outline.len() / 2).sum::<usize>();
        if self.layers.len() > MAX_LAYERS {
            Err(Failure::too_large(msg!("alias-too-many-layers", most = MAX_LAYERS)))
        } else if self.ink.len() > MAX_STROKES || corners > MAX_CORNERS {
            Err(Failure::too_large(msg!("alias-too-much-ink")))
        } else if self.layers.iter().map(|layer| layer.svg.len()).sum::<usize>() > MAX_ART_BYTES {
            Err(Failure::too_large(msg!("alias-too-much-art")))
        } else {
            Ok(())
        }
    }
}

impl FinishedAlias {
    /// An alias whose one layer is an SVG or SVGZ file, and warnings of what was left out.
    pub(super) fn from_svg(name: &str, bytes: &[u8]) -> Result<(Self, Vec<Message>)> {
        let drawing = Drawing::import(bytes)?;
        let place = AliasPlace::fitted(drawing.width, drawing.height);
        let layer = AliasLayer { source: AliasSource::Drawing, place, svg: drawing.to_svg() };
        let alias = Alias { name: clean_name(name)?, layers: vec![layer], ink: Vec::new() };
        let finished = Self::paintable(alias, &placed(&drawing, place, 1))?;
        Ok((finished, drawing.losses.iter().map(Loss::text).collect()))
    }

    /// The cost is that of the whole, since layers add up and a layer's place magnifies it.
    fn paintable(alias: Alias, body: &str) -> Result<Self> {
        let finished = Self { alias, portrait: svg::document(SIDE, SIDE, body) };
        svg::check_paintable(finished.svg())?;
        Ok(finished)
    }

    /// The SVG to export: the portrait, except that an imported drawing with nothing added keeps its own shape.
    pub(super) fn svg(&self) -> &str {
        match (self.alias.layers.as_slice(), self.alias.ink.as_slice()) {
            ([AliasLayer { source: AliasSource::Drawing, place, svg }], [])
                if *place == AliasPlace::fitted(place.width as f32, place.height as f32) =>
            {
                svg
            }
            _ => &self.portrait,
        }
    }
}

/// Tidies the spaces in a name and drops what would disturb the text around it. Any script is welcome.
pub fn clean_name(name: &str) -> Result<String> {
    let disturbs = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}')
    };
    let words =
        name.split_whitespace().map(|word| word.replace(disturbs, "")).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(msg!("alias-no-name").into()),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(msg!("alias-long-name", most = MAX_NAME_CHARS).into()),
    }
}

fn check_layer(number: usize, layer: &AliasLayer) -> Result<()> {
    let AliasPlace { x, y, width, height, angle, .. } = layer.place;
    if width <= 0.0 || height <= 0.0 || [x, y, width, height, angle].iter().any(|it| it.abs() > MAX_REACH) {
        return Err(msg!("alias-layer-misplaced", layer = number).into());
    }
    check_colours(&layer.source)
}

pub(super) fn check_colours(source: &AliasSource) -> Result<()> {
    if let AliasSource::Figure { look } = source {
        [&look.skin_colour, &look.hair_colour, &look.clothes_colour]
            .into_iter()
            .try_for_each(|it| check_colour(it))?;
    }
    Ok(())
}

fn check_colour(colour: &str) -> Result<()> {
    match colour.as_bytes() {
        [b'#', digits @ ..] if digits.len() == 6 && digits.iter().all(u8::is_ascii_hexdigit) => Ok(()),
        _ => Err(msg!("alias-not-a-colour", colour = format!("{colour:.20}")).into()),
    }
}

fn placed(drawing: &Drawing, place: AliasPlace, slot: usize) -> String {
    let (width, height) = (f64::from(drawing.width), f64::from(drawing.height));
    let mirror = if place.flipped { -1.0 } else { 1.0 };
    let (across, down) = (mirror * place.width / width, place.height / height);
    let (sin, cos) = place.angle.to_radians().sin_cos();
    let [a, b, c, d] = [cos * across, sin * across, -sin * down, cos * down];
    let (e, f) = (place.x - (a * width + c * height) / 2.0, place.y - (b * width + d * height) / 2.0);
    let art = drawing.embedded(slot);
    match svg::transform([a, b, c, d, e, f]) {
        Some(transform) => format!(r#"<g transform="{transform}">{art}</g>"#),
        None => art,
    }
}

fn ink(strokes: &[AliasStroke]) -> Result<String> {
    let mut paths = String::new();
    for (number, stroke) in (1..).zip(strokes) {
        check_colour(&stroke.colour)?;
        if stroke.outline.len() < 6 || stroke.outline.len() % 2 != 0 {
            return Err(msg!("alias-stroke-outline", stroke = number).into());
        }
        let steps =
            stroke.outline.iter().map(i32::to_string).collect::<Vec<_>>().join(" ").replace(" -", "-");
        paths += &format!(r#"<path fill="{}" d="m{steps}z"/>"#, stroke.colour);
    }
    Ok(if paths.is_empty() { paths } else { format!(r#"<g transform="scale(.1)">{paths}</g>"#) })
}
