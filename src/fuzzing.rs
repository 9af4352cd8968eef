//! What the targets in `.fuzz/` check: read, run, save, and read again. It is in no normal build.

use crate::{
    Level,
    level::{self, Decoded, Format, Item, LevelOrPack, Shared, SideLimit},
    rules::GreedyHunts,
    storage::{ParseFailure, Progress, Stored},
};

/// Any bytes, as a paste.
pub fn board_text(bytes: &[u8]) {
    levels("pasted", bytes);
}

/// Any bytes, as a `.ron` file.
pub fn level_file(bytes: &[u8]) {
    levels("level.ron", bytes);
}

/// Any bytes, as the inside of a pack.
pub fn pack(bytes: &[u8]) {
    levels("pack.ron", &[b"Pack(", bytes].concat());
}

/// Any bytes, both as a code and as what a sound code unpacks to, which chance would never reach.
pub fn code(bytes: &[u8]) {
    levels("pasted", &[b"shark1-S", bytes].concat());
    levels("pasted", level::wrap_as_code(bytes).as_bytes());
}

fn levels(origin: &str, bytes: &[u8]) {
    let Ok(decoded) = Decoded::new(origin, bytes) else { return };
    for item in decoded.items(SideLimit::SHOWING) {
        match item {
            Ok(item) => travel(item),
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

fn only_item(text: &str) -> Item {
    let decoded = Decoded::new("", text.as_bytes()).unwrap();
    let mut items: Vec<Item> = decoded.items(SideLimit::SHOWING).map(Result::unwrap).collect();
    assert_eq!(items.len(), 1);
    items.remove(0)
}

fn travel(item: Item) {
    let shared = match item {
        Item::Board(posted) => {
            Shared { level_or_pack: LevelOrPack::Level(posted.level), challenge: None }
        }
        Item::Ron(level_or_pack) => Shared { level_or_pack, challenge: None },
        Item::Code(shared) => shared,
    };
    for level in shared.level_or_pack.levels() {
        round_trip(level);
    }
    if let LevelOrPack::Pack(pack) = &shared.level_or_pack {
        assert_eq!(only_item(&pack.to_ron().unwrap()), Item::Ron(shared.level_or_pack.clone()));
    }
    assert_eq!(only_item(&shared.to_code().unwrap()), Item::Code(shared));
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
    if let Ok(progress) | Err(ParseFailure::Damaged(progress)) = Progress::parse_and_vet(bytes) {
        assert_eq!(Progress::parse_and_vet(progress.to_ron().as_bytes()), Ok(progress));
    }
}

#[test]
fn the_fixtures_pass_with_any_byte_changed_or_any_end_cut_off() {
    let fixtures: [&[u8]; 8] = [
        &include_bytes!("../tests/fixtures/pack-1.ron")["Pack(".len()..],
        b"0 RRD\n(levels:[(rows:[\"S.1\",\"#.1\"])])",
        include_bytes!("../tests/fixtures/level-1.ron"),
        include_bytes!("../tests/fixtures/level-2.ron"),
        include_bytes!("../tests/fixtures/progress-1.ron"),
        include_bytes!("../tests/fixtures/progress-2.ron"),
        b"0 0,1\n(shepherd:2,rows:[\"S.1\",\"..1\"])",
        b"b = [[0, 1],\n[9, 0]] # 2\n3\n010\n000\n090\nanswer: 2",
    ];
    for fixture in fixtures {
        for (place, byte) in (0..fixture.len()).zip(b"\"9[(\n/ \xff-0#r\\".iter().cycle()) {
            let changed = [&fixture[..place], &[*byte], &fixture[place + 1..]].concat();
            for check in [board_text, level_file, pack, code, progress] {
                check(&changed);
                check(&fixture[..place]);
            }
        }
    }
}
