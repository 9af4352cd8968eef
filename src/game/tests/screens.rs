//! What holds on every screen.

use std::collections::HashMap;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiPostUpdateSet,
    egui::{Key, os::OperatingSystem},
};

use super::{
    fake_platform::TestDisk,
    harness::{CTRL, Game, PLAIN},
};
use crate::game::{
    menus::Keymaps,
    navigation::{Go, Mode},
    phase::{self, Phase},
    presentation::Placement,
};

const MODES: [Mode; 6] =
    [Mode::Home, Mode::Map, Mode::Watch, Mode::Play, Mode::Design, Mode::Learn];

#[test]
fn a_mac_is_told_of_its_own_keys() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.press(Key::F1);
    for (system, keys) in [(OperatingSystem::Mac, "Cmd+V"), (OperatingSystem::Windows, "Ctrl+V")] {
        game.screen.ctx.set_os(system);
        game.settle();
        assert!(game.shows(keys));
    }
}

#[test]
fn no_key_has_two_meanings_in_one_mode() {
    let mut game = Game::start(Mode::Watch, "example-1");
    for mode in MODES {
        let mut taken = HashMap::new();
        for control in game
            .world()
            .resource::<Keymaps>()
            .of(mode, Default::default())
            .flat_map(|group| group.controls)
        {
            for keys in control.keys {
                assert_eq!(taken.insert(keys, control.label), None, "{}", control.label);
            }
        }
    }
}

#[test]
fn a_quick_key_acts_on_the_screen_that_the_key_before_led_to() {
    let mut game = Game::start(Mode::Play, "example-4");
    let [watch, play, learn] = [Key::Num1, Key::Num2, Key::Num4].map(|key| (CTRL, key));
    game.press_in_one_frame(&[learn, play, watch, (PLAIN, Key::End)]);
    assert!(game.shows("Over at 60 s"));

    // In Watch these keys would move along the timeline.
    game.press_in_one_frame(&[play, (PLAIN, Key::ArrowLeft), (PLAIN, Key::ArrowRight)]);
    assert_eq!(game.mode(), Mode::Play);
    game.expect("Seconds: 2");
}

#[test]
fn a_quick_key_does_not_act_behind_a_dialog_or_after_it() {
    let mut game = Game::start(Mode::Play, "example-4");
    game.press_in_one_frame(&[(PLAIN, Key::ArrowLeft), (PLAIN, Key::F1), (PLAIN, Key::ArrowRight)]);
    game.press(Key::Escape);
    game.expect("Seconds: 1");
}

#[test]
fn an_error_is_left_behind_with_its_screen() {
    for (paste, error) in
        [("2\n9 9\n0 0", "two sharks"), ("2\n9 1\n0 0\nanswer: 7", "the rules give 1")]
    {
        let mut game = Game::start(Mode::Watch, "example-4");
        game.paste(paste);
        assert!(game.shows(error));
        game.click("Play");
        assert!(!game.shows(error));
    }
}

#[test]
fn an_error_makes_way_for_the_help_and_news_does_not() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.paste("2\n9 9\n0 0");
    game.press(Key::F1);
    assert!(game.shows("A step takes one second") && !game.shows("two sharks"));
    game.paste("2\n0 0\n0 0");
    assert!(game.shows("has no shark"));
    game.click("Close");
    assert!(game.shows("two sharks"));
}

/// The boards' places, as the sprites of the last frame were given them.
#[derive(Resource, Debug, Default, PartialEq)]
struct Drawn(Vec<Placement>);

#[test]
fn the_first_frame_of_a_screen_has_its_boards_in_their_places() {
    let mut game = Game::start(Mode::Learn, "example-4");
    let draw = |boards: Query<&Placement>, mut drawn: ResMut<Drawn>| {
        drawn.0 = boards.iter().copied().collect()
    };
    game.screen
        .state_mut()
        .init_resource::<Drawn>()
        .add_systems(PostUpdate, draw.in_set(Phase::Draw));
    for mode in MODES.into_iter().filter(|mode| mode.shows_a_level()) {
        game.world().trigger(Go(mode));
        game.screen.step();
        assert_eq!(game.mode(), mode);
        let first = game.world().resource::<Drawn>().0.clone();
        assert!(
            !first.is_empty() && first.iter().all(Placement::has_detail),
            "{mode:?}: {first:?}"
        );
        game.settle();
        assert_eq!(game.world().resource::<Drawn>().0, first, "{mode:?}");
    }
}

#[derive(Resource, Default)]
struct Ran(Vec<&'static str>);

/// Bevy refuses to build a schedule in which systems that share data have no order.
#[test]
fn new_letters_and_art_are_ready_before_bevy_looks_for_changed_images() {
    use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
    let note = |name| move |mut ran: ResMut<Ran>| ran.0.push(name);
    for images in [Phase::Draw.intern(), EguiPostUpdateSet::PostProcessOutput.intern()] {
        let mut app = App::new();
        app.add_plugins(phase::plugin)
            .configure_schedules(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            })
            .init_resource::<Ran>()
            .add_systems(
                PostUpdate,
                (note("looks").in_set(AssetEventSystems), note("changes").in_set(images)),
            )
            .update();
        assert_eq!(app.world().resource::<Ran>().0, ["changes", "looks"]);
    }
}
