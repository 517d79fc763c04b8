//! The fuzz target. `scripts/fuzz` builds and runs it.
#![no_main]

mod readers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| readers::check(bytes));
