//! Keys, pastes and dropped files.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Event, Key, KeyboardShortcut, Modifiers},
};

use super::controls::{ANYWHERE, WHILE_PRESENTING};
use crate::game::{
    dialog::{Dialog, no_dialog},
    navigation::{Mode, Open, Whereabouts},
    presentation::ViewMode,
    ui::{
        Gui, PanelSet,
        controls::{Control, ControlGroup},
        fields::PageFields,
    },
};

// In seconds. The system's own repeat is too quick to steer by.
const FIRST_REPEAT: f64 = 0.28;
const REPEAT: f64 = 0.15;

pub fn plugin(app: &mut App) {
    let systems = (
        (collect_presses, press_keys, repeat_held_key).chain().run_if(no_dialog),
        take_pastes_and_drops.run_if(not(resource_equals(ViewMode::Embedded))),
    )
        .chain();
    app.init_resource::<Keymaps>()
        .init_resource::<Keyboard>()
        .add_observer(drop_waiting_keys)
        .add_observer(open_pasted.run_if(not(in_state(Mode::Design))))
        .add_systems(EguiPrimaryContextPass, systems.in_set(PanelSet::Keys));
}

/// The commands that have keys on each screen.
#[derive(Resource, Debug, Default)]
pub struct Keymaps(HashMap<(Mode, ViewMode), Vec<&'static ControlGroup>>);

impl Keymaps {
    pub fn of(&self, mode: Mode, view: ViewMode) -> impl Iterator<Item = &'static ControlGroup> {
        let anywhere = match view {
            ViewMode::Normal => Some(&ANYWHERE),
            ViewMode::Presenting => Some(&WHILE_PRESENTING),
            ViewMode::Embedded => None,
        };
        self.0.get(&(mode, view)).into_iter().flatten().copied().chain(anywhere)
    }

    fn find(
        &self,
        (mode, view): (Mode, ViewMode),
        key: Key,
        held: Modifiers,
    ) -> Option<(&'static ControlGroup, &'static Control)> {
        let mut all = self
            .of(mode, view)
            .flat_map(|group| group.controls.iter().map(move |&control| (group, control)));
        all.find(|(_, control)| control.keys.iter().any(|keys| is_match(keys, key, held)))
    }
}

