//! The events that open each menu. They are apart from the menus, so that a button, a key or
//! another menu can ask for one without depending on it.

use bevy::prelude::Event;

use crate::storage::FileId;

/// Opens the level browser on that page.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShowLevels {
    /// The daily level, Endless, and the built-in levels.
    Others,
    Own,
}

/// Copies a won day's result, for a chat.
#[derive(Event, Clone, Copy, Debug)]
pub enum CopyDailyResult {
    OfToday,
    OfTheOpenLevel,
}

/// Opens the map, or the page of the level browser that the open level is from.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowNearbyLevels;

/// Opens the file picker, for a level to open.
#[derive(Event, Clone, Copy, Debug)]
pub struct PickLevelFile;

/// Opens the sheet that exports a picture.
#[derive(Event, Clone, Copy, Debug)]
pub struct OfferExport;

/// Opens the sheet with a field to paste into.
#[derive(Event, Clone, Copy, Debug)]
pub struct OfferPaste;

/// Opens the list of keys.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowKeys;

/// Opens the sheet with what a small screen's header has no room for.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowMore;

/// Opens the settings.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowSettings;

/// Asks for a name, and starts a pack.
#[derive(Event, Clone, Copy, Debug)]
pub struct NewPack;

/// Opens the sheet with a link.
#[derive(Event, Clone, Debug)]
pub enum Share {
    /// The level on the screen.
    Level,
    Pack(FileId),
}
