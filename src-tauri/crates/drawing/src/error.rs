//! Why a drawing is refused, and what is left out of one that is not.

/// Why a drawing was refused.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
pub enum SvgError {
    #[error("This SVG is larger than the limit of {0} MB.")]
    TooLarge(usize),
    #[error("This SVG has more nodes than the limit of {0},000.")]
    TooManyNodes(usize),
    #[error("This SVG nests its nodes deeper than the limit of {0} levels.")]
    TooDeep(usize),
    #[error("This SVG repeats its parts so often that it grows past the limit of {0} MB.")]
    Expands(usize),
    #[error("The pictures inside this SVG are larger than the limit of 64 megapixels.")]
    TooManyPixels,
    #[error(
        "This SVG repeats its gradients, patterns, masks and other shared parts past the limit of {0},000 uses."
    )]
    TooManyLinks(usize),
    #[error(
        "This SVG's shapes and text, with their repeats, have more segments than the limit of {0} million."
    )]
    TooManySegments(usize),
    #[error("The styles of this SVG take more steps to work out than the limit of {0} million.")]
    TooMuchStyle(usize),
    #[error(
        "Painting this drawing takes more work than the limit of {0} coats of its whole picture. \
         Use fewer filters, masks and translucent groups, or simpler shapes."
    )]
    TooMuchWork(u32),
    #[error(
        "Painting this drawing takes more memory than the limit of {0} MB. \
         Nest fewer translucent groups and masks, or use smaller filters, patterns and pictures."
    )]
    TooMuchMemory(u32),
    #[error("This SVG is damaged: {0}.")]
    Damaged(String),
    #[error("This SVG draws nothing that Caper can show.")]
    Blank,
}

impl SvgError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// Something in the source that the rebuilt drawing lacks, or shows differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
pub enum Loss {
    #[error("Scripts and event handlers were removed.")]
    Scripts,
    #[error("Pictures and shapes that the drawing links to were left out. Embed them to keep them.")]
    Links,
    #[error("An embedded picture could not be read and was left out.")]
    Picture,
    #[error("Animation was removed.")]
    Animation,
    #[error("Flowed text and embedded HTML were left out. Convert them to paths to keep them.")]
    Foreign,
    #[error("Some colours or styles were not understood and were left out. Use plain colours to keep them.")]
    Style,
    #[error("Text became outlines. Where its font is not on this device, another stands in.")]
    Text,
}
