//! Commands, each with its label, icon, keys and action. Buttons, shortcuts, tooltips and the list
//! of keys all come from these tables. Here are those for any board; a mode has its own.

use bevy::prelude::Commands;
use bevy_egui::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::explorer::Explore;
use crate::{
    art::Icon,
    game::{
        presentation::{ChooseStep, Framing, PlaybackCommand, ReframeMain, Step, Unit},
        profile::ChangeSetting,
    },
    i18n::say,
    platform::IS_BROWSER,
};

/// One command: its label, its icon, its keys and what it triggers.
#[derive(Debug)]
pub struct Control {
    /// The id of its message.
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub keys: &'static [KeyboardShortcut],
    pub trigger: fn(&mut Commands),
}

impl Control {
    pub fn fire(&self, ctx: &Context, commands: &mut Commands) {
        (self.trigger)(commands);
        ctx.request_repaint();
    }

    /// Without those that a browser keeps for its own windows and tabs.
    pub fn usable_keys(&self) -> impl Iterator<Item = &'static KeyboardShortcut> {
        let is_the_browsers = |keys: &KeyboardShortcut| {
            keys.modifiers.command && matches!(keys.logical_key, Key::N | Key::T | Key::Q)
        };
        self.keys.iter().filter(move |keys| !(IS_BROWSER && is_the_browsers(keys)))
    }

    pub fn keys_text(&self, ctx: &Context) -> String {
        let name = |shortcut: &KeyboardShortcut| {
            let key = match shortcut.logical_key {
                Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                    say!(ctx, &format!("key-{}", shortcut.logical_key.name().to_lowercase()))
                }
                other => other.symbol_or_name().to_owned(),
            };
            match names_of(shortcut.modifiers, ctx) {
                held if held.is_empty() => key,
                held => format!("{held}+{key}"),
            }
        };
        self.usable_keys().map(name).collect::<Vec<_>>().join(", ")
    }
}

/// Ctrl, or on a Mac Cmd, for a message that names a shortcut.
pub fn command_key(ctx: &Context) -> String {
    names_of(held::CTRL, ctx)
}

fn names_of(held: Modifiers, ctx: &Context) -> String {
    ModifierNames::NAMES.format(&held, ctx.os().is_mac())
}

/// Controls that belong together in the list of keys.
#[derive(Debug)]
pub struct ControlGroup {
    pub title: &'static str,
    /// Whether a held key fires again.
    pub repeats: bool,
    pub controls: &'static [&'static Control],
}

/// The modifiers, by the names that [`group!`] takes.
pub mod held {
    use bevy_egui::egui::Modifiers;

    pub const NONE: Modifiers = Modifiers::NONE;
    pub const SHIFT: Modifiers = Modifiers::SHIFT;
    pub const ALT: Modifiers = Modifiers::ALT;
    pub const CTRL: Modifiers = Modifiers::COMMAND;
}

/// `NAME: "label" icon [keys] => action;` defines a control and enters it in its group.
macro_rules! group {
    ($group:ident, $title:literal, repeats: $repeats:literal {
        $($name:ident: $label:literal $($icon:ident)? [$($($held:ident)*: $key:ident),*] => $action:expr;)*
    }) => {
        pub static $group: $crate::game::ui::controls::ControlGroup =
            $crate::game::ui::controls::ControlGroup { title: $title, repeats: $repeats, controls: &[$(&$name),*] };
        $(pub static $name: $crate::game::ui::controls::Control = $crate::game::ui::controls::Control {
            label: $label,
            icon: group!(@icon $($icon)?),
            keys: &[$(group!(@keys $($held)*: $key)),*],
            trigger: |commands| commands.trigger($action),
        };)*
    };
    (@icon) => { None };
    (@icon $icon:ident) => { Some($crate::art::Icon(stringify!($icon))) };
    (@keys $($held:ident)*: $key:ident) => {{
        use bevy_egui::egui::{Key, KeyboardShortcut};
        use $crate::game::ui::controls::held;
        KeyboardShortcut::new(held::NONE$(.plus(held::$held))*, Key::$key)
    }};
}
pub(crate) use group;

group!(VIEW, "keys-view", repeats: true {
    ZOOM_IN: "control-zoom-in" [:PageUp] => ReframeMain(Framing::zoom(1.25));
    ZOOM_OUT: "control-zoom-out" [:PageDown] => ReframeMain(Framing::zoom(0.8));
    PAN_UP: "control-pan-up" [CTRL: ArrowUp] => ReframeMain(Framing::pan(0.0, 1.0));
    PAN_LEFT: "control-pan-left" [CTRL: ArrowLeft] => ReframeMain(Framing::pan(1.0, 0.0));
    PAN_RIGHT: "control-pan-right" [CTRL: ArrowRight] => ReframeMain(Framing::pan(-1.0, 0.0));
    PAN_DOWN: "control-pan-down" [CTRL: ArrowDown] => ReframeMain(Framing::pan(0.0, -1.0));
    FIT: "control-fit" [:F] => ReframeMain(Framing::Fit);
});

group!(EXPLORING, "board-name", repeats: false {
    EXPLORE: "control-explore" [:X] => Explore;
});

group!(PLAYBACK, "keys-playback", repeats: false {
    PLAY_OR_PAUSE: "control-play-or-pause" play [:Space] => PlaybackCommand::PlayOrPause;
    TO_START: "control-to-start" start [:Home] => PlaybackCommand::Back(Unit::Run);
    TO_END: "control-to-end" [:End] => PlaybackCommand::Forward(Unit::Run);
    STEP_BACK: "control-step-back" back [] => Step::Back;
    STEP_FORWARD: "control-step-forward" forward [] => Step::Forward;
    STEP_SIZE: "control-step-size" [:S] => ChooseStep::Next;
    SLOWER: "control-slower" minus [:Minus] => ChangeSetting::Slower;
    FASTER: "control-faster" plus [:Plus, :Equals] => ChangeSetting::Faster;
    WAVE: "control-wave" wave [:V] => ChangeSetting::ToggleWave;
});

group!(OPERATIONS, "keys-operations", repeats: true {
    OPERATION_BACK: "control-operation-back" [:ArrowUp] => PlaybackCommand::Back(Unit::Operation);
    OPERATION_FORWARD: "control-operation-forward" [:ArrowDown] => PlaybackCommand::Forward(Unit::Operation);
    POP_BACK: "control-pop-back" [SHIFT: ArrowUp] => PlaybackCommand::Back(Unit::Pop);
    POP_FORWARD: "control-pop-forward" [SHIFT: ArrowDown] => PlaybackCommand::Forward(Unit::Pop);
});

group!(STEPPING, "keys-stepping", repeats: true {
    RING_BACK: "control-ring-back" [:Comma] => PlaybackCommand::Back(Unit::Ring);
    RING_FORWARD: "control-ring-forward" [:Period] => PlaybackCommand::Forward(Unit::Ring);
    SECOND_BACK: "control-second-back" back [:ArrowLeft] => PlaybackCommand::Back(Unit::Second);
    SECOND_FORWARD: "control-second-forward" forward [:ArrowRight] => PlaybackCommand::Forward(Unit::Second);
    MEAL_BACK: "control-meal-back" mealback [SHIFT: ArrowLeft] => PlaybackCommand::Back(Unit::Meal);
    MEAL_FORWARD: "control-meal-forward" mealforward [SHIFT: ArrowRight] => PlaybackCommand::Forward(Unit::Meal);
});
