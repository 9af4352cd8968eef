//! Thousands of random actions, several to a frame, across all the modes, while the disk fills and
//! empties, files change under the game, and results come late or never.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::PathBuf,
};

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, PointerButton};
use oorandom::Rand32;

use super::{
    fake_platform::Fate,
    harness::{CTRL, Game},
};
use crate::{
    editor::Draft,
    game::{
        dialog::{CloseDialog, Dialog},
        menus::Keymaps,
        navigation::{Go, Mode, Open},
        phase::Phase,
        presentation::MainBoard,
        profile::Records,
        screens::{
            design::{EditorState, Save, Target},
            play::Steer,
        },
        sim::{BoardReader, Timeline},
        ui::{FilePicker, NamePrompt},
    },
    level::Level,
    rules::{Position, Run, Score},
    storage::SavedAs,
};

fn entities_are_the_truth(
    boards: Query<(Entity, Option<&Timeline>, Has<MainBoard>)>,
    reader: BoardReader,
    (editor, mode): (Res<EditorState>, Res<State<Mode>>),
) {
    let main_boards = boards.iter().filter(|&(.., is_main)| is_main).count();
    assert_eq!(main_boards, usize::from(mode.shows_a_level()));
    for (board, timeline, is_main) in boards {
        let expected = match timeline {
            Some(timeline) => Some(timeline.run().position_at(timeline.now())),
            None if is_main => editor.draft().level().map(|level| level.start().clone()),
            None => continue,
        };
        assert_eq!(reader.position(board), expected);
    }
}

/// The person's files, and what is known just before the panels take a frame's input.
#[derive(Resource, Default)]
struct Files {
    paths: Vec<PathBuf>,
    texts: Vec<String>,
    /// What the draft in the editor grew from.
    ancestor: Option<Draft>,
    /// A question may be open, and its answer may be to save over a file.
    is_asked: bool,
    saves: usize,
}

