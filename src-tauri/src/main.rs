//! The desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]
#![cfg_attr(target_os = "linux", expect(unsafe_code, reason = "WebKit is set up through the environment"))]

#[cfg(target_os = "linux")]
mod compositing;

fn main() {
    // SAFETY: no thread has been started yet.
    #[cfg(target_os = "linux")]
    unsafe {
        compositing::choose();
    }
    caper_app::run();
}
