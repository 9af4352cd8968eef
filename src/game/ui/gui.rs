//! The egui context, and how the panels share the window.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Context, Id, LayerId, Layout, Modal, Panel, Ui, UiBuilder, vec2},
};

use super::{Button, fields::Overlay, theme, widgets};
use crate::{
    game::{
        dialog::CloseDialog,
        profile::{Preferences, Spoken},
    },
    picture::Icon,
    words::{Speaks, Words, say},
};

pub fn plugin(app: &mut App) {
    use Pane::*;
    app.insert_resource(Gui { ctx: default(), free: egui::Rect::ZERO })
        .configure_sets(
            EguiPrimaryContextPass,
            (Begin, Keys, Header, Sides, Bottom, Board, Above).chain(),
        )
        // Panels share one context, and their order is the order of Tab.
        .edit_schedule(EguiPrimaryContextPass, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(EguiPrimaryContextPass, begin.in_set(Begin));
}

/// The order in which panels claim their room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    Begin,
    Keys,
    Header,
    Sides,
    Bottom,
    Board,
    Above,
}

#[derive(Resource)]
pub struct Gui {
    /// Tests bring their own.
    pub ctx: Context,
    /// The room that the panels so far have left.
    pub free: egui::Rect,
}

impl Gui {
    /// Lets `add` take its room, as a rule with an `egui::Panel`.
    pub fn dock<R>(&mut self, id: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.free);
        let mut ui = Ui::new(self.ctx.clone(), Id::new(("dock", id)), builder);
        let result = add(&mut ui);
        self.free = ui.available_rect_before_wrap();
        result
    }

    pub fn side_panel(&mut self, add: impl FnOnce(&mut Ui)) {
        let panel = Panel::right("side").frame(theme::panel()).resizable(false);
        let panel = panel.exact_size(theme::side_panel_width(&self.ctx));
        self.dock("side", |ui| panel.show(ui, add));
    }

    pub fn bottom_bar(&mut self, id: &'static str, height: f32, add: impl FnOnce(&mut Ui)) {
        let panel = Panel::bottom(id).frame(theme::panel()).resizable(false).exact_size(height);
        self.dock(id, |ui| panel.show(ui, add));
    }

    /// The open dialog, as a titled sheet. Escape, its cross, or a click beside it closes it.
    pub fn sheet(
        &self,
        title: &str,
        width: f32,
        commands: &mut Commands,
        add: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        let room = (self.ctx.content_rect().size() - vec2(80.0, 80.0)).max(vec2(240.0, 240.0));
        let modal = Modal::new(Id::new(("dialog", title))).frame(theme::floating());
        let sheet = modal.show(&self.ctx, |ui| {
            ui.set_width(width.min(room.x));
            ui.set_max_height(room.y);
            ui.horizontal(|ui| {
                widgets::bold(ui, title, theme::LARGE, theme::TEXT);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if Button::named_icon(say!(ui, "control-close"), Icon("close")).clicked(ui) {
                        ui.close();
                    }
                });
            });
            add(ui, commands);
        });
        if sheet.should_close() {
            commands.trigger(CloseDialog);
            self.ctx.request_repaint();
        }
    }
}

/// The language travels in the context, as the theme does, so every widget has it to hand.
impl Speaks for Context {
    fn words(&self) -> Words {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

impl Speaks for Gui {
    fn words(&self) -> Words {
        self.ctx.words()
    }
}

fn begin(mut gui: ResMut<Gui>, settings: Res<Preferences>, spoken: Res<Spoken>) {
    Overlay::with(&gui.ctx, |overlay| overlay.shown.clear());
    theme::apply(&gui.ctx, &settings);
    gui.ctx.data_mut(|data| data.insert_temp(Id::NULL, spoken.words()));
    // However small the window gets, the panels are laid out in enough room, and merely cut off.
    let least = egui::Rect::from_min_size(egui::Pos2::ZERO, vec2(640.0, 420.0));
    gui.free = gui.ctx.content_rect().union(least);
}
