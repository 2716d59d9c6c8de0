fn main() {
    // Both folders are embedded by macros that would miss a new file.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=config");
}
