//! The title, and what can be done from Home. Playing comes first.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, Frame, Margin, Panel, RichText, Sense, Ui, WidgetType, pos2, vec2,
};

use crate::{
    art::{Art, Icon},
    game::{
        menus::controls,
        profile::{CampaignProgress, Records},
        ui::{
            Button, Device, Gui, ScreenShape,
            controls::{Control, command_key},
            pictures, status_panel, theme, widgets,
        },
    },
    i18n::say,
};

const OTHER_MODES: [&Control; 3] = [&controls::WATCH, &controls::DESIGN, &controls::LEARN];

pub fn show(
    mut gui: ResMut<Gui>,
    campaign: Res<CampaignProgress>,
    records: Res<Records>,
    mut commands: Commands,
) {
    let room = gui.free.size();
    let has_begun = records.last_played().is_some();
    let mut menu = |ui: &mut Ui| {
        play(ui, &campaign, has_begun, &mut commands);
        map_and_daily(ui, &campaign, &mut commands);
        other_modes(ui, &mut commands);
        shortcuts(ui, &mut commands);
    };
    match gui.device().shape {
        ScreenShape::Roomy => {
            let panel = Panel::left("menu").exact_size((room.x * 0.32).clamp(340.0, 420.0).round());
            dock(&mut gui, "menu", panel, Margin { left: 32, right: 8, top: 0, bottom: 0 }, |ui| {
                ui.add_space(((room.y - 490.0) / 2.0).max(8.0));
                title(ui, ui.available_width());
                ui.add_space(8.0);
                menu(ui);
            });
        }
        ScreenShape::Upright => {
            let top = Panel::top("title").exact_size((0.12 * room.y).round() + 56.0);
            dock(&mut gui, "title", top, Margin::symmetric(20, 14), |ui| {
                ui.vertical_centered(|ui| title(ui, 0.36 * room.y));
            });
            dock(&mut gui, "menu", Panel::bottom("menu").exact_size(236.0), Margin::same(12), menu);
        }
        ScreenShape::Sideways => {
            dock(
                &mut gui,
                "menu",
                Panel::left("menu").exact_size(390.0),
                Margin::symmetric(16, 0),
                |ui| {
                    ui.add_space(((room.y - 320.0) / 2.0).max(0.0));
                    title(ui, 230.0);
                    menu(ui);
                },
            );
        }
    }
}

fn dock(gui: &mut Gui, id: &str, panel: Panel, margin: Margin, add: impl FnOnce(&mut Ui)) {
    let panel = panel.frame(Frame::new().inner_margin(margin)).show_separator_line(false);
    gui.dock(id, |ui| panel.resizable(false).show(ui, add));
}

fn title(ui: &mut Ui, width: f32) {
    pictures::show(
        ui,
        Art::Logo,
        width.min(ui.available_width()) / Art::Logo.aspect(),
        Color32::WHITE,
    );
    ui.label(RichText::new(say!(ui, "home-tagline")).size(16.0));
}

fn play(ui: &mut Ui, campaign: &CampaignProgress, has_begun: bool, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::click());
    let name = say!(ui, if has_begun { "home-continue" } else { "mode-play" });
    widgets::paint_clickable(ui, &response, theme::GOLD);
    widgets::describe(&response, WidgetType::Button, &name);
    let painter = ui.painter();
    pictures::paint(
        painter,
        Art::Icon(Icon("play")),
        rect.left_center() + vec2(22.0, 0.0),
        26.0,
        theme::INK,
    );
    widgets::paint_bold_text(
        painter,
        rect.left_center() + vec2(40.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        22.0,
        theme::INK,
    );
    if campaign.levels().any(|stop| stop.medal.is_some()) {
        let plate = Align2::RIGHT_CENTER.anchor_size(
            rect.right_center() - vec2(8.0, 0.0),
            vec2(status_panel::MEDAL_TOTALS_WIDTH + 4.0, 36.0),
        );
        painter.rect_filled(plate, 18.0, theme::PANEL);
        status_panel::medal_totals(
            ui,
            plate.left_center() + vec2(6.0, 0.0),
            campaign.levels().map(|stop| stop.medal),
        );
    }
    if response.clicked() {
        controls::PLAY.fire(ui.ctx(), commands);
    }
}

fn map_and_daily(ui: &mut Ui, campaign: &CampaignProgress, commands: &mut Commands) {
    let mut daily = Button::of(&controls::DAILY);
    if campaign.streak() > 0 {
        daily = daily.label(say!(ui, "home-daily-streak", days = campaign.streak()));
    }
    if campaign.has_won_today() {
        daily = daily.icon(Icon("check"));
    }
    ui.horizontal(|ui| {
        Button::of(&controls::MAP).size(vec2(0.38 * ui.available_width(), 44.0)).act(ui, commands);
        daily.size(vec2(ui.available_width(), 44.0)).act(ui, commands);
    });
}

fn other_modes(ui: &mut Ui, commands: &mut Commands) {
    if Device::of(ui).is_compact() {
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (ui, control) in columns.iter_mut().zip(OTHER_MODES) {
                Button::of(control).width(ui.available_width()).act(ui, commands);
            }
        });
    } else {
        for control in OTHER_MODES {
            mode_card(ui, control, commands);
        }
    }
}

fn shortcuts(ui: &mut Ui, commands: &mut Commands) {
    let is_touched = Device::of(ui).is_touched;
    ui.horizontal(|ui| {
        Button::icon_of(&controls::OPEN).labelled(true).act(ui, commands);
        if is_touched {
            Button::icon_of(&controls::PASTE).labelled(true).act(ui, commands);
        }
        Button::icon_of(&controls::SETTINGS).labelled(!is_touched).act(ui, commands);
        Button::icon_of(&controls::KEYS).act(ui, commands);
    });
    if !Device::of(ui).has_large_controls() {
        widgets::muted(ui, say!(ui, "home-drop-or-paste", ctrl = command_key(ui)));
    }
}

fn mode_card(ui: &mut Ui, control: &'static Control, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::click());
    widgets::paint_clickable(ui, &response, theme::PANEL.gamma_multiply(0.85));
    let painter = ui.painter();
    let badge = rect.left_center() + vec2(28.0, 0.0);
    painter.circle_filled(badge, 18.0, if response.hovered() { theme::GOLD } else { theme::AQUA });
    if let Some(icon) = control.icon {
        pictures::paint(painter, Art::Icon(icon), badge, 21.0, theme::INK);
    }
    let name = say!(ui, control.label);
    let left = rect.left() + 56.0;
    let blurb = say!(ui, &format!("{}-blurb", control.label));
    let blurb = widgets::fitted(painter, &blurb, theme::SMALL, rect.right() - left - 8.0, 2);
    let top = rect.center().y - (blurb.size().y + 23.0) / 2.0;
    painter.galley(pos2(left, top + 23.0), blurb, theme::MUTED);
    widgets::describe(&response, WidgetType::Button, &name);
    widgets::paint_bold_text(
        painter,
        pos2(left, top),
        Align2::LEFT_TOP,
        name,
        theme::LARGE,
        theme::TEXT,
    );
    if response.clicked() {
        control.fire(ui.ctx(), commands);
    }
}
