//! Fonts for Hangul, Hanja and newer emoji. Each is sought when the screen first has need of it.

use std::sync::mpsc::{self, Receiver};

use bevy::{
    platform::{cell::SyncCell, collections::HashSet},
    prelude::*,
};
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{
        FontData, FontFamily, FontId, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use crate::{
    art::{Font, Script},
    game::{
        navigation::OpenLevel,
        notices::Notice,
        phase::Phase,
        profile::CurrentLanguage,
        services::Waker,
        ui::{Gui, theme},
    },
    i18n::say,
    platform::{self, IS_BROWSER},
    storage::Language,
};

pub fn plugin(app: &mut App) {
    let install = (
        seek_hangul_early,
        install_fonts,
        say_hangul_is_missing.run_if(resource_exists::<NoHangulFont>),
    );
    let seek_missing = seek_missing_fonts
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<FontSearches>()
        .add_systems(Update, install.chain().in_set(Phase::Follow))
        .add_systems(PostUpdate, seek_missing);
}

#[derive(Resource, Default)]
struct FontSearches {
    begun: HashSet<Script>,
    unfinished: Vec<(Script, SyncCell<Receiver<Option<Font>>>)>,
}

impl FontSearches {
    fn begin(&mut self, script: Script, waker: &Waker) {
        if !self.begun.insert(script) {
            return;
        }
        let (tell, result) = mpsc::channel();
        let waker = waker.clone();
        platform::seek_font(script, move |font| {
            let _window_is_gone = tell.send(font);
            waker.wake();
        });
        self.unfinished.push((script, SyncCell::new(result)));
    }
}

#[derive(Resource)]
struct NoHangulFont;

fn needs_hangul(current_language: &CurrentLanguage, open: &OpenLevel) -> bool {
    let about = &open.level().about;
    let has_hangul = |text: &str| text.contains(|c| Script::of(c) == Some(Script::Hangul));
    current_language.wanted() == Language::Korean
        || has_hangul(&about.name)
        || has_hangul(&about.notes)
}

fn seek_hangul_early(
    mut searches: ResMut<FontSearches>,
    (current_language, open): (Res<CurrentLanguage>, Res<OpenLevel>),
    waker: Res<Waker>,
) {
    if needs_hangul(&current_language, &open) {
        searches.begin(Script::Hangul, &waker);
    }
}

fn seek_missing_fonts(
    mut searches: ResMut<FontSearches>,
    output: Single<&EguiFullOutput>,
    gui: Res<Gui>,
    waker: Res<Waker>,
) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    for shape in shapes {
        let Shape::Text(text) = &shape.shape else { continue };
        for letter in text.galley.text().chars() {
            if let Some(script) = Script::of(letter)
                && !searches.begun.contains(&script)
                && !gui.ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter))
            {
                searches.begin(script, &waker);
            }
        }
    }
}

fn install_fonts(
    mut searches: ResMut<FontSearches>,
    (mut current_language, open): (ResMut<CurrentLanguage>, Res<OpenLevel>),
    gui: Res<Gui>,
    mut commands: Commands,
) {
    // A short wait is better than a frame full of boxes, but a page cannot wait.
    let waits = !IS_BROWSER && needs_hangul(&current_language, &open);
    searches.unfinished.retain_mut(|(script, result)| {
        let found = if waits { result.get().recv().ok() } else { result.get().try_recv().ok() };
        match found {
            Some(Some(font)) => gui.ctx.add_font(as_fallback(*script, font)),
            Some(None) if *script == Script::Hangul => {
                current_language.do_without_hangul();
                commands.insert_resource(NoHangulFont);
            }
            Some(None) => {}
            None => return true,
        }
        false
    });
}

fn as_fallback(script: Script, Font { bytes, index }: Font) -> FontInsert {
    let families = [FontFamily::Proportional, FontFamily::Monospace, theme::display_family()];
    let fallbacks =
        families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    let data = FontData { index, ..FontData::from_owned(bytes) };
    FontInsert::new(&format!("{script:?}"), data, fallbacks.to_vec())
}

fn say_hangul_is_missing(
    current_language: Res<CurrentLanguage>,
    open: Res<OpenLevel>,
    mut was_needed: Local<bool>,
    mut commands: Commands,
) {
    let is_needed = needs_hangul(&current_language, &open);
    if is_needed && !*was_needed {
        let why = if IS_BROWSER { "settings-font-not-downloaded" } else { "settings-no-font" };
        commands.trigger(Notice::Problem(say!(current_language, why)));
    }
    *was_needed = is_needed;
}
