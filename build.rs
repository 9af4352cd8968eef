//! Links the program at a fixed address on Linux. Otherwise the loader has to relocate all of Bevy
//! before each start, which takes longer than everything else in `solve` on a classic board.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    let is_tried = env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu");
    if is_tried && !is_static && env::var_os("CARGO_FEATURE_GUI").is_some() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
