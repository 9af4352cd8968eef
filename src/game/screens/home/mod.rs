//! The title screen: the way into the game, and to each of the other modes.

mod chase;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, Color32, Rect, Ui, pos2, vec2},
};

use crate::{
    art::{Art, Icon},
    game::{
        menus::controls,
        navigation::Mode,
        presentation::{Ambience, CurrentSeaTheme, Lively},
        profile::{CampaignProgress, Records},
        ui::{
            Device, Gui, PanelSet, ScreenShape,
            controls::command_key,
            hud::{self, Pill, Text},
            pictures, status_panel, theme, widgets,
        },
    },
    i18n::say,
};

const GAP: f32 = 10.0;
const ROW: f32 = 46.0;
const PLAY_HEIGHT: f32 = 68.0;
const BUTTONS_HEIGHT: f32 = PLAY_HEIGHT + 2.0 * (GAP + ROW);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Home), |mut commands: Commands| {
        commands.spawn((Lively, DespawnOnExit(Mode::Home)));
    })
    .add_systems(EguiPrimaryContextPass, show.in_set(PanelSet::Board).run_if(in_state(Mode::Home)));
}

fn show(
    mut gui: ResMut<Gui>,
    (campaign, records): (Res<CampaignProgress>, Res<Records>),
    (ambience, sea): (Res<Ambience>, Res<CurrentSeaTheme>),
    mut commands: Commands,
) {
    let screen = gui.free;
    let (scene, buttons) = match gui.device().shape {
        ScreenShape::Sideways => {
            let (left, right) = screen.split_left_right_at_fraction(0.5);
            let size = vec2(right.width().min(380.0) - 24.0, BUTTONS_HEIGHT);
            (
                left.shrink2(vec2(12.0, 44.0)),
                Rect::from_center_size(right.center() + vec2(0.0, 10.0), size),
            )
        }
        ScreenShape::Roomy | ScreenShape::Upright => {
            let size = vec2(screen.width().min(420.0) - 32.0, BUTTONS_HEIGHT);
            let foot = screen.center_bottom() - vec2(0.0, 0.13 * screen.height());
            let buttons = Align2::CENTER_BOTTOM.anchor_size(foot, size);
            (
                screen.shrink2(vec2(16.0, 0.1 * screen.height())).with_max_y(buttons.top() - GAP),
                buttons,
            )
        }
    };
    gui.dock("home", |ui| {
        pictures::paint_shore(ui.painter(), sea.0, screen, 0);
        let below_the_title = title(ui, scene);
        chase::paint(ui.painter(), below_the_title, &ambience);
        ways_in(ui, buttons, &campaign, records.last_played().is_some(), &mut commands);
        corners(ui, screen.shrink(GAP), &campaign, &mut commands);
    });
}

/// Gives the room that is left beneath it.
fn title(ui: &Ui, room: Rect) -> Rect {
    let height = (room.width() / Art::Logo.aspect()).min(0.32 * room.height()).floor();
    pictures::paint(
        ui.painter(),
        Art::Logo,
        room.center_top() + vec2(0.0, height / 2.0),
        height,
        Color32::WHITE,
    );
    let size = (0.2 * height).clamp(16.0, 22.0);
    let tagline = Text::wrapped(
        ui,
        &say!(ui, "home-tagline"),
        size,
        theme::sea::TEXT,
        (room.width(), 2),
        Align::Center,
    );
    let taken =
        tagline.show_outlined(ui, Align2::CENTER_TOP, room.center_top() + vec2(0.0, height + 4.0));
    room.with_min_y(taken.bottom())
}

fn ways_in(
    ui: &Ui,
    room: Rect,
    campaign: &CampaignProgress,
    has_begun: bool,
    commands: &mut Commands,
) {
    let label = say!(ui, if has_begun { "home-continue" } else { "mode-play" });
    let play = Pill::of(&controls::PLAY).label(label).icon(Some(Icon("play"))).primary();
    play.show(ui, room.with_max_y(room.top() + PLAY_HEIGHT), commands);
    if widgets::take_spare_enter(ui) {
        controls::PLAY.fire(ui, commands);
    }

    let row = Rect::from_min_size(room.min + vec2(0.0, PLAY_HEIGHT + GAP), vec2(room.width(), ROW));
    let (map, mut daily) = row.split_left_right_at_x(row.center().x - 24.0);
    Pill::of(&controls::MAP).show(ui, map.with_max_x(map.right() - GAP), commands);
    let mut today = Pill::of(&controls::DAILY);
    if campaign.streak() > 0 {
        today = today.label(say!(ui, "home-daily-streak", days = campaign.streak()));
    }
    if campaign.has_won_today() {
        daily.max.x -= ROW + GAP / 2.0;
        today.icon(Some(Icon("check"))).show(ui, daily, commands);
        Pill::of(&controls::COPY_TODAY).show(ui, row.with_min_x(row.right() - ROW), commands);
    } else {
        today.show(ui, daily, commands);
    }

    let width = (room.width() - 2.0 * GAP) / 3.0;
    for (place, control) in (0u8..).zip([&controls::WATCH, &controls::DESIGN, &controls::LEARN]) {
        let corner = pos2(room.left() + f32::from(place) * (width + GAP), row.bottom() + GAP);
        let mode =
            Pill::of(control).show(ui, Rect::from_min_size(corner, vec2(width, ROW)), commands);
        mode.on_hover_text(say!(ui, &format!("{}-blurb", control.label)));
    }
}

fn corners(ui: &Ui, room: Rect, campaign: &CampaignProgress, commands: &mut Commands) {
    let is_touched = Device::of(ui).is_touched;
    let paste = is_touched.then_some(&controls::PASTE);
    let small: Vec<_> = [&controls::OPEN]
        .into_iter()
        .chain(paste)
        .chain([&controls::SETTINGS, &controls::KEYS])
        .collect();
    let left = room.right() - small.len() as f32 * (ROW + 4.0) + 4.0;
    for (place, control) in (0u8..).zip(small) {
        let corner = pos2(left + f32::from(place) * (ROW + 4.0), room.top());
        let button =
            Pill::of(control).show(ui, Rect::from_min_size(corner, vec2(ROW, ROW)), commands);
        if control.label == controls::OPEN.label {
            button.on_hover_text(say!(ui, "home-drop-or-paste", ctrl = command_key(ui)));
        }
    }
    if campaign.medals().any(|medal| medal.is_some()) {
        let plate =
            Rect::from_min_size(room.min, vec2(status_panel::MEDAL_TOTALS_WIDTH + 8.0, ROW));
        hud::plate(ui.painter(), plate);
        status_panel::medal_totals(ui, plate.left_center() + vec2(8.0, 0.0), campaign.medals());
    }
}
