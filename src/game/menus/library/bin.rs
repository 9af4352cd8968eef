//! The bin, which gives back what was deleted or replaced.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, Sides, Ui, vec2},
};

use crate::{
    art::Icon,
    game::{
        dialog::Dialog,
        menus::requests::ShowLevels,
        notices::Notice,
        profile::{CurrentLanguage, LibraryAccess, MyLibrary},
        ui::{Button, Gui, PanelSet, Question, Tone, pictures, theme, widgets},
    },
    i18n::{HasWords, Words, printable, say},
    level::LevelOrPack,
    storage::{Binned, Library},
};

const ROW: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_observer(restore)
        .add_observer(erase)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

/// Opens the list of deleted levels.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowBin;

#[derive(Component, Debug)]
#[require(Dialog)]
struct BinSheet;

#[derive(Event, Clone, Debug)]
struct GiveBack(Binned);

#[derive(Event, Clone, Debug)]
struct Erase(Vec<Binned>);

fn show(_: On<ShowBin>, mut commands: Commands) {
    commands.spawn(BinSheet);
}

fn name_of(binned: &Binned, library: &Library, words: Words) -> String {
    match library.level_or_pack(&binned.id) {
        Some(LevelOrPack::Pack(pack)) => {
            say!(words, "share-pack-of", name = words.pack_name(pack), count = pack.levels.len())
        }
        Some(LevelOrPack::Level(level)) if !level.about.name.is_empty() => words.level_name(level),
        _ => printable(binned.came_from.file_name()),
    }
}

fn restore(
    action: On<GiveBack>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let name = name_of(&action.0, &library, **words);
    if library.change(|library| library.restore(&action.0)).is_none() {
        return;
    }
    if library.bin().is_empty() {
        commands.trigger(ShowLevels::Own);
    }
    commands.trigger(Notice::Passing(say!(words, "library-restored", name = name)));
}

fn erase(action: On<Erase>, mut library: LibraryAccess, mut commands: Commands) {
    library.change(|library| library.erase(&action.0));
    commands.trigger(ShowLevels::Own);
}

fn sheet(gui: Res<Gui>, _: Single<&BinSheet>, library: Res<MyLibrary>, mut commands: Commands) {
    let bin = library.bin();
    gui.sheet(&say!(gui, "library-bin"), 440.0, &mut commands, |ui, commands| {
        widgets::muted(ui, say!(ui, "library-bin-how"));
        for binned in &bin {
            row(ui, binned, &library, commands);
        }
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            let empty = Button::new(say!(left, "library-empty-bin")).icon(Icon("trash"));
            if empty.filling(left).clicked(left) {
                commands.spawn(ask_to_erase(bin.clone(), left.words()));
            }
            let done = Button::new(say!(right, "library-done")).icon(Icon("check"));
            if done.tone(Tone::Primary).filling(right).clicked(right) {
                commands.trigger(ShowLevels::Own);
            }
        });
    });
}

fn row(ui: &mut Ui, binned: &Binned, library: &Library, commands: &mut Commands) {
    let name = name_of(binned, library, ui.words());
    let picture_and_name = |ui: &mut Ui| {
        let (room, _) = ui.allocate_exact_size(vec2(60.0, ROW - 4.0), Sense::hover());
        let first = library
            .level_or_pack(&binned.id)
            .and_then(|level_or_pack| level_or_pack.levels().first());
        if let Some(level) = first.filter(|_| ui.is_rect_visible(room)) {
            pictures::paint_thumbnail(ui.painter(), level.start(), room);
        }
        widgets::bold(ui, &name, theme::BODY, theme::of(ui).text);
    };
    Sides::new().height(ROW).shrink_left().show(ui, picture_and_name, |ui| {
        if Button::new(say!(ui, "library-restore")).icon(Icon("undo")).clicked(ui) {
            commands.trigger(GiveBack(binned.clone()));
        }
    });
}

fn ask_to_erase(bin: Vec<Binned>, words: Words) -> Question {
    Question::new("ask-empty-bin-title", say!(words, "ask-empty-bin", count = bin.len()))
        .answer("answer-cancel", ShowBin)
        .answer("library-empty-bin", Erase(bin))
}
