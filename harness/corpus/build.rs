fn main() {
    // Embedding tracks the files that it found, and would miss a new one.
    println!("cargo::rerun-if-changed=../../corpus");
}
