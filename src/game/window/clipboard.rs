//! Carries out a copy, and says that it worked only if it did.

use bevy::prelude::*;

use crate::game::ui::CopyText;

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

#[cfg(not(target_family = "wasm"))]
fn copy(
    copy: On<CopyText>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    words: Res<crate::game::profile::CurrentLanguage>,
    mut commands: Commands,
) {
    use crate::{game::notices::Notice, i18n::say};

    clipboard.set_text(&copy.text);
    // bevy_egui only logs a failure.
    let has_worked = clipboard.get_text().is_some_and(|text| text == copy.text);
    commands.trigger(if has_worked {
        Notice::Passing(copy.confirmation.clone())
    } else {
        Notice::Problem(say!(words, "edit-not-copied"))
    });
}

#[cfg(target_family = "wasm")]
fn copy(copy: On<CopyText>) {
    if copy.by_share_sheet {
        crate::platform::share_text(&copy.text, &copy.confirmation);
    } else {
        crate::platform::copy_text(&copy.text, &copy.confirmation);
    }
}
