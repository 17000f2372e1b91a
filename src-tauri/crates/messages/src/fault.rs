//! The rules' refusal.

use crate::{Argument, Failure, Message};

/// Why a level, an input or a run was refused. Its first field is the English sentence.
///
/// Making one writes that sentence, so a search should not make one for each move that it rejects.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String, Message);

impl Fault {
    /// A fault that says this.
    pub fn new(text: impl Into<Message>) -> Self {
        let text = text.into();
        Self(text.to_string(), text)
    }

    /// The sentence, for any language.
    pub fn text(&self) -> &Message {
        &self.1
    }
}

impl From<Message> for Fault {
    fn from(text: Message) -> Self {
        Self::new(text)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::invalid(fault.1)
    }
}

impl From<Fault> for Argument {
    fn from(fault: Fault) -> Self {
        fault.1.into()
    }
}
