//! The page that lists all that is the person's own.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sides, Ui};

use super::{LevelDetails, PackDetails, bin::ShowBin, pack_details::EditPack};
use crate::{
    art::Icon,
    game::{
        menus::{
            cards::{self, Card},
            requests::{NewPack, Share, ShowLevels},
        },
        navigation::{LevelLists, ListedLevel, Mode, OpenLevel, Origin, Visit, VisitPurpose},
        profile::{BestRoutes, CurrentLanguage, LibraryAccess, Records, SaveQueue},
        ui::{Button, Device, Question, theme, widgets},
    },
    i18n::{HasWords, Words, printable, printable_path, say, whereabouts},
    storage::{Collection, DraftKind, FileId, Library, OrphanDraft, SavedLevel, StoredDraft},
};

pub fn plugin(app: &mut App) {
    app.add_observer(ask_to_discard).add_observer(discard).add_observer(delete_file);
}

/// It is read once, when the page is opened.
pub struct LibraryPage {
    library: Library,
    collections: Vec<(Collection, Vec<Card>)>,
    drafts: Vec<OrphanDraft>,
    files: Vec<Card>,
    /// Where a level can be dropped by hand.
    folder: Option<String>,
}

#[derive(Event, Clone, Debug)]
struct AskToDiscard(OrphanDraft);

#[derive(Event, Clone, Debug)]
struct Discard(OrphanDraft);

#[derive(Event, Clone, Debug)]
struct DeleteFile(FileId);

impl LibraryPage {
    pub fn read(lists: &mut LevelLists, records: &Records, words: Words) -> Self {
        lists.library.refresh();
        let library = Library::clone(&lists.library);
        let card = |entry: ListedLevel| Card::new(entry, &library, records, words);
        let mut collections = Vec::new();
        for collection in library.collections() {
            let levels = library.levels(&collection).into_iter();
            collections.push((collection, levels.map(ListedLevel::from).map(card).collect()));
        }
        let mut drafts = Vec::new();
        for kind in DraftKind::ALL {
            drafts.extend(lists.library.queue.orphans(kind));
        }
        drafts.retain(|orphan| orphan.draft.is_unsaved());
        let files = lists.files().into_iter().map(card).collect();
        let folder = lists.levels_folder().map(|path| printable_path(&path));
        Self { library, collections, drafts, files, folder }
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        open: &OpenLevel,
        best_routes: &BestRoutes,
        commands: &mut Commands,
    ) {
        self.buttons(ui, commands);
        if !self.drafts.is_empty() {
            cards::title(ui, &say!(ui, "library-drafts"));
            cards::shelf(ui, |ui| {
                for orphan in &self.drafts {
                    draft_card(ui, orphan, commands);
                }
            });
        }
        for (collection, levels) in &self.collections {
            self.heading(ui, collection, levels, best_routes, commands);
            if levels.is_empty() {
                ui.add_space(8.0);
                continue;
            }
            cards::shelf(ui, |ui| {
                for level in levels {
                    level_card(ui, level, open, best_routes, commands);
                }
            });
        }
        if !self.files.is_empty() {
            cards::title(ui, &say!(ui, "browser-recent"));
            cards::shelf(ui, |ui| {
                for file in &self.files {
                    file.show(ui, open, best_routes, commands);
                }
            });
        }
        self.unreadable(ui, commands);
        if let Some(folder) = &self.folder {
            widgets::muted(ui, say!(ui, "library-folder", folder = folder));
        }
    }

    fn buttons(&self, ui: &mut Ui, commands: &mut Commands) {
        ui.horizontal_wrapped(|ui| {
            if Button::new(say!(ui, "control-new")).icon(Icon("plus")).clicked(ui) {
                commands.trigger(Visit::to(Mode::Design).in_order_to(VisitPurpose::NewLevel));
            }
            if Button::new(say!(ui, "pack-new")).icon(Icon("plus")).clicked(ui) {
                commands.trigger(NewPack);
            }
            let count = self.library.bin().len();
            let bin = Button::new(say!(ui, "library-bin-count", count = count));
            if bin.icon(Icon("trash")).enabled(count > 0).clicked(ui) {
                commands.trigger(ShowBin);
            }
        });
        ui.add_space(4.0);
    }

