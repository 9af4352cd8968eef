//! The real fields that a browser's page lays over the game's. `web/src/fields.js` is the other side.

use serde::{Deserialize, Serialize};

/// A text field of the web page, laid over the canvas so that a phone's keyboard works.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageField {
    pub id: String,
    pub name: String,
    pub text: String,
    pub kind: FieldKind,
    /// Left, top, width and height, in the page's pixels.
    pub place: [f32; 4],
    /// Whether the game's own field has just got the focus, as by Tab.
    pub takes_focus: bool,
}

/// What a [`PageField`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum FieldKind {
    Line,
    Lines,
    /// Lines whose letters all have one width.
    Code,
    Number,
}

/// All that a field now holds.
#[derive(Clone, Debug, Deserialize)]
pub struct Typed {
    pub field: String,
    pub text: String,
    pub state: Typing,
}

/// Whether a [`PageField`] still has the focus, and how it lost it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Typing {
    GoesOn,
    Left,
    Entered,
}
