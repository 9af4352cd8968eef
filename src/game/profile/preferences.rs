//! How the person likes things, kept from one start to the next.

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};

use super::SaveQueue;
use crate::{
    art::Theme,
    i18n::Words,
    platform,
    storage::{self, Change, Language, Setting, Settings},
};

pub fn plugin(app: &mut App) {
    let mut queue = app.world_mut().resource_mut::<SaveQueue>();
    let mut settings: Settings =
        queue.load(|store, errors| storage::load(store, Settings::FILE, errors));
    // Only a choice is stored, so this lasts no longer than the system's own setting.
    settings.reduced_motion |= platform::prefers_reduced_motion();
    settings.light_theme |= platform::embedded_theme() == Some(Theme::Light);
    app.insert_resource(Preferences(settings))
        .add_message::<WindowResized>()
        .add_observer(prefer)
        .add_systems(Update, note_window_size.run_if(|| !platform::IS_BROWSER));
}

/// The person's settings, as a resource.
#[derive(Resource, Debug, Deref)]
pub struct Preferences(Settings);

impl Preferences {
    /// What a link starts with, if that is known.
    pub fn site(&self) -> Option<String> {
        platform::own_site().or_else(|| self.site_for_links().map(str::to_owned))
    }
}

/// Changes a setting, and stores it.
#[derive(Event, Clone, Debug)]
pub enum ChangeSetting {
    Slower,
    Faster,
    ToggleWave,
    ToggleGhost,
    ToggleTheme,
    Exactly(Setting),
}

/// The language of the window.
#[derive(Resource, Debug, Deref)]
pub struct CurrentLanguage {
    #[deref]
    words: Words,
    wanted: Language,
    can_draw_hangul: bool,
}

impl CurrentLanguage {
    pub fn new(wanted: Language) -> Self {
        Self { words: Words(wanted), wanted, can_draw_hangul: true }
    }

    pub fn wanted(&self) -> Language {
        self.wanted
    }

    pub fn do_without_hangul(&mut self) {
        self.can_draw_hangul = false;
        self.choose(self.wanted);
    }

    fn choose(&mut self, wanted: Language) {
        let is_drawn = self.can_draw_hangul || wanted != Language::Korean;
        self.wanted = wanted;
        self.words = if is_drawn { Words(wanted) } else { Words::default() };
    }
}

fn prefer(
    prefer: On<ChangeSetting>,
    mut settings: ResMut<Preferences>,
    mut current_language: ResMut<CurrentLanguage>,
    mut queue: ResMut<SaveQueue>,
) {
    let setting = match prefer.event().clone() {
        ChangeSetting::Slower => Setting::Speed(settings.speed.slower()),
        ChangeSetting::Faster => Setting::Speed(settings.speed.faster()),
        ChangeSetting::ToggleWave => Setting::Wave(!settings.wave),
        ChangeSetting::ToggleGhost => Setting::Ghost(!settings.ghost),
        ChangeSetting::ToggleTheme => Setting::LightTheme(!settings.light_theme),
        ChangeSetting::Exactly(setting) => setting,
    };
    if let Setting::Language(language) = setting {
        current_language.choose(language.unwrap_or_else(platform::system_language));
    }
    settings.0.set(setting.clone());
    queue.send(Change::Setting(setting));
}

fn note_window_size(
    mut resizes: MessageReader<WindowResized>,
    settings: Res<Preferences>,
    windows: Query<&Window>,
    mut commands: Commands,
) {
    let Some(resized) = resizes.read().last() else { return };
    let size = (resized.width as u16, resized.height as u16);
    let is_full_screen = windows.iter().any(|window| window.mode != WindowMode::Windowed);
    if size != settings.window && !is_full_screen {
        commands.trigger(ChangeSetting::Exactly(Setting::Window(size)));
    }
}
