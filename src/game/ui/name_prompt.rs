//! Asks what to call a level or a pack.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, Modifiers},
};

use super::{Button, Gui, PanelSet, Tone, fields};
use crate::{
    game::dialog::{CloseDialog, Dialog},
    i18n::say,
};

/// Until then egui is still laying the sheet out, and nothing in it can keep the focus.
const FRAME_TO_FOCUS: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.in_set(PanelSet::Above));
}

/// Spawning it asks. The name that is typed becomes an action.
#[derive(Component)]
#[require(Dialog)]
pub struct NamePrompt {
    /// The id of a message.
    title: &'static str,
    /// It stands in for a name that is left empty.
    suggestion: String,
    typed: String,
    frames_shown: u8,
    act: Box<dyn Fn(String, &mut Commands) + Send + Sync>,
}

impl NamePrompt {
    pub fn new<A: for<'a> Event<Trigger<'a>: Default>>(
        title: &'static str,
        suggestion: String,
        action: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        let act = Box::new(move |name, commands: &mut Commands| commands.trigger(action(name)));
        Self { title, suggestion, typed: String::new(), frames_shown: 0, act }
    }
}

fn ask(gui: Res<Gui>, mut prompt: Single<&mut NamePrompt>, mut commands: Commands) {
    let NamePrompt { title, suggestion, typed, frames_shown, act } = &mut **prompt;
    *frames_shown = frames_shown.saturating_add(1);
    gui.sheet(&say!(gui, title), 360.0, &mut commands, |ui, commands| {
        let takes_focus = *frames_shown == FRAME_TO_FOCUS;
        let edit = fields::hinted(ui, &say!(ui, "form-name"), typed, suggestion, takes_focus);
        // At first the press that opened the sheet is still there.
        let has_shortcut = *frames_shown > FRAME_TO_FOCUS
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        let save = Button::new(say!(ui, "answer-save")).tone(Tone::Primary);
        if save.filling(ui).clicked(ui) || edit.was_entered || has_shortcut {
            let name = if typed.trim().is_empty() { suggestion.as_str() } else { typed.trim() };
            commands.trigger(CloseDialog);
            act(name.to_owned(), commands);
        }
    });
}
