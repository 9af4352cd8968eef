//! Design's commands.

use super::{
    clipboard::{CopyLevel, CopySelection},
    drawing::{Cursor, Pick, Tool},
    generator::Generate,
    pack::OfferPacks,
    reshaping::Reshape,
    saving::{Save, Target},
    switching::{EndDraft, Next},
};
use crate::{
    editor::Brush,
    game::{
        navigation::{Go, Mode},
        ui::controls::group,
    },
    level::Format,
    rules::{Content, Direction},
};

group!(FILING, "mode-design", repeats: false {
    TRY_PLAYING: "control-try-playing" gamepad [:E] => Go(Mode::Play);
    TRY_WATCHING: "control-try-watching" eye [:W] => Go(Mode::Watch);
    SAVE: "control-save" save [CTRL: S] => Save { to: Target::Own, then: None };
    SAVE_COPY: "control-save-copy" copy [] => Save { to: Target::Copy, then: None };
    SAVE_TO_FILE: "control-save-to-file" save [CTRL SHIFT: S] => Save { to: Target::AskForFile, then: None };
    PACKS: "pack-choose" levels [] => OfferPacks;
    NEW_LEVEL: "control-new" plus [CTRL: N, SHIFT: N] => EndDraft(Next::blank());
    COPY: "control-copy" [CTRL: C] => CopySelection::Copy;
    CUT: "control-cut" [CTRL: X] => CopySelection::Cut;
    COPY_RON: "control-copy-ron" copy [] => CopyLevel(Format::Ron);
    COPY_TEXT: "control-copy-text" copy [CTRL SHIFT: C] => CopyLevel(Format::Text);
    GENERATE: "control-generate" [] => Generate::Level;
    GENERATE_ANOTHER: "control-generate-another" dice [CTRL: G] => Generate::Another;
    TRICKIER: "control-trickier" sparkle [CTRL: T, SHIFT: T] => Generate::Trickier;
});

// In the palette's order.
group!(BRUSHES, "keys-brushes", repeats: false {
    FISH_1: "brush-fish-1" [:Num1] => Pick::Brush(Brush::Content(Content::numbered(1)));
    FISH_2: "brush-fish-2" [:Num2] => Pick::Brush(Brush::Content(Content::numbered(2)));
    FISH_3: "brush-fish-3" [:Num3] => Pick::Brush(Brush::Content(Content::numbered(3)));
    FISH_4: "brush-fish-4" [:Num4] => Pick::Brush(Brush::Content(Content::numbered(4)));
    FISH_5: "brush-fish-5" [:Num5] => Pick::Brush(Brush::Content(Content::numbered(5)));
    FISH_6: "brush-fish-6" [:Num6] => Pick::Brush(Brush::Content(Content::numbered(6)));
    FISH_7: "brush-fish-7" [:Num7] => Pick::Brush(Brush::Content(Content::numbered(7)));
    FISH_8: "brush-fish-8" [:Num8] => Pick::Brush(Brush::Content(Content::numbered(8)));
    SHARK: "brush-shark" [:Num9, :S] => Pick::Brush(Brush::Shark);
    ROCK: "brush-rock" [:X] => Pick::Brush(Brush::Content(Content::Rock));
    WATER: "brush-water" [:Num0] => Pick::Brush(Brush::WATER);
    ARCH: "brush-arch" [:A] => Pick::Arch;
    CURRENT: "brush-current" [:C] => Pick::Current;
    RIVAL: "brush-rival" [SHIFT: S] => Pick::Brush(Brush::Rival);
});

