//! usvg and resvg recurse once for each level of nesting, and a phone's threads have little stack.

use caper_messages::{Result, msg};

use crate::error::{damaged, malformed};

const STACK_BYTES: usize = 64 << 20;

/// WebAssembly has no threads, and sets the size of its one stack when it is linked.
pub(crate) fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(malformed)?.join().map_err(|_| damaged(msg!("svg-cause-undrawable")))?
    })
}
