//! Watch's own commands.

use super::{Restart, TakeOver, algorithm::Adjust};
use crate::game::{
    navigation::{Go, Mode},
    ui::controls::group,
};

group!(WATCHING, "mode-watch", repeats: false {
    WATCH_AGAIN: "control-restart" restart [:R] => Restart;
    TAKE_OVER: "control-take-over" gamepad [:T] => TakeOver;
    ALGORITHM: "control-algorithm" code [:A] => Adjust::Toggle;
    HEAT_MAP: "control-heat-map" heat [:H] => Adjust::ToggleHeat;
    EDIT_WATCHED: "control-edit" pencil [:E] => Go(Mode::Design);
});