group!(TOOLS, "keys-tools", repeats: false {
    PENCIL: "tool-pencil" pencil [:P] => Pick::Tool(Tool::Pencil);
    LINE: "tool-line" line [:I] => Pick::Tool(Tool::Line);
    RECTANGLE: "tool-rectangle" rectangle [:R] => Pick::Tool(Tool::Rectangle);
    FILL: "tool-fill" fill [:G] => Pick::Tool(Tool::Fill);
    SELECT: "tool-select" select [:M] => Pick::Tool(Tool::Select);
    MIRROR_ACROSS: "tool-mirror-across" mirroracross [SHIFT: H] => Pick::MirrorAcross;
    MIRROR_DOWN: "tool-mirror-down" mirrordown [SHIFT: V] => Pick::MirrorDown;
    PRESS: "tool-press" [:Space, :Enter] => Cursor::Press;
    SELECT_ALL: "control-select-all" [CTRL: A] => Reshape::SelectAll;
    DUPLICATE: "control-duplicate" copy [CTRL: D] => Reshape::Duplicate;
    ERASE: "control-erase" trash [:Delete, :Backspace] => Reshape::Erase;
    CLEAR: "control-clear" trash [CTRL: Delete] => Reshape::Clear;
    FLIP_ACROSS: "control-flip-across" flipacross [:H] => Reshape::FlipAcross;
    FLIP_DOWN: "control-flip-down" flipdown [:V] => Reshape::FlipDown;
    ROTATE: "control-rotate" rotate [:T] => Reshape::Rotate;
});

group!(CURSOR, "keys-cursor", repeats: true {
    CURSOR_UP: "cursor-up" [:ArrowUp] => Cursor::Move(Direction::Up);
    CURSOR_LEFT: "cursor-left" [:ArrowLeft] => Cursor::Move(Direction::Left);
    CURSOR_RIGHT: "cursor-right" [:ArrowRight] => Cursor::Move(Direction::Right);
    CURSOR_DOWN: "cursor-down" [:ArrowDown] => Cursor::Move(Direction::Down);
    DRAG_UP: "cursor-drag-up" [SHIFT: ArrowUp] => Cursor::Drag(Direction::Up);
    DRAG_LEFT: "cursor-drag-left" [SHIFT: ArrowLeft] => Cursor::Drag(Direction::Left);
    DRAG_RIGHT: "cursor-drag-right" [SHIFT: ArrowRight] => Cursor::Drag(Direction::Right);
    DRAG_DOWN: "cursor-drag-down" [SHIFT: ArrowDown] => Cursor::Drag(Direction::Down);
});

group!(RESHAPING, "keys-history", repeats: true {
    UNDO_EDIT: "control-undo" undo [:Z, :U, CTRL: Z] => Reshape::Undo;
    REDO_EDIT: "control-redo" redo [:Y, CTRL SHIFT: Z, CTRL: Y] => Reshape::Redo;
});

// In the order of the handles around the board.
group!(RESIZING, "keys-resizing", repeats: true {
    GROW_UP: "resize-add-top" plus [ALT: ArrowUp] => Reshape::Resize { edge: Direction::Up, by: 1 };
    TRIM_UP: "resize-trim-top" minus [ALT SHIFT: ArrowUp] => Reshape::Resize { edge: Direction::Up, by: -1 };
    GROW_LEFT: "resize-add-left" plus [ALT: ArrowLeft] => Reshape::Resize { edge: Direction::Left, by: 1 };
    TRIM_LEFT: "resize-trim-left" minus [ALT SHIFT: ArrowLeft] => Reshape::Resize { edge: Direction::Left, by: -1 };
    GROW_RIGHT: "resize-add-right" plus [ALT: ArrowRight] => Reshape::Resize { edge: Direction::Right, by: 1 };
    TRIM_RIGHT: "resize-trim-right" minus [ALT SHIFT: ArrowRight] => Reshape::Resize { edge: Direction::Right, by: -1 };
    GROW_DOWN: "resize-add-bottom" plus [ALT: ArrowDown] => Reshape::Resize { edge: Direction::Down, by: 1 };
    TRIM_DOWN: "resize-trim-bottom" minus [ALT SHIFT: ArrowDown] => Reshape::Resize { edge: Direction::Down, by: -1 };
});
