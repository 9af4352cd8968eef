//! What only Windows does.

use std::fs;

use crate::{program, run};

#[test]
fn a_pattern_is_spread_out_though_the_shell_does_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "2\n9 1\n0 0").unwrap();
    fs::write(folder.path().join("b.txt"), "2\n9 0\n0 1").unwrap();
    let output = program(&["solve", "*.txt"]).current_dir(&folder).output().unwrap();
    assert_eq!(output.stdout, b"1\n2\n");
    run(&["solve", "none-*.txt"], "").assert_refused("no such file");
}

/// A build without a window prints the run in its place, which shows where its output goes.
#[test]
#[cfg(not(feature = "gui"))]
fn a_double_click_lets_go_of_its_console_and_a_command_does_not() {
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let starter = "fn main() {
        let words: Vec<_> = std::env::args_os().collect();
        assert!(std::process::Command::new(&words[1]).args(&words[2..]).status().unwrap().success());
    }";
    fs::write(folder.path().join("shell.rs"), starter).unwrap();
    assert!(Command::new("rustc").arg("shell.rs").current_dir(&folder).status().unwrap().success());
    fs::copy(folder.path().join("shell.exe"), folder.path().join("explorer.exe")).unwrap();
    let prints = |parent: &str, command: &str| {
        let arguments = [env!("CARGO_BIN_EXE_baby-shark"), command, "example-4"];
        let output = Command::new(folder.path().join(parent)).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        !output.stdout.is_empty()
    };
    assert!(prints("shell.exe", "watch"));
    assert!(prints("explorer.exe", "solve"));
    assert!(!prints("explorer.exe", "watch"));
}
