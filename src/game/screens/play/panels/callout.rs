//! A speech bubble that points at whatever is being introduced.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Id, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetType, vec2,
};

use super::{Race, layout::PlayLayout};
use crate::{
    art::{Art, Icon, palette},
    game::{
        screens::play::introductions::{Topic, Understood},
        ui::{board::BoardWidget, hud::Text, pictures, theme, widgets},
    },
    i18n::say,
    rules::{Content, Position},
};

const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xec);
const PORTRAIT: f32 = 52.0;
const TAIL: f32 = 12.0;

pub fn show(
    ui: &Ui,
    layout: &PlayLayout,
    widget: &BoardWidget,
    race: &Race,
    commands: &mut Commands,
) {
    let topic = race.own.introductions.and_then(|introductions| introductions.0.front());
    let Some(&(topic, cell)) = topic.filter(|_| !race.is_over()) else { return };
    let start = race.level().start();
    let (words, portrait) = words_for(ui, topic, start.board[cell], start);
    let width = (layout.screen.width() - 20.0).min(350.0) - PORTRAIT - 58.0;
    let text = Text::wrapped(ui, &words, 16.0, theme::INK, (width, 5), Align::LEFT);
    let size = vec2(text.size().x + PORTRAIT + 58.0, text.size().y.max(PORTRAIT) + 20.0);
    let square = widget.square(cell);
    // Greedy starts just above the player.
    let above = Rect::from_center_size(
        square.center() + vec2(0.16, -0.4) * square.size(),
        0.72 * square.size(),
    );
    let piece = if topic == Topic::Greedy { above } else { square };
    let (bubble, way) = place(size, piece, widget.bounds(), layout.screen.shrink(8.0), |bubble| {
        let pieces = start
            .board
            .iter()
            .filter(|&(_, &content)| !matches!(content, Content::Water | Content::Rock));
        let cells = pieces
            .map(|(cell, _)| cell)
            .take(400)
            .chain([start.shark.cell])
            .chain(start.rival.map(|rival| rival.cell));
        let hidden = cells.map(|cell| widget.square(cell).shrink(0.15 * widget.side()));
        let controls = layout.buttons.into_iter().chain([
            layout.menu,
            layout.figures,
            layout.second_row,
            layout.target.shrink(8.0),
            layout.release,
            layout.caption.shrink(12.0),
        ]);
        hidden.chain(controls).filter(|other| other.intersects(bubble)).count()
    });
    let pulse = 0.52 + 0.03 * race.ambience.sway(0.9, 0.0);
    widget.painter.circle_stroke(piece.center(), pulse * piece.width(), Stroke::new(3.0, PAPER));

    let area =
        Area::new(Id::new(("introduction", topic as u8))).fixed_pos(bubble.min).constrain(false);
    area.show(ui, |ui| {
        let (_, response) = ui.allocate_exact_size(size, Sense::click());
        widgets::describe(&response, WidgetType::Button, &words);
        let painter = ui.painter();
        painter.add(theme::floating().shadow.as_shape(bubble, 18));
        let root = bubble.shrink2(way.rot90().abs() * 26.0).clamp(piece.center()) + way;
        let tail = vec![root + way.rot90() * TAIL, root - way * TAIL, root - way.rot90() * TAIL];
        painter.add(Shape::convex_polygon(tail, PAPER, Stroke::NONE));
        painter.rect_filled(bubble, 18.0, PAPER);
        let picture = bubble.left_center() + vec2(10.0 + PORTRAIT / 2.0, 0.0);
        painter.circle_filled(picture, PORTRAIT / 2.0 + 2.0, theme::colour(palette::CURRENT));
        pictures::paint(painter, portrait, picture, PORTRAIT - 6.0, Color32::WHITE);
        text.paint(painter, Align2::LEFT_CENTER, bubble.left_center() + vec2(PORTRAIT + 22.0, 0.0));
        pictures::paint(
            painter,
            Art::Icon(Icon("close")),
            bubble.right_top() + vec2(-18.0, 18.0),
            16.0,
            theme::LINE,
        );
        if response.clicked() {
            commands.trigger(Understood);
        }
    });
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

/// Beside the piece or beside the board, wherever it hides least. Also gives the way from the piece to it.
fn place(
    size: Vec2,
    piece: Rect,
    board: Rect,
    room: Rect,
    count_hidden: impl Fn(Rect) -> usize,
) -> (Rect, Vec2) {
    let beside = |way: Vec2, slide: f32, clear_of: Rect| {
        let edge = clear_of.clamp(piece.center() + way * clear_of.size());
        let centre = edge + way * (size / 2.0 + Vec2::splat(TAIL));
        let centre = centre + way.rot90().abs() * slide * (size / 2.0 - Vec2::splat(30.0));
        let centres = room.shrink2((size / 2.0).min(room.size() / 2.0));
        (Rect::from_center_size(centres.clamp(centre).round(), size), way)
    };
    let ways = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT];
    let tries = [piece, board]
        .into_iter()
        .flat_map(|clear_of| [0.0, -1.0, 1.0].map(|slide| (slide, clear_of)));
    let places = tries.flat_map(|(slide, clear_of)| ways.map(|way| beside(way, slide, clear_of)));
    let least = places.min_by_key(|&(bubble, _)| (bubble.intersects(piece), count_hidden(bubble)));
    least.unwrap_or_else(|| beside(Vec2::UP, 0.0, piece))
}
