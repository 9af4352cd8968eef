//! Closing the window, with a question wherever something would be lost.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    game::{
        profile::{CurrentLanguage, SaveQueue},
        ui::Question,
    },
    i18n::say,
    platform,
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>()
        .add_observer(quit)
        .add_observer(finish_saving)
        .add_systems(PreUpdate, quit_when_closed);
}

/// What quitting can cost, in the order in which it is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Draft,
    Picture,
    Unstored,
}

/// Nothing is given up until every question has been answered, so any of them can call it off.
#[derive(Event, Clone, Debug, Default)]
pub struct Quit {
    accepted: Vec<Loss>,
}

/// Whoever would lose something objects to this.
#[derive(Event)]
pub struct Quitting {
    pub quit: Quit,
    objections: BTreeMap<Loss, Question>,
}

/// This frame is the last.
#[derive(Event, Clone, Copy, Debug)]
pub struct Exiting;

impl Quitting {
    /// `ask` gets the action that goes on quitting in spite of that loss.
    pub fn object(&mut self, loss: Loss, ask: impl FnOnce(Quit) -> Question) {
        if !self.quit.accepted.contains(&loss) {
            let mut anyway = self.quit.clone();
            anyway.accepted.push(loss);
            self.objections.insert(loss, ask(anyway));
        }
    }
}

fn quit(quit: On<Quit>, mut commands: Commands) {
    // A page is left by closing its tab, and all that it holds is stored as it goes.
    if platform::IS_BROWSER {
        return;
    }
    let mut quitting = Quitting { quit: quit.clone(), objections: BTreeMap::new() };
    commands.queue(move |world: &mut World| {
        world.trigger_ref(&mut quitting);
        if let Some((_, question)) = quitting.objections.pop_first() {
            world.spawn(question);
        } else {
            world.trigger(Exiting);
            world.write_message(AppExit::Success);
        }
    });
}

fn finish_saving(
    mut quitting: On<Quitting>,
    mut queue: ResMut<SaveQueue>,
    words: Res<CurrentLanguage>,
) {
    if queue.flush().holds_anything_precious() {
        let again = quitting.quit.clone();
        quitting.object(Loss::Unstored, |anyway| {
            Question::new("ask-unstored-title", say!(words, "ask-unstored"))
                .answer("answer-try-again", again)
                .answer("answer-quit-anyway", anyway)
                .or("answer-cancel")
        });
    }
}

fn quit_when_closed(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Quit::default());
    }
}