/// Besides those that work anywhere.
pub fn give_keys(app: &mut App, mode: Mode, groups: &[&'static ControlGroup]) {
    give_view_keys(app, mode, ViewMode::Normal, groups);
}

pub fn give_view_keys(app: &mut App, mode: Mode, view: ViewMode, groups: &[&'static ControlGroup]) {
    app.world_mut().resource_mut::<Keymaps>().0.insert((mode, view), groups.to_vec());
}

/// What a key may mean, the likeliest first. Where WASD steer, they go by their place on the
/// keyboard, and a letter that they have displaced is found at its own usual place.
fn readings(mode: Mode, letter: Key, place: Option<Key>, held: Modifiers) -> [Option<Key>; 2] {
    let steers = |key: &Key| matches!(key, Key::W | Key::A | Key::S | Key::D);
    match place {
        _ if !matches!(mode, Mode::Play | Mode::Map) || held.any() => [Some(letter), None],
        Some(place) if steers(&place) || steers(&letter) => [Some(place), None],
        _ => [Some(letter), place],
    }
}

/// It is opened as a level, except in Design, which has its own use for it.
#[derive(Event, Clone, Debug)]
pub struct Pasted(pub String);

fn open_pasted(pasted: On<Pasted>, mut commands: Commands) {
    commands.trigger(Open::Pasted(pasted.0.clone()));
}

/// A slow frame brings several keys. Each has to find the screen that the one before it led to.
#[derive(Resource, Default)]
struct Keyboard {
    waiting: VecDeque<Press>,
    after_typing: Vec<&'static Control>,
    held: Option<Held>,
}

struct Press {
    key: Key,
    place: Option<Key>,
    modifiers: Modifiers,
    while_typing: bool,
}

struct Held {
    key: Key,
    control: &'static Control,
    next: f64,
}

fn collect_presses(gui: Res<Gui>, mut keyboard: ResMut<Keyboard>, mut commands: Commands) {
    let ctx = &gui.ctx;
    for control in keyboard.after_typing.drain(..) {
        control.fire(ctx, &mut commands);
    }
    if ctx.any_popup_open() {
        keyboard.held = None;
        return;
    }
    let while_typing = ctx.text_edit_focused();
    for event in ctx.input(|input| input.events.clone()) {
        if let Event::Key { key, physical_key, pressed: true, repeat: false, modifiers, .. } = event
            && !(while_typing && edits_text(key, modifiers))
        {
            keyboard.waiting.push_back(Press { key, place: physical_key, modifiers, while_typing });
        }
    }
}

/// Exclusive, so that each key's command is carried out before the next key is looked up.
fn press_keys(world: &mut World) -> Result {
    while let Some(press) = world.run_system_cached(next_press)? {
        world.run_system_cached_with(press_key, press)?;
    }
    Ok(())
}

fn next_press(here: Whereabouts, mut keyboard: ResMut<Keyboard>) -> Option<Press> {
    if here.is_leaving() { None } else { keyboard.waiting.pop_front() }
}

fn press_key(
    In(Press { key, place, modifiers, while_typing }): In<Press>,
    gui: Res<Gui>,
    (mode, view): (Res<State<Mode>>, Res<ViewMode>),
    keymaps: Res<Keymaps>,
    mut keyboard: ResMut<Keyboard>,
    mut commands: Commands,
) {
    let ctx = &gui.ctx;
    // A widget that was reached with Tab keeps the keys that work it.
    let focus = ctx.memory(|memory| memory.focused());
    if focus.is_some() && (is_arrow(key) || matches!(key, Key::Space | Key::Enter)) {
        return;
    }
    let mut readings = readings(**mode, key, place, modifiers).into_iter().flatten();
    let Some((group, control)) =
        readings.find_map(|key| keymaps.find((**mode, *view), key, modifiers))
    else {
        return;
    };
    // Any other key hands them back to the board.
    if let Some(widget) = focus {
        ctx.memory_mut(|memory| memory.surrender_focus(widget));
    }
    // A field hands in what was typed later in this frame, and a Save must have it.
    if while_typing || PageFields::with(ctx, |fields| !fields.typed.is_empty()) {
        keyboard.after_typing.push(control);
        ctx.request_repaint();
        return;
    }
    control.fire(ctx, &mut commands);
    let next = ctx.input(|input| input.time) + FIRST_REPEAT;
    keyboard.held = group.repeats.then_some(Held { key, control, next });
}

fn repeat_held_key(gui: Res<Gui>, mut keyboard: ResMut<Keyboard>, mut commands: Commands) {
    let ctx = &gui.ctx;
    keyboard.held.take_if(|held| !ctx.input(|input| input.focused && input.key_down(held.key)));
    let Some(held) = &mut keyboard.held else { return };
    let now = ctx.input(|input| input.time);
    if now >= held.next {
        held.next = now + REPEAT;
        held.control.fire(ctx, &mut commands);
    }
    ctx.request_repaint();
}

/// They were not meant for the screen behind it.
fn drop_waiting_keys(_: On<Add, Dialog>, mut keyboard: ResMut<Keyboard>) {
    keyboard.waiting.clear();
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowLeft | Key::ArrowRight | Key::ArrowDown)
}

fn edits_text(key: Key, held: Modifiers) -> bool {
    use Key::{A, Backspace, C, Delete, V, X, Y, Z};
    // AltGr, which types a letter, can arrive as Ctrl and Alt.
    !held.command || held.alt || matches!(key, A | C | V | X | Y | Z | Backspace | Delete)
}

fn is_match(shortcut: &KeyboardShortcut, key: Key, mut held: Modifiers) -> bool {
    // Layouts differ in which signs and digits need Shift.
    if !is_arrow(key)
        && !shortcut.modifiers.shift
        && !key.symbol_or_name().starts_with(char::is_alphabetic)
    {
        held.shift = false;
    }
    key == shortcut.logical_key && held.matches_exact(shortcut.modifiers)
}

fn take_pastes_and_drops(gui: Res<Gui>, mut commands: Commands) {
    let typing = gui.ctx.text_edit_focused();
    let (dropped, pasted) = gui.ctx.input(|input| {
        let pasted = input.events.iter().find_map(|event| match event {
            Event::Paste(text) if !typing => Some(text.clone()),
            _ => None,
        });
        (input.raw.dropped_files.first().map(|file| file.path().to_owned()), pasted)
    });
    match (dropped, pasted) {
        (Some(path), _) => commands.trigger(Open::File(path)),

        (None, Some(text)) => commands.trigger(Pasted(text)),
        (None, None) => return,
    }
    gui.ctx.request_repaint();
}
