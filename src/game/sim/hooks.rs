//! Keeps each board's index true, whoever spawns, moves or despawns a piece.
//!
//! A piece is two components, and either may come or go first. So both have the same hooks, and
//! a hook that finds its work done does nothing.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{At, CellChanged, CellIndex, Fish, LiveShark, SharkOf, Tile};

pub fn enter_cell(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&at) = world.get::<At>(entity) else { return };
    let fish = world.get::<Fish>(entity).copied();
    let is_tile = world.get::<Tile>(entity).is_some();
    let Some(mut index) = index_around(&mut world, at) else { return };
    if index.holds(at.cell, entity) {
        return;
    }
    let displaced = match fish {
        Some(Fish(size)) => index.put_fish(at.cell, entity, size),
        None if is_tile => index.put_tile(at.cell, entity),
        None => return,
    };
    world.write_message(CellChanged(at));
    despawn(&mut world, displaced);
}

pub fn leave_cell(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&at) = world.get::<At>(entity) else { return };
    let Some(mut index) = index_around(&mut world, at) else { return };
    if index.holds(at.cell, entity) {
        index.take(at.cell, entity);
        world.write_message(CellChanged(at));
    }
}

pub fn enter_board(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&SharkOf(board, role)) = world.get(entity) else { return };
    if world.get::<LiveShark>(entity).is_none() {
        return;
    }
    let Some(mut index) = world.get_mut::<CellIndex>(board) else { return };
    if index.shark(role) != Some(entity) {
        let displaced = index.put_shark(role, Some(entity));
        despawn(&mut world, displaced);
    }
}

pub fn leave_board(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(&SharkOf(board, role)) = world.get(entity)
        && let Some(mut index) = world.get_mut::<CellIndex>(board)
        && index.shark(role) == Some(entity)
    {
        index.put_shark(role, None);
    }
}

/// `Children` would do this too, but it takes linear time to lose one of 65,536 children.
pub fn despawn_pieces(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(index) = world.get::<CellIndex>(entity) else { return };
    let pieces: Vec<Entity> = index.pieces().collect();
    world.commands().queue(|world: &mut World| {
        for piece in pieces {
            world.despawn(piece);
        }
    });
}

fn index_around<'w>(world: &'w mut DeferredWorld, at: At) -> Option<Mut<'w, CellIndex>> {
    world.get_mut::<CellIndex>(at.board).filter(|index| index.extent().contains(at.cell))
}

/// A cell has room for one tile and one fish, and a board for one shark in each role.
fn despawn(world: &mut DeferredWorld, displaced: Option<Entity>) {
    if let Some(piece) = displaced {
        world.commands().entity(piece).try_despawn();
    }
}
