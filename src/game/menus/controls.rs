//! The commands that work in every mode.

use super::requests::{
    CopyDailyResult, NewPack, OfferExport, OfferPaste, PickLevelFile, Share, ShowKeys, ShowLevels,
    ShowMore, ShowNearbyLevels, ShowSettings,
};
use crate::game::{
    navigation::{Go, Mode, Open, OpenDaily, Quit},
    notices::Dismiss,
    ui::controls::{Control, ControlGroup, group},
};

group!(ANYWHERE, "keys-anywhere", repeats: false {
    HOME: "mode-home" home [CTRL: Num0] => Go(Mode::Home);
    WATCH: "mode-watch" eye [CTRL: Num1] => Go(Mode::Watch);
    PLAY: "mode-play" gamepad [CTRL: Num2] => Go(Mode::Play);
    DESIGN: "mode-design" pencil [CTRL: Num3] => Go(Mode::Design);
    LEARN: "mode-learn" book [CTRL: Num4] => Go(Mode::Learn);
    LEVELS: "control-levels" levels [:L] => ShowNearbyLevels;
    MAP: "browser-map" map [] => Go(Mode::Map);
    MORE_LEVELS: "browser-others" levels [] => ShowLevels::Others;
    DAILY: "control-daily" sun [] => OpenDaily;
    COPY_TODAY: "daily-copy" copy [] => CopyDailyResult::OfToday;
    COPY_DAILY: "daily-copy" copy [] => CopyDailyResult::OfTheOpenLevel;
    NEW_PACK: "pack-new" plus [] => NewPack;
    PREVIOUS_LEVEL: "control-previous-level" back [:OpenBracket] => Open::Previous;
    NEXT_LEVEL: "control-next-level" forward [:CloseBracket] => Open::Next;
    OPEN: "control-open" open [CTRL: O] => PickLevelFile;
    PASTE: "control-paste" paste [] => OfferPaste;
    MORE: "control-more" more [] => ShowMore;
    SHARE: "control-share" share [CTRL: K] => Share::Level;
    EXPORT: "control-export" export [CTRL: E] => OfferExport;
    SETTINGS: "control-settings" settings [CTRL: Comma] => ShowSettings;
    DISMISS: "control-dismiss" close [:Escape] => Dismiss::All;
    KEYS: "control-keys" help [:Questionmark, :F1] => ShowKeys;
    QUIT: "control-quit" [CTRL: Q] => Quit::default();
});

/// Those of them that work in a presentation too.
pub static WHILE_PRESENTING: ControlGroup =
    ControlGroup { title: "keys-anywhere", repeats: false, controls: &[&SHARE, &EXPORT, &KEYS] };

/// The modes that the header offers.
pub static MODES: [(Mode, &Control); 4] =
    [(Mode::Watch, &WATCH), (Mode::Play, &PLAY), (Mode::Design, &DESIGN), (Mode::Learn, &LEARN)];
