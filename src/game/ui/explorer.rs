//! A board in words: what is on it, and a cursor that the arrow keys move from cell to cell.

use bevy::prelude::*;
use bevy_egui::egui::{EventFilter, Id, Key, Modifiers, Sense, Ui, accesskit::Role};

use super::{Gui, access, board::BoardWidget};
use crate::{
    game::presentation::{Framing, MainBoard, Reframe},
    i18n::{HasWords, say},
    rules::{Cell, Direction, Shark, Terrain},
};

pub fn plugin(app: &mut App) {
    app.add_observer(explore);
}

/// Gives the arrow keys to the main board's cursor.
#[derive(Event, Clone, Copy, Debug)]
pub struct Explore;

fn id_of(board: Entity) -> Id {
    Id::new(("explorer", board))
}

fn explore(_: On<Explore>, board: Single<Entity, With<MainBoard>>, gui: Res<Gui>) {
    gui.ctx.memory_mut(|memory| memory.request_focus(id_of(*board)));
}

impl BoardWidget {
    /// Each cell is told with its distance. Gives the one on which Enter or Space is pressed.
    pub fn explore(
        &self,
        ui: &Ui,
        terrain: &impl Terrain,
        shark: &Shark,
        commands: &mut Commands,
    ) -> Option<Cell> {
        let tell = |cell| ui.words().cell_with_distance(cell, terrain, shark);
        self.explore_by(ui, terrain, shark, tell, commands)
    }

    pub fn explore_by(
        &self,
        ui: &Ui,
        terrain: &impl Terrain,
        shark: &Shark,
        tell: impl Fn(Cell) -> String,
        commands: &mut Commands,
    ) -> Option<Cell> {
        let id = id_of(self.entity);
        if access::is_read(ui) {
            access::unseen_label(ui, id.with("summary"), &ui.words().board_summary(terrain, shark));
        }
        let response = ui.interact(self.bounds(), id, Sense::focusable_noninteractive());
        access::set_role(&response, Role::Application, &say!(ui, "control-explore"));
        let before: Option<Cell> = ui.data_mut(|data| data.remove_temp(id));
        if !ui.memory(|memory| memory.has_focus(id)) {
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let mut cell = before.unwrap_or(shark.cell);
        for (key, way) in [Key::ArrowUp, Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown]
            .into_iter()
            .zip(Direction::ALL)
        {
            for _ in 0..presses(key) {
                cell = terrain.extent().neighbour(cell, way).unwrap_or(cell);
            }
        }
        ui.data_mut(|data| data.insert_temp(id, cell));
        if before != Some(cell) {
            commands.trigger(Reframe { entity: self.entity, how: Framing::Reveal(cell) });
        }
        self.call_out(cell, |ui| access::announce(&ui.label(tell(cell))));
        (presses(Key::Enter) + presses(Key::Space) > 0).then_some(cell)
    }
}
