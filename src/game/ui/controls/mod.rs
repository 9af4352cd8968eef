//! The one table of commands: each with its label, icon, keys and action. Buttons, shortcuts,
//! tooltips and the list of keys all come from it.

use bevy::prelude::Commands;
use bevy_egui::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use crate::{
    game::{
        modes::{
            Mode,
            dialog::{Dialog, FilePurpose, Show},
            edit::documents::{Leave, Sequel},
            export::OfferExport,
            learn::{TurnTo, checking::Check, lesson::Guess},
            library::Open,
            navigation::Go,
            notice::Dismiss,
            play::{TakeOver, advice::Ask, steering::Steer},
            playback::{Transport, Unit},
            preferences::Prefer,
            watch,
        },
        stage::{Framing, ReframeMain},
    },
    picture::Icon,
    rules::Direction,
    words::say,
};

#[derive(Debug)]
pub struct Control {
    /// The id of its message.
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub keys: &'static [KeyboardShortcut],
    trigger: fn(&mut Commands),
}

impl Control {
    pub fn fire(&self, ctx: &Context, commands: &mut Commands) {
        (self.trigger)(commands);
        ctx.request_repaint();
    }

    pub fn keys_text(&self) -> String {
        let name = |shortcut: &KeyboardShortcut| {
            let key = match shortcut.logical_key {
                Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                    say!(&format!("key-{}", shortcut.logical_key.name().to_lowercase()))
                }
                other => other.symbol_or_name().to_owned(),
            };
            match ModifierNames::NAMES.format(&shortcut.modifiers, cfg!(target_os = "macos")) {
                held if held.is_empty() => key,
                held => format!("{held}+{key}"),
            }
        };
        self.keys.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

/// Controls that belong together in the list of keys.
#[derive(Debug)]
pub struct Group {
    pub title: &'static str,
    /// Whether a held key fires again.
    pub repeats: bool,
    pub controls: &'static [&'static Control],
}

const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL: Modifiers = Modifiers::COMMAND;

/// `NAME: "label" icon [keys] => action;` defines a control and enters it in its group.
macro_rules! group {
    ($group:ident, $title:literal, repeats: $repeats:literal {
        $($name:ident: $label:literal $($icon:ident)? [$($($held:ident)*: $key:ident),*] => $action:expr;)*
    }) => {
        pub static $group: Group = Group { title: $title, repeats: $repeats, controls: &[$(&$name),*] };
        $(pub static $name: Control = Control {
            label: $label,
            icon: group!(@icon $($icon)?),
            keys: &[$(KeyboardShortcut::new(Modifiers::NONE$(.plus($held))*, Key::$key)),*],
            trigger: |commands| commands.trigger($action),
        };)*
    };
    (@icon) => { None };
    (@icon $icon:ident) => { Some(Icon(stringify!($icon))) };
}

mod design;
pub use design::*;

group!(ANYWHERE, "keys-anywhere", repeats: false {
    HOME: "mode-home" [CTRL: Num0] => Go(Mode::Home);
    WATCH: "mode-watch" eye [CTRL: Num1] => Go(Mode::Watch);
    PLAY: "mode-play" gamepad [CTRL: Num2] => Go(Mode::Play);
    DESIGN: "mode-design" pencil [CTRL: Num3] => Go(Mode::Design);
    LEARN: "mode-learn" book [CTRL: Num4] => Go(Mode::Learn);
    LEVELS: "control-levels" levels [:L] => Show(Dialog::Levels);
    PREVIOUS_LEVEL: "control-previous-level" back [:OpenBracket] => Open::Previous;
    NEXT_LEVEL: "control-next-level" forward [:CloseBracket] => Open::Next;
    OPEN: "control-open" open [CTRL: O] => Show(Dialog::PickFile(FilePurpose::OpenLevel));
    EXPORT: "control-export" export [CTRL: E] => OfferExport;
    SETTINGS: "control-settings" settings [CTRL: Comma] => Show(Dialog::Settings);
    DISMISS: "control-dismiss" close [:Escape] => Dismiss::All;
    KEYS: "control-keys" help [:Questionmark, :F1] => Show(Dialog::Keys);
    QUIT: "control-quit" [CTRL: Q] => Leave(Sequel::Quit);
});

group!(VIEW, "keys-view", repeats: true {
    ZOOM_IN: "control-zoom-in" [:PageUp] => ReframeMain(Framing::zoom(1.25));
    ZOOM_OUT: "control-zoom-out" [:PageDown] => ReframeMain(Framing::zoom(0.8));
    PAN_UP: "control-pan-up" [CTRL: ArrowUp] => ReframeMain(Framing::pan(0.0, 1.0));
    PAN_LEFT: "control-pan-left" [CTRL: ArrowLeft] => ReframeMain(Framing::pan(1.0, 0.0));
    PAN_RIGHT: "control-pan-right" [CTRL: ArrowRight] => ReframeMain(Framing::pan(-1.0, 0.0));
    PAN_DOWN: "control-pan-down" [CTRL: ArrowDown] => ReframeMain(Framing::pan(0.0, -1.0));
    FIT: "control-fit" fit [:F] => ReframeMain(Framing::Fit);
});

