//! Rebuilds the crate when a level is added, which `include_dir!` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=../../../levels");
}
