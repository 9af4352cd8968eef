//! The generator and "make it trickier", as changes to the draft.

use bevy::prelude::*;

use super::{
    EditorState,
    reshaping::Reshape,
    switching::{EndDraft, Next},
};
use crate::{
    editor::{Draft, Patch, Trickier},
    game::{
        jobs::{self, Job, Replied},
        notices::Notice,
        phase::Phase,
        presentation::MainBoard,
        profile::CurrentLanguage,
    },
    generator::Recipe,
    i18n::say,
    jobs::{MakeLevel, MakeTrickier},
    platform,
    rules::Cell,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Generator { recipe: Recipe { fish: Some(14), ..default() } })
        .add_observer(generate)
        .add_observer(take_level)
        .add_observer(take_trickier)
        .add_systems(PostUpdate, yield_to_later_work.in_set(Phase::Record));
}

/// The recipe in the generator's panel.
#[derive(Resource, Debug)]
pub struct Generator {
    pub recipe: Recipe,
}

/// An action of the generator's panel.
#[derive(Event, Clone, Copy, Debug)]
pub enum Generate {
    Set(Recipe),
    /// With the seed as it is.
    Level,
    Another,
    Trickier,
}

/// The draft as it was when the generator was started.
#[derive(Component, Debug)]
struct StartedFrom(Draft);

/// What "Make it trickier" moved, from where to where. It is marked until the board changes again.
#[derive(Component, Debug)]
pub struct MovedPieces {
    pub pieces: Vec<(Cell, Cell)>,
    pub into: Patch,
}

type Work = (StartedFrom, Job<MakeLevel>, Job<MakeTrickier>);

/// A filter for the board, while the generator is at work for it.
pub type Generating = Or<(With<Job<MakeLevel>>, With<Job<MakeTrickier>>)>;

fn generate(
    action: On<Generate>,
    board: Single<Entity, With<MainBoard>>,
    mut generator: ResMut<Generator>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    match *action {
        Generate::Set(recipe) => {
            generator.recipe = recipe;
            return;
        }
        Generate::Another => generator.recipe.seed = platform::fresh_seed(),
        Generate::Level | Generate::Trickier => {}
    }
    let draft = editor.draft().clone();
    let mut board = commands.entity(*board);
    board.remove::<Work>().insert(StartedFrom(draft.clone()));
    if let Generate::Trickier = *action {
        board.queue(jobs::start(MakeTrickier { draft, seed: platform::fresh_seed() }));
    } else {
        board.queue(jobs::start(MakeLevel(generator.recipe)));
    }
}

/// A result is never put over what was drawn meanwhile.
fn yield_to_later_work(
    board: Single<(Entity, &StartedFrom)>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let (board, StartedFrom(draft)) = *board;
    if draft != editor.draft() {
        commands.entity(board).remove::<Work>();
    }
}

fn take_level(
    made: On<Replied<MakeLevel>>,
    editor: Res<EditorState>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    match made.reply.clone() {
        // It is another level, so a save must not put it in the place of one that is saved.
        Ok(draft) if editor.saved_as().is_some() => {
            commands.trigger(EndDraft(Next::Draft(Draft { about: default(), ..draft }, None)));
        }
        Ok(draft) => {
            let about = editor.draft().about.clone();
            commands.trigger(Reshape::Replace(Draft { about, ..draft }));
        }
        Err(why) => commands.trigger(Notice::Passing(words.recipe_error(why))),
    }
}

fn take_trickier(
    made: On<Replied<MakeTrickier>>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let Some(Trickier { draft, moved, more_fish, more_seconds }) = made.reply.clone() else {
        commands.trigger(Notice::Passing(say!(words, "edit-no-trickier")));
        return;
    };
    commands.entity(made.entity).insert(MovedPieces { pieces: moved, into: draft.cells.clone() });
    commands.trigger(Reshape::Replace(draft));
    commands.trigger(Notice::Passing(match more_fish {
        0 => say!(words, "edit-trickier", seconds = more_seconds),
        fish => say!(words, "edit-trickier-by-fish", fish = fish),
    }));
}
