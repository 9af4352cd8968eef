//! Addresses, as a browser's page hands them over and shows them.

use bevy_egui::egui::Key;

use super::{design::BLANK, fake_platform::TestDisk, harness::Game, packs::PACK, play::TWO_ENDS};
use crate::{
    game::{
        navigation::{Mode, Open, Screen, present_address},
        profile::ChangeSetting,
    },
    storage::Setting,
};

impl Game {
    pub fn address(&mut self) -> String {
        let world = self.world();
        present_address(world.resource::<Screen>(), world.resource(), *world.resource())
    }

    pub fn follow(&mut self, link: &str) {
        self.trigger(Open::Link(link.into()));
    }
}

fn at_home() -> Game {
    Game::launch(Mode::Home, None, TestDisk::new())
}

#[test]
fn each_screen_has_the_address_that_leads_to_it() {
    let code = Game::start(Mode::Watch, TWO_ENDS).code();
    let mut game = at_home();
    for (address, shown) in [
        ("watch/first-bite", "Take over from here"),
        ("algorithm/first-found:DRLU+rings/example-4", "Hide the algorithm"),
        ("watch/example-4", "Show the algorithm"),
        ("play/example-4", "Bronze: Eat"),
        (&format!("play/{code}"), "Bronze: Eat 3 fish"),
        ("map", "1. First bite"),
        ("design", "Not saved yet"),
        ("lesson/eats-equal", "Now you try"),
        ("lesson/practice-pop", "Which cell is popped next?"),
        ("compare/direction-order:ULRD/example-4", "The mistake: 56"),
        ("compare/grows-late+eats-equal/example-4", "The mistake"),
        ("check/example-4", "Check a solution"),
        ("", "Can you outwit him?"),
    ] {
        game.follow(address);
        assert!(game.shows(shown), "{address}");
        assert_eq!(game.address(), address);
    }
    assert_eq!(game.mode(), Mode::Home);
}

#[test]
fn a_short_address_is_filled_in() {
    let code = Game::start(Mode::Watch, TWO_ENDS).code();
    for (link, address) in [
        (&*code, &*format!("play/{code}")),
        ("first-bite", "play/first-bite"),
        ("example-4", "watch/example-4"),
        ("play", "play/first-bite"),
        ("learn", "lesson/rings"),
    ] {
        let mut game = at_home();
        game.follow(link);
        assert_eq!(game.address(), address);
    }
}

#[test]
fn going_back_to_a_level_of_a_pack_goes_on_within_the_pack() {
    let mut game = at_home();
    game.paste(PACK);
    game.press(Key::N);
    let second = game.address();
    game.follow("watch/example-1");
    game.follow(&second);
    game.expect("For Mina · 2 of 3");
}

#[test]
fn a_race_is_part_of_the_address() {
    let mut player = Game::start(Mode::Play, TWO_ENDS);
    player.swim("LRLLRRRD");
    let mut friend = at_home();
    friend.follow(&player.code());
    let mut reloaded = at_home();
    reloaded.follow(&friend.address());
    reloaded.expect("To beat: 8 s");
}

#[test]
fn a_link_that_leads_nowhere_says_so_and_changes_nothing() {
    let code = Game::start(Mode::Watch, TWO_ENDS).code();
    for (link, cause) in [
        ("play/no-such-level", "Nothing has the address “#play/no-such-level”"),
        ("lesson/99", "Nothing has the address"),
        ("check//tmp/solution.py", "Nothing has the address"),
        (&format!("play/{}", &code[..code.len() - 4]), "This code is cut short"),
    ] {
        let mut game = Game::start(Mode::Watch, "example-4");
        game.follow(link);
        assert!(game.shows(cause), "{link}");
        assert_eq!(game.address(), "watch/example-4");
    }
}

#[test]
fn a_link_never_replaces_a_draft_unasked() {
    let code = Game::start(Mode::Watch, TWO_ENDS).code();
    let (mut game, _) = Game::editing_file(BLANK);
    for link in [&*code, "watch/example-4", "design"] {
        game.follow(link);
    }
    assert_eq!(game.drawing(), "S..1/..../....");
    game.follow(&format!("design/{code}"));
    game.click("Keep working on it");
    assert_eq!(game.drawing(), "S..1/..../....");
}

#[test]
fn with_the_sites_address_set_share_copies_a_link_that_a_window_opens_too() {
    const SITE: &str = "https://example.org/shark/";
    for (mode, screen) in [(Mode::Play, ""), (Mode::Watch, "watch/")] {
        let mut game = Game::start(mode, TWO_ENDS);
        game.trigger(ChangeSetting::Exactly(Setting::Site(SITE.into())));
        let code = game.code();
        let link = game.copy_by("Copy the link");
        assert_eq!(link, format!("{SITE}#{screen}{code}"));
        assert_eq!(link.parse(), Ok(game.level()));
    }
}
