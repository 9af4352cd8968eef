use std::{fs, io::Cursor};

use crate::{Ran, run};

/// Of example 4, or why not.
fn render(name: &str, flags: &[&str]) -> Result<Vec<u8>, Ran> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    let ran = run(&[&["render", "example-4", "-o", file.to_str().unwrap()], flags].concat(), "");
    fs::read(file).map_err(|_| ran)
}

fn delays(flags: &[&str]) -> Vec<u16> {
    let bytes = render("run.gif", &[&["--width", "480"], flags].concat()).unwrap();
    gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect()
}

/// A PNG's pixels, row by row.
fn still(flags: &[&str]) -> Vec<Vec<[u8; 4]>> {
    let bytes = render("moment.png", flags).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    pixels.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
}

#[test]
fn a_run_becomes_a_gif_with_a_frame_for_every_second_and_a_moment_a_png() {
    let frames =
        |bytes: &[u8]| gif::Decoder::new(bytes).unwrap().into_iter().map(Result::unwrap).count();
    let whole = render("whole.gif", &[]).unwrap();
    assert!(frames(&whole) > 61 && whole.len() < 2_000_000);
    assert_eq!(frames(&render("part.gif", &["--no-search", "--from", "50"]).unwrap()), 11);

    let [start, end] = ["0", "60"].map(|second| render("moment.png", &["--at", second]).unwrap());
    assert!(start.starts_with(b"\x89PNG") && start != end);
    render("late.png", &["--at", "61"])
        .unwrap_err()
        .assert_refused("no second 61 to draw: the last is 60");
    render("run.jpg", &[]).unwrap_err().assert_refused(".gif");
}

#[test]
fn a_picture_is_exactly_as_wide_as_asked() {
    assert_eq!(still(&[])[0].len(), 720);
    assert_eq!(still(&["--width", "240", "--coordinates", "--queue"])[0].len(), 240);
    assert_eq!(still(&["--width", "1001", "--beside", "first-found"])[0].len(), 1001);
    let bytes = render("run.gif", &["--width", "333", "--to", "1"]).unwrap();
    assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().width(), 333);
}

#[test]
fn a_width_or_a_speed_out_of_range_is_refused_with_the_range() {
    let refusal = |name, flags: &[&str]| render(name, flags).unwrap_err();
    refusal("a.png", &["--width", "0"]).assert_refused("from 240 to 3840 pixels");
    refusal("a.gif", &["--width", "4000000000"]).assert_refused("from 240 to 1920 pixels");
    refusal("a.png", &["--width", "479", "--beside", "rings"]).assert_refused("from 480");
    assert!(refusal("a.png", &["--width", "9", "--lang", "ko"]).err.contains("240~3840픽셀"));
    for speed in ["0", "-1", "9", "NaN"] {
        refusal("a.gif", &["--speed", speed]).assert_refused("from 0.1 to 8");
    }
}

#[test]
fn speed_changes_every_delay_but_the_last() {
    let at = |speed| delays(&["--no-search", "--to", "2", "--speed", speed]);
    assert_eq!([at("1"), at("2"), at("0.5")], [[16, 16, 300], [8, 8, 300], [32, 32, 300]]);
}

#[test]
fn each_part_takes_room_only_when_it_is_shown() {
    let height = |flags: &[&str]| still(flags).len();
    let usual = height(&[]);
    assert!(height(&["--no-title"]) < usual && height(&["--no-caption"]) < usual);
    assert!(height(&["--queue"]) > usual);
    assert!(still(&["--title", "Example 4"]) == still(&[]));
    assert!(still(&["--title", "Week 3"]) != still(&[]));
    assert_eq!(height(&["--title", &"long ".repeat(5000)]), usual);
}

#[test]
fn the_queue_goes_pop_by_pop() {
    let frames = |flags: &[&str]| delays(&[&["--from", "10", "--to", "10"], flags].concat()).len();
    // Two rings and the verdict; the first push, four pops and the verdict.
    assert_eq!((frames(&[]), frames(&["--queue"])), (3, 6));
}

#[test]
fn a_mistake_is_drawn_beside_the_rules_and_ringed_at_the_fork() {
    const CORAL: [u8; 4] = [0xff, 0x85, 0x7d, 0xff];
    const GOLD: [u8; 4] = [0xff, 0xd9, 0x4a, 0xff];
    let mistake = ["--mistake", "direction-order", "--no-caption"];
    let fork = still(&mistake);
    let before = still(&[&mistake[..], &["--at", "9"]].concat());
    let count = |picture: &[Vec<[u8; 4]>], half: usize, colour| {
        let pixels = picture.iter().flat_map(|row| &row[half * 600..][..600]);
        pixels.filter(|&&pixel| pixel == colour).count()
    };
    assert!(count(&fork, 0, GOLD) > 500);
    assert!(count(&fork, 1, CORAL) > count(&before, 1, CORAL) + 500);
    assert_eq!(count(&fork, 0, CORAL), 0);
    let late = render("a.png", &[&mistake[..], &["--at", "11"]].concat());
    late.unwrap_err().assert_refused("the last is 10");

    let arch = r#"Level(version: 2, rows: ["Sb1"])"#;
    run(&["render", "-o", "never.png", "--mistake", "eats-equal"], arch).assert_refused("arches");
}

#[test]
fn another_search_makes_another_run() {
    render("a.png", &["--search", "first-found", "--at", "57"])
        .unwrap_err()
        .assert_refused("the last is 56");
}

#[test]
fn a_run_too_long_to_draw_is_refused_with_a_way_out() {
    let long = run(&["generate", "--size", "99", "--seed", "1"], "").out;
    run(&["render", "-o", "never.gif"], &long).assert_refused("--from and --to");
}

#[test]
fn korean_changes_the_words_and_not_the_data() {
    assert!(run(&["trace", "the-reef", "--lang", "ko"], "").out.starts_with("산호초"));
    for command in [
        &["levels", "--json"][..],
        &["why", "example-4", "--got", "56", "--json"],
        &["solve", "the-reef"],
    ] {
        assert_eq!(run(&[command, &["--lang", "ko"]].concat(), "").out, run(command, "").out);
    }
}

/// Only Linux takes its language from a variable.
#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_the_default() {
    let mut trace = crate::program_in_any_language(&["trace", "the-reef"]);
    let printed = trace.env("LANGUAGE", "ko_KR").output().unwrap().stdout;
    assert!(printed.starts_with("산호초".as_bytes()));
}

#[test]
fn there_are_shell_completions() {
    assert!(run(&["completions", "bash"], "").out.contains("--time-limit"));
}
