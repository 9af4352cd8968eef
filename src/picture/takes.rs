//! What a board shows during each second of a run, shot by shot.

use super::{
    Phrase,
    pops::{self, Queue},
    scene::{Scene, Wave},
};
use crate::{
    rules::{Cell, Count, Direction, Ending, Hunt, Method, Moment, Position, Run, Trace, Tracer},
    tutor::{Choice, Fork},
};

// In hundredths of a second.
const STEP: u16 = 16;
const RING: u16 = 14;
const VERDICT: u16 = 50;
const VERDICT_AFTER_POPS: u16 = 100;
/// However wide a wave is, it spreads in this many frames at most.
const WAVE_FRAMES: usize = 4;

/// One second on one board: one shot, or before a swim several.
pub struct Take {
    pub scene: Scene,
    pub shots: Vec<Shot>,
}

#[derive(Clone, Debug, Default)]
pub struct Shot {
    pub wave: Wave,
    /// The cells that have been pushed more than once.
    pub repeats: Vec<(Cell, Count)>,
    pub queue: Option<Queue>,
    pub slip: Option<Slip>,
    pub caption: Option<Phrase>,
    /// In hundredths of a second.
    pub delay: u16,
}

/// A mistaken search.
#[derive(Clone, Debug)]
pub struct Slip {
    /// In the order that it met them.
    pub cells: Vec<Cell>,
    pub chosen: Option<Cell>,
}

impl Take {
    /// A board with fewer shots than its neighbour waits on its last.
    pub fn shot(&self, number: usize) -> &Shot {
        &self.shots[number.min(self.shots.len() - 1)]
    }

    /// The mistaken shark's second beside this, the right one's.
    pub fn mistaken(&self, right: &Run, fork: Option<&Fork>, second: u64) -> Self {
        let saying = |phrase| Shot { caption: Some(phrase), ..Shot::default() };
        let Some(fork) = fork else {
            return Self { scene: self.scene.clone(), shots: vec![saying(Phrase::NoDifference)] };
        };
        let scene = Scene { position: fork.position_at(right, second), ..self.scene };
        let mut shots = vec![saying(Phrase::SameSoFar); self.shots.len()];
        if second == fork.second {
            let chosen = match fork.wrong {
                Choice::Eats { cell, .. } => Some(cell),
                Choice::Stops | Choice::NeverEnds => None,
            };
            let slip = Some(Slip { cells: fork.queue.clone(), chosen });
            shots.pop();
            shots.push(Shot { slip, ..saying(Phrase::Choice(fork.wrong)) });
        }
        Self { scene, shots }
    }
}

/// A run, and how much of its thinking is shown.
pub struct Subject<'a> {
    pub run: &'a Run,
    /// `None` for a person's route, which has no reasons to give.
    pub method: Option<Method>,
    pub shows_search: bool,
    pub shows_queue: bool,
    /// The one that finds nothing, which often costs the most.
    pub shows_last_search: bool,
}

impl Subject<'_> {
    /// After its end, a run stays as it ended.
    pub fn take(&self, asked: u64) -> Take {
        let second = asked.min(self.run.seconds());
        let steps = self.run.steps().iter().take(second as usize);
        let rival_steps = self.run.rival_steps().iter().take(second as usize).flatten();
        let scene = Scene {
            position: self.run.position_at(second),
            faces_left: faces_left_after(steps),
            rival_faces_left: faces_left_after(rival_steps),
        };
        let mut shots = self.shots(second, &scene.position);
        if asked > second {
            shots.drain(..shots.len() - 1);
            shots[0].delay = STEP;
        }
        Take { scene, shots }
    }

    fn shots(&self, second: u64, position: &Position) -> Vec<Shot> {
        let Position { board, shark, rival, .. } = position;
        let is_over = second == self.run.seconds() && position.is_over();
        let ending = is_over.then(|| Phrase::Ending(Ending::of(board, shark, *rival)));
        let Some(method) = self.method else {
            return vec![Shot { caption: ending, delay: STEP, ..Shot::default() }];
        };
        // The hunt that is under way began with the last meal.
        let began = self.run.score_at(second).seconds;
        // With a rival the shark searches afresh each second. Alone, it keeps its reason.
        let chooser = self.run.position_at(if rival.is_some() { second } else { began });
        let room = if self.shows_queue { Trace::MOST_OPERATIONS } else { 0 };
        let (hunt, trace) = Tracer::default().search(method, &chooser.board, &chooser.shark, room);
        let outcome = trace.moment(trace.last());
        let swimming = Shot {
            queue: self.shows_queue.then(|| Queue::at(&outcome)),
            caption: ending.or(hunt.prey.as_ref().map(|prey| Phrase::Reason(prey.reason()))),
            delay: STEP,
            ..Shot::default()
        };
        let is_searching = if is_over { self.shows_last_search } else { began == second };
        if !self.shows_search || !is_searching {
            return vec![swimming];
        }
        let mut shots = if self.shows_queue {
            pops::shots(&trace, position)
        } else {
            spreading(&hunt, &outcome, position)
        };
        shots.push(Shot {
            wave: Wave::of_rings(&hunt, hunt.radius(), position),
            repeats: pops::repeats(&outcome, hunt.radius()),
            delay: if self.shows_queue { VERDICT_AFTER_POPS } else { VERDICT },
            ..swimming
        });
        shots
    }
}

fn spreading(hunt: &Hunt, outcome: &Moment, position: &Position) -> Vec<Shot> {
    let radii = (0..hunt.radius()).step_by(hunt.radius().div_ceil(WAVE_FRAMES).max(1));
    let shot = |radius| Shot {
        wave: Wave::of_rings(hunt, radius, position),
        repeats: pops::repeats(outcome, radius),
        caption: Some(Phrase::Searching(radius)),
        delay: RING,
        ..Shot::default()
    };
    radii.map(shot).collect()
}

fn faces_left_after<'a>(mut steps: impl DoubleEndedIterator<Item = &'a Direction>) -> bool {
    steps.rfind(|step| step.is_sideways()) == Some(&Direction::Left)
}
