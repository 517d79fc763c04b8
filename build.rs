fn main() {
    // Both folders are embedded in the binary, and the macro that does so cannot tell Cargo.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
