//! A board on which a shark is hunting: its search, and the sentence about it.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::{Color32, Rect, Ui};

use super::{
    board::{self, BoardWidget, Staged},
    theme,
};
use crate::{
    game::{
        sim::{Over, RivalSearch, Search, Seas, Timeline},
        stage::{Colouring, MainBoard, Replay, Underway, Wave},
    },
    rules::{Ending, Moment, Operation, Sea, Shark},
    words::{Speaks, say},
};

#[derive(QueryData)]
pub struct Hunting {
    pub staged: Staged,
    pub timeline: &'static Timeline,
    pub search: &'static Search,
    rival_search: Option<&'static RivalSearch>,
    pub wave: Option<&'static Wave>,
    underway: Option<(&'static Underway, &'static Colouring)>,
    pub replay: Option<&'static Replay>,
    pub over: Option<&'static Over>,
}

/// The main board, while a shark is hunting on it.
#[derive(SystemParam)]
pub struct Watched<'w, 's> {
    pub board: Single<'w, 's, Hunting, With<MainBoard>>,
    pub seas: Seas<'w, 's>,
}

impl Watched<'_, '_> {
    pub fn sea(&self) -> Option<impl Sea> {
        self.seas.sea(self.board.staged.entity)
    }

    pub fn shark(&self) -> Option<Shark> {
        self.seas.shark(self.board.staged.entity)
    }

    pub fn rival(&self) -> Option<Shark> {
        self.seas.rival(self.board.staged.entity)
    }

    /// In all the room that is left.
    pub fn show(&self, ui: &mut Ui, commands: &mut Commands) -> Option<BoardWidget> {
        let (room, strip) = board::with_caption(ui);
        self.board.show(ui, (room, Some(strip)), &self.seas, commands)
    }
}

impl HuntingItem<'_, '_> {
    /// The search as it stands, if it is being shown by operations.
    pub fn moment(&self) -> Option<&Moment> {
        self.underway?.0.0.as_ref()
    }

    /// The board with its search, and the sentence on it in `strip`.
    pub fn show(
        &self,
        ui: &mut Ui,
        (room, strip): (Rect, Option<Rect>),
        seas: &Seas,
        commands: &mut Commands,
    ) -> Option<BoardWidget> {
        let sea = seas.sea(self.staged.entity)?;
        let shark = seas.shark(self.staged.entity)?;
        let widget = BoardWidget::show(ui, room, &self.staged, commands);
        self.show_rivals_plan(&widget, seas);
        let (sentence, accent) = self.explain(&widget, &sea, &shark);
        widget.tell_hovered(&sea, &shark);
        if let Some(strip) = strip {
            board::caption(ui, strip, &sentence, accent);
        }
        Some(widget)
    }

    pub fn show_rivals_plan(&self, widget: &BoardWidget, seas: &Seas) {
        let board = self.staged.entity;
        if let (Some(rival), Some(search), Some(sea), None) =
            (seas.rival(board), self.rival_search, seas.sea(board), self.over)
        {
            widget.rivals_plan(&rival, search, &sea);
        }
    }

    /// Draws as much of the search as is on show, and gives the sentence for it.
    pub fn explain(
        &self,
        widget: &BoardWidget,
        sea: &impl Sea,
        shark: &Shark,
    ) -> (String, Color32) {
        let words = widget.painter.ctx().words();
        let wave = self.wave.copied().unwrap_or_default();
        let said = match (&self.search.prey, self.over) {
            _ if let Some(moment) = self.moment()
                && !matches!(moment.operation, Operation::Choose(_) | Operation::RunDry) =>
            {
                (words.operation(moment), theme::AQUA)
            }
            _ if wave.spreading && self.moment().is_none() => (
                say!(words, "watch-searching", distance = wave.radius().unwrap_or_default()),
                theme::AQUA,
            ),
            (Some(_), _) if let Some(replay) = self.replay => {
                let next_meal =
                    self.timeline.next_meal().map_or(shark.seconds, |meal| meal.second());
                let ahead =
                    &self.timeline.run().steps()[shark.seconds as usize..next_meal as usize];
                widget.path(shark.cell, ahead, sea, theme::GOLD);
                (say!(words, replay.title, seconds = replay.run.score().seconds), theme::GOLD)
            }
            (Some(prey), _) => {
                widget.path(shark.cell, &prey.path, sea, theme::GOLD);
                let is_choosing = self.timeline.is_between_swims() || self.rival_search.is_some();
                for &tied in prey.tied.iter().skip(1).filter(|_| is_choosing) {
                    widget.ring(tied, theme::TEXT);
                }
                widget.ring(prey.cell(), theme::GOLD);
                // On the way, it is still the search from the last meal that explains the choice.
                let chosen = self.timeline.reason_for(self.timeline.meals_so_far().len());
                // With a rival about there is a fresh search each second.
                let chosen = chosen.filter(|_| self.rival_search.is_none());
                let reason = chosen.copied().unwrap_or(prey.reason());
                (
                    words.reason(&reason),
                    if reason.overlooked.is_some() { theme::CORAL } else { theme::GOLD },
                )
            }
            (None, over) => {
                if let Some(Over(Ending::WalledOff(cells))) = over {
                    let seen = cells.iter().filter(|&&cell| widget.shows(cell));
                    for &cell in seen.take(500) {
                        widget.ring(cell, theme::CORAL);
                    }
                }
                let why = over.map(|over| words.ending(over)).unwrap_or_default();
                (
                    say!(words, "watch-over", seconds = self.timeline.score().seconds, why = why),
                    theme::CORAL,
                )
            }
        };
        if let Some(radius) = wave.radius() {
            widget.distances(self.search, radius, sea);
        }
        if let Some((Underway(Some(moment)), &colouring)) = self.underway {
            widget.operation(moment, colouring, sea);
        }
        said
    }
}
