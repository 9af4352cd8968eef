//! Shows the notices, over the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, FontId, Id, Order, Sides, Stroke, TextFormat, Ui, text::LayoutJob},
};

use super::{Button, FilePicker, Gui, PanelSet, Tone, access, theme, widgets};
use crate::{
    art::Icon,
    game::{
        dialog::Dialog,
        notices::{Dismiss, Notice, Notices},
    },
    i18n::{HasWords, printable, say, whereabouts},
    level::Place,
    platform::{self, Installing},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, notices.in_set(PanelSet::Above));
}

fn notices(
    gui: Res<Gui>,
    notices: Res<Notices>,
    dialog: Query<Ref<Dialog>>,
    mut covered: Local<Vec<Notice>>,
    mut commands: Commands,
) {
    // A dialog covers the notices that were there before it. News shows over it.
    match dialog.single() {
        Ok(dialog) if dialog.is_added() => *covered = notices.iter().cloned().collect(),
        Ok(_) => {}
        Err(_) => covered.clear(),
    }
    let shown: Vec<&Notice> = notices.iter().filter(|notice| !covered.contains(notice)).collect();
    if shown.is_empty() {
        return;
    }
    let needs_dismissing = shown.iter().any(|notice| !notice.is_passing());
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(needs_dismissing);
    // What will go by itself covers the caption rather than the board, and keeps off a dialog.
    let (side, room) = match (dialog.is_empty(), needs_dismissing) {
        (_, true) => (Align2::CENTER_TOP, gui.free),
        (true, false) => (Align2::CENTER_BOTTOM, gui.free),
        (false, false) => (Align2::CENTER_TOP, gui.ctx.content_rect()),
    };
    area.pivot(side).fixed_pos(side.pos_in_rect(&room.shrink(8.0))).show(&gui.ctx, |ui| {
        ui.set_width(gui.free.width().clamp(320.0, 560.0) - 20.0);
        access::announce_all(ui);
        for notice in shown {
            card(ui, notice, &mut commands);
        }
    });
}

fn card(ui: &mut Ui, notice: &Notice, commands: &mut Commands) {
    let is_calm = matches!(notice, Notice::Passing(_) | Notice::StorageAtRisk(_));
    let accent = if is_calm { theme::of(ui).aqua } else { theme::of(ui).coral };
    theme::floating(ui).inner_margin(10).stroke(Stroke::new(1.5, accent)).show(ui, |ui| {
        let close = |ui: &mut Ui| {
            let button = Button::named_icon(say!(ui, "control-dismiss"), Icon("close"));
            if !notice.is_passing() && button.clicked(ui) {
                commands.trigger(Dismiss::All);
            }
        };
        Sides::new().shrink_left().wrap().show(ui, |ui| ui.vertical(|ui| body(ui, notice)), close);
        if let Notice::StorageAtRisk(how) = *notice {
            ui.horizontal(|ui| offer_safety(ui, how, commands));
        }
    });
}

fn offer_safety(ui: &mut Ui, how: Installing, commands: &mut Commands) {
    if how == Installing::ByButton
        && Button::new(say!(ui, "storage-install")).tone(Tone::Primary).clicked(ui)
    {
        platform::install();
        commands.trigger(Dismiss::All);
    }
    if Button::new(say!(ui, "backup-save")).clicked(ui) {
        commands.spawn(FilePicker::for_a_backup());
        commands.trigger(Dismiss::All);
    }
}

fn body(ui: &mut Ui, notice: &Notice) {
    let text = match notice {
        Notice::Passing(text) | Notice::Problem(text) => text.clone(),
        Notice::Storage(storage_error) => ui.words().storage_error(storage_error),
        Notice::WorkFailed(cause) => say!(ui, "trouble-work-failed", why = printable(cause)),
        Notice::StorageAtRisk(Installing::ByButton) => say!(ui, "storage-at-risk-install"),
        Notice::StorageAtRisk(Installing::FromShareMenu) => say!(ui, "storage-at-risk-iphone"),
        Notice::StorageAtRisk(Installing::Not) => say!(ui, "storage-at-risk"),
        Notice::BadInput(error) => {
            widgets::bold(ui, &whereabouts(error), theme::BODY, theme::of(ui).coral);
            ui.words().cause(&error.kind)
        }
    };
    ui.label(text);
    if let Notice::BadInput(error) = notice
        && let Some(place) = &error.place
    {
        ui.label(marked_line(ui, place));
    }
}

fn marked_line(ui: &Ui, place: &Place) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(13.0), theme::of(ui).muted);
    let marked = TextFormat {
        color: theme::of(ui).inverse,
        background: theme::of(ui).coral,
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.append(&printable(&place.before), 0.0, plain.clone());
    job.append(&format!("{:1}", printable(&place.marked)), 0.0, marked);
    job.append(&printable(&place.after), 0.0, plain);
    job
}
