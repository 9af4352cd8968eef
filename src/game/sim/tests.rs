use bevy::ecs::system::RunSystemOnce;
use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, FishSize, GreedyHunts, Position, Run, Shark, oracle, samples::*};

fn simulation() -> World {
    let mut app = App::new();
    app.add_plugins(plugin);
    std::mem::take(app.world_mut())
}

fn spawn(world: &mut World, start: Position) -> Entity {
    let board = world.spawn_empty().id();
    start_from(Run::new(start), Pilot::Greedy).apply(world.entity_mut(board));
    board
}

/// From the entities themselves, with no help from the index.
fn pieces(world: &mut World, board: Entity) -> Vec<(Cell, Option<Tile>, Option<FishSize>)> {
    let mut query = world.query::<(&At, Option<&Tile>, Option<&Fish>)>();
    let own = query.iter(world).filter(|(at, ..)| at.board == board);
    let mut pieces: Vec<_> =
        own.map(|(at, tile, fish)| (at.cell, tile.copied(), fish.map(|fish| fish.0))).collect();
    pieces.sort_by_key(|&(cell, _, fish)| (cell, fish));
    pieces
}

fn position(world: &mut World, board: Entity) -> Position {
    world.run_system_once(move |reader: BoardReader| reader.position(board)).unwrap().unwrap()
}

/// Takes turns to the end, and reads each meal off the entities.
fn play_out(world: &mut World, board: Entity) -> Vec<oracle::PlainMeal> {
    let mut meals = Vec::new();
    while world.get::<RunOver>(board).is_none() {
        take_turn(world.entity_mut(board));
        if let Some(Ate { fish, .. }) = world.resource_mut::<Messages<Ate>>().drain().last() {
            let shark = world.query::<&LiveShark>().single(world).unwrap().0;
            meals.push(oracle::plain(&crate::rules::Meal { fish, shark }));
        }
    }
    meals
}

#[test]
fn taking_a_fish_away_in_mid_run_changes_the_next_hunt() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["1....S..1"]));
    take_turn(world.entity_mut(board));
    let prey = world.get::<CellIndex>(board).unwrap().fish_at(Cell::new(0, 8)).unwrap();
    world.despawn(prey);

    assert_eq!(play_out(world, board), [(0, 0, 1, 7, 2)]);
    assert_eq!(world.get::<Timeline>(board).unwrap().run().seconds(), 7);
}

#[test]
fn a_fish_put_where_the_shark_has_been_starts_a_new_timeline() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["S......1"]));
    seek(2).apply(world.entity_mut(board));
    world.spawn((At { board, cell: Cell::new(0, 1) }, Fish(FishSize::One)));

    assert_eq!(play_out(world, board), [(0, 1, 1, 1, 2), (0, 7, 1, 7, 3)]);
}

#[test]
fn boards_keep_to_themselves_and_take_their_pieces_with_them() {
    let world = &mut simulation();
    let start = drawn(&["S1", "#2"]);
    let [first, second] = [(); 2].map(|()| spawn(world, start.clone()));
    take_turn(world.entity_mut(first));
    assert_eq!(position(world, first).shark.eaten, 1);
    assert_eq!(position(world, second), start);

    world.despawn(first);
    assert_eq!(pieces(world, first), []);
    assert_eq!(pieces(world, second).len(), 6);
    assert_eq!(world.query::<&LiveShark>().iter(world).count(), 1);
}

#[test]
fn a_rock_that_is_taken_away_opens_the_way() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["S#1"]));
    let rock = world.get::<CellIndex>(board).unwrap().tile_at(Cell::new(0, 1)).unwrap();
    world.despawn(rock);
    assert_eq!(world.get::<CellIndex>(board).unwrap().tile_at(Cell::new(0, 1)), None);
    take_turn(world.entity_mut(board));
    assert_eq!(play_out(world, board), [(0, 2, 1, 2, 2)]);
}

#[test]
fn a_board_that_loses_its_shark_waits_for_another() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["S..1"]));
    let shark = world.get::<CellIndex>(board).unwrap().shark(SharkRole::Shark).unwrap();
    world.despawn(shark);
    take_turn(world.entity_mut(board));
    assert_eq!(world.get::<CellIndex>(board).unwrap().shark(SharkRole::Shark), None);
    assert!(world.get::<NextHunt>(board).is_none());

    world.spawn((LiveShark(Shark::new(Cell::new(0, 2), 2)), SharkOf(board, SharkRole::Shark)));
    assert_eq!(play_out(world, board), [(0, 3, 1, 1, 2)]);
}

