//! Two boards split the sea between them, so that one which is zoomed does not cover the other.
//!
//! The second half has a camera and a render layer of its own.

use bevy::{
    camera::visibility::{RenderLayers, VisibilitySystems},
    ecs::system::SystemParam,
    prelude::*,
};

use super::SpriteOf;
use crate::game::{phase::Phase, presentation::Placement};

pub const FIRST: RenderLayers = RenderLayers::layer(0);
pub const SECOND: RenderLayers = RenderLayers::layer(1);

const EVERYWHERE: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(u16::MAX as f32) };

pub fn plugin(app: &mut App) {
    let before_bevy_looks =
        sort_figures.after(Phase::Draw).before(VisibilitySystems::CheckVisibility);
    app.register_required_components::<Sprite, RenderLayers>()
        .add_systems(PostUpdate, before_bevy_looks);
}

/// The boards on the screen, in the order of their cameras.
#[derive(SystemParam)]
pub struct Halves<'w, 's>(Query<'w, 's, (Entity, &'static Placement)>);

impl Halves<'_, '_> {
    /// Each of two boards with its part of the window, the left or the upper one first.
    pub fn both(&self) -> Option<[(Entity, Rect); 2]> {
        let mut boards: Vec<_> = self.0.iter().filter(|(_, at)| !at.area.is_empty()).collect();
        boards.sort_by_key(|(_, placement)| placement.area.min.element_sum() as u32);
        let [(first, before), (second, after)] = boards[..] else { return None };
        let [first_half, second_half] = split(before.area, after.area);
        Some([(first, first_half), (second, second_half)])
    }

    /// The part of the window that the board may use.
    pub fn of(&self, board: Entity) -> Rect {
        let own = self.both().into_iter().flatten().find(|&(owner, _)| owner == board);
        own.map_or(EVERYWHERE, |(_, half)| half)
    }
}

/// Along the middle of the gap between those areas.
fn split(before: Rect, after: Rect) -> [Rect; 2] {
    let middle = before.max.midpoint(after.min).round();
    let axis = if before.max.x <= after.min.x { 0 } else { 1 };
    let [mut first, mut second] = [EVERYWHERE; 2];
    first.max[axis] = middle[axis];
    second.min[axis] = middle[axis];
    [first, second]
}

fn sort_figures(
    halves: Halves,
    figures: Query<(Entity, &SpriteOf)>,
    parts: Query<&Children>,
    mut layers: Query<&mut RenderLayers>,
    mut was_split: Local<bool>,
) {
    let second = halves.both().map(|[_, (board, _)]| board);
    // A new sprite is in the first half already.
    if !std::mem::replace(&mut *was_split, second.is_some()) && second.is_none() {
        return;
    }
    for (figure, &SpriteOf(board)) in figures {
        let own = if Some(board) == second { SECOND } else { FIRST };
        for sprite in [figure].into_iter().chain(parts.iter_descendants(figure)) {
            if let Ok(mut layer) = layers.get_mut(sprite) {
                layer.set_if_neq(own.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_halves_meet_between_the_boards() {
        let area = Rect::new(10.0, 10.0, 100.0, 100.0);
        let [left, right] = split(area, Rect::new(120.0, 10.0, 210.0, 100.0));
        assert_eq!((left.max.x, right.min), (110.0, Vec2::new(110.0, 0.0)));
        let [upper, lower] = split(area, Rect::new(10.0, 140.0, 100.0, 230.0));
        assert_eq!((upper.max.y, lower.min), (120.0, Vec2::new(0.0, 120.0)));
    }
}
