//! A level or a pack that comes from outside. A pack joins the library, and another version of
//! anything that is there is asked about first.

use bevy::prelude::*;

use super::{
    ListedLevel, Origin, Visit,
    opening::{Arrival, InputKind, Opener},
};
use crate::{
    game::{notices::Notice, presentation::ViewMode, ui::Question},
    i18n::{Words, say},
    level::{Level, LevelOrPack, Pack, Shared},
    storage::{Collection, FileId, Location},
};

pub fn plugin(app: &mut App) {
    app.add_observer(receive);
}

/// Takes in a level or a pack that was opened, pasted or linked to.
#[derive(Event, Clone, Debug)]
pub(super) struct Receive {
    pub shared: Shared,
    pub origin: Origin,
    pub kind: InputKind,
    pub arrival: Arrival,
    /// `None` until the person has been asked, or there is found to be nothing to ask.
    pub keeping: Option<Keeping>,
    /// The screen of Watch on which a pack is to begin, in place of Play.
    pub as_slides: Option<Visit>,
}

/// What the library does with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Keeping {
    OnlyPacks,
    Add,
    InPlaceOf(FileId),
}

fn receive(received: On<Receive>, mut opener: Opener) {
    let Some(entry) = shelve(received.clone(), &mut opener) else { return };
    if let Some(visit) = received.as_slides.clone() {
        return opener.commands.trigger(visit.on(entry.level, entry.origin));
    }
    let Shared { level_or_pack, challenge } = &received.shared;
    let is_only_to_play = challenge.is_some() || matches!(level_or_pack, LevelOrPack::Pack(_));
    let kind = if is_only_to_play { InputKind::OnlyToPlay } else { received.kind };
    opener.show(entry, kind, received.arrival, challenge.clone().map(|challenge| challenge.run));
}

/// Gives the level to show, unless there is a question first, or a failure.
fn shelve(received: Receive, opener: &mut Opener) -> Option<ListedLevel> {
    let Opener { lists, words, view, commands, .. } = opener;
    let library = &mut lists.library;
    let Shared { level_or_pack, challenge } = &received.shared;
    library.refresh();
    if let (Origin::File(file), LevelOrPack::Level(_)) = (&received.origin, level_or_pack)
        && let Some(saved) = library.level_at(&file.path)
    {
        return Some(saved.into());
    }
    if received.keeping.is_none()
        && let Some((id, own)) = library.other_version(level_or_pack)
    {
        commands.spawn(ask_what_to_keep(&received, id, own, ***words));
        return None;
    }
    let (id, news) = match (received.keeping.unwrap_or(Keeping::OnlyPacks), level_or_pack) {
        (Keeping::OnlyPacks, LevelOrPack::Level(level)) => {
            return Some(ListedLevel { level: level.clone(), origin: received.origin });
        }
        (_, level_or_pack) if let Some(id) = library.identical(level_or_pack) => (id.clone(), None),
        (Keeping::InPlaceOf(id), level_or_pack) => {
            let text = level_or_pack.to_ron().ok()?;
            library.change(|library| library.replace(&id, text.into_bytes()))?;
            (id, Some("library-replaced"))
        }
        (_, LevelOrPack::Pack(pack)) => (library.receive_pack(pack.clone()), Some("library-kept")),
        (Keeping::Add, LevelOrPack::Level(level)) => {
            let to = Collection::MyLevels;
            let saved = library.change(|library| library.add_level(level.clone(), &to))?;
            (saved.location.file().clone(), Some("library-kept"))
        }
    };
    // It would cover the caption that gives the time to beat. An embedded game keeps nothing.
    if let Some(news) = news.filter(|_| challenge.is_none() && **view != ViewMode::Embedded) {
        let name = words.library_name(library, &id);
        commands.trigger(Notice::Passing(say!(words, news, name = name)));
    }
    let levels = level_or_pack.levels();
    let first_unwon =
        || lists.first_without_a_medal(levels).filter(|_| received.as_slides.is_none());
    let place = challenge.as_ref().map(|sent| sent.place).or_else(first_unwon).unwrap_or(0);
    let location = match level_or_pack {
        LevelOrPack::Level(_) => Location::File(id),
        LevelOrPack::Pack(_) => Location::InPack(id, place),
    };
    Some(ListedLevel { level: levels[place].clone(), origin: Origin::Library(location) })
}

fn ask_what_to_keep(received: &Receive, id: &FileId, own: &LevelOrPack, words: Words) -> Question {
    let keeping = |keeping| Receive { keeping: Some(keeping), ..received.clone() };
    let question = match (own, &received.shared.level_or_pack) {
        (LevelOrPack::Pack(own), LevelOrPack::Pack(new)) => ask_about_pack(own, new, words),
        (own, new) => ask_about_level(&own.levels()[0], &new.levels()[0], words),
    };
    let question = question
        .answer("answer-keep-both", keeping(Keeping::Add))
        .answer("answer-replace", keeping(Keeping::InPlaceOf(id.clone())));
    match own {
        LevelOrPack::Level(_) => question.answer("answer-only-open", keeping(Keeping::OnlyPacks)),
        LevelOrPack::Pack(_) => question.or("answer-cancel"),
    }
}

/// Shows two versions of a level side by side. The answers are the caller's to add.
pub fn ask_about_level(own: &Level, new: &Level, words: Words) -> Question {
    let text = say!(words, "ask-level-version", name = words.level_name(own));
    Question::new("ask-version-title", text)
        .picture("ask-version-yours", own.start().clone())
        .picture("ask-version-new", new.start().clone())
}

fn ask_about_pack(own: &Pack, new: &Pack, words: Words) -> Question {
    let text = say!(
        words,
        "ask-pack-version",
        name = words.pack_name(own),
        own = own.levels.len(),
        new = new.levels.len(),
        same = new.boards_also_in(own)
    );
    Question::new("ask-version-title", text)
}
