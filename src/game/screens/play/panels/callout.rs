//! A speech bubble for whatever is being introduced, and a ring round that.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Id, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetType, vec2,
};

use super::{Race, layout::PlayLayout};
use crate::{
    art::{Art, Icon, palette},
    game::{
        screens::play::introductions::{Topic, Understood},
        ui::{ScreenShape, access, board::BoardWidget, hud::Text, pictures, theme, widgets},
    },
    i18n::say,
    rules::{Cell, Content, Position},
};

const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xec);
const PORTRAIT: f32 = 52.0;
const PADDING: f32 = 10.0;
const TAIL: f32 = 12.0;

pub fn topic(race: &Race) -> Option<(Topic, Cell)> {
    race.own.introductions?.0.front().copied().filter(|_| !race.is_over())
}

pub fn show(
    ui: &Ui,
    layout: &PlayLayout,
    widget: &BoardWidget,
    race: &Race,
    commands: &mut Commands,
) {
    let Some((topic, cell)) = topic(race) else { return };
    let start = race.level().start();
    let (words, portrait) = words_for(ui, topic, start.board[cell], start);
    // Until the first step Greedy is seen only in his lane.
    let lane =
        Rect::from_center_size(layout.second_row.left_top() + vec2(32.0, 26.0), Vec2::splat(34.0));
    let subject = if topic == Topic::Greedy { lane } else { widget.square(cell) };
    let radius = (0.56 + 0.03 * race.ambience.sway(0.9, 0.0)) * subject.width();
    widget.painter.circle_stroke(subject.center(), radius, Stroke::new(3.0, PAPER));

    // Held sideways, a phone has room only in the column beside the board.
    let is_docked = layout.shape == ScreenShape::Sideways;
    let (indent, width, size) = if is_docked {
        (PADDING, layout.caption.width(), 14.0)
    } else {
        (PORTRAIT + 2.0 * PADDING, (layout.screen.width() - 20.0).min(360.0), 16.0)
    };
    let margin = if is_docked { PADDING } else { 34.0 };
    let text = Text::wrapped(
        ui,
        &words,
        theme::text_size(ui, size),
        theme::sea::INK,
        (width - indent - margin, 8),
        Align::LEFT,
    );
    let size = vec2(indent + text.size().x + margin, text.size().y.max(PORTRAIT) + 2.0 * PADDING);
    let bubble = if is_docked {
        Align2::LEFT_BOTTOM.anchor_size(layout.caption.left_bottom(), size)
    } else {
        place(size, subject, layout, widget, start)
    };

    let area =
        Area::new(Id::new(("introduction", topic as u8))).fixed_pos(bubble.min).constrain(false);
    area.show(ui, |ui| {
        access::hide_behind_a_dialog(ui);
        let (_, response) = ui.allocate_exact_size(size, Sense::click());
        widgets::describe(&response, WidgetType::Button, &words);
        access::announce(&response);
        paint_bubble(ui, bubble, subject);
        text.paint(ui.painter(), Align2::LEFT_CENTER, bubble.left_center() + vec2(indent, 0.0));
        let picture = if is_docked {
            bubble.right_top() - vec2(PORTRAIT / 2.0, PORTRAIT / 2.0 - 6.0)
        } else {
            pictures::paint(
                ui.painter(),
                Art::Icon(Icon("close")),
                bubble.right_top() + vec2(-18.0, 18.0),
                16.0,
                theme::sea::SLATE,
            );
            bubble.left_center() + vec2(PADDING + PORTRAIT / 2.0, 0.0)
        };
        ui.painter().circle(
            picture,
            PORTRAIT / 2.0,
            theme::colour(palette::CURRENT),
            Stroke::new(3.0, PAPER),
        );
        pictures::paint(ui.painter(), portrait, picture, PORTRAIT - 8.0, Color32::WHITE);
        if response.clicked() {
            commands.trigger(Understood);
        }
    });
}

/// It has a tail only where that can reach its subject.
fn paint_bubble(ui: &Ui, bubble: Rect, subject: Rect) {
    ui.painter().add(theme::floating(ui).shadow.as_shape(bubble, 18));
    ui.painter().rect_filled(bubble, 18.0, PAPER);
    if !bubble.expand(3.0 * TAIL).intersects(subject) || bubble.intersects(subject) {
        return;
    }
    let is_above_or_below = subject.top() >= bubble.bottom() || subject.bottom() <= bubble.top();
    let along = if is_above_or_below { Vec2::X } else { Vec2::Y };
    let root = bubble.shrink2(along * 26.0).clamp(subject.center());
    let way = (subject.center() - root).normalized();
    let corners = vec![root - way + along * TAIL, root + way * TAIL, root - way - along * TAIL];
    ui.painter().add(Shape::convex_polygon(corners, PAPER, Stroke::NONE));
}

fn words_for(ui: &Ui, topic: Topic, content: Content, start: &Position) -> (String, Art) {
    let piece = Art::occupant(content, Some(&start.shark)).unwrap_or(Art::BABY);
    match topic {
        Topic::Steps => (say!(ui, "intro-steps"), Art::BABY),
        Topic::Greedy => (say!(ui, "intro-greedy"), Art::GREEDY),
        Topic::Shepherd => (say!(ui, "intro-shepherd"), Art::GREEDY),
        Topic::Rival => (say!(ui, "intro-rival"), Art::RIVAL),
        Topic::Arch => (say!(ui, "intro-arch"), piece),
        Topic::Current => (say!(ui, "intro-current"), piece),
        Topic::EqualFish => (say!(ui, "intro-equal-fish", meals = start.shark.size), piece),
        Topic::LargerFish => (say!(ui, "intro-larger-fish"), piece),
    }
}

/// Beside its subject or beside the board, wherever it hides least.
fn place(
    size: Vec2,
    subject: Rect,
    layout: &PlayLayout,
    widget: &BoardWidget,
    start: &Position,
) -> Rect {
    const MOST_PIECES: usize = 400;
    let pieces = start
        .board
        .iter()
        .filter(|&(_, &content)| !matches!(content, Content::Water | Content::Rock));
    let sharks = [start.shark].into_iter().chain(start.rival).map(|shark| shark.cell);
    let cells = pieces.map(|(cell, _)| cell).take(MOST_PIECES).chain(sharks);
    let mut in_use: Vec<_> = cells.map(|cell| widget.square(cell).shrink(2.0)).collect();
    in_use.extend(layout.buttons);
    in_use.extend([
        layout.menu,
        layout.figures,
        layout.second_row,
        layout.target.shrink(8.0),
        layout.release,
    ]);

    let room = layout.screen.shrink(8.0);
    let centres = room.shrink2((size / 2.0).min(room.size() / 2.0));
    let mut places = Vec::new();
    for clear_of in [subject, widget.bounds()] {
        for slide in [0.0, -1.0, 1.0] {
            for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                let edge = clear_of.clamp(subject.center() + way * layout.screen.size());
                let centre = edge
                    + way * (size / 2.0 + Vec2::splat(TAIL))
                    + way.rot90().abs() * slide * (size / 2.0 - Vec2::splat(30.0));
                places.push(Rect::from_center_size(centres.clamp(centre).round(), size));
            }
        }
    }
    let harm = |bubble: &Rect| {
        let hidden = in_use.iter().filter(|other| other.intersects(*bubble)).count();
        (bubble.intersects(subject), hidden, bubble.intersects(widget.bounds().shrink(1.0)))
    };
    places.into_iter().min_by_key(harm).unwrap_or(Rect::from_min_size(room.min, size))
}
