//! Keeps WebKitGTK off emulated OpenGL, which paints far slower than the CPU does and can crash the page.

use std::{env, fs, path::Path};

const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// Has WebKit paint on the CPU if there is no GPU, unless the player has set the variable.
///
/// # Safety
/// No other thread may be running, since this changes the environment.
pub(crate) unsafe fn choose() {
    if env::var_os(NO_COMPOSITING).is_none() && !has_gpu() {
        // SAFETY: the caller's promise.
        unsafe { env::set_var(NO_COMPOSITING, "1") };
    }
}

fn has_gpu() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        // NVIDIA's own driver and WSL may have no such node.
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}
