//! The map as it is seen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Color32, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, WidgetType,
        scroll_area::ScrollBarVisibility, vec2,
    },
};

use super::{
    Diver, Travel,
    dive::{self, Dive, Stop},
};
use crate::{
    art::{Art, palette},
    game::{
        menus::{Milestone, controls, pin_medal},
        presentation::Ambience,
        profile::{CampaignProgress, LevelProgress},
        ui::{
            Device, Gui, PanelSet,
            hud::{self, Pill, Text},
            pictures, status_panel, theme, widgets,
        },
    },
    i18n::{HasWords, say},
    rules::FishSize,
};

const WIDEST_CHANNEL: f32 = 520.0;
/// The radius of a level's bubble.
const BUBBLE: f32 = 31.0;
/// Between the dots of the way.
const SPACING: f32 = 13.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(PanelSet::Board));
}

/// The whole dive on the screen, most of it scrolled out of sight.
struct Chart<'a> {
    dive: &'a Dive,
    room: Rect,
    /// The width in the middle that the way keeps to.
    channel: f32,
    ambience: Ambience,
}

fn show(
    mut gui: ResMut<Gui>,
    diver: Single<Ref<Diver>>,
    (campaign, ambience): (Res<CampaignProgress>, Res<Ambience>),
    mut commands: Commands,
) {
    let screen = gui.free;
    gui.dock("map", |ui| {
        let mut scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        // It follows the shark, but does not move from under a finger that has just chosen a level.
        if diver.is_changed() && !diver.plays_on_arrival {
            let (depth, _) = diver.dive.locate(diver.place());
            let lowest = (diver.dive.height() - screen.height()).max(0.0);
            scroll = scroll.vertical_scroll_offset(
                (depth - (screen.height() / 2.0).max(250.0)).clamp(0.0, lowest),
            );
        }
        scroll.show(ui, |ui| {
            let (_, room) = ui.allocate_space(vec2(screen.width(), diver.dive.height()));
            let channel = (0.74 * room.width()).min(WIDEST_CHANNEL);
            let chart = Chart { dive: &diver.dive, room, channel, ambience: *ambience };
            chart.water(ui, &campaign);
            chart.way(ui, &campaign);
            chart.branches(ui);
            chart.headings(ui, &campaign);
            for (place, stop) in diver.dive.stops.iter().enumerate() {
                let Some((chapter, level)) = campaign.find(stop.builtin) else { continue };
                if chart.stop(ui, stop, level, chapter, place == diver.to) {
                    commands.trigger(Travel::Play(place));
                }
            }
            chart.mother(ui, &campaign, &mut commands);
            chart.shark(ui, &diver);
        });
        top_row(ui, screen.shrink(10.0), &campaign, &mut commands);
    });
    gui.free = screen;
}

fn top_row(ui: &Ui, room: Rect, campaign: &CampaignProgress, commands: &mut Commands) {
    const HEIGHT: f32 = 46.0;
    let is_compact = Device::of(ui).is_compact();
    Pill::of(&controls::HOME).show(
        ui,
        Rect::from_min_size(room.min, vec2(HEIGHT, HEIGHT)),
        commands,
    );
    let more = Align2::RIGHT_TOP
        .anchor_size(room.right_top(), vec2(if is_compact { HEIGHT } else { 160.0 }, HEIGHT));
    Pill::of(&controls::MORE_LEVELS).show(ui, more, commands);
    let won = campaign.levels().filter(|level| level.is_won).count();
    let count = Text::line(
        ui,
        &say!(ui, "pack-won", won = won, count = campaign.levels().count()),
        14.0,
        theme::of(ui).text,
    );
    let size = vec2(count.size().x + status_panel::MEDAL_TOTALS_WIDTH + 24.0, HEIGHT);
    let plate = Rect::from_min_size(room.min + vec2(HEIGHT + 6.0, 0.0), size);
    hud::plate(ui.painter(), plate);
    let taken = count.show(ui, Align2::LEFT_CENTER, plate.left_center() + vec2(14.0, 0.0));
    status_panel::medal_totals(ui, taken.right_center() + vec2(8.0, 0.0), campaign.medals());
}

