//! The real fields that a browser's page lays over the game's. `web/src/fields.js` is the other side.

use serde::{Deserialize, Serialize};

use crate::judge::SourceLanguage;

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
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum FieldKind {
    Line,
    Lines,
    Number,
    Code(CodeField),
}

/// What the page's editor needs besides the text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CodeField {
    pub language: Option<SourceLanguage>,
    pub hint: String,
    /// The editor is ahead of the game while it is typed into, so it takes the text only when this changes.
    pub revision: u32,
    /// Each with its line, from 1.
    pub marks: Vec<(usize, LineMark)>,
    /// A line to scroll to, with a number that is new for each such request.
    pub reveal: Option<(usize, u32)>,
    pub font_size: f32,
    /// The places where the game shows something over it.
    pub covered: Vec<[f32; 4]>,
}

/// Why a line of code is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LineMark {
    Running,
    Faulty,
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
