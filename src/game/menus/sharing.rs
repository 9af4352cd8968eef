//! A link to what is on the screen, or its code alone, to paste into a chat.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{FontId, Label, Ui, text::LayoutJob},
};

use crate::{
    art::Icon,
    game::{
        dialog::Dialog,
        menus::requests::Share,
        navigation::{Mode, Moment, OpenLevel, Origin, Screen, Whereabouts},
        notices::Notice,
        presentation::MainBoard,
        profile::{CurrentLanguage, MyLibrary, Preferences, Records},
        sim::Timeline,
        ui::{Button, CopyText, Gui, PanelSet, Tone, theme, widgets},
    },
    i18n::{HasWords, say},
    level::{About, Challenge, Level, LevelOrPack, Pack, ReadErrorKind, Shared},
    platform,
    storage::Location,
};

/// More than this is cut short on the screen, and copied whole.
const SHOWN_LETTERS: usize = 600;

pub fn plugin(app: &mut App) {
    app.add_observer(share)
        .add_observer(choose)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct ShareOptions {
    whole_pack: bool,
    with_route: bool,
    at_this_step: bool,
}

/// What there is to share. It has a level, or a pack, or a level and the pack that it is in.
#[derive(Debug)]
struct Offer {
    level: Option<Level>,
    pack: Option<Pack>,
    /// The player's best on the level.
    route: Option<Challenge>,
}

#[derive(Component, Debug)]
#[require(Dialog)]
struct Sharing {
    offer: Offer,
    choice: ShareOptions,
    code: Result<String, ReadErrorKind>,
}

impl Offer {
    fn code(&self, choice: ShareOptions) -> Result<String, ReadErrorKind> {
        let mut challenge = self.route.clone().filter(|_| choice.with_route);
        let level_or_pack = match (&self.level, &self.pack) {
            (level, Some(pack)) if choice.whole_pack => {
                if let Some(challenge) = &mut challenge {
                    challenge.place =
                        pack.levels.iter().position(|own| Some(own) == level.as_ref()).unwrap_or(0);
                }
                LevelOrPack::Pack(pack.clone())
            }
            (level, _) => LevelOrPack::Level(level.clone().ok_or(ReadErrorKind::NoBoard)?),
        };
        Shared { level_or_pack, challenge }.to_code()
    }

    fn open(self, choice: ShareOptions) -> Sharing {
        Sharing { code: self.code(choice), offer: self, choice }
    }
}

fn share(
    share: On<Share>,
    here: Whereabouts,
    board: Option<Single<&Timeline, With<MainBoard>>>,
    (library, records, words): (Res<MyLibrary>, Res<Records>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    if let Share::Pack(id) = share.event() {
        let offer = Offer { level: None, pack: library.pack(id).cloned(), route: None };
        commands.spawn(offer.open(ShareOptions {
            whole_pack: true,
            with_route: false,
            at_this_step: false,
        }));
        return;
    }
    let Some(level) = level_on_screen(&here, board.as_deref().copied()) else {
        commands.trigger(Notice::Passing(say!(words, "edit-needs-shark")));
        return;
    };
    let pack = match here.level().origin {
        Origin::Library(Location::InPack(id, _)) => library.pack(&id),
        _ => None,
    };
    let pack = pack.filter(|pack| pack.levels.contains(&level)).cloned();
    let best = records.best_on(&level).and_then(|best| best.replay(level.start()));
    let route = best.filter(|run| !run.meals().is_empty()).map(|run| Challenge { place: 0, run });
    let choice = ShareOptions {
        whole_pack: false,
        with_route: here.mode() == Mode::Play,
        at_this_step: true,
    };
    commands.spawn(Offer { level: Some(level), pack, route }.open(choice));
}

fn level_on_screen(here: &Whereabouts, timeline: Option<&Timeline>) -> Option<Level> {
    let Some(timeline) = timeline else { return here.draft()?.level.clone() };
    let open = here.open.level();
    let start = timeline.run().start().without_placed_rocks();
    // A lesson's board, or one that has lost a fish, is not the open level.
    Some(if start == *open.start() { open.clone() } else { Level::new(About::default(), start) })
}

fn choose(choice: On<ShareOptions>, mut sharing: Single<&mut Sharing>) {
    sharing.choice = *choice;
    sharing.code = sharing.offer.code(*choice);
}

fn sheet(
    gui: Res<Gui>,
    sharing: Single<&Sharing>,
    open: Res<OpenLevel>,
    (settings, screen, moment): (Res<Preferences>, Res<Screen>, Res<Moment>),
    mut commands: Commands,
) {
    let site = settings.site();
    let ShareOptions { whole_pack, with_route, at_this_step } = sharing.choice;
    // A step is of one level, and a pack begins with its first.
    let moment = Moment(moment.0.filter(|_| !whole_pack && !with_route));
    let id = match (open.origin(), &sharing.offer.level) {
        (Origin::Builtin(builtin), Some(level)) if level == open.level() && !whole_pack => {
            Some(builtin.id)
        }
        _ => None,
    };
    let address = |code: &str| match *screen {
        Screen::Lesson(_) | Screen::Practice(_) => screen.to_string(),
        Screen::Compare(_) if !whole_pack && !with_route => {
            screen.address_of(id.unwrap_or(code), moment)
        }
        _ if screen.is_watch() && !with_route => {
            screen.address_of(id.unwrap_or(code), Moment(moment.0.filter(|_| at_this_step)))
        }
        _ => code.to_owned(),
    };
    gui.sheet(&say!(gui, "control-share"), 460.0, &mut commands, |ui, commands| {
        let mut choice = form(ui, &sharing.offer, sharing.choice);
        if site.is_some() && moment.0.is_some() {
            widgets::checkbox(ui, &mut choice.at_this_step, say!(ui, "share-step"));
        }
        if choice != sharing.choice {
            commands.trigger(choice);
        }
        match &sharing.code {
            Ok(code) if let Some(site) = &site => {
                let address = address(code);
                offer_link(ui, &format!("{site}#{address}"), code, commands);
                let frame = snippet(site, &address, settings.light_theme, &say!(ui, "app-name"));
                copy_button(ui, "share-embed", Tone::Plain, &frame, commands);
            }
            Ok(code) => offer_code(ui, code, commands),
            Err(kind) => {
                ui.label(ui.words().cause(kind));
            }
        }
    });
}

fn form(ui: &mut Ui, offer: &Offer, mut choice: ShareOptions) -> ShareOptions {
    if offer.level.is_some() && offer.pack.is_some() {
        let extents = [(false, "share-level"), (true, "share-pack")];
        choice.whole_pack =
            widgets::choice(ui, &extents, Some(choice.whole_pack)).unwrap_or(choice.whole_pack);
    }
    let name = match (&offer.level, &offer.pack) {
        (_, Some(pack)) if choice.whole_pack => {
            say!(ui, "share-pack-of", name = ui.words().pack_name(pack), count = pack.levels.len())
        }
        (level, _) => level.as_ref().map(|level| ui.words().level_name(level)).unwrap_or_default(),
    };
    widgets::bold(ui, &name, theme::BODY, theme::of(ui).aqua);
    if let Some(Challenge { run, .. }) = &offer.route {
        widgets::checkbox(
            ui,
            &mut choice.with_route,
            say!(ui, "share-route", score = ui.words().score(run.score(), run.start())),
        );
    }
    choice
}

fn offer_link(ui: &mut Ui, link: &str, code: &str, commands: &mut Commands) {
    show_word(ui, link);
    widgets::muted(ui, say!(ui, "share-link-how"));
    let mut tone = Tone::Primary;
    if platform::has_share_sheet() {
        let send = Button::new(say!(ui, "share-send")).icon(Icon("share")).tone(tone);
        if send.filling(ui).clicked(ui) {
            commands
                .trigger(CopyText { by_share_sheet: true, ..CopyText::new(link.into(), ui.ctx()) });
        }
        tone = Tone::Plain;
    }
    copy_button(ui, "share-copy-link", tone, link, commands);
    copy_button(ui, "share-copy", Tone::Plain, code, commands);
}

/// The HTML that shows it within another page.
fn snippet(site: &str, address: &str, is_light: bool, title: &str) -> String {
    let joint = if site.contains('?') { '&' } else { '?' };
    let theme = if is_light { "=light" } else { "" };
    let source =
        format!("{site}{joint}embed{theme}#{address}").replace('&', "&amp;").replace('"', "&quot;");
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="560" style="border: 0" loading="lazy"></iframe>"#
    )
}

fn offer_code(ui: &mut Ui, code: &str, commands: &mut Commands) {
    show_word(ui, code);
    widgets::muted(ui, say!(ui, "share-how", count = code.len()));
    copy_button(ui, "share-copy", Tone::Primary, code, commands);
    widgets::muted(ui, say!(ui, "share-needs-site"));
}

fn show_word(ui: &mut Ui, word: &str) {
    theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let shown = word.chars().take(SHOWN_LETTERS).collect();
        let mut text = LayoutJob::simple(
            shown,
            FontId::monospace(12.0),
            theme::of(ui).text,
            ui.available_width(),
        );
        text.wrap.break_anywhere = true;
        text.wrap.max_rows = 6;
        ui.add(Label::new(ui.painter().layout_job(text)).show_tooltip_when_elided(false));
    });
}

fn copy_button(ui: &mut Ui, label: &str, tone: Tone, text: &str, commands: &mut Commands) {
    let copy = Button::new(say!(ui, label)).icon(Icon("copy")).tone(tone);
    if copy.filling(ui).clicked(ui) {
        commands.trigger(CopyText::new(text.into(), ui.ctx()));
    }
}
