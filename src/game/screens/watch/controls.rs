//! Watch's own commands.

use super::{Restart, TakeOver, algorithm::Adjust};
use crate::game::{
    navigation::{Go, Mode, Open},
    presentation::{Present, Step},
    profile::ChangeSetting,
    ui::controls::group,
};

group!(WATCHING, "mode-watch", repeats: false {
    WATCH_AGAIN: "control-restart" restart [:R] => Restart;
    TAKE_OVER: "control-take-over" gamepad [:T] => TakeOver;
    ALGORITHM: "control-algorithm" code [:A] => Adjust::Toggle;
    HEAT_MAP: "control-heat-map" heat [:H] => Adjust::ToggleHeat;
    PRESENT: "control-present" present [:P] => Present(true);
    EDIT_WATCHED: "control-edit" pencil [:E] => Go(Mode::Design);
});

group!(PRESENTING, "control-present", repeats: false {
    STOP_PRESENTING: "control-stop-presenting" close [:Escape, :P] => Present(false);
    CLICKER_BACK: "control-step-back" [:PageUp] => Step::Back;
    CLICKER_FORWARD: "control-step-forward" [:PageDown] => Step::Forward;
    SWITCH_THEME: "settings-light-theme" sun [:T] => ChangeSetting::ToggleTheme;
    PRESENT_ALGORITHM: "control-algorithm" [:A] => Adjust::Toggle;
    PRESENT_HEAT: "control-heat-map" [:H] => Adjust::ToggleHeat;
    PREVIOUS_SLIDE: "control-previous-level" back [:OpenBracket] => Open::Previous;
    NEXT_SLIDE: "control-next-level" forward [:CloseBracket] => Open::Next;
});
