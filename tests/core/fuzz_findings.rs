//! The fuzzer's checks on its seeds, which include every input that once broke them.

#[path = "../fuzz/readers.rs"]
mod readers;

use std::path::Path;

use crate::support::files_below;

#[test]
fn what_the_fuzzer_found_stays_fixed() {
    for folder in ["tests/fuzz/seeds", "tests/samples"] {
        let files = files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        assert!(!files.is_empty(), "{folder}");
        for file in files {
            println!("{}", file.display());
            readers::check(&std::fs::read(file).unwrap());
        }
    }
}
