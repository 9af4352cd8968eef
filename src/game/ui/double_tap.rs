//! When a tap leads to another screen, the second tap of a double one would land on whatever is
//! there now. So for a moment that spot is covered.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Id, LayerId, Order, Pos2, Sense, Ui, UiBuilder},
};

use super::{FINGER, Gui, PanelSet};
use crate::game::presentation::Lively;

/// The longest pause within a double tap, in seconds.
const PAUSE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, cover_the_last_tap.in_set(PanelSet::Above));
}

#[derive(Clone, Copy)]
struct Tap {
    point: Pos2,
    age: f32,
    has_changed_the_screen: bool,
}

fn cover_the_last_tap(
    gui: Res<Gui>,
    new_screens: Query<(), Added<Lively>>,
    time: Res<Time>,
    mut last: Local<Option<Tap>>,
) {
    if let Some(tap) = &mut *last {
        tap.age += time.delta_secs();
        if !new_screens.is_empty() {
            tap.has_changed_the_screen = true;
            tap.age = 0.0;
        }
    }
    last.take_if(|tap| tap.age > PAUSE);
    if let Some(tap) = last.filter(|tap| tap.has_changed_the_screen) {
        let id = Id::new("double tap");
        let spot = egui::Rect::from_center_size(tap.point, egui::Vec2::splat(FINGER));
        let layer = UiBuilder::new().layer_id(LayerId::new(Order::Foreground, id)).max_rect(spot);
        Ui::new(gui.ctx.clone(), id, layer).interact(spot, id.with("cover"), Sense::CLICK);
        gui.ctx.request_repaint();
        return;
    }
    let click = gui
        .ctx
        .input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    if let Some(point) = click {
        *last = Some(Tap { point, age: 0.0, has_changed_the_screen: false });
    }
}
