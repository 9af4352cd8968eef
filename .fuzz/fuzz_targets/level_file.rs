#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| baby_shark::fuzzing::level_file(bytes));
