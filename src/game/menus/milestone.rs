//! The moment when a chapter or a pack is complete, and the ending.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Rect, Sense, Ui, emath::easing, vec2},
};

use crate::{
    art::{Art, Character, Pose},
    game::{
        dialog::{CloseDialog, Dialog},
        menus::controls::MAP,
        profile::{CampaignProgress, Preferences},
        ui::{Gui, PanelSet, hud::Pill, pictures, status_panel, theme, widgets},
    },
    i18n::say,
    level::catalogue::SeaTheme,
    solver::Medal,
};

/// How long the sharks take to swim in, in seconds.
const ENTRANCE: f32 = 1.6;
const MOST_ON_PARADE: u8 = 16;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

/// Spawning it shows it.
#[derive(Component, Clone, Debug)]
#[require(Dialog, Age)]
pub enum Milestone {
    /// By its place in the campaign.
    Chapter(usize),
    Ending,
    Pack {
        name: String,
        medals: Vec<Medal>,
    },
}

#[derive(Component, Debug, Default)]
struct Age(f32);

impl Milestone {
    /// The ending is for whichever chapter is the last to be completed.
    pub fn of_chapter(place: usize, campaign: &CampaignProgress) -> Self {
        if campaign.is_complete() { Self::Ending } else { Self::Chapter(place) }
    }
}

fn sheet(
    gui: Res<Gui>,
    shown: Single<(&Milestone, &mut Age)>,
    (campaign, settings, time): (Res<CampaignProgress>, Res<Preferences>, Res<Time>),
    mut commands: Commands,
) {
    let (milestone, mut age) = shown.into_inner();
    age.0 += time.delta_secs();
    let arrived =
        if settings.reduced_motion { 1.0 } else { easing::cubic_out((age.0 / ENTRANCE).min(1.0)) };
    if arrived < 1.0 {
        gui.ctx.request_repaint();
    }
    let title = match milestone {
        Milestone::Chapter(place) => say!(
            gui,
            "milestone-chapter",
            name = gui.words().chapter_name(campaign.chapters[*place].chapter)
        ),
        Milestone::Pack { name, .. } => say!(gui, "milestone-chapter", name = name),
        Milestone::Ending => say!(gui, "milestone-ending"),
    };
    gui.sheet(&title, 720.0, &mut commands, |ui, commands| match milestone {
        Milestone::Chapter(place) => chapter(ui, &campaign, *place, arrived, commands),
        Milestone::Pack { medals, .. } => pack(ui, medals, arrived, commands),
        Milestone::Ending => ending(ui, &campaign, arrived, commands),
    });
}

fn scene(ui: &mut Ui, sea_theme: SeaTheme) -> Rect {
    let height = (ui.ctx().content_rect().height() - 250.0).clamp(110.0, 340.0);
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    pictures::paint_shore(ui.painter(), sea_theme, room, theme::RADIUS);
    room
}

fn totals(ui: &mut Ui, medals: impl Iterator<Item = Option<Medal>> + Clone) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    status_panel::medal_totals(
        ui,
        row.center() - vec2(status_panel::MEDAL_TOTALS_WIDTH / 2.0, 0.0),
        medals,
    );
}

/// Enter takes it too, since whoever plays by keys has just come here by one.
fn way_to_the_map(ui: &mut Ui, label: &str, commands: &mut Commands) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 52.0));
    let button = Pill::of(&MAP).label(say!(ui, label)).primary().show(ui, row, commands);
    if widgets::take_spare_enter(ui) {
        MAP.fire(ui, commands);
    } else if !button.clicked() {
        return;
    }
    commands.trigger(CloseDialog);
}

/// The shark leaves its medals behind it as it crosses.
fn parade(ui: &mut Ui, sea_theme: SeaTheme, medals: &[Medal], arrived: f32) {
    let room = scene(ui, sea_theme);
    let painter = ui.painter_at(room);
    let length = (0.4 * room.height()).min(0.25 * room.width()).round();
    let pitch = (room.width() - length) / (medals.len().min(MOST_ON_PARADE.into()) as f32 + 0.6);
    let shark = room.left_center() + vec2(arrived * (room.width() - 0.6 * length), 0.0);
    for (index, &medal) in (0..MOST_ON_PARADE).zip(medals) {
        let at = room.left_center()
            + vec2(pitch * (f32::from(index) + 0.7), 16.0 * f32::from(index).sin());
        if at.x < shark.x {
            pictures::paint(
                &painter,
                Art::Medal(medal),
                at,
                0.9 * pitch.min(70.0).round(),
                Color32::WHITE,
            );
        }
    }
    pictures::paint(&painter, Art::BABY, shark, length, Color32::WHITE);
    totals(ui, medals.iter().copied().map(Some));
}

fn pack(ui: &mut Ui, medals: &[Medal], arrived: f32, commands: &mut Commands) {
    parade(ui, SeaTheme::Lagoon, medals, arrived);
    way_to_the_map(ui, "milestone-to-the-map", commands);
}

fn chapter(
    ui: &mut Ui,
    campaign: &CampaignProgress,
    place: usize,
    arrived: f32,
    commands: &mut Commands,
) {
    let chapter_progress = &campaign.chapters[place];
    let medals: Vec<Medal> =
        chapter_progress.all_levels().filter_map(|entry| entry.medal).collect();
    parade(ui, chapter_progress.chapter.sea_theme, &medals, arrived);
    way_to_the_map(ui, "milestone-swim-on", commands);
}

fn ending(ui: &mut Ui, campaign: &CampaignProgress, arrived: f32, commands: &mut Commands) {
    let room = scene(ui, SeaTheme::Lagoon);
    let painter = ui.painter_at(room);
    let height = room.height();
    let away = (1.0 - arrived) * room.width() / 1.5;
    pictures::paint(
        &painter,
        Art::Mother,
        room.center() + vec2(-0.38 * height - away, 0.0),
        1.05 * height,
        Color32::WHITE,
    );
    pictures::paint(
        &painter,
        Art::Shark(Character::Baby, Pose::FacingLeft),
        room.center() + vec2(0.34 * height + away, 0.06 * height),
        0.42 * height,
        Color32::WHITE,
    );
    for (x, y, size) in [(0.16, -0.26, 26.0), (0.34, -0.34, 16.0), (0.52, -0.2, 20.0)] {
        let tint = theme::sea::GOLD.gamma_multiply(arrived.powi(8));
        pictures::paint(&painter, Art::Spark, room.center() + vec2(x, y) * height, size, tint);
    }
    ui.label(say!(ui, "milestone-ending-story"));
    totals(ui, campaign.medals());
    let left = campaign.medals().filter(|&medal| medal != Some(Medal::Gold)).count();
    widgets::muted(ui, say!(ui, "milestone-golds-left", count = left));
    way_to_the_map(ui, "milestone-to-the-map", commands);
}
