//! Codes, from the Share button to a friend's window.

use bevy_egui::egui::Key;

use super::{
    design::BLANK,
    fake_platform::TestDisk,
    harness::{CTRL, Game},
    packs::PACK,
    play::TWO_ENDS,
};
use crate::{
    game::{
        navigation::{Go, Mode},
        presentation::GhostOf,
        sim::Timeline,
    },
    level::Level,
    rules::letters,
};

impl Game {
    pub fn code(&mut self) -> String {
        self.press_with(CTRL, Key::K);
        self.copy_by("Copy the code")
    }

    fn ghosts_route(&mut self) -> String {
        let world = self.world();
        let (ghost, _) = world.query::<(&Timeline, &GhostOf)>().single(world).unwrap();
        letters::spell(&ghost.run().steps()[..ghost.now() as usize])
    }
}

#[test]
fn every_mode_shares_the_level_on_its_screen() {
    for mode in [Mode::Watch, Mode::Play, Mode::Design, Mode::Learn] {
        let mut game = Game::start(mode, "the-reef");
        assert_eq!(game.code().parse(), Ok(game.level()), "{mode:?}");
    }
    let mut game = Game::start(Mode::Design, BLANK);
    game.press_all(&[Key::Num1, Key::ArrowRight, Key::Space]);
    assert_eq!(game.code().parse::<Level>().unwrap().solve().seconds, 1);

    let mut game = Game::launch(Mode::Learn, None, TestDisk::new());
    assert_eq!(game.code().parse::<Level>().unwrap().start(), &game.position());
}

#[test]
fn a_route_lands_in_play_from_any_mode_and_is_raced_as_the_ghost() {
    let mut player = Game::start(Mode::Play, TWO_ENDS);
    player.swim("LRLLRRRD");
    let challenge = format!("Beat this: {}", player.code());
    for mode in [Mode::Home, Mode::Watch, Mode::Play, Mode::Design, Mode::Learn] {
        let mut friend = Game::launch(mode, None, TestDisk::new());
        friend.paste(&challenge);
        assert!(friend.shows("Beat 8 s."), "{mode:?}");
        friend.swim("RDU");
        assert_eq!(friend.ghosts_route(), "LRL");
        friend.trigger(Go(Mode::Home));
        friend.trigger(Go(Mode::Play));
        friend.expect("To beat: 8 s");
        friend.swim("LLL");
        friend.wait_for("2 s faster than the route that you were sent.");
        friend.press(Key::N);
        assert!(!friend.shows("To beat"));
    }
    player.click("With my route, to beat: 8 s");
    let plain = player.copy_by("Copy the code");
    player.paste(&plain);
    assert!(!player.shows("To beat"));
}

#[test]
fn a_whole_pack_is_shared_with_the_route_on_its_own_level() {
    let mut player = Game::start(Mode::Watch, "example-1");
    player.paste(PACK);
    player.press(Key::N);
    player.swim("RLRR");
    player.choose("Share");
    player.click("The whole pack");
    let mut friend = Game::start(Mode::Watch, "example-1");
    friend.paste(&player.copy_by("Copy the code"));
    friend.expect("For Mina · 2 of 3");
    friend.expect("To beat: 4 s");
}

#[test]
fn a_shared_level_opens_in_play_and_an_exercise_board_in_watch() {
    use Mode::*;
    let code = Game::start(Watch, TWO_ENDS).code();
    let fenced = format!("Try:\n```\n{TWO_ENDS}\n```");
    for (paste, meant_for) in [(&*code, Play), (&fenced, Play), ("2\n9 1\n0 1", Watch)] {
        for (mode, expected) in [
            (Home, meant_for),
            (Watch, meant_for),
            (Play, meant_for),
            (Design, Design),
            (Learn, Learn),
        ] {
            let mut game = Game::launch(mode, None, TestDisk::new());
            game.paste(paste);
            assert_eq!((game.mode(), game.level()), (expected, paste.parse().unwrap()), "{mode:?}");
        }
    }
}

#[test]
fn a_cut_code_is_refused_and_the_level_stays() {
    let code = Game::start(Mode::Watch, "the-reef").code();
    let mut game = Game::start(Mode::Watch, "example-4");
    game.paste(&code[..code.len() - 5]);
    assert!(game.shows("This code is cut short"));
    game.expect("Example 4");
}
