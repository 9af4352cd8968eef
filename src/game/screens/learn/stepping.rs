//! Steps through the recording of a person's program, on its board and the rules'.

use std::sync::Arc;

use bevy::prelude::*;

use super::code_view::ShowCode;
use crate::{
    art::palette::{CORAL, Tint, WAVE},
    game::{
        dialog::no_dialog,
        navigation::Mode,
        phase::Phase,
        presentation::{BoardViewport, MainBoard, PlaybackCommand, Tints, Unit},
        sim,
    },
    judge::{Moment, Recording, SearchView},
    rules::Position,
};

// In seconds, while it plays.
const LINE: f32 = 0.15;
const MEAL: f32 = 1.0;

pub fn plugin(app: &mut App) {
    let systems = (play.in_set(Phase::Drive).run_if(no_dialog), show_step.in_set(Phase::Follow));
    app.add_observer(transport).add_systems(Update, systems);
}

/// On the main board, which is the rules'.
#[derive(Component, Debug)]
pub struct Stepper {
    pub recording: Arc<Recording>,
    start: Position,
    pub step: usize,
    pub moment: Moment,
    /// While it plays, how long this step has been on show.
    pub shown_for: Option<f32>,
}

/// The program's board.
#[derive(Component, Debug)]
pub struct OwnBoard;

/// It opens where the program parts from the rules.
pub fn spawn_boards(recording: Arc<Recording>, start: &Position, commands: &mut Commands) {
    let step = recording.parting.as_ref().map_or(recording.steps.len() - 1, |(step, _)| *step);
    let moment = recording.moment(step, start);
    let [own, right] =
        [&moment.own, &moment.right].map(|view| sim::restore(view.position.clone().into()));
    commands.trigger(ShowCode::Scroll(recording.steps[step].line));
    let stepper = Stepper { recording, start: start.clone(), step, moment, shown_for: None };
    commands.spawn((MainBoard, stepper, DespawnOnExit(Mode::Learn))).queue(right);
    commands.spawn((OwnBoard, BoardViewport::default(), DespawnOnExit(Mode::Learn))).queue(own);
}

impl Stepper {
    pub fn last(&self) -> usize {
        self.recording.steps.len() - 1
    }

    pub fn line(&self) -> usize {
        self.recording.steps[self.step].line
    }

    fn go_to(&mut self, step: usize, commands: &mut Commands) {
        self.step = step.min(self.last());
        self.moment = self.recording.moment(self.step, &self.start);
        commands.trigger(ShowCode::Scroll(self.line()));
    }

    /// Whether stepping by that unit comes to rest there.
    fn stops_at(&self, step: usize, unit: Unit) -> bool {
        let step = &self.recording.steps[step];
        match unit {
            Unit::Operation | Unit::Second => true,
            Unit::Pop | Unit::Ring => step.takes_from_the_queue() || step.eats.is_some(),
            Unit::Meal => step.eats.is_some(),
            Unit::Run => false,
        }
    }
}

fn transport(
    command: On<PlaybackCommand>,
    mut stepper: Single<&mut Stepper>,
    mut commands: Commands,
) {
    let was_playing = stepper.shown_for.take().is_some();
    let (now, last) = (stepper.step, stepper.last());
    let step = match *command {
        PlaybackCommand::PlayOrPause if was_playing => now,
        PlaybackCommand::PlayOrPause => {
            stepper.shown_for = Some(0.0);
            if now == last { 0 } else { now }
        }
        PlaybackCommand::Back(unit) => {
            (0..now).rfind(|&step| stepper.stops_at(step, unit)).unwrap_or(0)
        }
        PlaybackCommand::Forward(unit) => {
            (now + 1..last).find(|&step| stepper.stops_at(step, unit)).unwrap_or(last)
        }
        PlaybackCommand::Seek(step) => step as usize,
        PlaybackCommand::ToSearch | PlaybackCommand::SeekWithin(..) => now,
    };
    stepper.go_to(step, &mut commands);
}

/// It pauses where the program parts from the rules.
fn play(mut stepper: Single<&mut Stepper>, time: Res<Time>, mut commands: Commands) {
    let Some(shown_for) = stepper.shown_for.map(|so_far| so_far + time.delta_secs()) else {
        return;
    };
    if shown_for < if stepper.recording.is_by_line { LINE } else { MEAL } {
        stepper.bypass_change_detection().shown_for = Some(shown_for);
        return;
    }
    let next = stepper.step + 1;
    let is_the_parting = stepper.recording.parting.as_ref().is_some_and(|(step, _)| *step == next);
    stepper.shown_for = (next < stepper.last() && !is_the_parting).then_some(0.0);
    stepper.go_to(next, &mut commands);
}

fn show_step(
    right: Single<(Entity, &Stepper), Changed<Stepper>>,
    own: Single<Entity, With<OwnBoard>>,
    mut commands: Commands,
) {
    let (right, Stepper { moment, .. }) = *right;
    for (board, view) in [(*own, &moment.own), (right, &moment.right)] {
        commands
            .entity(board)
            .insert(tints(view))
            .queue(sim::restore(view.position.clone().into()));
    }
}

/// Brightest where cells wait in the queue, as in Watch.
fn tints(view: &SearchView) -> Tints {
    let glow = |opacity| move |&cell| (cell, Tint { colour: WAVE, opacity });
    let mut tints: Vec<_> = view.visited.iter().map(glow(0.18)).collect();
    tints.extend(view.queue.iter().flatten().map(glow(0.5)));
    let wrong = view.distances.iter().filter(|(.., is_right)| !is_right);
    tints.extend(wrong.map(|&(cell, ..)| (cell, Tint { colour: CORAL, opacity: 0.55 })));
    Tints(tints)
}