#[test]
fn a_fish_that_is_moved_onto_another_takes_its_place() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["S3.1"]));
    let small = world.get::<CellIndex>(board).unwrap().fish_at(Cell::new(0, 3)).unwrap();
    world.entity_mut(small).insert(At { board, cell: Cell::new(0, 1) });
    assert_eq!(position(world, board), drawn(&["S1.."]));
    assert_eq!(world.get::<CellIndex>(board).unwrap().census(), [1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(world.query::<&Fish>().iter(world).count(), 1);
}

#[test]
fn only_the_shark_whose_turn_it_is_grows() {
    let world = &mut simulation();
    let start = drawn(&["S1"]);
    let overfed = Shark { towards_next: 2, ..start.shark };
    let shown = world.spawn_empty().id();
    restore(Position { shark: overfed, ..start.clone() }.into()).apply(world.entity_mut(shown));
    let turning = spawn(world, start);
    take_turn(world.entity_mut(turning));
    assert_eq!(position(world, shown).shark, overfed);
}

#[test]
fn with_each_new_piece_the_entities_the_rules_and_the_oracle_agree_second_by_second() {
    let world = &mut simulation();
    for start in SampleKind::all().flat_map(|kind| kind.samples(6, 9).take(200)) {
        let board = spawn(world, start.clone());
        let by_rules = Run::greedy(start.clone());
        let mut meals = [Vec::new(), Vec::new()];
        let mut before = start.clone();
        while world.get::<RunOver>(board).is_none() {
            take_turn(world.entity_mut(board));
            let now = position(world, board);
            assert_eq!(now, by_rules.position_at(now.shark.seconds), "{start:?}");
            let sharks = [Some((before.shark, now.shark)), before.rival.zip(now.rival)];
            for (meals, (was, shark)) in meals.iter_mut().zip(sharks.into_iter().flatten()) {
                if shark.eaten > was.eaten {
                    let fish = before.board[shark.cell].fish().unwrap();
                    meals.push(oracle::plain(&crate::rules::Meal { fish, shark }));
                }
            }
            before = now;
        }
        assert_eq!(meals, oracle::meals_of_both(&start), "{start:?}");
        world.despawn(board);
    }
}

#[test]
fn a_steered_shark_and_its_rival_are_where_seeking_puts_them() {
    let world = &mut simulation();
    let mut random = oorandom::Rand32::new(3);
    for start in SampleKind::STEERED.into_iter().flat_map(|kind| kind.samples(6, 9).take(60)) {
        let run = wandering(&start, 8, &mut random);
        let [played, sought] = [(); 2].map(|()| world.spawn_empty().id());
        for board in [played, sought] {
            start_from(run.clone(), Pilot::Script).apply(world.entity_mut(board));
        }
        for second in 1..=run.seconds() {
            take_turn(world.entity_mut(played));
            seek(second).apply(world.entity_mut(sought));
            assert_eq!(position(world, played), position(world, sought), "{start:?}");
        }
        assert!(world.get::<RunOver>(played).is_some());
        world.despawn(played);
        world.despawn(sought);
    }
}

#[test]
fn the_rival_turns_to_another_fish_when_its_own_is_taken_away() {
    let world = &mut simulation();
    let board = spawn(world, drawn(&["1.R1....S1"]));
    let prey =
        |world: &World| world.get::<RivalsHunt>(board).unwrap().prey.as_ref().unwrap().cell();
    let first = world.get::<CellIndex>(board).unwrap().fish_at(prey(world)).unwrap();
    world.despawn(first);
    take_turn(world.entity_mut(board));
    assert_eq!(prey(world), Cell::new(0, 0));
    assert_eq!(position(world, board).rival.unwrap().cell, Cell::new(0, 1));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_entities_the_rules_and_the_oracle_agree(start in positions(12)) {
        let world = &mut simulation();
        let board = spawn(world, start.clone());
        let meals = play_out(world, board);
        prop_assert_eq!(&meals, &oracle::meals(&start));
        let by_rules: Vec<_> = GreedyHunts::new(start).map(|(_, meal)| oracle::plain(&meal)).collect();
        prop_assert_eq!(meals, by_rules);
    }

    #[test]
    fn seeking_gives_the_same_entities_as_playing(start in positions(7), detour in 0..90u64) {
        let world = &mut simulation();
        let [played, sought] = [(); 2].map(|()| spawn(world, start.clone()));
        let forecast = world.get::<Timeline>(played).unwrap().run().clone();
        for second in 0..=forecast.seconds() {
            seek(detour).apply(world.entity_mut(sought));
            seek(second).apply(world.entity_mut(sought));
            prop_assert_eq!(pieces(world, sought), pieces(world, played));
            prop_assert_eq!(position(world, sought), position(world, played));
            take_turn(world.entity_mut(played));
        }
        prop_assert_eq!(world.get::<Timeline>(played).unwrap().run(), &forecast);
    }
}