impl Chart<'_> {
    fn point(&self, depth: f32, across: f32) -> Pos2 {
        self.room.center_top() + vec2(across * self.channel, depth)
    }

    fn water(&self, ui: &Ui, campaign: &CampaignProgress) {
        let theme = |place: Option<usize>| Some(campaign.chapters.get(place?)?.chapter.sea_theme);
        for (place, (depths, own)) in self.dive.stretches.iter().zip(&campaign.chapters).enumerate()
        {
            let room = self
                .room
                .with_min_y(self.room.top() + depths.start)
                .with_max_y(self.room.top() + depths.end);
            if ui.is_rect_visible(room) {
                let themes =
                    (theme(place.checked_sub(1)), own.chapter.sea_theme, theme(Some(place + 1)));
                pictures::paint_dive(ui.painter(), themes, room, self.channel);
            }
        }
    }

    /// A line of bubbles, which is gold as far as the levels are won.
    fn way(&self, ui: &Ui, campaign: &CampaignProgress) {
        let is_won =
            |stop: &Stop| campaign.find(stop.builtin).is_some_and(|(_, level)| level.is_won);
        let next = self.dive.stops.iter().find(|stop| !stop.is_hard_level && !is_won(stop));
        let reached = next.map_or(f32::INFINITY, |stop| stop.depth);
        let seen = ui.clip_rect().translate(-self.room.min.to_vec2()).y_range();
        let first = seen.min.max(self.dive.stops[0].depth);
        let last = seen.max.min(self.dive.mothers_depth() - 70.0);
        for depth in
            ((first / SPACING) as u32..=(last / SPACING) as u32).map(|dot| dot as f32 * SPACING)
        {
            let colour =
                if depth < reached { theme::sea::GOLD } else { theme::colour(palette::FOAM) };
            ui.painter().circle_filled(
                self.point(depth, dive::swing(depth)),
                if depth < reached { 3.4 } else { 2.2 },
                colour,
            );
        }
    }

    /// From the way to each optional level.
    fn branches(&self, ui: &Ui) {
        for stop in self.dive.stops.iter().filter(|stop| stop.is_hard_level) {
            let fork = stop.depth - 46.0;
            let ends = [self.point(fork, dive::swing(fork)), self.point(stop.depth, stop.across())];
            if ui.is_rect_visible(Rect::from_points(&ends)) {
                ui.painter().extend(Shape::dotted_line(&ends, theme::sea::CORAL, SPACING, 2.2));
            }
        }
    }

    fn headings(&self, ui: &Ui, campaign: &CampaignProgress) {
        let story = Text::wrapped(
            ui,
            &say!(ui, "map-story"),
            18.0,
            theme::sea::TEXT,
            (self.room.width() - 40.0, 2),
            Align::Center,
        );
        story.show_outlined(
            ui,
            Align2::CENTER_CENTER,
            self.point(self.dive.heading_depth(0) - 58.0, 0.0),
        );
        for (place, chapter) in campaign.chapters.iter().enumerate() {
            let centre = self.point(self.dive.heading_depth(place), 0.0);
            let colour =
                if chapter.is_complete() { theme::of(ui).gold } else { theme::of(ui).text };
            let name = Text::line(ui, &ui.words().chapter_name(chapter.chapter), 24.0, colour);
            hud::plate(
                ui.painter(),
                Rect::from_center_size(centre, name.size() + vec2(44.0, 16.0)),
            );
            name.show(ui, Align2::CENTER_CENTER, centre);
        }
    }

    /// A fish in a bubble until it is won, and then its medal. Tells whether it was clicked.
    fn stop(
        &self,
        ui: &Ui,
        stop: &Stop,
        level: &LevelProgress,
        chapter: usize,
        is_chosen: bool,
    ) -> bool {
        let centre = self.point(stop.depth, stop.across());
        let response = ui.interact(
            Rect::from_center_size(centre, vec2(2.0, 2.0) * (BUBBLE + 6.0)),
            ui.id().with(stop.builtin.id),
            Sense::click(),
        );
        let name = ui.words().level_name(&level.level);
        let name = match level.number {
            Some(number) => format!("{number}. {name}"),
            None => say!(ui, "map-hard-level", name = name),
        };
        widgets::describe(&response, WidgetType::Button, &name);
        if response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        if !ui.is_rect_visible(response.rect) {
            return response.clicked();
        }
        let painter = ui.painter();
        let colour = match (is_chosen, stop.is_hard_level) {
            (true, _) => theme::sea::GOLD,
            (false, true) => theme::sea::CORAL,
            (false, false) => theme::sea::TEXT,
        };
        let is_lit = is_chosen || response.hovered() || response.has_focus();
        let edge = if is_lit { Stroke::new(3.5, colour) } else { Stroke::new(1.5, colour) };
        let bobbing = centre + vec2(0.0, 3.0 * self.ambience.sway(0.35, stop.depth));
        painter.circle(
            bobbing,
            BUBBLE,
            if stop.is_hard_level { theme::sea::INK } else { theme::sea::SLATE },
            edge,
        );
        match level.medal {
            Some(medal) => pin_medal(ui, &response, bobbing, 52.0, medal, level.hinted),
            None if level.is_won => {}
            None => {
                let size = if stop.is_hard_level {
                    7
                } else {
                    (chapter / 2 + (level.number.unwrap_or(1) - 1) % 3).min(6)
                };
                let facing = if stop.across() > 0.0 { 1.0 } else { -1.0 };
                pictures::paint_turned(
                    painter,
                    Art::FishBody(FishSize::ALL[size]),
                    bobbing,
                    52.0,
                    facing,
                    0.0,
                );
            }
        }
        let (corner, way, align) = match (stop.is_hard_level, stop.across() > 0.0) {
            (true, _) => (Align2::CENTER_TOP, vec2(0.0, 0.8), Align::Center),
            (false, true) => (Align2::RIGHT_CENTER, vec2(-1.0, 0.0), Align::RIGHT),
            (false, false) => (Align2::LEFT_CENTER, vec2(1.0, 0.0), Align::LEFT),
        };
        let width = if stop.is_hard_level {
            0.55 * self.channel
        } else {
            (0.5 + stop.across().abs()) * self.channel - BUBBLE
        };
        let label = Text::wrapped(
            ui,
            &name,
            17.0,
            if is_chosen { theme::sea::GOLD } else { theme::sea::TEXT },
            (width, 2),
            align,
        );
        label.paint_outlined(painter, corner, centre + way * (BUBBLE + 14.0));
        response.clicked()
    }

    /// She waits in the dark until every chapter is complete.
    fn mother(&self, ui: &Ui, campaign: &CampaignProgress, commands: &mut Commands) {
        let (id, tint, sense) = if campaign.is_complete() {
            ("map-mother-found", Color32::WHITE, Sense::click())
        } else {
            ("map-mother-waits", Color32::from_rgb(150, 160, 220), Sense::hover())
        };
        let centre = self.point(self.dive.mothers_depth(), 0.0);
        let response = ui.interact(
            Rect::from_center_size(centre, vec2(200.0, 160.0)),
            ui.id().with("mother"),
            sense,
        );
        let kind = if campaign.is_complete() { WidgetType::Button } else { WidgetType::Label };
        widgets::describe(&response, kind, &say!(ui, id));
        if ui.is_rect_visible(response.rect.expand(60.0)) {
            pictures::paint(ui.painter(), Art::Mother, centre, 210.0, tint);
            let words = Text::wrapped(
                ui,
                &say!(ui, id),
                17.0,
                theme::sea::TEXT,
                (self.channel, 2),
                Align::Center,
            );
            words.paint_outlined(ui.painter(), Align2::CENTER_TOP, centre + vec2(0.0, 88.0));
        }
        if response.clicked() {
            commands.spawn(Milestone::Ending);
        }
    }

    /// It keeps to the outer side of the way, clear of the names, and faces it.
    fn shark(&self, ui: &Ui, diver: &Diver) {
        let across_at = |place: f32| {
            let (depth, off_the_way) = self.dive.locate(place);
            dive::swing(depth) + off_the_way
        };
        let place = diver.place();
        let outer_side = |stop: f32| across_at(stop).signum();
        let side = outer_side(place.floor()).lerp(outer_side(place.ceil()), place - place.floor());
        let (depth, _) = self.dive.locate(place);
        let centre = self.point(depth, across_at(place))
            + vec2(side * (BUBBLE + 32.0), 4.0 * self.ambience.sway(0.4, 0.0) - 6.0);
        let haste = (diver.swim.fraction() * std::f32::consts::PI).sin();
        let pitch = 0.9 * haste * (diver.to as f32 - diver.from).clamp(-1.0, 1.0);
        let facing = -side.signum();
        pictures::paint_turned(ui.painter(), Art::BABY, centre, 76.0, facing, facing * pitch);
    }
}
