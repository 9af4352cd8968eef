//! Fields for text and numbers.
//!
//! In a browser the page lays a real field over each, since only that has an input method, a
//! phone's keyboard and its paste. [`PageFields`] is what passes between the two.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Context, Id, Key, Rect, Response, Stroke, StrokeKind, TextEdit, Ui,
    emath::Numeric,
    text::{CCursor, CCursorRange},
    vec2,
};

use super::{theme, widgets};
use crate::{
    i18n::say,
    level::About,
    platform::{FieldKind, PageField, Typed, Typing},
};

const LABEL_WIDTH: f32 = 58.0;
const NUMBER_WIDTH: f32 = 52.0;

/// Kept in egui's context for the length of a frame.
#[derive(Clone, Debug, Default)]
pub struct PageFields {
    pub shown: Vec<(Id, PageField)>,
    pub typed: Vec<Typed>,
}

impl PageFields {
    pub fn with<R>(ctx: &Context, change: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }
}

/// What has just been done to a field.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub was_left: bool,
    pub was_entered: bool,
}

/// `name` is for those who cannot see the label.
pub fn text(ui: &mut Ui, name: &str, text: &mut String, rows: usize, width: f32) -> Edit {
    let (edit, kind) = match rows {
        1 => (TextEdit::singleline(text), FieldKind::Line),
        _ => (TextEdit::multiline(text).desired_rows(rows), FieldKind::Lines),
    };
    let field = add(ui, edit.desired_width(width));
    take_typing(ui, &field, name, text, kind)
}

/// A whole line, in which `hint` shows while it is empty.
pub fn hinted(ui: &mut Ui, name: &str, text: &mut String, hint: &str, takes_focus: bool) -> Edit {
    let field = add(ui, TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY));
    if takes_focus {
        field.request_focus();
    }
    take_typing(ui, &field, name, text, FieldKind::Line)
}

/// It is typed, and changes when it is left. A drag would change it on the way to scrolling a panel.
pub fn number<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let id = ui.id().with(name);
    let half_typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = half_typed.unwrap_or_else(|| value.to_f64().to_string());
    let field = add(ui, TextEdit::singleline(&mut text).desired_width(NUMBER_WIDTH));
    if field.gained_focus() {
        select_all(ui, &field, &text);
    }
    let mut number = value.to_f64();
    if take_typing(ui, &field, name, &mut text, FieldKind::Number).was_left {
        number = text.trim().parse::<i64>().map_or(number, |typed| typed as f64);
    } else if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    *value = N::from_f64(number.clamp(range.start().to_f64(), range.end().to_f64()));
}

fn select_all(ui: &Ui, field: &Response, text: &str) {
    let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui, field.id);
}

fn add(ui: &mut Ui, edit: TextEdit) -> Response {
    let margin = vec2(5.0, (ui.spacing().interact_size.y - theme::BODY) / 2.0 - 1.0);
    let field = ui.add(edit.margin(margin));
    if !field.has_focus() {
        let outline = Stroke::new(1.0, theme::faded(ui, theme::of(ui).muted, 0.7));
        ui.painter().rect_stroke(field.rect, 6.0, outline, StrokeKind::Inside);
    }
    field
}

/// Names the field, and takes in what was typed into the page's field over it.
pub(super) fn take_typing(
    ui: &Ui,
    field: &Response,
    name: &str,
    text: &mut String,
    kind: FieldKind,
) -> Edit {
    field.ctx.accesskit_node_builder(field.id, |node| node.set_label(name));
    let was_left = field.lost_focus();
    let mut edit =
        Edit { was_left, was_entered: was_left && ui.input(|input| input.key_pressed(Key::Enter)) };
    for typed in overlay(ui, field, text, kind) {
        *text = typed.text;
        edit.was_left |= typed.state != Typing::GoesOn;
        edit.was_entered |= typed.state == Typing::Entered;
    }
    edit
}

/// Asks for a real field there, and gives what has been typed into it since the last frame.
fn overlay(ui: &Ui, field: &Response, text: &str, kind: FieldKind) -> Vec<Typed> {
    let id = field.id.value().to_string();
    let typed: Vec<Typed> = PageFields::with(ui, |overlay| {
        overlay.typed.extract_if(.., |typed| typed.field == id).collect()
    });
    if typed.last().is_some_and(|typed| typed.state != Typing::GoesOn) {
        field.surrender_focus();
    }
    let seen = field.rect.intersect(ui.clip_rect());
    let is_on_top = ui.ctx().layer_id_at(seen.center()) == Some(ui.layer_id())
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    let shown = PageField {
        text: typed.last().map_or(text, |typed| &typed.text).into(),
        kind,
        seen: (seen.is_positive() && is_on_top).then(|| on_the_page(seen, ui.zoom_factor())),
    };
    PageFields::with(ui, |fields| fields.shown.push((field.id, shown)));
    typed
}

/// Left, top, width and height, in the page's pixels.
pub(super) fn on_the_page(rect: Rect, zoom: f32) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(|points| points * zoom)
}

/// A field after its label. Unlike a row of a `Grid`, it is in its place on the first frame.
pub fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui, &str) -> R) -> R {
    let name = say!(ui, label);
    let row = ui.horizontal(|ui| {
        let label = widgets::muted(ui, &name);
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        add(ui, &name)
    });
    row.inner
}

/// The name, author and notes of a level or a pack. Tells whether one of the fields was left.
pub fn about(ui: &mut Ui, about: &mut About) -> bool {
    let mut was_left = false;
    for (label, written, rows) in [
        ("form-name", &mut about.name, 1),
        ("form-author", &mut about.author, 1),
        ("form-notes", &mut about.notes, 2),
    ] {
        was_left |=
            labelled(ui, label, |ui, name| text(ui, name, written, rows, f32::INFINITY)).was_left;
    }
    was_left
}
