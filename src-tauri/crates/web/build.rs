//! Tells the linker the size of each module's stack, and to keep what the splitter needs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // They say which code uses which constants. See `xtask/src/bind/constants.rs`.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // usvg, resvg and the readers of feeds recurse once for each level of nesting.
        for (module, megabytes) in [("backend", 8), ("drawing", 64), ("trends", 2)] {
            println!("cargo::rustc-link-arg-bin={module}=-zstack-size={}", megabytes << 20);
        }
    }
}
