//! What a block is made of. It never affects a shadow.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Fault;

/// A block's look: a name, or a flat colour written `#rrggbb`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(
    rename = "ShadowMaterial",
    type = r#""wood" | "normal" | "marble" | "gold" | "glass" | "brick" | "steel" | "jade" | `#${string}`"#
)]
pub enum Material {
    /// Planks.
    #[default]
    Wood,
    /// Each face coloured by its direction.
    Normal,
    /// Veined white stone.
    Marble,
    /// Bullion.
    Gold,
    /// See-through, though it casts a full shadow.
    Glass,
    /// Red masonry.
    Brick,
    /// Riveted plate.
    Steel,
    /// Green stone.
    Jade,
    /// Red, green and blue.
    Flat([u8; 3]),
}

/// Each named material, with the colour that stands for it where there are no textures.
const NAMED: [(Material, &str, [u8; 3]); 8] = [
    (Material::Wood, "wood", [0xb9, 0x83, 0x4b]),
    (Material::Normal, "normal", [0x81, 0x7f, 0xfd]),
    (Material::Marble, "marble", [0xec, 0xe8, 0xe1]),
    (Material::Gold, "gold", [0xe9, 0xaa, 0x23]),
    (Material::Glass, "glass", [0xa9, 0xdb, 0xe7]),
    (Material::Brick, "brick", [0xa7, 0x49, 0x35]),
    (Material::Steel, "steel", [0x8b, 0x95, 0xa3]),
    (Material::Jade, "jade", [0x3b, 0xa3, 0x79]),
];

impl Material {
    /// The one colour that stands for this material.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Flat(colour) => colour,
            _ => NAMED.iter().find(|entry| entry.0 == self).map_or([0; 3], |entry| entry.2),
        }
    }

    /// The reverse of [`Material::colour`], so that materials survive a format that has only colours.
    pub fn from_colour(colour: [u8; 3]) -> Self {
        NAMED.iter().find(|entry| entry.2 == colour).map_or(Self::Flat(colour), |entry| entry.0)
    }
}

impl From<Material> for String {
    fn from(material: Material) -> Self {
        let [red, green, blue] = material.colour();
        let named = NAMED.iter().find(|entry| entry.0 == material);
        named.map_or_else(|| format!("#{red:02x}{green:02x}{blue:02x}"), |entry| entry.1.into())
    }
}

impl TryFrom<String> for Material {
    type Error = Fault;

    fn try_from(text: String) -> Result<Self, Fault> {
        if let Some(entry) = NAMED.iter().find(|entry| entry.1.eq_ignore_ascii_case(&text)) {
            return Ok(entry.0);
        }
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let Some(number) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) else {
            let names = NAMED.map(|entry| entry.1).join(", ");
            return Err(Fault::new(msg!("shadow-no-such-material", text = format!("{text:.20}"), names)));
        };
        let [_, colour @ ..] = number.to_be_bytes();
        Ok(Self::Flat(colour))
    }
}
