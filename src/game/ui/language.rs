//! The language of the window, and a system font for Hangul, which egui's own fonts lack.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        FontData, FontFamily,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, Family, Query};

use super::{Gui, Pane};
use crate::{
    game::{
        jobs::Job,
        modes::{library::Current, notice::Notice, preferences::Preferences},
        wake::Waker,
    },
    words::{Language, say},
};

/// By name, because some fonts (NanumSquare) claim every syllable and draw most of them blank.
const FAMILIES: [&str; 12] = [
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "NanumBarunGothic",
    "NanumGothic",
    "Source Han Sans KR",
    "Noto Sans CJK JP",
    "AppleGothic",
    "UnDotum",
    "Baekmuk Gulim",
    "WenQuanYi Micro Hei",
];

pub fn plugin(app: &mut App) {
    // Hangul can turn up in any language, in a file's name or a paste, so the font is always sought.
    let search =
        Job::start(app.world().resource::<Waker>(), |reporter| reporter.report(find_font()));
    app.insert_resource(Hangul::Seeking(search)).add_systems(
        EguiPrimaryContextPass,
        (install_font, choose_language).chain().in_set(Pane::Keys),
    );
}

#[derive(Resource)]
enum Hangul {
    Seeking(Job<Option<FontData>>),
    Drawn,
    Missing,
}

fn find_font() -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..default() })?;
    fonts.with_face_data(face, |bytes, index| FontData {
        index,
        ..FontData::from_owned(bytes.to_vec())
    })
}

fn install_font(gui: Res<Gui>, mut hangul: ResMut<Hangul>) {
    let Hangul::Seeking(search) = &*hangul else { return };
    let Some(found) = search.reports().pop() else { return };
    *hangul = found.map_or(Hangul::Missing, |font| {
        let families = [FontFamily::Proportional, FontFamily::Monospace];
        let fallbacks =
            families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        gui.ctx.add_font(FontInsert::new("hangul", font, fallbacks.to_vec()));
        Hangul::Drawn
    });
    gui.ctx.request_repaint();
}

fn choose_language(
    (settings, current, hangul): (Res<Preferences>, Res<Current>, Res<Hangul>),
    mut chosen: Local<Option<(Option<Language>, Language)>>,
    mut has_complained: Local<bool>,
    mut commands: Commands,
) {
    // The language that the program started in holds, even from `--lang`, until the setting changes.
    let (setting, wanted) = chosen.get_or_insert((settings.language, Language::current()));
    if std::mem::replace(setting, settings.language) != settings.language {
        (*wanted, *has_complained) =
            (settings.language.unwrap_or_else(Language::of_the_system), false);
    }
    let is_missing = matches!(*hangul, Hangul::Missing);
    if is_missing { Language::English } else { *wanted }.speak();
    let about = &current.level.about;
    let has_hangul = || {
        [&about.name, &about.notes].iter().any(|text| text.contains(|c| ('가'..='힣').contains(&c)))
    };
    if is_missing
        && (*wanted == Language::Korean || has_hangul())
        && !std::mem::replace(&mut *has_complained, true)
    {
        commands.trigger(Notice::Problem(say!("settings-no-font")));
    }
}
