//! What Watch has in place of its panels while it is presented or embedded: a slide's title, and
//! buttons that keep out of the way.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Id, Panel, Sides, Ui, vec2},
};

use super::{
    algorithm::{self, Adjust, Algorithm},
    controls,
};
use crate::{
    game::{
        navigation::{Mode, OpenLevel},
        notices::{Dismiss, Notice},
        presentation::{
            MainBoard, Playback, PlaybackCommand, Present, Step, Stepping, Unit, ViewMode,
        },
        profile::{CurrentLanguage, Preferences},
        services::Waker,
        sim::Timeline,
        ui::{Button, Gui, PanelSet, theme, transport, widgets},
    },
    i18n::{HasWords, say},
};

/// The buttons show for this long after the pointer has moved.
const BUTTONS_STAY: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let screen = (
        title.in_set(PanelSet::Header).run_if(not(resource_equals(ViewMode::Normal))),
        (
            docked_buttons.in_set(PanelSet::Header).after(title).run_if(is_touched),
            floating_buttons.in_set(PanelSet::Above).run_if(not(is_touched)),
        )
            .run_if(resource_equals(ViewMode::Presenting)),
    );
    app.add_observer(begin)
        .add_observer(take_the_hint_away.run_if(resource_equals(ViewMode::Presenting)))
        .add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Watch)));
}

fn begin(
    present: On<Present>,
    playback: Single<&Playback, With<MainBoard>>,
    algorithm: Res<Algorithm>,
    (gui, words): (Res<Gui>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    if !present.0 {
        return;
    }
    if !algorithm::is_open(algorithm) {
        commands.trigger(Adjust::Toggle);
    }
    // A run that is still playing is at no step that anyone chose.
    if playback.is_running() {
        commands.trigger(PlaybackCommand::Back(Unit::Run));
    }
    if !gui.is_touched {
        commands.trigger(Notice::Passing(say!(words, "present-how")));
    }
}

/// It lies over the queue.
fn take_the_hint_away(_: On<Step>, mut commands: Commands) {
    commands.trigger(Dismiss::All);
}

fn title(
    mut gui: ResMut<Gui>,
    (stepping, open, view): (Res<Stepping>, Res<OpenLevel>, Res<ViewMode>),
    mut commands: Commands,
) {
    let Some(slide) = stepping.slide else { return };
    let level = open.level();
    let words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let name = ui.words().level_name(level);
        let title =
            say!(ui, "slide-title", number = slide.place + 1, count = slide.count, name = name);
        widgets::bold(ui, &title, theme::BODY, theme::of(ui).text);
        if let Some(notes) = ui.words().notes_unless_a_hint(level) {
            widgets::note(ui, &notes, 2);
        }
    };
    let turn = |ui: &mut Ui| {
        if *view == ViewMode::Embedded {
            Button::icon_of(&controls::NEXT_SLIDE)
                .enabled(slide.place + 1 < slide.count)
                .act(ui, &mut commands);
            Button::icon_of(&controls::PREVIOUS_SLIDE)
                .enabled(slide.place > 0)
                .act(ui, &mut commands);
        }
    };
    let panel =
        Panel::top("slide").frame(theme::panel(gui.device()).inner_margin(6)).resizable(false);
    gui.dock_panel("slide", |ui| {
        panel.show(ui, |ui| Sides::new().shrink_left().show(ui, |ui| ui.vertical(words), turn));
    });
}

fn is_touched(gui: Res<Gui>) -> bool {
    gui.is_touched
}

#[derive(SystemParam)]
struct Buttons<'w, 's> {
    board: Single<'w, 's, (&'static Timeline, &'static Playback), With<MainBoard>>,
    stepping: Res<'w, Stepping>,
    settings: Res<'w, Preferences>,
    commands: Commands<'w, 's>,
}

impl Buttons<'_, '_> {
    fn show(&mut self, ui: &mut Ui) {
        let (timeline, playback) = *self.board;
        let commands = &mut self.commands;
        ui.horizontal_wrapped(|ui| {
            transport::buttons(ui, timeline, playback, &self.stepping, commands);
            let theme = Button::icon_of(&controls::SWITCH_THEME);
            theme.chosen(self.settings.light_theme).act(ui, commands);
            Button::icon_of(&controls::STOP_PRESENTING).act(ui, commands);
        });
    }
}

/// A finger has no keys to step with, so its buttons stay.
fn docked_buttons(mut gui: ResMut<Gui>, mut buttons: Buttons) {
    let frame = theme::panel(gui.device()).inner_margin(4);
    let panel = Panel::bottom("presenting").frame(frame).resizable(false);
    gui.dock_panel("presenting", |ui| {
        panel.show(ui, |ui| buttons.show(ui));
    });
}

fn floating_buttons(
    gui: Res<Gui>,
    mut buttons: Buttons,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut next_look: Local<Duration>,
) {
    let is_pointed_at = gui.ctx.input(|input| input.pointer.time_since_last_movement())
        < BUTTONS_STAY.as_secs_f32();
    if is_pointed_at && time.elapsed() >= *next_look {
        *next_look = time.elapsed() + BUTTONS_STAY / 4;
        waker.wake_after(BUTTONS_STAY / 3);
    }
    let is_in_use = gui.ctx.memory(|memory| memory.focused().is_some()) || gui.ctx.any_popup_open();
    let area = Area::new(Id::new("presenting")).anchor(Align2::RIGHT_BOTTOM, vec2(-10.0, -6.0));
    area.show(&gui.ctx, |ui| {
        ui.set_opacity(if is_pointed_at || is_in_use { 1.0 } else { 0.0 });
        theme::floating(ui).inner_margin(3).show(ui, |ui| {
            ui.set_max_width(gui.ctx.content_rect().width().min(420.0) - 28.0);
            buttons.show(ui);
        });
    });
}
