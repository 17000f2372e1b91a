//! Methods under the names that they were released with.

use crate::{Poller, SourceState};

#[doc(hidden)]
impl Poller {
    pub fn station(&self) -> &SourceState {
        self.state()
    }
}

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
impl crate::Archive {
    pub fn tuned_to(self, settings: Vec<crate::TrendSettings>) -> Self {
        self.with_settings(settings)
    }
}
