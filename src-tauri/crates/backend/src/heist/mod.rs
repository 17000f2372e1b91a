//! The heist room.

use crate::registry::Registry;

pub(crate) fn register(_registry: &mut Registry) {}
