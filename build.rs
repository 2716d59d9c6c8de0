fn main() {
    // These folders are embedded by macros that would miss a new file.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=config");
    println!("cargo::rerun-if-changed=src/demo/page");
}
