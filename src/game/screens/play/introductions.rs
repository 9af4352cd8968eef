//! Each new thing on a board is pointed out, until a level that has it has been played to its end.
//! That is worked out from the records, so nothing is stored for it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Player, advice::Ask, ghost::greedy_races_on, herding::Herd, steering::Steer};
use crate::{
    game::{
        navigation::OpenLevel,
        profile::{Preferences, Records},
        sim::Timeline,
    },
    rules::{Cell, Content, Piece, Position, Standing},
};

pub fn plugin(app: &mut App) {
    app.add_observer(list_new_topics)
        .add_observer(move_on::<Understood>)
        .add_observer(move_on::<Steer>)
        .add_observer(move_on::<Herd>)
        .add_observer(put_all_away);
}

/// Something that a new player has to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Greedy,
    Shepherd,
    Rival,
    Steps,
    Arch,
    Current,
    EqualFish,
    LargerFish,
}

/// What is still to be pointed out on the board, the present one first.
#[derive(Component, Debug)]
pub struct Introductions(pub VecDeque<(Topic, Cell)>);

/// Puts the present introduction away. So does any move.
#[derive(Event, Clone, Copy, Debug)]
pub struct Understood;

impl Topic {
    /// Whoever moves at the first step comes first.
    const ALL: [Self; 8] = {
        use Topic::*;
        [Greedy, Shepherd, Rival, Steps, Arch, Current, EqualFish, LargerFish]
    };

    /// The example of it that is nearest to the shark, if that board has one.
    fn find_on(self, start: &Position) -> Option<Cell> {
        let shark = start.shark;
        let nearest = |is_one: &dyn Fn(Content) -> bool| {
            let cells =
                start.board.iter().filter(|&(_, &content)| is_one(content)).map(|(cell, _)| cell);
            cells.min_by_key(|cell| cell.manhattan_distance(shark.cell))
        };
        let standing = |content: Content| content.fish().map(|size| shark.standing(size));
        match self {
            Self::Greedy => greedy_races_on(start).then_some(shark.cell),
            Self::Shepherd => (!start.is_steered()).then_some(shark.cell),
            Self::Rival => start.rival.map(|rival| rival.cell),
            Self::Steps => start.is_steered().then_some(shark.cell),
            Self::Arch => nearest(&|content| matches!(content.piece(), Piece::Arch(_))),
            Self::Current => nearest(&|content| content.flow().is_some()),
            Self::EqualFish => nearest(&|content| standing(content) == Some(Standing::Passable)),
            Self::LargerFish => nearest(&|content| standing(content) == Some(Standing::Blocking)),
        }
    }

    pub fn is_known(self, records: &Records) -> bool {
        records.finished().any(|start| self.find_on(start).is_some())
    }
}

fn list_new_topics(
    added: On<Add, Player>,
    players: Query<(&Player, &Timeline)>,
    (records, open, settings): (Res<Records>, Res<OpenLevel>, Res<Preferences>),
    mut commands: Commands,
) {
    let Ok((player, timeline)) = players.get(added.entity) else { return };
    if timeline.now() > 0 {
        return;
    }
    let greedy_is_seen = open.challenge().is_none() && settings.ghost;
    let topics = Topic::ALL.into_iter().filter(|&topic| topic != Topic::Greedy || greedy_is_seen);
    let here = topics.filter_map(|topic| Some((topic, topic.find_on(player.level.start())?)));
    let mut new: VecDeque<_> = here.filter(|(topic, _)| !topic.is_known(&records)).collect();
    // It points at where the shark starts, so it cannot wait its turn.
    if new.front().is_some_and(|&(topic, _)| topic != Topic::Steps) {
        new.retain(|&(topic, _)| topic != Topic::Steps);
    }
    commands.entity(added.entity).insert(Introductions(new));
}

/// A hint is not to be covered.
fn put_all_away(_: On<Ask>, mut introductions: Single<&mut Introductions>) {
    introductions.0.clear();
}

fn move_on<E: Event>(_: On<E>, mut introductions: Single<&mut Introductions>) {
    introductions.0.pop_front();
}
