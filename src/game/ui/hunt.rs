//! A board on which a shark is hunting: its search, and the sentence about it.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::{Color32, Rect, Ui};

use super::{
    access,
    board::{self, BoardWidget, ShownBoard},
    queue::QueueStrip,
    theme,
};
use crate::{
    art::{Mark, Overlay, Phrase, Wording, palette, rivals_plan},
    game::{
        presentation::{ColouredBy, CurrentOperation, MainBoard, Playback, Replay, Wave},
        sim::{BoardReader, NextHunt, RivalsHunt, RunOver, Timeline},
    },
    i18n::{HasWords, say},
    rules::{Method, Operation, Prey, SearchState, Shark, Terrain},
};

/// A query for everything that is needed to draw a board's search.
#[derive(QueryData)]
pub struct HuntQuery {
    pub on_screen: ShownBoard,
    pub timeline: &'static Timeline,
    pub search: &'static NextHunt,
    rival_search: Option<&'static RivalsHunt>,
    pub wave: Option<&'static Wave>,
    operation: Option<(&'static CurrentOperation, &'static ColouredBy)>,
    playback: Option<&'static Playback>,
    pub replay: Option<&'static Replay>,
    pub over: Option<&'static RunOver>,
}

/// The main board, while a shark is hunting on it.
#[derive(SystemParam)]
pub struct Watched<'w, 's> {
    pub board: Single<'w, 's, HuntQuery, With<MainBoard>>,
    pub reader: BoardReader<'w, 's>,
}

impl Watched<'_, '_> {
    pub fn terrain(&self) -> Option<impl Terrain> {
        self.reader.terrain(self.board.on_screen.entity)
    }

    pub fn shark(&self) -> Option<Shark> {
        self.reader.shark(self.board.on_screen.entity)
    }

    pub fn rival(&self) -> Option<Shark> {
        self.reader.rival(self.board.on_screen.entity)
    }

    /// In all the room that is left.
    pub fn show(&self, ui: &mut Ui, commands: &mut Commands) -> Option<BoardWidget> {
        let (room, strip) = board::with_caption(ui);
        self.board.show(ui, (room, Some(strip)), &self.reader, commands)
    }
}

impl HuntQueryItem<'_, '_> {
    /// The search as it stands, if it is being shown by operations.
    pub fn search_state(&self) -> Option<&SearchState> {
        self.operation?.0.0.as_ref()
    }

    /// The board with its search, and the sentence on it in `strip`.
    pub fn show(
        &self,
        ui: &mut Ui,
        (room, strip): (Rect, Option<Rect>),
        reader: &BoardReader,
        commands: &mut Commands,
    ) -> Option<BoardWidget> {
        let terrain = reader.terrain(self.on_screen.entity)?;
        let shark = reader.shark(self.on_screen.entity)?;
        let widget = BoardWidget::show(ui, room, &self.on_screen, commands);
        self.show_rivals_plan(&widget, reader);
        let (sentence, accent) = self.explain(&widget, &terrain, &shark);
        widget.tell_hovered(&terrain, &shark);
        if let Some(strip) = strip {
            self.caption(ui, strip, &sentence, accent);
        }
        widget.explore(ui, &terrain, &shark, commands);
        Some(widget)
    }

    /// While the run plays, it changes too fast to be read out.
    pub fn caption(&self, ui: &Ui, strip: Rect, sentence: &str, accent: Color32) {
        let caption = board::caption(ui, strip, sentence, accent);
        if self.playback.is_some_and(|playback| !playback.is_running()) {
            access::announce(&caption);
        }
    }

    pub fn show_queue(&self, ui: &Ui, room: Rect, widget: &BoardWidget, terrain: &impl Terrain) {
        let picked = widget.picked();
        if let Some(cell) = picked {
            widget.mark(Mark::Outline(cell, palette::TEXT));
        }
        let strip = QueueStrip::of_search(
            ui,
            self.timeline.method().unwrap_or_default(),
            self.search_state(),
        );
        strip.show(ui, room, widget, picked, terrain);
    }

    pub fn show_rivals_plan(&self, widget: &BoardWidget, reader: &BoardReader) {
        let board = self.on_screen.entity;
        if let (Some(rival), Some(search), Some(terrain), None) =
            (reader.rival(board), self.rival_search, reader.terrain(board), self.over)
        {
            widget.mark_all(rivals_plan(&rival, search, &terrain));
        }
    }

    /// Draws as much of the search as is on show, and gives the sentence for it.
    pub fn explain(
        &self,
        widget: &BoardWidget,
        terrain: &impl Terrain,
        shark: &Shark,
    ) -> (String, Color32) {
        let ui = widget.painter.ctx();
        let words = ui.words();
        let wave = self.wave.copied().unwrap_or_default();
        let saying = |caption: &Phrase| (words.phrase(caption), theme::ink(ui, caption.accent()));
        let said = match (&self.search.prey, self.over) {
            _ if let Some(state) = self.search_state()
                && !matches!(state.operation, Operation::Choose(_) | Operation::RunDry) =>
            {
                (words.operation(state), theme::of(ui).aqua)
            }
            _ if wave.spreading && self.search_state().is_none() => {
                saying(&Phrase::Searching(wave.radius().unwrap_or_default()))
            }
            (Some(_), _) if let Some(replay) = self.replay => {
                widget.mark(Mark::path(
                    shark.cell,
                    self.timeline.steps_to_the_next_meal(),
                    terrain,
                    palette::GOLD,
                ));
                (
                    say!(words, replay.title, seconds = replay.run.score().seconds),
                    theme::of(ui).gold,
                )
            }
            (Some(prey), _) => {
                let Overlay { marks, caption } = self.overlay_of(prey, terrain, shark);
                widget.mark_all(marks);
                saying(&caption)
            }
            (None, None) => (String::new(), theme::of(ui).muted),
            (None, Some(ending)) => {
                let Overlay { marks, caption } =
                    Overlay::of_ending(ending, |cell| widget.shows(cell));
                widget.mark_all(marks);
                let (why, accent) = saying(&caption);
                (
                    say!(words, "watch-over", seconds = self.timeline.score().seconds, why = why),
                    accent,
                )
            }
        };
        let operation = self.operation.map(|(operation, colouring)| (operation, colouring.0));
        widget.mark_search(wave.shown(self.search, operation));
        said
    }

    fn overlay_of(&self, prey: &Prey, terrain: &impl Terrain, shark: &Shark) -> Overlay {
        // With a rival about there is a fresh search each second.
        let searches_each_second = self.rival_search.is_some()
            && self.timeline.method().is_none_or(Method::searches_each_second);
        if self.timeline.is_between_swims() || searches_each_second {
            return Overlay::of_prey(shark, &prey.path, &prey.tied[1..], prey.reason(), terrain);
        }
        // On the way, it is still the search from the last meal that explains the choice.
        let chosen = self.timeline.reason_for(self.timeline.meals_so_far().len());
        Overlay::of_prey(shark, &prey.path, &[], chosen.copied().unwrap_or(prey.reason()), terrain)
    }
}
