//! What is drawn where.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::harness::Game;
use crate::{
    art::{Art, Character, Pose},
    game::{navigation::Mode, presentation::Placement, view::SpriteTextures},
    rules::{ArchSize, Cell, Direction, Extent, FishSize, Standing},
};

/// The art of each piece and shark that can be seen, by its cell. All motion ends first.
fn pieces(game: &mut Game) -> Vec<((u16, u16), Art)> {
    game.screen.run_steps(520);
    let placement = *game.main::<Placement>();
    let world = game.world();
    let mut seen = Vec::new();
    for (entity, sprite) in world.query::<(Entity, &Sprite)>().iter(world) {
        let whole = world.get::<ChildOf>(entity).map_or(entity, ChildOf::parent);
        let point = world.get::<Transform>(whole).unwrap().translation;
        let art = world.resource::<SpriteTextures>().art_of(&sprite.image);
        let is_telling = |art: &Art| match art {
            Art::Shark(who, Pose::Body) | Art::Badge(who, _) => *who != Character::Greedy,
            _ => matches!(art, Art::Tag(..) | Art::Arch { .. } | Art::CurrentArrow(_)),
        };
        if world.get::<Visibility>(whole) != Some(&Visibility::Hidden)
            && let Some(art) = art.filter(is_telling)
        {
            let cell = placement.cell_at(Vec2::new(point.x, -point.y)).unwrap();
            seen.push(((cell.row, cell.col), art));
        }
    }
    seen.sort_by_key(|&(cell, art)| (cell, matches!(art, Art::Badge(..))));
    seen
}

fn fish(size: u32, standing: Standing) -> Art {
    Art::Tag(FishSize::new(size).unwrap(), Some(standing))
}

const BABY: Art = Art::Shark(Character::Baby, Pose::Body);

/// The opacity of each cell's tint, in reading order.
fn tints(game: &mut Game) -> Vec<u8> {
    let world = game.world();
    let mut sprites = world.query::<(&Name, &Sprite)>();
    let (_, sprite) =
        sprites.iter(world).find(|(name, _)| name.as_str() == "Tints sprite").unwrap();
    let pixels = world.resource::<Assets<Image>>().get(&sprite.image).unwrap().data.as_ref();
    pixels.unwrap().chunks(4).map(|pixel| pixel[3]).collect()
}

#[test]
fn the_sprites_follow_a_meal_a_growth_and_an_undo() {
    let mut game = Game::with_sprites(Mode::Play, r#"(rows: ["S112", "b>3#"])"#);
    let arch = |is_shut| ((1, 0), Art::Arch { size: ArchSize::Two, is_shut });
    let current = ((1, 1), Art::CurrentArrow(Direction::Right));
    let at_the_start = [
        ((0, 0), BABY),
        ((0, 0), Art::Badge(Character::Baby, 2)),
        ((0, 1), fish(1, Standing::Food)),
        ((0, 2), fish(1, Standing::Food)),
        ((0, 3), fish(2, Standing::Passable)),
        arch(false),
        current,
        ((1, 2), fish(3, Standing::Blocking)),
    ];
    assert_eq!(pieces(&mut game), at_the_start);

    game.swim("RR");
    let grown = [
        ((0, 2), BABY),
        ((0, 2), Art::Badge(Character::Baby, 3)),
        ((0, 3), fish(2, Standing::Food)),
        arch(true),
        current,
        ((1, 2), fish(3, Standing::Passable)),
    ];
    assert_eq!(pieces(&mut game), grown);

    game.press_all(&[Key::Z, Key::Z]);
    assert_eq!(pieces(&mut game), at_the_start);
}

#[test]
fn a_rival_has_its_own_sprite_and_badge() {
    let mut game = Game::with_sprites(Mode::Play, r#"(rows: ["1..S.R..1"])"#);
    game.swim("L");
    let food = fish(1, Standing::Food);
    let sharks = [
        (2, BABY),
        (2, Art::Badge(Character::Baby, 2)),
        (6, Art::Shark(Character::Rival, Pose::Body)),
        (6, Art::Badge(Character::Rival, 2)),
    ];
    let expected = [(0, food)].into_iter().chain(sharks).chain([(8, food)]);
    assert_eq!(pieces(&mut game), expected.map(|(col, art)| ((0, col), art)).collect::<Vec<_>>());
}

#[test]
fn the_wave_tints_the_water_that_the_search_has_reached_and_no_other() {
    let mut game = Game::with_sprites(Mode::Watch, r#"(rows: ["S...", "...1"])"#);
    let extent = Extent::new(2, 4);
    let tinted = |game: &mut Game| -> Vec<Cell> {
        let colours = extent.cells().zip(tints(game));
        colours.filter(|&(_, opacity)| opacity > 0).map(|(cell, _)| cell).collect()
    };
    game.press_all(&[Key::Home, Key::Comma, Key::Comma, Key::Comma, Key::Comma, Key::Comma]);
    game.press(Key::Period);
    assert_eq!(tinted(&mut game), [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)]);
}

#[test]
fn a_zoomed_board_has_its_fish_up_to_the_edges_of_the_window() {
    let row = format!("\"{}\",", "1".repeat(60));
    let rows = format!("{}\"{}S{}\"", row.repeat(29), "1".repeat(30), "1".repeat(29));
    let mut game = Game::start(Mode::Play, &format!("(rows: [{rows}])"));
    game.press_all(&[Key::PageUp; 4]);
    let placement = *game.main::<Placement>();
    let seen: Vec<Cell> = placement.visible().collect();
    for x in [1.0, 799.0] {
        assert!(seen.contains(&placement.cell_at(Vec2::new(x, 300.0)).unwrap()), "{x}");
    }
}
