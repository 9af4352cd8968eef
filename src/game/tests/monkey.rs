//! Thousands of random actions, several to a frame, across all the modes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, PointerButton};
use oorandom::Rand32;

use super::harness::Game;
use crate::game::{
    modes::{
        MainBoard, Mode,
        dialog::{Dialog, Show},
        edit::Workshop,
    },
    sim::{Seas, Timeline},
    ui::controls,
};

fn entities_are_the_truth(
    boards: Query<(Entity, Option<&Timeline>, Has<MainBoard>)>,
    seas: Seas,
    workshop: Res<Workshop>,
) {
    assert_eq!(boards.iter().filter(|&(.., is_main)| is_main).count(), 1);
    for (board, timeline, is_main) in boards {
        match timeline {
            Some(timeline) => {
                assert_eq!(seas.position(board), Some(timeline.run().position_at(timeline.now())))
            }
            None if is_main => assert_eq!(
                seas.position(board),
                workshop.draft().level().map(|level| level.start().clone())
            ),
            None => {}
        }
    }
}

fn random_input(game: &mut Game, random: &mut Rand32) -> Vec<egui::Event> {
    let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
    let mode = *game.world().resource::<State<Mode>>().get();
    // The file dialog is left at once: it would let random clicks loose on the real disk.
    if matches!(game.world().resource::<Dialog>(), Dialog::PickFile(_)) {
        game.world().trigger(Show(Dialog::None));
    }
    let pos = egui::pos2(pick(800) as f32, pick(600) as f32);
    let button =
        [PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary][pick(3)];
    let press = |pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
    let tap = |key, modifiers| {
        [true, false]
            .map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
            .to_vec()
    };
    match pick(40) {
        0..4 => vec![egui::Event::PointerMoved(pos), press(true), press(false)],
        4..8 => vec![egui::Event::PointerMoved(pos), press(pick(2) == 0)],
        8 => vec![egui::Event::Paste(
            ["2\n9 1\n1 2", "9 9\n0 0", "(rows: [\"S\"])", "2 9 1 0 1\n2 1 9 0 0"][pick(4)].into(),
        )],
        9..13 => tap(Key::Escape, default()),
        _ => {
            let groups = controls::groups(mode);
            let controls = groups[pick(groups.len()).min(pick(groups.len() + 3))].controls;
            let keys = controls[pick(controls.len())].keys;
            keys.first().map(|keys| tap(keys.logical_key, keys.modifiers)).unwrap_or_default()
        }
    }
}

#[test]
fn no_sequence_of_actions_breaks_the_game() {
    let mut visited = std::collections::HashSet::new();
    for (seed, mode) in (0..).zip([Mode::Watch, Mode::Play, Mode::Design, Mode::Learn]) {
        let (mut game, mut random) = (Game::start(mode, "right-beats-down"), Rand32::new(seed));
        game.screen.state_mut().add_systems(Last, entities_are_the_truth);
        for _ in 0..700 {
            for _ in 0..random.rand_range(1..4) {
                let events = random_input(&mut game, &mut random);
                game.screen.input_mut().events.extend(events);
            }
            game.screen.step();
            visited.insert(*game.world().resource::<State<Mode>>().get());
        }
    }
    assert_eq!(visited.len(), 5);
}
