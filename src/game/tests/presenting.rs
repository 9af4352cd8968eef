//! The presenting view, slides, moments in addresses, and the embedded view.

use bevy_egui::egui::Key;

use super::{
    algorithm::empty_board, fake_platform::TestDisk, harness::Game, packs::PACK, pieces::RIVAL,
};
use crate::{
    game::{
        navigation::Mode,
        presentation::ViewMode,
        profile::{ChangeSetting, MyLibrary},
    },
    level::{LevelOrPack, Shared},
    storage::Setting,
};

fn at_home() -> Game {
    Game::launch(Mode::Home, None, TestDisk::new())
}

#[test]
fn one_key_leaves_only_the_board_the_queue_the_code_and_the_caption_and_a_clicker_steps() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.screen.set_size([1920.0, 1080.0].into());
    game.press(Key::P);
    game.press_all(&[Key::PageDown, Key::PageDown, Key::PageUp]);
    game.expect("Pop (2, 2), at distance 0.");
    game.expect("dist, r, c = queue.popleft()");
    assert!(
        game.shows("Queue, front first")
            && !game.shows("Settings")
            && !game.shows("Priority queue")
    );
    game.press_all(&[Key::S, Key::S, Key::S, Key::PageDown]);
    assert_eq!(game.position().shark.seconds, 1);
    game.press(Key::Escape);
    game.expect("Priority queue");
}

#[test]
fn each_moment_has_an_address_that_leads_back_to_it() {
    for (searches, level) in
        [("rings", "right-beats-down"), ("rings+mark-on-pop", "example-3"), ("stack", RIVAL)]
    {
        let mut game = Game::showing(searches, level);
        let mut reader = at_home();
        for presses in 0..120 {
            let address = game.address();
            if presses % 7 == 0 {
                reader.follow(&address);
                assert_eq!(reader.picture(), game.picture(), "{address}");
            }
            let before = game.picture();
            game.press(Key::ArrowDown);
            let has_ended = game.address() == address && game.picture() == before;
            assert!(has_ended || address.ends_with(&format!("@{presses}")), "{presses} {address}");
        }
    }
}

#[test]
fn in_watch_the_moment_is_the_second_and_one_past_the_end_is_the_end() {
    let mut game = at_home();
    for (asked, second) in [(0, 0), (17, 17), (u64::MAX, 60)] {
        game.follow(&format!("watch/example-4@{asked}"));
        game.screen.run_steps(100);
        assert_eq!(game.position().shark.seconds, second);
        assert_eq!(game.address(), format!("watch/example-4@{second}"));
    }
}

#[test]
fn share_gives_the_step_as_a_link_and_as_a_frame() {
    let mut game = at_home();
    game.trigger(ChangeSetting::Exactly(Setting::Site("https://example.org/?a=\"b\"".into())));
    game.follow("algorithm/stack/example-3@9");
    game.click("Share");
    assert_eq!(
        game.copy_by("Copy the link"),
        "https://example.org/?a=\"b\"#algorithm/stack/example-3@9"
    );
    let frame = game.copy_by("Copy HTML for a blog or a course page");
    let source = "https://example.org/?a=&quot;b&quot;&amp;embed#algorithm/stack/example-3@9";
    assert!(frame.starts_with(&format!("<iframe src=\"{source}\" ")), "{frame}");
}

#[test]
fn a_pack_is_stepped_through_as_slides() {
    let mut owner = at_home();
    owner.paste(PACK);
    let library = owner.world().resource::<MyLibrary>();
    let pack = library.file_ids().find_map(|id| library.pack(id)).unwrap().clone();
    let code =
        Shared { level_or_pack: LevelOrPack::Pack(pack), challenge: None }.to_code().unwrap();
    let mut game = at_home();
    game.follow(&format!("watch/{code}"));
    game.press(Key::P);
    game.press_all(&[Key::End, Key::PageDown]);
    game.screen.run_steps(100);
    assert!(game.shows("2 of 3: ") && game.position().shark.seconds == 0);
    game.press_all(&[Key::S; 5]);
    game.press_all(&[Key::PageDown; 2]);
    assert!(game.shows("3 of 3: "));
    game.press_all(&[Key::PageUp; 3]);
    assert!(game.shows("1 of 3: "));
}

#[test]
fn an_embedded_view_has_only_the_board_its_caption_and_its_controls() {
    let mut game = at_home();
    game.world().insert_resource(ViewMode::Embedded);
    for address in ["watch/example-4@3", "design/example-4@3", "check/example-4@3"] {
        game.follow(address);
        game.press_all(&[Key::L, Key::T, Key::E, Key::P]);
        game.paste(PACK);
        assert_eq!(game.address(), "watch/example-4@3");
        assert!(game.shows("Play or pause") && game.shows("is the nearest food"));
        assert!(!game.shows("Settings") && !game.shows("Take over"));
    }
}

#[test]
fn a_stack_is_not_run_on_a_board_that_it_would_take_minutes_on() {
    let game = Game::showing("stack", &empty_board(65));
    assert!(game.shows("up to 64 × 64") && game.shows("Queue, front first"));
}
