//! What a board shows during each second of a run, frame by frame.

use super::{
    Still,
    pops::{self, QueueSnapshot},
};
use crate::{
    art::{
        Front, Mark, Overlay, Phrase, SearchShown, palette::Tint, repeated_pushes, rivals_plan,
        scene::Scene,
    },
    mistakes::Divergence,
    rules::{
        Cell, Direction, Ending, Hunt, Meal, Method, Operation, Position, Run, SearchState,
        Searcher, Trace, Tracer,
    },
};

// In hundredths of a second.
const STEP: u16 = 16;
const RING: u16 = 14;
const VERDICT: u16 = 50;
const VERDICT_AFTER_POPS: u16 = 100;
/// However wide a wave is, it spreads in this many frames at most.
const WAVE_FRAMES: usize = 4;

/// One second on one board: one frame, or before a swim several.
pub struct FramesOfSecond {
    pub scene: Scene,
    pub frames: Vec<Frame>,
}

/// What one frame shows over the board.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub tints: Vec<(Cell, Tint)>,
    pub marks: Vec<Mark>,
    pub queue: Option<QueueSnapshot>,
    pub caption: Option<Phrase>,
    /// What lights the code.
    pub operation: Option<Operation>,
    /// In hundredths of a second.
    pub delay: u16,
}

impl Frame {
    pub fn of_search(shown: SearchShown) -> Self {
        let tints = shown.tints();
        Self { tints, marks: shown.marks(|_| true), ..Self::default() }
    }

    /// The rings up to `radius`, with the cells in them that the whole search pushed again.
    fn of_rings(hunt: &Hunt, radius: usize, outcome: &SearchState) -> Self {
        let mut frame = Self::of_search(SearchShown::Rings(hunt, radius));
        let near = outcome.cells.iter().filter(|(_, reached)| reached.distance as usize <= radius);
        frame
            .marks
            .extend(near.filter_map(|(&cell, reached)| repeated_pushes(cell, reached.pushes)));
        frame
    }

    /// The overlay's marks go under any labels.
    fn with(self, overlay: Option<Overlay>) -> Self {
        let Some(Overlay { marks, caption }) = overlay else { return self };
        Self { marks: [marks, self.marks].concat(), caption: Some(caption), ..self }
    }
}

impl FramesOfSecond {
    /// A board with fewer frames than its neighbour waits on its last.
    pub fn frame(&self, number: usize) -> &Frame {
        &self.frames[number.min(self.frames.len() - 1)]
    }

    /// The mistaken shark's second beside this, the right one's.
    pub fn mistaken(&self, right: &Run, divergence: Option<&Divergence>, second: u64) -> Self {
        let saying = |phrase| Frame { caption: Some(phrase), ..Frame::default() };
        let Some(divergence) = divergence else {
            return Self { scene: self.scene.clone(), frames: vec![saying(Phrase::NoDifference)] };
        };
        let scene = Scene { position: divergence.position_at(right, second), ..self.scene };
        let mut frames = vec![saying(Phrase::SameSoFar); self.frames.len()];
        if second > divergence.second {
            frames = vec![Frame::default()];
        } else if second == divergence.second {
            frames.pop();
            frames.push(Frame::default().with(Some(Overlay::of_divergence(divergence))));
        }
        Self { scene, frames }
    }
}

/// A run, and how much of its thinking is shown.
pub struct ExportedRun<'a> {
    pub run: &'a Run,
    /// `None` for a person's route, which has no reasons to give.
    pub method: Option<Method>,
    pub shows_search: bool,
    pub shows_queue: bool,
    /// The one that finds nothing, which often costs the most.
    pub shows_last_search: bool,
    /// With one, a second has the one frame of that step.
    pub still: Option<Still>,
}

