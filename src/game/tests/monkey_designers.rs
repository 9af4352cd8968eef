//! Two windows make, paste, rename, move and delete levels at random, in one library.

use std::collections::HashSet;

use bevy_egui::egui::{Key, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};
use oorandom::Rand32;

use super::{
    fake_platform::{Fate, TestDisk},
    harness::{CTRL, Game},
};
use crate::{
    game::{
        dialog::CloseDialog,
        menus::{LevelDetails, PackDetails},
        navigation::{Mode, Open, Visit, VisitPurpose},
        profile::MyLibrary,
        screens::design::{EditorState, Save, Shift, Target},
        ui::{NamePrompt, Question},
    },
    level::{Level, rows_of},
    rules::Position,
    storage::{Library, SavedAs, SavedLevel},
};

/// So few that they often clash.
const NAMES: [&str; 4] = ["A", "B", "C", ""];

struct Designers {
    windows: Vec<Game>,
    random: Rand32,
    levels_made: u32,
    /// The buttons that have been pressed, to show that the test reaches them.
    pressed: HashSet<String>,
}

/// Every board in the store, the bin included.
fn stored_boards(disk: &TestDisk) -> HashSet<Position> {
    let library = Library::default().reloaded(&*disk.store);
    assert_eq!(library.unreadable().count(), 0);
    let binned = library.bin().into_iter().map(|binned| binned.id);
    let files = library.file_ids().cloned().chain(binned);
    let levels = files.flat_map(|id| library.level_or_pack(&id).unwrap().levels());
    levels.map(|level| level.start().clone()).collect()
}

/// The version that the draft grew from.
fn version_in_editor(game: &mut Game) -> Option<Level> {
    match game.world().resource::<EditorState>().saved_as()? {
        SavedAs::Library(saved) => Some(saved.level.clone()),
        SavedAs::File(_) => None,
    }
}

impl Designers {
    fn pick(&mut self, count: usize) -> usize {
        self.random.rand_range(0..count as u32) as usize
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.pick(choices.len().max(1))).cloned()
    }

    /// The rocks of its first row are a serial number, which no drawing changes.
    fn new_level(&mut self) -> String {
        self.levels_made += 1;
        let serial = format!("{:010b}", self.levels_made).replace('1', "#");
        format!("(name: {:?}, rows: [{serial:?}, \"S........1\"])", NAMES[self.pick(4)])
    }

    /// As that window last saw them, which may be out of date.
    fn some_level(&mut self, game: &mut Game) -> Option<SavedLevel> {
        let library = game.world().resource::<MyLibrary>();
        let levels: Vec<_> =
            library.collections().iter().flat_map(|each| library.levels(each)).collect();
        self.one_of(&levels)
    }

    fn press_one_of(&mut self, game: &mut Game, starts: &[&str]) {
        let buttons = game.screen.query_all_by_role(Role::Button);
        let mut labels: Vec<String> =
            buttons.filter_map(|node| node.accesskit_node().label()).collect();
        labels.retain(|label| starts.iter().any(|start| label.starts_with(start)));
        let Some(label) = self.one_of(&labels) else { return };
        game.screen.get_all_by_label(&label).last().unwrap().click_accesskit();
        game.settle();
        self.pressed.extend(
            starts.iter().filter(|&start| label.starts_with(start)).map(|&start| start.into()),
        );
    }

    fn act(&mut self, game: &mut Game) {
        if game.has::<NamePrompt>() {
            return game.name_it(NAMES[self.pick(4)]);
        }
        if game.has::<Question>() {
            return self.press_one_of(
                game,
                &["Keep both", "Replace mine", "Just open", "Discard", "Save"],
            );
        }
        game.trigger(CloseDialog);
        if game.mode() != Mode::Design {
            game.trigger(Visit::to(Mode::Design).in_order_to(VisitPurpose::Edit));
            return;
        }
        let packs = game.world().resource::<MyLibrary>().packs();
        let packs: Vec<_> =
            packs.into_iter().map(|(id, pack)| (id.clone(), pack.clone())).collect();
        match (self.pick(20), self.some_level(game), self.one_of(&packs)) {
            (0..2, ..) => game.paste(&self.new_level()),
            (2, ..) => {
                let levels = [self.new_level(), self.new_level()].join(", ");
                game.paste(&format!("Pack(name: {:?}, levels: [{levels}])", NAMES[self.pick(2)]));
            }
            (3..6, ..) => {
                let cell = (1, 1 + self.pick(9) as u16);
                game.draw_fish(1 + self.pick(4), cell);
            }
            (6..9, ..) => game.press_with(CTRL, Key::S),
            (9..11, Some(saved), _) => game.trigger(Open::Listed(saved.into())),
            (11..15, Some(saved), _) => {
                game.world().spawn(LevelDetails::of(saved));
                game.settle();
                if self.pick(2) == 0 {
                    game.type_into("Name", NAMES[self.pick(3)]);
                }
                self.press_one_of(game, &["Duplicate", "Delete", "Move to", "Done"]);
            }
            (15, _, Some((id, _))) => game.trigger(Save { to: Target::Pack(id), then: None }),
            (16, ..) => game.trigger(Shift(self.pick(3) as isize - 1)),
            (17, _, Some((id, pack))) => {
                game.world().spawn(PackDetails::of(&id, &pack));
                game.settle();
                self.press_one_of(game, &["Duplicate", "Delete"]);
            }
            (18, ..) => {
                game.browse("Mine");
                self.press_one_of(game, &["Bin"]);
                self.press_one_of(game, &["Restore"]);
            }
            _ => game.disk.store.set_full(self.pick(4) == 0),
        }
    }
}

#[test]
fn no_saved_level_is_ever_lost() {
    let mut pressed = HashSet::new();
    let mut edits = 0;
    for seed in 0..2 {
        let disk = TestDisk::new();
        let open = || {
            let mut game = Game::launch(Mode::Design, None, disk.clone());
            game.set_fates(|_| Fate::Held);
            game.paste("(rows: [\"..........\", \"S........1\"])");
            game
        };
        let mut designers = Designers {
            windows: vec![open(), open()],
            random: Rand32::new(seed),
            levels_made: 0,
            pressed,
        };
        for turn in 0..200 {
            let which = designers.pick(2);
            let mut game = designers.windows.remove(which);
            let before = stored_boards(&disk);
            let edited = version_in_editor(&mut game).map(|level| level.start().clone());
            let drawn = game
                .world()
                .resource::<EditorState>()
                .draft()
                .level()
                .map(|level| level.start().clone());
            designers.act(&mut game);
            let after = stored_boards(&disk);
            // The only board that may go is the one in the editor, and only for its own new drawing.
            for lost in before.difference(&after) {
                assert_eq!(Some(lost), edited.as_ref(), "seed {seed}, turn {turn}");
                let drawn = drawn.as_ref().unwrap();
                assert!(after.contains(drawn), "seed {seed}, turn {turn}");
                assert_eq!(rows_of(lost).next(), rows_of(drawn).next(), "seed {seed}, turn {turn}");
                edits += 1;
            }
            designers.windows.push(game);
        }
        pressed = designers.pressed;
    }
    for button in ["Keep both", "Replace mine", "Duplicate", "Delete", "Move to", "Restore"] {
        assert!(pressed.contains(button), "{button}");
    }
    assert!(edits >= 5, "{edits} edits");
}
