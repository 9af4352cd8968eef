//! What the targets in `fuzz/` check: read, run, save, and read again. It is in no normal build.

use crate::{
    Level,
    level::{Decoded, Format, SideLimit},
    rules::GreedyHunts,
    saves::{Progress, Stored, Unfit},
};

/// Any bytes, as a paste.
pub fn board_text(bytes: &[u8]) {
    levels("pasted", bytes);
}

/// Any bytes, as a `.ron` file.
pub fn level_file(bytes: &[u8]) {
    levels("level.ron", bytes);
}

fn levels(origin: &str, bytes: &[u8]) {
    let Ok(decoded) = Decoded::new(origin, bytes) else { return };
    for found in decoded.levels(SideLimit::SHOWING) {
        match found {
            Ok(found) => round_trip(&found.level),
            Err(error) => {
                let message = error.to_string();
                assert!(
                    message.len() < 2000
                        && !message.contains(|c: char| c.is_control() && c != '\n')
                );
            }
        }
    }
}

fn round_trip(level: &Level) {
    let last = GreedyHunts::new(level.start().clone()).last();
    assert_eq!(level.solve().seconds, last.map_or(0, |(_, meal)| meal.second()));
    assert_eq!(level.to_ron().parse().as_ref(), Ok(level));
    if let Ok(text) = level.write(Format::Text) {
        assert_eq!(
            text.parse::<Level>().map(|read| read.start().clone()).as_ref(),
            Ok(level.start())
        );
    }
}

/// Any bytes, as stored progress. Whatever is kept of them has to be sound.
pub fn progress(bytes: &[u8]) {
    if let Ok(progress) | Err(Unfit::Damaged(progress)) = Progress::parse_and_vet(bytes) {
        assert_eq!(Progress::parse_and_vet(progress.to_ron().as_bytes()), Ok(progress));
    }
}

#[test]
fn the_fixtures_pass_with_any_byte_changed_or_any_end_cut_off() {
    let fixtures: [&[u8]; 3] = [
        include_bytes!("../tests/fixtures/level-1.ron"),
        include_bytes!("../tests/fixtures/progress-1.ron"),
        b"b = [[0, 1],\n[9, 0]] # 2\n3\n010\n000\n090\nanswer: 2",
    ];
    for fixture in fixtures {
        for (place, byte) in (0..fixture.len()).zip(b"\"9[(\n/ \xff-0#r\\".iter().cycle()) {
            let changed = [&fixture[..place], &[*byte], &fixture[place + 1..]].concat();
            for check in [board_text, level_file, progress] {
                check(&changed);
                check(&fixture[..place]);
            }
        }
    }
}
