//! The player's stored progress, and the best times that its medals are judged by.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Player, steering::Gliding, steps_so_far};
use crate::{
    Best, Level,
    game::{
        Phase,
        jobs::{Job, Scribe},
        modes::notice::Notice,
        sim::{Over, Timeline},
        wake::Waker,
    },
    route::{self, Medal, letters},
    rules::{Direction, Position},
    storage::progress::{self, Attempt, Played, Progress},
};

/// About ten seconds. It is counted in work, so that a level's top medal is the same each time.
pub const SEARCH_WORK: u64 = 10_000_000_000;

pub fn plugin(app: &mut App) {
    let (progress, trouble) = app.world().resource::<Scribe>().home.load(progress::FILE);
    if let Some(trouble) = trouble {
        app.world_mut().trigger(Notice::from(trouble));
    }
    app.insert_resource(Records(progress))
        .init_resource::<Bests>()
        .add_observer(search_for_level)
        .add_systems(Startup, search_for_records)
        .add_systems(Update, (note_progress, take_in_bests).in_set(Phase::Follow));
}

#[derive(Resource, Debug, Deref)]
pub struct Records(Progress);

/// The best route known for each board that has been looked at.
#[derive(Resource, Debug, Default)]
pub struct Bests(HashMap<Position, Known>);

#[derive(Clone, Debug)]
pub struct Known {
    pub best: Best,
    pub searching: bool,
}

impl Bests {
    pub fn of(&self, level: &Level) -> Option<&Known> {
        self.0.get(level.start())
    }

    /// Until the search has ended, the top medal is held back.
    pub fn medal(&self, level: &Level, seconds: u64) -> Medal {
        match self.of(level) {
            Some(Known { best, searching: true }) => {
                Medal::earned(seconds, best).min(Medal::Greedy)
            }
            Some(Known { best, .. }) => Medal::earned(seconds, best),
            None => Medal::Finished,
        }
    }
}

type BoardBest = (Position, Known);

fn own_best(played: &Played) -> Vec<Direction> {
    played.best.as_ref().and_then(|best| letters::read(&best.route)).unwrap_or_default()
}

fn search_for_level(
    added: On<Add, Player>,
    players: Query<&Player>,
    (records, bests, waker): (Res<Records>, Res<Bests>, Res<Waker>),
    mut commands: Commands,
) {
    let Ok(Player { level, .. }) = players.get(added.entity) else { return };
    let (level, known) = (level.clone(), records.of(level).map(own_best).unwrap_or_default());
    if bests.of(&level).is_none_or(|known| known.searching) {
        let job = Job::start(&waker, move |reporter| {
            route::fastest_with_news(
                level.start(),
                &known,
                SEARCH_WORK,
                || reporter.is_wanted(),
                |best, searching| {
                    reporter
                        .report((level.start().clone(), Known { best: best.clone(), searching }));
                },
            );
        });
        commands.entity(added.entity).insert(job);
    }
}

/// For the medals in the browser. A board that is not quickly proven waits until it is played.
fn search_for_records(records: Res<Records>, waker: Res<Waker>, mut commands: Commands) {
    let won: Vec<Played> =
        records.boards().iter().filter(|played| played.best.is_some()).cloned().collect();
    commands.spawn(Job::<BoardBest>::start(&waker, move |reporter| {
        for (level, played) in won.iter().filter_map(|played| Some((played.level()?, played))) {
            let patience = |_: &Best, done| done < SEARCH_WORK / 50 && reporter.is_wanted();
            let best = route::fastest(level.start(), &own_best(played), patience);
            reporter.report((level.start().clone(), Known { searching: !best.is_proven(), best }));
        }
    }));
}

fn take_in_bests(jobs: Query<&Job<BoardBest>>, mut bests: ResMut<Bests>) {
    for (start, new) in jobs.iter().flat_map(Job::reports) {
        let old = bests.0.entry(start).or_insert_with(|| new.clone());
        old.searching &= new.searching;
        old.best.merge(new.best);
    }
}

type Moved = (Or<(Changed<Timeline>, Changed<Player>)>, Without<Gliding>);

fn note_progress(
    board: Single<(&Player, &Timeline, Has<Over>), Moved>,
    mut records: ResMut<Records>,
    mut bests: ResMut<Bests>,
    scribe: Res<Scribe>,
) {
    let (player, timeline, finished) = *board;
    let (level, steps) = (player.level.clone(), steps_so_far(timeline));
    let attempt = Attempt { route: letters::spell(steps), hinted: player.hinted };
    if finished && let Some(Known { best, .. }) = bests.0.get_mut(level.start()) {
        best.merge(Best { steps: steps.to_vec(), ..best.clone() });
    }
    records.0.note(&level, attempt.clone(), finished);
    scribe.send(move |home| {
        home.update(progress::FILE, |stored: &mut Progress| stored.note(&level, attempt, finished))
            .1
    });
}
