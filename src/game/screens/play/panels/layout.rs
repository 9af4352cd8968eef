//! Where everything on the Play screen goes. It depends on the window and the level, and never on
//! how the run is going, so no button moves under a finger.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use crate::game::ui::ScreenShape;

const MARGIN: f32 = 10.0;
const GAP: f32 = 8.0;
const MENU: f32 = 46.0;
const FIGURES: f32 = 60.0;
const SECOND_ROW: f32 = 42.0;
const TARGET: f32 = 34.0;
const BUTTON: f32 = 48.0;

/// Where everything on the Play screen goes.
#[derive(Clone, Copy, Debug)]
pub struct PlayLayout {
    pub shape: ScreenShape,
    pub screen: Rect,
    pub menu: Rect,
    pub name: Rect,
    pub figures: Rect,
    /// Under the figures, for the race or a shepherd's rocks. It may have no height.
    pub second_row: Rect,
    pub target: Rect,
    pub board: Rect,
    pub caption: Rect,
    /// Undo, Restart and Hint.
    pub buttons: [Rect; 3],
    /// For letting the shark go, on a shepherd level.
    pub release: Rect,
}

impl PlayLayout {
    pub fn new(screen: Rect, shape: ScreenShape, has_a_second_row: bool, is_herding: bool) -> Self {
        let room = screen.shrink(MARGIN);
        let menu = Rect::from_min_size(room.min, Vec2::splat(MENU));
        let name_until = |right| {
            Rect::from_min_max(menu.right_top() + vec2(GAP, 0.0), pos2(right, menu.bottom()))
        };
        let second_row_of =
            |figures| under(figures, 0.0, if has_a_second_row { SECOND_ROW } else { 0.0 });
        let stack = |size: Vec2| {
            let lowest = Align2::RIGHT_BOTTOM.anchor_size(room.max, size);
            [3.0, 2.0, 1.0, 0.0].map(|up| lowest.translate(vec2(0.0, -up * (size.y + GAP))))
        };
        match shape {
            ScreenShape::Roomy => {
                let figures =
                    Align2::CENTER_TOP.anchor_size(room.center_top(), vec2(280.0, FIGURES));
                let second_row = second_row_of(figures);
                let [release, buttons @ ..] =
                    stack(vec2((0.12 * room.width()).clamp(124.0, 150.0).round(), BUTTON));
                let between_buttons = room.shrink2(vec2(release.width() + 2.0 * GAP, 0.0));
                let caption = between_buttons.with_min_y(room.bottom() - 50.0);
                let name = name_until(figures.left() - GAP);
                let target = Rect::from_min_max(
                    pos2(figures.right() + GAP, room.top()),
                    pos2(room.right(), menu.bottom()),
                );
                let board = between_buttons
                    .with_min_y(second_row.bottom() + 22.0)
                    .with_max_y(caption.top() - GAP);
                Self {
                    shape,
                    screen,
                    menu,
                    name,
                    figures,
                    second_row,
                    target,
                    board,
                    caption,
                    buttons,
                    release,
                }
            }
            ScreenShape::Upright => {
                let column = room.shrink2(vec2((room.width() - 440.0).max(0.0) / 2.0, 0.0));
                let figures = under(column.with_max_y(menu.bottom()), GAP, FIGURES);
                let second_row = second_row_of(figures);
                let target = under(second_row, 6.0, TARGET);
                let row = column.with_min_y(room.bottom() - BUTTON - 4.0);
                let width = (row.width() - 2.0 * GAP) / 3.0;
                let first = row.with_max_x(row.left() + width);
                let buttons =
                    [0.0, 1.0, 2.0].map(|place| first.translate(vec2(place * (width + GAP), 0.0)));
                let release = row.translate(vec2(0.0, -row.height() - GAP));
                let foot = if is_herding { release.top() } else { row.top() } - GAP;
                let caption = column.with_min_y(foot - 54.0).with_max_y(foot);
                let board = room
                    .shrink2(vec2(4.0, 0.0))
                    .with_min_y(target.bottom() + 12.0)
                    .with_max_y(caption.top() - 4.0);
                let name = name_until(room.right());
                Self {
                    shape,
                    screen,
                    menu,
                    name,
                    figures,
                    second_row,
                    target,
                    board,
                    caption,
                    buttons,
                    release,
                }
            }
            ScreenShape::Sideways => {
                let column = room.with_max_x(room.left() + 176.0);
                let figures = under(column.with_max_y(menu.bottom()), GAP, FIGURES);
                let second_row = second_row_of(figures);
                let target = under(second_row, 6.0, TARGET);
                let caption = column.with_min_y(target.bottom() + 6.0);
                let [release, buttons @ ..] = stack(vec2(66.0, 58.0));
                let board = room
                    .with_min_x(column.right() + 16.0)
                    .with_max_x(release.left() - 14.0)
                    .shrink2(vec2(0.0, 8.0));
                let name = name_until(column.right());
                Self {
                    shape,
                    screen,
                    menu,
                    name,
                    figures,
                    second_row,
                    target,
                    board,
                    caption,
                    buttons,
                    release,
                }
            }
        }
    }
}

fn under(other: Rect, gap: f32, height: f32) -> Rect {
    Rect::from_min_size(other.left_bottom() + vec2(0.0, gap), vec2(other.width(), height))
}

#[test]
fn nothing_overlaps_or_leaves_the_window() {
    use ScreenShape::*;
    for (width, height, shape) in [
        (780.0, 480.0, Roomy),
        (1280.0, 720.0, Roomy),
        (320.0, 480.0, Upright),
        (390.0, 844.0, Upright),
        (560.0, 280.0, Sideways),
        (667.0, 375.0, Sideways),
    ] {
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(width, height));
        let at = PlayLayout::new(screen, shape, true, true);
        let mut parts = vec![
            at.menu,
            at.name,
            at.figures,
            at.second_row,
            at.target,
            at.board,
            at.caption,
            at.release,
        ];
        parts.extend(at.buttons);
        for (place, part) in parts.iter().enumerate() {
            assert!(part.is_positive() && screen.contains_rect(*part), "{place} in {screen}");
            let is_clear = parts[..place].iter().all(|other| !other.intersects(part.shrink(0.5)));
            assert!(is_clear, "{place} in {screen}");
        }
    }
}
