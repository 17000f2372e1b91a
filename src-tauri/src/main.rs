//! The desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    // With no GPU, WebKitGTK would paint through emulated OpenGL, which is several times slower than its CPU painter.
    // `WEBKIT_SKIA_ENABLE_CPU_RENDERING` would choose that too, but it crashes the page with Mesa 22.
    #[cfg(target_os = "linux")]
    if !std::path::Path::new("/dev/dri").exists() {
        // SAFETY: no other thread exists yet to read the environment.
        #[expect(unsafe_code, reason = "WebKitGTK has no other switch for it")]
        unsafe {
            std::env::set_var("WEBKIT_SKIA_GPU_PAINTING_THREADS", "0");
        }
    }
    caper_app::run();
}
