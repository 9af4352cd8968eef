//! The real elements that a browser's page lays over the game's widgets. `web/src/mirror.js` is the other side.

use serde::{Deserialize, Serialize};

use crate::judge::SourceLanguage;

/// All that is on the screen, in the order of reading.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    pub elements: Vec<PageElement>,
    /// The id of what has the keys, which may be no element's.
    pub focus: String,
}

/// One widget.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageElement {
    pub id: String,
    pub role: ElementRole,
    pub name: String,
    /// What a list has chosen.
    pub value: Option<String>,
    /// A slider's value and its greatest.
    pub range: Option<(f64, f64)>,
    /// Left, top, width and height, in the page's pixels.
    pub place: [f32; 4],
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    pub takes_tab: bool,
    /// A dialog covers it.
    pub is_inert: bool,
    /// It is read out when it appears or changes.
    pub is_live: bool,
    pub is_in_dialog: bool,
    pub field: Option<PageField>,
}

/// What kind of element a widget gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ElementRole {
    Text,
    Heading,
    Button,
    Checkbox,
    List,
    Slider,
    Field,
    Dialog,
    /// It takes the arrow keys for itself.
    Board,
}

/// What an element that is typed into has besides.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageField {
    pub text: String,
    pub kind: FieldKind,
    /// The part of it that is in sight, if nothing covers it.
    pub seen: Option<[f32; 4]>,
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