group!(PLAYBACK, "keys-playback", repeats: false {
    PLAY_OR_PAUSE: "control-play-or-pause" play [:Space] => Transport::PlayOrPause;
    TO_START: "control-to-start" start [:Home] => Transport::Back(Unit::Run);
    TO_END: "control-to-end" end [:End] => Transport::Forward(Unit::Run);
    SLOWER: "control-slower" minus [:Minus] => Prefer::Slower;
    FASTER: "control-faster" plus [:Plus, :Equals] => Prefer::Faster;
    WAVE: "control-wave" wave [:V] => Prefer::ToggleWave;
});

group!(STEPPING, "keys-stepping", repeats: true {
    RING_BACK: "control-ring-back" ringback [:Comma] => Transport::Back(Unit::Ring);
    RING_FORWARD: "control-ring-forward" ringforward [:Period] => Transport::Forward(Unit::Ring);
    SECOND_BACK: "control-second-back" back [:ArrowLeft] => Transport::Back(Unit::Second);
    SECOND_FORWARD: "control-second-forward" forward [:ArrowRight] => Transport::Forward(Unit::Second);
    MEAL_BACK: "control-meal-back" mealback [SHIFT: ArrowLeft] => Transport::Back(Unit::Meal);
    MEAL_FORWARD: "control-meal-forward" mealforward [SHIFT: ArrowRight] => Transport::Forward(Unit::Meal);
});

group!(WATCHING, "mode-watch", repeats: false {
    WATCH_AGAIN: "control-restart" restart [:R] => watch::Restart;
    TAKE_OVER: "control-take-over" gamepad [:T] => TakeOver;
    EDIT_WATCHED: "control-edit" pencil [:E] => Go(Mode::Design);
});

group!(STEERING, "keys-steering", repeats: true {
    SWIM_UP: "control-swim-up" [:ArrowUp, :W] => Steer::Step(Direction::Up);
    SWIM_LEFT: "control-swim-left" [:ArrowLeft, :A] => Steer::Step(Direction::Left);
    SWIM_DOWN: "control-swim-down" [:ArrowDown, :S] => Steer::Step(Direction::Down);
    SWIM_RIGHT: "control-swim-right" [:ArrowRight, :D] => Steer::Step(Direction::Right);
    UNDO_STEP: "control-undo" undo [:Z, :U, CTRL: Z] => Steer::Undo;
    REDO_STEP: "control-redo" redo [:Y, CTRL SHIFT: Z, CTRL: Y] => Steer::Redo;
});

group!(PLAYING, "mode-play", repeats: false {
    RESTART: "control-restart" restart [:R] => Steer::Restart;
    HINT: "control-hint" hint [:H] => Ask::Hint;
    GHOST: "control-ghost" ghost [:G] => Prefer::ToggleGhost;
    FIRST_LOSS: "control-first-loss" undo [:B] => Ask::FirstLoss;
    REPLAY_MINE: "control-replay-mine" [] => Ask::ReplayMine;
    REPLAY_BEST: "control-replay-best" [] => Ask::ReplayBest;
    PLAY_ON: "control-next-level" [:N] => Open::Next;
    BACK_TO_DESIGN: "control-edit" pencil [:E] => Go(Mode::Design);
});

group!(LEARNING, "mode-learn", repeats: false {
    NEXT_LESSON: "control-next-lesson" [:N] => TurnTo::NextLesson;
    RUN_IS_OVER: "control-run-is-over" [] => Guess::RunIsOver;
    COMPARE_LESSON: "control-compare-lesson" [] => TurnTo::LessonCompared;
    WITNESS: "control-witness" sparkle [] => TurnTo::Witness;
    CHOOSE_SOLUTION: "control-choose-solution" code [:C] => Show(Dialog::PickFile(FilePurpose::Solution));
    CANCEL_CHECK: "answer-cancel" [] => Check::Cancel;
});

pub fn groups(mode: Mode) -> Vec<&'static Group> {
    match mode {
        Mode::Home => vec![&ANYWHERE],
        Mode::Play => vec![&STEERING, &PLAYING, &VIEW, &ANYWHERE],
        Mode::Design => {
            vec![&FILING, &BRUSHES, &TOOLS, &CURSOR, &RESHAPING, &RESIZING, &VIEW, &ANYWHERE]
        }
        Mode::Learn => vec![&LEARNING, &PLAYBACK, &STEPPING, &VIEW, &ANYWHERE],
        Mode::Watch => vec![&WATCHING, &PLAYBACK, &STEPPING, &VIEW, &ANYWHERE],
    }
}

/// The modes that the header and the home screen offer.
pub static MODES: [(Mode, &Control); 4] =
    [(Mode::Watch, &WATCH), (Mode::Play, &PLAY), (Mode::Design, &DESIGN), (Mode::Learn, &LEARN)];

#[test]
fn no_key_has_two_meanings_in_one_mode() {
    for mode in [Mode::Home, Mode::Watch, Mode::Play, Mode::Design, Mode::Learn] {
        let mut taken = std::collections::HashMap::new();
        for control in groups(mode).into_iter().flat_map(|group| group.controls) {
            for keys in control.keys {
                assert_eq!(taken.insert(keys, control.label), None, "{}", control.label);
            }
        }
    }
}
