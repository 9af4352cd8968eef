//! Closing the window, with a question wherever something would be lost.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Request, queue};
use crate::{
    game::{
        phase::Phase,
        saving::{SaveQueue, Spoken},
        ui::Question,
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>()
        .add_observer(queue::<Quit>)
        .add_observer(quit_anyway)
        .add_systems(Update, quit_when_closed.before(Phase::Navigate));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Quit;

/// Whoever would lose something puts a question here. Its answer deals with the cause, and then
/// asks to [`Quit`] again.
#[derive(Event, Default)]
pub struct Quitting {
    pub objection: Option<Question>,
}

#[derive(Event, Clone, Copy, Debug)]
struct QuitAnyway;

impl Request for Quit {
    fn carry_out(self, world: &mut World) {
        let mut quitting = Quitting::default();
        world.trigger_ref(&mut quitting);
        if let Some(question) = quitting.objection.or_else(|| finish_saving(world)) {
            world.spawn(question);
        } else {
            world.write_message(AppExit::Success);
        }
    }
}

fn finish_saving(world: &mut World) -> Option<Question> {
    if !world.resource_mut::<SaveQueue>().flush().holds_anything_precious() {
        return None;
    }
    let question =
        Question::new("ask-unstored-title", say!(world.resource::<Spoken>(), "ask-unstored"));
    Some(
        question
            .answer("answer-try-again", Quit)
            .answer("answer-quit-anyway", QuitAnyway)
            .or("answer-cancel"),
    )
}

fn quit_anyway(_: On<QuitAnyway>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn quit_when_closed(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Quit);
    }
}
