//! Panels. They read the world and trigger actions, and change nothing themselves.

mod board;
mod browser;
pub mod controls;
mod edit;
mod export;
mod files;
mod header;
mod home;
mod keys;
mod language;
mod learn;
mod notices;
mod overlay;
mod pictures;
mod play;
mod questions;
mod screen_log;
mod settings;
mod shortcuts;
mod stats;
mod theme;
mod transport;
mod watch;
mod widgets;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, LayerId, UiBuilder},
};

use super::modes::preferences::Preferences;

pub fn plugin(app: &mut App) {
    let order = (Pane::Keys, Pane::Header, Pane::Sides, Pane::Bottom, Pane::Board, Pane::Above);
    app.init_resource::<Gui>()
        .configure_sets(EguiPrimaryContextPass, order.chain())
        // Panels share one context, and their order is the order of Tab.
        .edit_schedule(EguiPrimaryContextPass, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(EguiPrimaryContextPass, begin.before(Pane::Keys))
        .add_plugins((
            shortcuts::plugin,
            header::plugin,
            home::plugin,
            watch::plugin,
            play::plugin,
            edit::plugin,
            learn::plugin,
            export::plugin,
            settings::plugin,
            questions::plugin,
            transport::plugin,
            browser::plugin,
            files::plugin,
            keys::plugin,
            notices::plugin,
        ));
}

pub fn window_plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), language::plugin, screen_log::plugin))
        .add_systems(EguiPrimaryContextPass, take_context.before(begin));
}

/// The order in which panels claim their room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pane {
    Keys,
    Header,
    Sides,
    Bottom,
    Board,
    Above,
}

/// The egui context, and the room that the panels so far have left. Tests bring their own context.
#[derive(Resource)]
pub struct Gui {
    pub ctx: egui::Context,
    free: egui::Rect,
}

impl Default for Gui {
    fn default() -> Self {
        Self { ctx: default(), free: egui::Rect::ZERO }
    }
}

impl Gui {
    /// Lets `add` take its room, as a rule with an `egui::Panel`.
    fn dock<R>(&mut self, id: &str, add: impl FnOnce(&mut egui::Ui) -> R) -> R {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.free);
        let mut ui = egui::Ui::new(self.ctx.clone(), egui::Id::new(("dock", id)), builder);
        let result = add(&mut ui);
        self.free = ui.available_rect_before_wrap();
        result
    }
}

fn take_context(
    mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>,
    mut gui: ResMut<Gui>,
) {
    gui.ctx = context.get_mut().clone();
}

fn begin(mut gui: ResMut<Gui>, settings: Res<Preferences>) {
    theme::apply(&gui.ctx, &settings);
    // However small the window gets, the panels are laid out in enough room, and merely cut off.
    let least = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(640.0, 420.0));
    gui.free = gui.ctx.content_rect().union(least);
}
