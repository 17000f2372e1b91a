//! The formats that Caper writes.

use caper_messages::{Failure, Result};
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
        extension.parse().map_err(|_| {
            Failure::invalid(format!("The output's name must end in {}.", Self::list(Self::VARIANTS)))
        })
    }

    pub(crate) fn refused(self, kind: &str, others: &[Self]) -> Failure {
        let formats = Self::list(&[&[Self::Json], others].concat());
        Failure::invalid(format!("A file of kind {kind} cannot be written as .{self}. Use {formats}."))
    }

    fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format!(".{format}")).collect::<Vec<_>>().join(" or ")
    }
}
