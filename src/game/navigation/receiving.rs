//! A level or a pack that comes from outside. A pack joins the library, and another version of
//! anything that is there is asked about first.

use bevy::prelude::*;

use super::{
    Entry, Origin,
    opening::{Arrival, Kind, Opener},
};
use crate::{
    game::{notices::Notice, ui::Question},
    level::{Level, Pack, Parcel, Shared},
    saves::{Collection, FileId, Location},
    words::{Words, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(receive);
}

#[derive(Event, Clone, Debug)]
pub(super) struct Receive {
    pub shared: Shared,
    pub origin: Origin,
    pub kind: Kind,
    pub arrival: Arrival,
    /// `None` until the person has been asked, or there is found to be nothing to ask.
    pub keeping: Option<Keeping>,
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
    let Shared { parcel, challenge } = &received.shared;
    let is_only_to_play = challenge.is_some() || matches!(parcel, Parcel::Pack(_));
    let kind = if is_only_to_play { Kind::OnlyToPlay } else { received.kind };
    opener.show(entry, kind, received.arrival, challenge.clone().map(|challenge| challenge.run));
}

/// Gives the level to show, unless there is a question first, or a failure.
fn shelve(received: Receive, opener: &mut Opener) -> Option<Entry> {
    let Opener { shelves, words, commands, .. } = opener;
    let library = &mut shelves.library;
    let Shared { parcel, challenge } = &received.shared;
    library.refresh();
    if let (Origin::File(file), Parcel::Level(_)) = (&received.origin, parcel)
        && let Some(saved) = library.level_at(&file.path)
    {
        return Some(saved.into());
    }
    if received.keeping.is_none()
        && let Some((id, own)) = library.other_version(parcel)
    {
        commands.spawn(ask_what_to_keep(&received, id, own, ***words));
        return None;
    }
    let (id, news) = match (received.keeping.unwrap_or(Keeping::OnlyPacks), parcel) {
        (Keeping::OnlyPacks, Parcel::Level(level)) => {
            return Some(Entry { level: level.clone(), origin: received.origin });
        }
        (_, parcel) if let Some(id) = library.identical(parcel) => (id.clone(), None),
        (Keeping::InPlaceOf(id), parcel) => {
            let text = parcel.to_ron().ok()?;
            library.change(|library| library.replace(&id, text.into_bytes()))?;
            (id, Some("library-replaced"))
        }
        (_, Parcel::Pack(pack)) => (library.receive_pack(pack.clone()), Some("library-kept")),
        (Keeping::Add, Parcel::Level(level)) => {
            let to = Collection::MyLevels;
            let saved = library.change(|library| library.add_level(level.clone(), &to))?;
            (saved.location.file().clone(), Some("library-kept"))
        }
    };
    // It would cover the caption that gives the time to beat.
    if let Some(news) = news.filter(|_| challenge.is_none()) {
        let name = words.library_name(library, &id);
        commands.trigger(Notice::Passing(say!(words, news, name = name)));
    }
    let levels = parcel.levels();
    let first_unwon = || shelves.first_without_a_medal(levels);
    let place = challenge.as_ref().map(|sent| sent.place).or_else(first_unwon).unwrap_or(0);
    let location = match parcel {
        Parcel::Level(_) => Location::File(id),
        Parcel::Pack(_) => Location::InPack(id, place),
    };
    Some(Entry { level: levels[place].clone(), origin: Origin::Library(location) })
}

fn ask_what_to_keep(received: &Receive, id: &FileId, own: &Parcel, words: Words) -> Question {
    let keeping = |keeping| Receive { keeping: Some(keeping), ..received.clone() };
    let question = match (own, &received.shared.parcel) {
        (Parcel::Pack(own), Parcel::Pack(new)) => ask_about_pack(own, new, words),
        (own, new) => ask_about_level(&own.levels()[0], &new.levels()[0], words),
    };
    let question = question
        .answer("answer-keep-both", keeping(Keeping::Add))
        .answer("answer-replace", keeping(Keeping::InPlaceOf(id.clone())));
    match own {
        Parcel::Level(_) => question.answer("answer-only-open", keeping(Keeping::OnlyPacks)),
        Parcel::Pack(_) => question.or("answer-cancel"),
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
