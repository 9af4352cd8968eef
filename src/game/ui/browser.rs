//! Choosing a level: among the built-in ones, or among the boards of one input.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2},
};

use super::{Gui, Pane, pictures, theme, widgets};
use crate::{
    Level,
    game::modes::{
        dialog::Dialog,
        library::{Current, Open},
        play::records::{Bests, Records},
    },
    launch::{Opened, Origin},
    level::{
        Found,
        catalogue::{Builtin, CHAPTERS},
    },
    picture::{Art, Icon},
    route::Medal,
    words::{self, say},
};

const CARD: egui::Vec2 = vec2(136.0, 126.0);
const WIDTH: f32 = 6.0 * (CARD.x + 6.0) + 8.0;

static BUILT_IN: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
    CHAPTERS.iter().map(|chapter| chapter.levels.iter().map(Builtin::level).collect()).collect()
});

pub fn plugin(app: &mut App) {
    let levels = levels.run_if(resource_equals(Dialog::Levels));
    app.add_systems(EguiPrimaryContextPass, (levels, boards).chain().in_set(Pane::Above));
}

fn levels(
    gui: Res<Gui>,
    current: Res<Current>,
    records: Res<Records>,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    widgets::dialog(&gui.ctx, &say!("control-levels"), WIDTH, &mut commands, |ui, commands| {
        ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
            for (chapter, levels) in CHAPTERS.iter().zip(&*BUILT_IN) {
                widgets::bold(ui, &words::chapter_name(chapter), theme::BODY, theme::AQUA);
                ui.horizontal_wrapped(|ui| {
                    for (builtin, level) in chapter.levels.iter().zip(levels) {
                        let is_open = current.origin == Origin::Builtin(builtin);
                        let card = card(ui, level, &words::level_name(level), is_open);
                        if let Some(own) = records.of(level).and_then(|played| played.best.as_ref())
                        {
                            pin_medal(ui, &card, bests.medal(level, own.seconds()), own.hinted);
                        }
                        if card.clicked() {
                            commands.trigger(Open::Builtin(builtin));
                        }
                    }
                });
                ui.add_space(8.0);
            }
        });
    });
}

fn boards(gui: Res<Gui>, dialog: Res<Dialog>, mut commands: Commands) {
    let Dialog::Boards(boards) = &*dialog else { return };
    let id =
        if boards.len() < Opened::MOST_BOARDS { "browser-boards" } else { "browser-first-boards" };
    let width = WIDTH.min(boards.len().max(3) as f32 * (CARD.x + 6.0));
    widgets::dialog(
        &gui.ctx,
        &say!(id, count = boards.len()),
        width,
        &mut commands,
        |ui, commands| {
            ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (number, found @ Found { level, .. }) in (1..).zip(boards) {
                        if card(ui, level, &say!("browser-board", number = number), false).clicked()
                        {
                            let opened =
                                Opened { boards: vec![found.clone()], origin: Origin::Nowhere };
                            commands.trigger(Open::Read(opened));
                        }
                    }
                });
            });
        },
    );
}

fn card(ui: &mut Ui, level: &Level, name: &str, is_open: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    widgets::describe(&response, WidgetType::Button, name);
    widgets::paint_clickable(ui, &response, theme::CARD);
    if ui.is_rect_visible(rect) {
        let (picture, strip) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 28.0);
        pictures::paint_thumbnail(ui.painter(), level.start(), picture);
        let name = widgets::fitted(ui.painter(), name, 13.0, strip.width(), 1);
        ui.painter().galley(strip.center() - name.size() / 2.0 + vec2(0.0, 3.0), name, theme::TEXT);
        if is_open {
            ui.painter().rect_stroke(
                rect,
                theme::RADIUS,
                Stroke::new(2.0, theme::GOLD),
                StrokeKind::Inside,
            );
        }
    }
    response
}

fn pin_medal(ui: &Ui, card: &Response, medal: Medal, hinted: bool) {
    let spot =
        egui::Rect::from_center_size(card.rect.right_top() + vec2(-17.0, 19.0), vec2(34.0, 34.0));
    pictures::paint(ui.painter(), Art::Medal(medal), spot.center(), spot.height(), Color32::WHITE);
    if hinted {
        let below = spot.center_bottom() + vec2(0.0, 10.0);
        ui.painter().circle_filled(below, 10.0, theme::PANEL);
        pictures::paint(ui.painter(), Art::Icon(Icon("hint")), below, 14.0, theme::GOLD);
    }
    let pin = ui.interact(spot, card.id.with("medal"), Sense::hover());
    widgets::describe(&pin, WidgetType::Label, &say!(medal.id()));
}