impl ExportedRun<'_> {
    /// After its end, a run stays as it ended.
    pub fn frames_at(&self, asked: u64) -> FramesOfSecond {
        let second = asked.min(self.run.seconds());
        let steps = self.run.steps().iter().take(second as usize);
        let rival_steps = self.run.rival_steps().iter().take(second as usize).flatten();
        let scene = Scene {
            position: self.run.position_at(second),
            faces_left: faces_left_after(steps),
            rival_faces_left: faces_left_after(rival_steps),
        };
        let mut frames = self.frames(second, &scene.position);
        if asked > second {
            frames.drain(..frames.len() - 1);
            frames[0].delay = STEP;
        }
        FramesOfSecond { scene, frames }
    }

    fn frames(&self, second: u64, position: &Position) -> Vec<Frame> {
        let Position { board, shark, rival, .. } = position;
        let is_over = second == self.run.seconds() && position.is_over();
        let ending =
            is_over.then(|| Overlay::of_ending(&Ending::of(board, shark, *rival), |_| true));
        let Some(method) = self.method else {
            return vec![Frame { delay: STEP, ..Frame::default() }.with(ending)];
        };
        // The hunt that is under way began with the last meal.
        let began = self.run.score_at(second).seconds;
        // With a rival the shark searches afresh each second. Alone, it keeps its reason.
        let rival_ate = self.run.rival_meals_by(second).last().map_or(0, Meal::second);
        let searches_each_second = rival.is_some() && method.searches_each_second();
        let chosen_at = if searches_each_second { second } else { began.max(rival_ate) };
        let chooser = self.run.position_at(chosen_at);
        let room =
            if self.shows_queue || self.still.is_some() { Trace::MOST_OPERATIONS } else { 0 };
        let (hunt, trace) = Tracer::default().search(method, &chooser.board, &chooser.shark, room);
        let outcome = trace.state_at(trace.last());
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
        if let Some(still) = self.still {
            let still = Still { front: still.front.filter(|_| began == second), ..still };
            return vec![self.frame_of_a_step(still, &hunt, &trace, overlay)];
        }
        let (mut frames, last) = match (self.shows_search && is_searching, self.shows_queue) {
            (false, _) => (Vec::new(), Frame { delay: STEP, ..Frame::default() }),
            (true, shows_queue) => {
                let whole = Frame::of_rings(&hunt, hunt.radius(), &outcome);
                if shows_queue {
                    (pops::frames(&trace), Frame { delay: VERDICT_AFTER_POPS, ..whole })
                } else {
                    (spreading(&hunt, &outcome), Frame { delay: VERDICT, ..whole })
                }
            }
        };
        let last = Frame { queue: self.shows_queue.then(|| QueueSnapshot::at(&outcome)), ..last };
        frames.push(last.with(overlay));
        frames
    }

    /// The overlay gives the verdict, so it waits for the end of the search.
    fn frame_of_a_step(
        &self,
        still: Still,
        hunt: &Hunt,
        trace: &Trace,
        overlay: Option<Overlay>,
    ) -> Frame {
        match still.front {
            None => Frame::default().with(overlay),
            Some(Front::Ring(radius)) => Frame {
                caption: Some(Phrase::Searching(radius)),
                ..Frame::of_search(SearchShown::Rings(hunt, radius))
            }
            .with(overlay.filter(|_| radius >= hunt.radius())),
            Some(Front::Operation(place)) => {
                let state = trace.state_at(place);
                let search = Frame::of_search(SearchShown::Operation(&state, still.colouring));
                let frame = Frame {
                    queue: Some(QueueSnapshot::at(&state)),
                    operation: Some(state.operation),
                    caption: Some(Phrase::Operation(state)),
                    ..search
                };
                frame.with(overlay.filter(|_| place >= trace.last()))
            }
        }
    }
}

fn spreading(hunt: &Hunt, outcome: &SearchState) -> Vec<Frame> {
    let radii = (0..hunt.radius()).step_by(hunt.radius().div_ceil(WAVE_FRAMES).max(1));
    let frame = |radius| Frame {
        caption: Some(Phrase::Searching(radius)),
        delay: RING,
        ..Frame::of_rings(hunt, radius, outcome)
    };
    radii.map(frame).collect()
}

fn faces_left_after<'a>(mut steps: impl DoubleEndedIterator<Item = &'a Direction>) -> bool {
    steps.rfind(|step| step.is_sideways()) == Some(&Direction::Left)
}
