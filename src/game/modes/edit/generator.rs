//! The generator and "make it trickier", as changes to the draft.

use bevy::prelude::*;

use super::{Workshop, reshaping::Reshape};
use crate::{
    design::{self, Draft, Recipe},
    game::{Phase, jobs::Job, modes::notice::Notice, wake::Waker},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    let recipe = Recipe { fish: Some(14), ..default() };
    app.insert_resource(Generator { recipe, working: None })
        .add_observer(generate)
        .add_systems(Update, take_in.before(Phase::Drive));
}

#[derive(Resource, Debug)]
pub struct Generator {
    pub recipe: Recipe,
    /// With the draft that it started from: its result is not put over later work.
    working: Option<(Draft, Job<Outcome>)>,
}

impl Generator {
    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }
}

#[derive(Debug)]
struct Outcome {
    draft: Option<Draft>,
    word: Option<String>,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Generate {
    Set(Recipe),
    /// With the seed as it is.
    Level,
    Another,
    Trickier,
}

fn generate(
    action: On<Generate>,
    mut generator: ResMut<Generator>,
    workshop: Res<Workshop>,
    waker: Res<Waker>,
) {
    let base = workshop.draft().clone();
    if let Generate::Another = *action {
        generator.recipe.seed = crate::platform::fresh_seed();
    }
    let (recipe, draft) = (generator.recipe, base.clone());
    let job = match *action {
        Generate::Set(recipe) => return generator.recipe = recipe,
        Generate::Level | Generate::Another => Job::start(&waker, move |reporter| {
            reporter.report(match recipe.make(|| reporter.is_wanted()) {
                Ok(level) => Outcome {
                    draft: Some(Draft { about: draft.about, ..Draft::from(&level) }),
                    word: None,
                },
                Err(why) => Outcome { draft: None, word: Some(words::unmakeable(why)) },
            });
        }),
        Generate::Trickier => Job::start(&waker, move |reporter| {
            reporter.report(
                match design::trickier(&draft, crate::platform::fresh_seed(), || {
                    reporter.is_wanted()
                }) {
                    Some((draft, gained)) => Outcome {
                        draft: Some(draft),
                        word: Some(say!("edit-trickier", seconds = gained)),
                    },
                    None => Outcome { draft: None, word: Some(say!("edit-no-trickier")) },
                },
            );
        }),
    };
    generator.working = Some((base, job));
}

fn take_in(mut generator: ResMut<Generator>, workshop: Res<Workshop>, mut commands: Commands) {
    generator.working.take_if(|(base, _)| base != workshop.draft());
    let Some(Outcome { draft, word }) =
        generator.working.as_ref().and_then(|(_, job)| job.reports().pop())
    else {
        return;
    };
    generator.working = None;
    draft.into_iter().for_each(|draft| commands.trigger(Reshape::Replace(draft)));
    word.into_iter().for_each(|word| commands.trigger(Notice::Passing(word)));
}
