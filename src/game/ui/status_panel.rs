//! The egui panel with the shark's size, the count of fish eaten and the elapsed seconds: see
//! [`shark_figures`], and [`compact`] for Play. In Watch, the fish that are left and the meals so far
//! come under it.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Pos2, Rect, RichText, ScrollArea, Sense, Stroke, Ui, Vec2,
    WidgetType, pos2, vec2,
};

use super::{
    Device, access,
    hud::{self, Text},
    pictures, theme, widgets,
};
use crate::{
    Level,
    art::Art,
    game::sim::Timeline,
    i18n::{HasWords, say},
    rules::{FishSize, Meal, Shark},
    solver::Medal,
};

pub const MEDAL_TOTALS_WIDTH: f32 = 138.0;

pub fn title(ui: &mut Ui, level: &Level) {
    widgets::bold(ui, &ui.words().level_name(level), theme::LARGE, theme::of(ui).text);
    if let Some(notes) = ui.words().notes_unless_a_hint(level) {
        widgets::note(ui, &notes, 4);
    }
    ui.add_space(2.0);
}

/// How many of each medal, gold first, from that point on to the right.
pub fn medal_totals(ui: &Ui, left: Pos2, medals: impl Iterator<Item = Option<Medal>> + Clone) {
    for (place, medal) in (0u8..).zip(Medal::ALL.into_iter().rev()) {
        let count = medals.clone().filter(|&held| held == Some(medal)).count();
        let at = left + vec2(f32::from(place) * MEDAL_TOTALS_WIDTH / 3.0, 0.0);
        let tint = Color32::WHITE.gamma_multiply(if count > 0 { 1.0 } else { 0.4 });
        let ink = if count > 0 { theme::of(ui).text } else { theme::of(ui).muted };
        pictures::paint(ui.painter(), Art::Medal(medal), at + vec2(10.0, 0.0), 24.0, tint);
        widgets::paint_bold_text(
            ui.painter(),
            at + vec2(23.0, 0.0),
            Align2::LEFT_CENTER,
            count.to_string(),
            theme::BODY,
            ink,
        );
        let spot = Rect::from_center_size(at + vec2(20.0, 0.0), vec2(40.0, 24.0));
        let name = say!(ui, "stat-medals", medal = say!(ui, medal.id()), count = count);
        let total = ui.interact(spot, ui.id().with((at.x as i32, at.y as i32)), Sense::hover());
        widgets::describe(&total, WidgetType::Label, &name);
    }
}

/// Figures side by side, each over its name.
pub fn figures(ui: &mut Ui, figures: &[(String, String, Color32)]) {
    const LARGEST: f32 = 27.0;
    let gaps = ui.spacing().item_spacing.x * (figures.len() - 1) as f32;
    let width = ((ui.available_width() - gaps) / figures.len() as f32).floor();
    ui.horizontal(|ui| {
        for (name, value, colour) in figures {
            let (rect, response) = ui.allocate_exact_size(vec2(width, 56.0), Sense::hover());
            let painter = ui.painter();
            painter.rect_filled(rect, theme::RADIUS, theme::of(ui).card);
            let largest =
                painter.layout_no_wrap(value.clone(), FontId::proportional(LARGEST), *colour);
            let size = (LARGEST * (width - 10.0) / largest.size().x).min(LARGEST).floor();
            let at = rect.center_top() + vec2(0.0, 21.0);
            widgets::paint_bold_text(
                painter,
                at,
                Align2::CENTER_CENTER,
                value.clone(),
                size,
                *colour,
            );
            let at = rect.center_bottom() - vec2(0.0, 5.0);
            let font = FontId::proportional(theme::SMALL);
            painter.text(at, Align2::CENTER_BOTTOM, name, font, theme::of(ui).muted);
            widgets::describe(&response, WidgetType::Label, &format!("{name}: {value}"));
        }
    });
}