    fn heading(
        &self,
        ui: &mut Ui,
        collection: &Collection,
        levels: &[Card],
        best_routes: &BestRoutes,
        commands: &mut Commands,
    ) {
        let name = ui.words().collection_name(&self.library, collection);
        let Collection::Pack(id) = collection else {
            cards::title(ui, &name);
            if levels.is_empty() {
                widgets::muted(ui, say!(ui, "library-no-levels"));
            }
            return;
        };
        let Some(pack) = self.library.pack(id) else { return };
        let won = levels.iter().filter(|card| card.is_won(best_routes)).count();
        let buttons = |ui: &mut Ui| {
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            let button = |ui: &Ui, label, icon| {
                Button::named_icon(say!(ui, label, name = &name), Icon(icon))
            };
            if button(ui, "pack-details", "more").clicked(ui) {
                commands.spawn(PackDetails::of(id, pack).over_the_library());
            }
            if button(ui, "pack-edit", "pencil").clicked(ui) {
                commands.trigger(EditPack(id.clone()));
            }
            if button(ui, "pack-share", "share").enabled(!levels.is_empty()).clicked(ui) {
                commands.trigger(Share::Pack(id.clone()));
            }
            widgets::muted(ui, say!(ui, "pack-won", won = won, count = levels.len()));
        };
        let sides = Sides::new().height(Device::of(ui).target(theme::CONTROL_HEIGHT));
        sides.shrink_left().show(ui, |ui| cards::title(ui, &name), buttons);
        let notes = ui.words().pack_notes(pack);
        if !notes.is_empty() {
            widgets::note(ui, &notes, 2);
        }
    }

    fn unreadable(&self, ui: &mut Ui, commands: &mut Commands) {
        for (id, error) in self.library.unreadable() {
            let cause = format!("{}: {}", whereabouts(error), ui.words().cause(&error.kind));
            let cause = RichText::new(cause).small().color(theme::of(ui).coral);
            ui.horizontal(|ui| {
                let label = say!(ui, "library-delete-named", name = printable(id.file_name()));
                if Button::named_icon(label, Icon("trash")).clicked(ui) {
                    commands.trigger(DeleteFile(id.clone()));
                }
                ui.add(Label::new(cause).wrap());
            });
        }
    }
}

fn level_card(
    ui: &mut Ui,
    card: &Card,
    open: &OpenLevel,
    best_routes: &BestRoutes,
    commands: &mut Commands,
) {
    let shown = card.show(ui, open, best_routes, commands);
    let label = say!(ui, "pack-details", name = &card.name);
    if cards::corner_button(ui, &shown, label, Icon("more"))
        && let Origin::Library(location) = card.entry.origin.clone()
    {
        let saved = SavedLevel { location, level: card.entry.level.clone() };
        commands.spawn(LevelDetails::of(saved).over_the_library());
    }
}

/// A program goes by its first line.
fn draft_name(draft: &StoredDraft, words: Words) -> String {
    match draft {
        StoredDraft::Level(recovery) => words.name_or_unnamed(recovery.name()),
        StoredDraft::Code(code) => printable(code.text.trim().lines().next().unwrap_or_default())
            .chars()
            .take(40)
            .collect(),
    }
}

fn draft_card(ui: &mut Ui, orphan: &OrphanDraft, commands: &mut Commands) {
    let name = draft_name(&orphan.draft, ui.words());
    let (mode, card) = match &orphan.draft {
        StoredDraft::Code(_) => (Mode::Learn, cards::icon_card(ui, Icon("code"), &name)),
        StoredDraft::Level(recovery) => match recovery.draft().and_then(|draft| draft.level()) {
            Some(level) => (Mode::Design, cards::card(ui, &level, &name, false)),
            None => (Mode::Design, cards::icon_card(ui, Icon("pencil"), &name)),
        },
    };
    if cards::corner_button(
        ui,
        &card,
        say!(ui, "library-delete-named", name = &name),
        Icon("trash"),
    ) {
        commands.trigger(AskToDiscard(orphan.clone()));
    } else if card.clicked() {
        commands.trigger(Visit::to(mode).in_order_to(VisitPurpose::Resume(orphan.clone())));
    }
}

fn ask_to_discard(ask: On<AskToDiscard>, words: Res<CurrentLanguage>, mut commands: Commands) {
    let text = say!(words, "ask-discard", name = draft_name(&ask.0.draft, **words));
    let question = Question::new("ask-discard-title", text)
        .answer("answer-keep-it", ShowLevels::Own)
        .answer("answer-discard", Discard(ask.0.clone()));
    commands.spawn(question);
}

fn discard(discard: On<Discard>, mut queue: ResMut<SaveQueue>, mut commands: Commands) {
    queue.discard(&discard.0);
    commands.trigger(ShowLevels::Own);
}

fn delete_file(delete: On<DeleteFile>, mut library: LibraryAccess, mut commands: Commands) {
    library.change(|library| library.delete(&delete.0));
    commands.trigger(ShowLevels::Own);
}
