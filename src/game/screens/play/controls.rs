//! Play's commands.

use super::{advice::Ask, herding::Herd, onward::GoOn, panels::ShowMenu, steering::Steer};
use crate::{
    game::{
        dialog::CloseDialog,
        navigation::{Go, Mode},
        profile::ChangeSetting,
        ui::controls::group,
    },
    rules::Direction,
};

group!(STEERING, "keys-steering", repeats: true {
    SWIM_UP: "control-swim-up" [:ArrowUp, :W] => Steer::Step(Direction::Up);
    SWIM_LEFT: "control-swim-left" [:ArrowLeft, :A] => Steer::Step(Direction::Left);
    SWIM_DOWN: "control-swim-down" [:ArrowDown, :S] => Steer::Step(Direction::Down);
    SWIM_RIGHT: "control-swim-right" [:ArrowRight, :D] => Steer::Step(Direction::Right);
    UNDO_STEP: "control-undo" undo [:Z, :U, CTRL: Z] => Steer::Undo;
    REDO_STEP: "control-redo" redo [:Y, CTRL SHIFT: Z, CTRL: Y] => Steer::Redo;
});

group!(PLAYING, "mode-play", repeats: false {
    MENU: "control-menu" menu [:M] => ShowMenu;
    RESUME: "control-resume" play [] => CloseDialog;
    RESTART: "control-restart" restart [:R] => Steer::Restart;
    HINT: "control-hint" hint [:H] => Ask::Hint;
    GHOST: "control-ghost" ghost [:G] => ChangeSetting::ToggleGhost;
    FIRST_LOSS: "control-first-loss" undo [:B] => Ask::FirstLoss;
    SHOW_BEST: "control-show-best" route [:T] => Ask::ShowBest;
    REPLAY_MINE: "control-replay-mine" play [] => Ask::ReplayMine;
    REPLAY_BEST: "control-replay-best" play [] => Ask::ReplayBest;
    PLAY_ON: "control-next-level" forward [:N] => GoOn;
    BACK_TO_DESIGN: "control-edit" pencil [:E] => Go(Mode::Design);
});

group!(HERDING, "keys-herding", repeats: false {
    PLACE: "control-place-rock" [:Space] => Herd::AtCursor;
    RELEASE: "control-release" play [:Enter] => Herd::Release;
});