/// Size, eaten and seconds.
pub fn shark_figures(ui: &mut Ui, shark: &Shark) {
    let size = (say!(ui, "stat-size"), shark.size.to_string(), theme::of(ui).aqua);
    let eaten = (say!(ui, "stat-eaten"), shark.eaten.to_string(), theme::of(ui).text);
    figures(
        ui,
        &[size, eaten, (say!(ui, "stat-seconds"), shark.seconds.to_string(), theme::of(ui).gold)],
    );
}

/// The same in one row over the sea, with a ring round the size that fills as the shark eats.
pub fn compact(ui: &Ui, row: Rect, shark: &Shark) {
    const LARGEST_RINGED: u32 = 9;
    let figures = [
        ("stat-size", u64::from(shark.size), theme::of(ui).aqua),
        ("stat-eaten", shark.eaten.into(), theme::of(ui).text),
        ("stat-seconds", shark.seconds, theme::of(ui).gold),
    ];
    let width = (row.width() - 16.0) / 3.0;
    for (place, (name, value, colour)) in (0u8..).zip(figures) {
        let middle = row.center() + vec2((f32::from(place) - 1.0) * width, 0.0);
        let name = say!(ui, name);
        let text = |text: &str, size, colour| {
            Text::wrapped(ui, text, size, colour, (width, 1), Align::LEFT)
        };
        let number = text(&value.to_string(), if place == 0 { 21.0 } else { 26.0 }, colour).paint(
            ui.painter(),
            Align2::CENTER_CENTER,
            middle - vec2(0.0, 7.0),
        );
        text(&name, 12.0, theme::of(ui).muted).paint(
            ui.painter(),
            Align2::CENTER_CENTER,
            middle + vec2(0.0, 18.0),
        );
        hud::name(
            ui,
            Rect::from_center_size(middle, vec2(width, row.height())),
            &format!("{name}: {value}"),
        );
        if place == 0 && shark.size <= LARGEST_RINGED {
            growth_ring(ui, number.center(), shark);
        }
    }
}

/// One arc for each meal that growing takes, lit for those that it has had.
fn growth_ring(ui: &Ui, centre: Pos2, shark: &Shark) {
    const RADIUS: f32 = 15.0;
    const GAP: f32 = 0.16;
    let arc = TAU / shark.size as f32;
    for meal in 0..shark.size {
        let angle = |part: u8| {
            arc * meal as f32 + GAP + (arc - 2.0 * GAP) * f32::from(part) / 10.0 - TAU / 4.0
        };
        let points = (0..=10).map(|part| centre + RADIUS * Vec2::angled(angle(part))).collect();
        let colour = theme::faded(
            ui,
            theme::of(ui).aqua,
            if meal < shark.towards_next { 1.0 } else { 0.25 },
        );
        ui.painter().line(points, Stroke::new(3.0, colour));
    }
}

pub fn shark(ui: &mut Ui, shark: &Shark) {
    shark_figures(ui, shark);
    widgets::meter(ui, shark.towards_next, shark.size);
    let had = shark.towards_next;
    let needed = shark.size;
    widgets::muted(ui, say!(ui, "stat-growth", had = had, needed = needed, next = needed + 1));
}

pub fn rival(ui: &mut Ui, rival: Option<Shark>) {
    if let Some(Shark { size, eaten, towards_next, .. }) = rival {
        let figures =
            say!(ui, "stat-rival", size = size, eaten = eaten, more = size - towards_next);
        ui.label(RichText::new(figures).small().color(theme::of(ui).coral));
    }
}

