//! Shows the notices, over the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, FontId, Id, Order, Sides, Stroke, TextFormat, Ui, text::LayoutJob},
};

use super::{
    Gui, Pane, controls, theme,
    widgets::{self, Button},
};
use crate::{
    game::modes::notice::{Notice, Notices},
    level::Place,
    words::printable,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, notices.in_set(Pane::Above));
}

fn notices(gui: Res<Gui>, notices: Res<Notices>, mut commands: Commands) {
    if notices.is_empty() {
        return;
    }
    let needs_dismissing = notices.iter().any(|(notice, _)| !matches!(notice, Notice::Passing(_)));
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(needs_dismissing);
    // What will go by itself covers the caption rather than the board.
    let side = if needs_dismissing { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    area.pivot(side).fixed_pos(side.pos_in_rect(&gui.free.shrink(8.0))).show(&gui.ctx, |ui| {
        ui.set_width(gui.free.width().clamp(340.0, 560.0) - 20.0);
        for (notice, _) in notices.iter() {
            let accent =
                if matches!(notice, Notice::Passing(_)) { theme::AQUA } else { theme::CORAL };
            theme::floating().inner_margin(10).stroke(Stroke::new(1.5, accent)).show(ui, |ui| {
                Sides::new().shrink_left().wrap().show(
                    ui,
                    |ui| ui.vertical(|ui| body(ui, notice)),
                    |ui| {
                        if accent == theme::CORAL {
                            Button::icon_of(&controls::DISMISS).act(ui, &mut commands);
                        }
                    },
                );
            });
        }
    });
}

fn body(ui: &mut Ui, notice: &Notice) {
    match notice {
        Notice::Passing(text) | Notice::Problem(text) => drop(ui.label(text)),
        Notice::BadInput { whereabouts, cause, place } => {
            widgets::bold(ui, whereabouts, theme::BODY, theme::CORAL);
            ui.label(cause);
            if let Some(place) = place {
                ui.label(marked_line(place));
            }
        }
    }
}

fn marked_line(place: &Place) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(13.0), theme::MUTED);
    let marked = TextFormat { color: theme::INK, background: theme::CORAL, ..plain.clone() };
    let mut job = LayoutJob::default();
    job.append(&printable(&place.before), 0.0, plain.clone());
    job.append(&format!("{:1}", printable(&place.marked)), 0.0, marked);
    job.append(&printable(&place.after), 0.0, plain);
    job
}
