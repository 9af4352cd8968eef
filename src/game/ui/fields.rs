//! Fields for text and numbers.
//!
//! In a browser the page lays a real field over each, since only that has an input method, a
//! phone's keyboard and its paste. [`Overlay`] is what passes between the two.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Context, DragValue, Id, Key, Response, TextEdit, TextStyle, Ui, WidgetType, emath::Numeric,
    vec2,
};

use super::{theme, widgets};
use crate::{
    level::About,
    platform::{FieldKind, PageField, Typed, Typing},
    words::say,
};

const LABEL_WIDTH: f32 = 58.0;

/// Kept in egui's context for the length of a frame.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub shown: Vec<PageField>,
    pub typed: Vec<Typed>,
}

impl Overlay {
    pub fn with<R>(ctx: &Context, change: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub was_left: bool,
    pub was_entered: bool,
}

/// `name` is for those who cannot see the label.
pub fn text(ui: &mut Ui, name: &str, text: &mut String, rows: usize, width: f32) -> Edit {
    let is_code = ui.style().override_text_style == Some(TextStyle::Monospace);
    let (edit, kind) = match rows {
        1 => (TextEdit::singleline(text), FieldKind::Line),
        _ if is_code => (TextEdit::multiline(text).desired_rows(rows), FieldKind::Code),
        _ => (TextEdit::multiline(text).desired_rows(rows), FieldKind::Lines),
    };
    let margin = vec2(5.0, (ui.spacing().interact_size.y - theme::BODY) / 2.0 - 1.0);
    let response = ui.add(edit.desired_width(width).margin(margin));
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    let was_left = response.lost_focus();
    let mut edit =
        Edit { was_left, was_entered: was_left && ui.input(|input| input.key_pressed(Key::Enter)) };
    for typed in overlay(ui, &response, name, text, kind) {
        *text = typed.text;
        edit.was_left |= typed.state != Typing::GoesOn;
        edit.was_entered |= typed.state == Typing::Entered;
    }
    edit
}

/// With a `drag_speed` of 0 it can only be typed, and changes when it is left. Tells whether it was.
pub fn number<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    drag_speed: f32,
) -> bool {
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let field = DragValue::new(value).range(range).speed(drag_speed);
    let response = ui.add(field.update_while_editing(drag_speed > 0.0));
    widgets::describe(&response, WidgetType::DragValue, name);
    let mut was_left = response.lost_focus() || response.drag_stopped();
    for typed in overlay(ui, &response, name, &value.to_f64().to_string(), FieldKind::Number) {
        if typed.state != Typing::GoesOn {
            was_left = true;
            if let Ok(number) = typed.text.trim().parse::<i64>() {
                *value = N::from_f64((number as f64).clamp(least, most));
            }
        }
    }
    was_left
}

/// Asks for a real field there, and gives what has been typed into it since the last frame.
fn overlay(ui: &Ui, field: &Response, name: &str, text: &str, kind: FieldKind) -> Vec<Typed> {
    let id = format!("{:x}", field.id.value());
    let typed: Vec<Typed> = Overlay::with(ui, |overlay| {
        overlay.typed.extract_if(.., |typed| typed.field == id).collect()
    });
    if typed.last().is_some_and(|typed| typed.state != Typing::GoesOn) {
        field.surrender_focus();
    }
    let seen = field.rect.intersect(ui.clip_rect());
    let is_on_top = ui.ctx().layer_id_at(seen.center()) == Some(ui.layer_id())
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if seen.is_positive() && is_on_top {
        let zoom = ui.ctx().zoom_factor();
        let shown = PageField {
            id,
            name: name.into(),
            text: typed.last().map_or(text, |typed| &typed.text).into(),
            kind,
            place: [seen.left(), seen.top(), seen.width(), seen.height()]
                .map(|points| points * zoom),
            takes_focus: field.gained_focus(),
        };
        Overlay::with(ui, |overlay| overlay.shown.push(shown));
    }
    typed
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
