//! A system font for Hangul. It can turn up in any language, in a file's name or a paste, so the
//! font is always sought.

use std::sync::mpsc::{self, Receiver};

use bevy::{platform::cell::SyncCell, prelude::*};
use bevy_egui::egui::{
    FontData, FontFamily,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use crate::{
    game::{
        machine::{Machine, Waker},
        navigation::OpenLevel,
        notices::Notice,
        phase::Phase,
        profile::Spoken,
        ui::Gui,
    },
    platform::{self, Font},
    saves::Language,
    words::say,
};

pub fn plugin(app: &mut App) {
    let (tell, result) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    app.world().resource::<Machine>().workers.in_background(Box::new(move || {
        let _window_is_gone = tell.send(platform::find_hangul_font());
        waker.wake();
    }));
    let systems = (
        install_font.run_if(resource_exists::<FontSearch>),
        say_it_is_missing.run_if(resource_exists::<NoFont>),
    );
    app.insert_resource(FontSearch(SyncCell::new(result)))
        .add_systems(Update, systems.chain().in_set(Phase::Follow));
}

#[derive(Resource)]
struct FontSearch(SyncCell<Receiver<Option<Font>>>);

#[derive(Resource)]
struct NoFont;

fn needs_hangul(spoken: &Spoken, open: &OpenLevel) -> bool {
    let about = &open.level().about;
    let has_hangul = |text: &String| text.contains(|c| ('가'..='힣').contains(&c));
    spoken.wanted() == Language::Korean || has_hangul(&about.name) || has_hangul(&about.notes)
}

fn install_font(
    mut search: ResMut<FontSearch>,
    mut spoken: ResMut<Spoken>,
    open: Res<OpenLevel>,
    gui: Res<Gui>,
    mut commands: Commands,
) {
    let result = search.0.get();
    // A short wait is better than a frame full of boxes.
    let result =
        if needs_hangul(&spoken, &open) { result.recv().ok() } else { result.try_recv().ok() };
    let Some(font) = result else { return };
    commands.remove_resource::<FontSearch>();
    let Some(Font { bytes, index }) = font else {
        spoken.do_without_hangul();
        commands.insert_resource(NoFont);
        return;
    };
    let families = [FontFamily::Proportional, FontFamily::Monospace];
    let fallbacks =
        families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    let data = FontData { index, ..FontData::from_owned(bytes) };
    gui.ctx.add_font(FontInsert::new("hangul", data, fallbacks.to_vec()));
}

fn say_it_is_missing(
    spoken: Res<Spoken>,
    open: Res<OpenLevel>,
    mut was_needed: Local<bool>,
    mut commands: Commands,
) {
    let is_needed = needs_hangul(&spoken, &open);
    if is_needed && !*was_needed {
        commands.trigger(Notice::Problem(say!(spoken, "settings-no-font")));
    }
    *was_needed = is_needed;
}
