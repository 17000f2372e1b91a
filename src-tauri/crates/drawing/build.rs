//! Rebuilds the crate when art is added, which `include_dir!` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=art");
}
