//! Share codes and links as formats.

mod links;