impl Files {
    fn read(&self) -> Vec<String> {
        self.paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

fn look_at_files(mut files: ResMut<Files>, editor: Res<EditorState>, dialogs: Query<&Dialog>) {
    files.texts = files.read();
    files.ancestor = match editor.saved_as() {
        Some(SavedAs::File(file)) => file.level().as_ref().map(Draft::from),
        _ => None,
    };
    files.is_asked = !dialogs.is_empty();
}

fn a_file_is_replaced_only_by_its_own_descendant(mut files: ResMut<Files>) {
    for (before, now) in files.texts.clone().iter().zip(files.read()) {
        if *before != now && !files.is_asked {
            assert_eq!(Some(Draft::from(&before.parse::<Level>().unwrap())), files.ancestor);
            files.saves += 1;
        }
    }
}

pub fn tap(key: Key, modifiers: Modifiers) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

struct Monkey {
    game: Game,
    random: Rand32,
    paths: Vec<PathBuf>,
}

impl Monkey {
    fn pick(&mut self, count: usize) -> usize {
        self.random.rand_range(0..count as u32) as usize
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.pick(choices.len())].clone()
    }

    fn send(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        self.game.screen.input_mut().events.extend(events);
    }

    fn act(&mut self) {
        let path = self.one_of(&self.paths.clone());
        // The file dialog is left at once: it would let random clicks loose on the real disk.
        if self.game.has::<FilePicker>() {
            self.game.world().trigger(CloseDialog);
        }
        if self.game.has::<NamePrompt>() {
            self.game.settle();
            self.game.press(Key::Enter);
        }
        match self.pick(60) {
            0..4 => self.point(&[true, false]),
            4..8 => {
                let pressed = self.one_of(&[true, false]);
                self.point(&[pressed]);
            }
            8 => {
                let pastes = [
                    "2\n9 1\n1 2",
                    "9 9\n0 0",
                    "(rows: [\"S\"])",
                    "2 9 1 0 1\n2 1 9 0 0",
                    super::packs::PACK,
                    super::pieces::RIVAL,
                    super::pieces::SHEPHERD,
                    "(rows: [\"1b>1S\", \"1.<c2\"])",
                    include_str!("../../../tests/fixtures/code-1.txt"),
                ];
                let paste = egui::Event::Paste(self.one_of(&pastes).into());
                self.send([paste]);
            }
            9..14 => self.send(tap(Key::Escape, default())),
            14..16 => self.send(tap(Key::S, CTRL)),
            16..18 | 30..33 => self.edit_and_save(),
            18..20 => self.game.world().trigger(Open::File(path)),
            20 => self.game.world().trigger(Save { to: Target::File(path), then: None }),
            21 => {
                let text = format!("(name: \"{}\", rows: [\"S.1\"])", self.pick(1000));
                fs::write(path, text).unwrap();
            }
            22..26 => {
                let mode =
                    self.one_of(&[Mode::Home, Mode::Map, Mode::Watch, Mode::Play, Mode::Design]);
                self.game.world().trigger(Go(mode));
            }
            26 => self.game.disk.store.set_full(!self.game.disk.store.is_full()),
            27 => {
                let fates: [fn(&_) -> _; 4] =
                    [|_| Fate::Hurried, |_| Fate::Hurried, |_| Fate::Held, |_| Fate::Fails];
                let fates = self.one_of(&fates);
                self.game.set_fates(fates);
            }
            28..30 => self.finish_the_run(),
            _ => self.press_a_shortcut(),
        }
        self.game.world().flush();
    }

    fn point(&mut self, presses: &[bool]) {
        let pos = egui::pos2(self.pick(800) as f32, self.pick(600) as f32);
        let button = self.one_of(&[
            PointerButton::Primary,
            PointerButton::Primary,
            PointerButton::Secondary,
        ]);
        self.send([egui::Event::PointerMoved(pos)]);
        for &pressed in presses {
            self.send([egui::Event::PointerButton { pos, button, pressed, modifiers: default() }]);
        }
    }

    fn press_a_shortcut(&mut self) {
        let mode = self.game.mode();
        let groups: Vec<_> =
            self.game.world().resource::<Keymaps>().of(mode, Default::default()).collect();
        // The mode's own groups come first, and are the likelier.
        let group = groups[self.pick(groups.len()).min(self.pick(groups.len() + 3))];
        if let Some(keys) = self.one_of(group.controls).keys.first() {
            self.send(tap(keys.logical_key, keys.modifiers));
        }
    }

    fn edit_and_save(&mut self) {
        self.game.trigger(Go(Mode::Design));
        let saved_as = self.game.world().resource::<EditorState>().saved_as();
        if !matches!(saved_as, Some(SavedAs::File(_))) && self.pick(2) == 0 {
            self.game.open(&self.paths[0]);
            if self.game.shows("Keep working on it") {
                self.game.click("Discard");
            }
        }
        let brush = self.one_of(&[Key::Num1, Key::Num2, Key::Num3]);
        self.game.press_all(&[brush, Key::ArrowRight, Key::Space]);
        self.game.press_with(CTRL, Key::S);
    }

    fn finish_the_run(&mut self) {
        self.game.trigger(Go(Mode::Play));
        if self.game.mode() != Mode::Play {
            return;
        }
        if !self.game.position().is_steered() {
            self.send(tap(Key::Enter, default()));
            return;
        }
        let rest = Run::greedy(self.game.position().as_start());
        for &step in rest.steps() {
            self.game.world().trigger(Steer::Step(step));
            self.game.world().flush();
        }
    }

    /// The score of the best route on each board that is in the store.
    fn stored_bests(&self) -> HashMap<Position, Score> {
        let boards = self.game.stored_boards().into_iter();
        boards
            .filter_map(|played| {
                let start = played.level()?.start().clone();
                let score = played.best?.score(&start)?;
                Some((start, score))
            })
            .collect()
    }
}

#[test]
fn no_sequence_of_actions_breaks_the_game_or_loses_what_was_saved() {
    let mut visited = HashSet::new();
    let mut saves = 0;
    let mut wins = 0;
    for (seed, mode) in (0..).zip([Mode::Watch, Mode::Play, Mode::Design, Mode::Learn]) {
        let mut game = Game::start(mode, "right-beats-down");
        game.set_fates(|_| Fate::Hurried);
        let paths = ["a.ron", "b.ron"]
            .map(|name| game.disk.file(name, "(rows: [\"S.1\", \"1.2\"])"))
            .to_vec();
        game.screen
            .state_mut()
            .insert_resource(Files { paths: paths.clone(), ..default() })
            .add_systems(Update, (entities_are_the_truth, look_at_files).in_set(Phase::Arrange))
            .add_systems(Last, a_file_is_replaced_only_by_its_own_descendant);
        let mut monkey = Monkey { game, random: Rand32::new(seed), paths };
        let mut best_routes = HashMap::new();
        for _ in 0..600 {
            for _ in 0..=monkey.pick(3) {
                monkey.act();
            }
            monkey.game.screen.step();
            visited.insert(monkey.game.mode());
            let now = monkey.stored_bests();
            assert!(
                best_routes
                    .iter()
                    .all(|(board, before)| now.get(board).is_some_and(|now| now >= before))
            );
            best_routes = now;
        }

        let mut game = monkey.game;
        let won: HashSet<_> = game.world().resource::<Records>().finished().cloned().collect();
        saves += game.world().resource::<Files>().saves;
        wins += won.len();
        game.disk.store.set_full(false);
        let mut game = game.relaunch(Mode::Home);
        assert_eq!(
            game.world().resource::<Records>().finished().cloned().collect::<HashSet<_>>(),
            won
        );
    }
    assert!(
        visited.len() == 6 && saves >= 10 && wins >= 10,
        "{visited:?}, {saves} saves, {wins} wins"
    );
}