pub fn fish_left(ui: &mut Ui, left: [u32; 8], shark: &Shark) {
    widgets::section(ui, say!(ui, "stat-fish-left", count = left.iter().sum::<u32>()));
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
    let width = row.width() / left.len() as f32;
    for (size, count) in FishSize::ALL.into_iter().zip(left) {
        let slot = Rect::from_min_size(
            row.min + vec2(width * size.index() as f32, 0.0),
            vec2(width, 46.0),
        );
        let standing = shark.standing(size);
        let fade = if count == 0 { 0.25 } else { 1.0 };
        let art = Art::Fish(size, Some(standing));
        let centre = slot.center_top() + vec2(0.0, 15.0);
        pictures::paint(
            ui.painter(),
            art,
            centre,
            width.min(31.0).floor() - 1.0,
            Color32::WHITE.gamma_multiply(fade),
        );
        let font = FontId::proportional(if count < 1000 { theme::SMALL } else { 10.0 });
        ui.painter().text(
            slot.center_bottom(),
            Align2::CENTER_BOTTOM,
            count,
            font,
            if count > 0 { theme::of(ui).text } else { theme::of(ui).muted },
        );
        let response = ui.interact(slot, ui.id().with(size), Sense::hover());
        if count > 0 && access::is_read(ui) {
            widgets::describe(
                &response,
                WidgetType::Label,
                &format!("{count} × {}", ui.words().fish(size, standing)),
            );
        }
        response.on_hover_ui(|ui| {
            ui.label(ui.words().fish(size, standing));
        });
    }
}

/// The newest first. Gives the second of the one that is clicked.
pub fn meals(ui: &mut Ui, timeline: &Timeline) -> Option<u64> {
    let device = Device::of(ui);
    let row_height = device.target(26.0);
    let meals = timeline.meals_so_far();
    widgets::section(ui, say!(ui, "stat-meals"));
    if meals.is_empty() {
        ui.label(RichText::new(say!(ui, "stat-no-meals")).color(theme::of(ui).muted));
    }
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if device.is_compact() {
        let height = row_height * meals.len().min(4) as f32;
        list = list.min_scrolled_height(height).max_height(height);
    }
    list.show_rows(ui, row_height, meals.len(), |ui, rows| {
        for index in rows.map(|row| meals.len() - 1 - row) {
            let meal = &meals[index];
            let (rect, mut response) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::click());
            let is_now = meal.second() == timeline.now();
            widgets::paint_clickable(
                ui,
                &response,
                if is_now { theme::of(ui).card } else { Color32::TRANSPARENT },
            );
            paint_meal(ui, rect, index + 1, meal);
            widgets::describe(
                &response,
                WidgetType::Button,
                &say!(
                    ui,
                    "stat-meal-told",
                    meal = say!(ui, "stat-meal", number = index + 1),
                    fish = meal.fish.get(),
                    cell = meal.cell().to_string(),
                    seconds = meal.second()
                ),
            );
            if let Some(reason) = timeline.reason_for(index) {
                response = response.on_hover_text(ui.words().reason(reason));
            }
            if response.clicked() {
                chosen = Some(meal.second());
            }
        }
    });
    chosen
}

fn paint_meal(ui: &Ui, row: Rect, number: usize, meal: &Meal) {
    let painter = ui.painter();
    let at = |x: f32| pos2(x, row.center().y);
    let text = |x: f32, anchor: Align2, text: String, colour: Color32| {
        painter.text(at(x), anchor, text, FontId::proportional(13.0), colour)
    };
    let left = text(row.left() + 6.0, Align2::LEFT_CENTER, number.to_string(), theme::of(ui).muted)
        .right();
    let left = left.max(row.left() + 24.0);
    pictures::paint(painter, Art::Fish(meal.fish, None), at(left + 15.0), 26.0, Color32::WHITE);
    text(left + 32.0, Align2::LEFT_CENTER, meal.cell().to_string(), theme::of(ui).text);
    let second = say!(ui, "unit-seconds", seconds = meal.second());
    let right = text(row.right() - 10.0, Align2::RIGHT_CENTER, second, theme::of(ui).text).left();
    if meal.made_it_grow() {
        let grown = say!(ui, "stat-grew", size = meal.shark.size);
        text(right.min(row.right() - 48.0) - 6.0, Align2::RIGHT_CENTER, grown, theme::of(ui).aqua);
    }
}
