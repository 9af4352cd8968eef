//! Copying and pasting a piece of the board, or the whole level.

use bevy::prelude::*;

use super::{
    Workshop,
    drawing::{Easel, Tool},
    reshaping::{Reshape, put},
};
use crate::{
    design::{Brush, Draft, Patch, shapes::Region},
    game::{
        menus::Pasted,
        navigation::{Mode, Open},
        notices::Notice,
        profile::Spoken,
        ui::{CopyText, Gui},
    },
    level::Format,
    words::say,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lifted>()
        .add_observer(copy_selection)
        .add_observer(copy_level)
        .add_observer(paste.run_if(in_state(Mode::Design)));
}

/// With no selection, either copies the whole level as RON.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    Copy,
    Cut,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct CopyLevel(pub Format);

/// The piece that was last copied. A paste of its own text is that piece, and not a level.
#[derive(Resource, Debug, Default)]
struct Lifted(Option<Patch>);

fn copy_selection(
    lift: On<Lift>,
    (workshop, easel): (Res<Workshop>, Res<Easel>),
    mut lifted: ResMut<Lifted>,
    gui: Res<Gui>,
    mut commands: Commands,
) {
    let Some(region) = easel.selection else {
        commands.trigger(CopyLevel(Format::Ron));
        return;
    };
    let piece = workshop.draft().cells.copy(region);
    commands.trigger(CopyText::new(piece.rows().join("\n"), &*gui));
    lifted.0 = Some(piece);
    if *lift == Lift::Cut {
        commands.trigger(Reshape::Erase);
    }
}

fn copy_level(
    copy: On<CopyLevel>,
    workshop: Res<Workshop>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    match workshop.draft().level().map(|level| level.write(copy.0)) {
        None => commands.trigger(Notice::Passing(say!(words, "edit-needs-shark"))),
        Some(Err(obstacles)) => commands.trigger(Notice::Problem(words.not_text(&obstacles))),
        Some(Ok(text)) => commands.trigger(CopyText::new(text, &**words)),
    }
}

fn paste(
    pasted: On<Pasted>,
    mut workshop: ResMut<Workshop>,
    mut easel: ResMut<Easel>,
    lifted: Res<Lifted>,
    mut commands: Commands,
) {
    let Pasted(text) = pasted.event();
    let Some(mut piece) = lifted.0.clone().filter(|piece| text.lines().eq(piece.rows())) else {
        commands.trigger(Open::Pasted(text.clone()));
        return;
    };
    workshop.history.step(|Draft { cells, shepherd, .. }| {
        piece.rival = piece.rival.filter(|_| cells.rival.is_none() && *shepherd == 0);
        // A copy of the shark's surroundings should not move the shark.
        if let Some(shark) = piece.shark.filter(|_| cells.shark.is_some()) {
            piece.paint(shark, Brush::WATER);
        }
        easel.selection = Some(put(cells, &piece, Region::between(easel.cursor, easel.cursor)));
    });
    easel.tool = Tool::Select;
    easel.stroke = None;
}
