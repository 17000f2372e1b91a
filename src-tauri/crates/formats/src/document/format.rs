//! The formats that Caper writes.

use caper_messages::{Failure, Message, Result, msg};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use ts_rs::TS;

/// A format, named and displayed as its extension.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// A Caper file.
    Json,
    /// A level or a design as text.
    Txt,
    /// A MagicaVoxel model.
    Vox,
    /// A drawing.
    Svg,
    /// A picture, for other programs alone.
    Png,
}

impl Format {
    /// The format of a file whose name ends in `extension`.
    pub fn from_extension(extension: &str) -> Result<Self> {
        extension
            .parse()
            .map_err(|_| Failure::invalid(msg!("files-no-such-format", formats = Self::list(Self::VARIANTS))))
    }

    pub(crate) fn refused(self, kind: &str, others: &[Self]) -> Failure {
        let formats = Self::list(&[&[Self::Json], others].concat());
        Failure::invalid(msg!("files-wrong-format", format = self.to_string(), kind, formats))
    }

    fn list(formats: &[Self]) -> Message {
        let names = formats.iter().map(|format| Message::from(format!(".{format}")));
        names.reduce(|one, other| msg!("files-either", one, other)).expect("there is always JSON")
    }
}
