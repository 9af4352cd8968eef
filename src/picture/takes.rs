//! What a board shows during each second of a run, shot by shot.

use super::{
    Mark, Overlay, Phrase, SearchShown,
    palette::Rgb,
    pops::{self, Queue},
    repeated_pushes, rivals_plan,
    scene::Scene,
};
use crate::{
    rules::{
        Cell, Direction, Ending, Hunt, Method, Moment, Position, Run, Searcher, Trace, Tracer,
    },
    tutor::Fork,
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
    pub tints: Vec<(Cell, Rgb)>,
    pub marks: Vec<Mark>,
    pub queue: Option<Queue>,
    pub caption: Option<Phrase>,
    /// In hundredths of a second.
    pub delay: u16,
}

impl Shot {
    pub fn of_search(shown: SearchShown, position: &Position) -> Self {
        let tints = shown.tints(position.board.extent());
        Self { tints, marks: shown.marks(&position.board, |_| true), ..Self::default() }
    }

    /// The rings up to `radius`, with the cells in them that the whole search pushed again.
    fn of_rings(hunt: &Hunt, radius: usize, outcome: &Moment, position: &Position) -> Self {
        let mut shot = Self::of_search(SearchShown::Rings(hunt, radius), position);
        let near = outcome.cells.iter().filter(|(_, reached)| reached.distance as usize <= radius);
        shot.marks
            .extend(near.filter_map(|(&cell, reached)| repeated_pushes(cell, reached.pushes)));
        shot
    }

    /// The overlay's marks go under any labels.
    fn with(self, overlay: Option<Overlay>) -> Self {
        let Some(Overlay { marks, caption }) = overlay else { return self };
        Self { marks: [marks, self.marks].concat(), caption: Some(caption), ..self }
    }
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
            shots.pop();
            shots.push(Shot::default().with(Some(Overlay::of_fork(fork, &scene.position.board))));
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
        let ending =
            is_over.then(|| Overlay::of_ending(&Ending::of(board, shark, *rival), |_| true));
        let Some(method) = self.method else {
            return vec![Shot { delay: STEP, ..Shot::default() }.with(ending)];
        };
        // The hunt that is under way began with the last meal.
        let began = self.run.score_at(second).seconds;
        // With a rival the shark searches afresh each second. Alone, it keeps its reason.
        let chosen_at = if rival.is_some() { second } else { began };
        let chooser = self.run.position_at(chosen_at);
        let room = if self.shows_queue { Trace::MOST_OPERATIONS } else { 0 };
        let (hunt, trace) = Tracer::default().search(method, &chooser.board, &chooser.shark, room);
        let outcome = trace.moment(trace.last());
        let is_searching = if is_over { self.shows_last_search } else { began == second };
        let mut overlay = ending.or_else(|| {
            let prey = hunt.prey.as_ref()?;
            let way = prey.path.get((second - chosen_at) as usize..)?;
            let tied = if chosen_at == second { &prey.tied[1..] } else { &[] };
            Some(Overlay::of_prey(shark, way, tied, prey.reason(), board))
        });
        if let (Some(overlay), Some(rival), false) = (&mut overlay, rival, is_over) {
            overlay.marks.extend(rivals_plan(
                rival,
                &Searcher::default().hunt(board, rival),
                board,
            ));
        }
        let (mut shots, last) = match (self.shows_search && is_searching, self.shows_queue) {
            (false, _) => (Vec::new(), Shot { delay: STEP, ..Shot::default() }),
            (true, shows_queue) => {
                let whole = Shot::of_rings(&hunt, hunt.radius(), &outcome, position);
                if shows_queue {
                    (pops::shots(&trace, position), Shot { delay: VERDICT_AFTER_POPS, ..whole })
                } else {
                    (spreading(&hunt, &outcome, position), Shot { delay: VERDICT, ..whole })
                }
            }
        };
        let last = Shot { queue: self.shows_queue.then(|| Queue::at(&outcome)), ..last };
        shots.push(last.with(overlay));
        shots
    }
}

fn spreading(hunt: &Hunt, outcome: &Moment, position: &Position) -> Vec<Shot> {
    let radii = (0..hunt.radius()).step_by(hunt.radius().div_ceil(WAVE_FRAMES).max(1));
    let shot = |radius| Shot {
        caption: Some(Phrase::Searching(radius)),
        delay: RING,
        ..Shot::of_rings(hunt, radius, outcome, position)
    };
    radii.map(shot).collect()
}

fn faces_left_after<'a>(mut steps: impl DoubleEndedIterator<Item = &'a Direction>) -> bool {
    steps.rfind(|step| step.is_sideways()) == Some(&Direction::Left)
}
