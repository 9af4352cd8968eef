//! The help, and the commands that the manual shows.

use std::{fs, path::Path};

use crate::{program_in_any_language, run};

fn help_in(language: &str, arguments: &[&str]) -> String {
    let mut program = program_in_any_language(&[&format!("--lang={language}")]);
    let output = program.args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_help_and_a_slip_are_in_korean_too() {
    for arguments in [&["--help"][..], &["render", "-h"], &["help", "check"]] {
        let help = help_in("ko", arguments);
        assert!(help.contains("사용법: baby-shark"), "{help}");
        for english in ["Usage", "Options", "Commands", "Print", "default", "alias", "values"] {
            assert!(!help.contains(english), "{help}");
        }
    }
    let slip = |arguments: &[&str]| run(&[arguments, &["--lang", "ko"]].concat(), "");
    slip(&["rendr"]).assert_refused("비슷한 이름: render");
    slip(&["why"]).assert_refused("빠졌습니다: --got <SECONDS>");
    slip(&["convert", "--to", "\x1b[2J"]).assert_refused("가능한 값: ron, text");
    slip(&["best", "--time-limit", "soon"]).assert_refused("86400");
    assert!(run(&["--help"], "").out.contains("Usage: baby-shark"));
}

/// Each line of a block of commands, and each command within a sentence.
fn commands_in(page: &str) -> Vec<&str> {
    let blocks = page.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let within = page.split('`').filter(|text| text.starts_with("baby-shark "));
    blocks.flat_map(str::lines).chain(within).collect()
}

/// PowerShell has no `<`, its older versions no `&&`, and cmd no comments or single quotes.
#[test]
fn every_command_that_is_shown_means_the_same_in_any_shell() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<String> = (docs.filter(|path| path.extension().is_some_and(|end| end == "md")))
        .chain(["README.md", "README.ko.md"].map(|name| root.join(name)))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let helps = ["en", "ko"].map(|language| help_in(language, &["--help"]));
    let examples = (helps.iter().flat_map(|help| help.lines()))
        .filter(|line| line.starts_with("  baby-shark"))
        .filter_map(|line| line.trim().split("  ").next());
    let commands: Vec<&str> =
        pages.iter().flat_map(|page| commands_in(page)).chain(examples).collect();
    assert!(commands.len() > 30);
    for command in commands {
        let is_plain = |letter: char| letter.is_alphanumeric() || " -./".contains(letter);
        assert!(command.chars().all(is_plain), "{command}");
    }
}
