//! The Watch screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Panel, PointerButton, Ui},
};

use super::{
    Gui, Pane,
    board::{self, BoardWidget},
    controls, stats, theme,
    widgets::Button,
};
use crate::{
    game::{
        modes::{
            MainBoard, Mode,
            library::Current,
            playback::{Transport, Wave},
            watch::{Replay, TakeAway},
        },
        sim::{CellIndex, Over, Search, Seas, Timeline},
        stage::Placement,
    },
    rules::{Ending, Sea, Shark},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    let screen = (panel.in_set(Pane::Sides), centre.in_set(Pane::Board));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Watch)));
}

#[derive(bevy::ecs::query::QueryData)]
pub struct Hunting {
    pub entity: Entity,
    pub index: &'static CellIndex,
    pub placement: &'static Placement,
    pub timeline: &'static Timeline,
    pub search: &'static Search,
    pub wave: Option<&'static Wave>,
    pub replay: Option<&'static Replay>,
    pub over: Option<&'static Over>,
}

/// The main board, while a shark is hunting on it.
#[derive(SystemParam)]
pub struct Watched<'w, 's> {
    pub board: Single<'w, 's, Hunting, With<MainBoard>>,
    pub seas: Seas<'w, 's>,
}

impl Gui {
    pub(super) fn side_panel(&mut self, add: impl FnOnce(&mut Ui)) {
        let panel = Panel::right("side").frame(theme::panel()).resizable(false);
        let panel = panel.exact_size(theme::side_panel_width(&self.ctx));
        self.dock("side", |ui| panel.show(ui, add));
    }
}

fn panel(mut gui: ResMut<Gui>, watched: Watched, current: Res<Current>, mut commands: Commands) {
    let Some(shark) = watched.seas.shark(watched.board.entity) else { return };
    gui.side_panel(|ui| {
        stats::title(ui, &current.level);
        stats::shark(ui, &shark);
        Button::of(&controls::TAKE_OVER).width(ui.available_width()).act(ui, &mut commands);
        stats::fish_left(ui, watched.board.index.census(), &shark);
        if let Some(second) = stats::meals(ui, watched.board.timeline) {
            commands.trigger(Transport::Seek(second));
        }
    });
}

fn centre(mut gui: ResMut<Gui>, watched: Watched, mut commands: Commands) {
    let Some(widget) = gui.dock("board", |ui| hunt_board(ui, &watched, &mut commands)) else {
        return;
    };
    widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
    if let Some(cell) = widget.clicked(PointerButton::Secondary) {
        commands.trigger(TakeAway(cell));
    }
}

/// The board with its search, and the sentence on it.
pub fn hunt_board(ui: &mut Ui, watched: &Watched, commands: &mut Commands) -> Option<BoardWidget> {
    let board = &*watched.board;
    let (sea, shark) = (watched.seas.sea(board.entity)?, watched.seas.shark(board.entity)?);
    let (room, strip) = board::with_caption(ui);
    let widget = BoardWidget::show(ui, room, board.entity, board.placement, commands);
    let (sentence, accent) = board.explain(&widget, &sea, &shark);
    widget.tell_hovered(&sea, &shark);
    board::caption(ui, strip, &sentence, accent);
    Some(widget)
}

impl HuntingItem<'_, '_> {
    /// Draws as much of the search as is on show, and gives the sentence for it.
    pub fn explain(
        &self,
        widget: &BoardWidget,
        sea: &impl Sea,
        shark: &Shark,
    ) -> (String, Color32) {
        let wave = self.wave.copied().unwrap_or_default();
        let said = match (&self.search.prey, self.over) {
            _ if wave.spreading => {
                (say!("watch-searching", distance = wave.radius.unwrap_or_default()), theme::AQUA)
            }
            (Some(_), _) if let Some(replay) = self.replay => {
                let next_meal =
                    self.timeline.next_meal().map_or(shark.seconds, |meal| meal.second());
                let ahead =
                    &self.timeline.run().steps()[shark.seconds as usize..next_meal as usize];
                widget.path(shark.cell, ahead, sea, theme::GOLD);
                (say!(replay.title, seconds = replay.run.seconds()), theme::GOLD)
            }
            (Some(prey), _) => {
                widget.path(shark.cell, &prey.path, sea, theme::GOLD);
                let is_choosing = self.timeline.is_between_swims();
                for &rival in prey.tied.iter().skip(1).filter(|_| is_choosing) {
                    widget.ring(rival, theme::TEXT);
                }
                widget.ring(prey.cell(), theme::GOLD);
                // On the way, it is still the search from the last meal that explains the choice.
                let chosen = self.timeline.reason_for(self.timeline.meals_so_far().len());
                (words::reason(chosen.unwrap_or(&prey.reason())), theme::GOLD)
            }
            (None, over) => {
                if let Some(Over(Ending::WalledOff(cells))) = over {
                    let seen = cells.iter().filter(|&&cell| widget.shows(cell));
                    seen.take(500).for_each(|&cell| widget.ring(cell, theme::CORAL));
                }
                let why = over.map(|over| words::ending(over)).unwrap_or_default();
                (say!("watch-over", seconds = shark.seconds, why = why), theme::CORAL)
            }
        };
        if let Some(radius) = wave.radius {
            widget.distances(self.search, radius, sea);
        }
        said
    }
}
