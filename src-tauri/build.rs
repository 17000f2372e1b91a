//! Embeds the configuration, the icons and the capabilities.

fn main() {
    // Google Play asks for 16 KB pages, which only NDK 28 and later give unasked.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    tauri_build::build();
}
