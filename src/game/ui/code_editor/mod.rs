//! An editor for a person's program, with line numbers and marked lines.
//!
//! On the site the page lays CodeMirror over it, in `web/src/editor`.

mod colours;
mod indenting;
mod undoing;

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Frame, Id, Key, Margin, Modifiers, Order, Rect, Response,
    ScrollArea, Shape, Stroke, StrokeKind, TextBuffer, TextEdit, Ui, pos2, style::ScrollAnimation,
    text_edit::TextEditOutput, vec2,
};

pub use colours::coloured;

use super::{fields, theme};
use crate::{
    judge::SourceLanguage,
    platform::{CodeField, FieldKind, LineMark},
};

const FONT_SIZE: f32 = 13.0;
const GUTTER: f32 = 38.0;

/// It fills the room that it is given.
pub struct CodeEditor<'a> {
    /// For those who cannot see it.
    pub name: &'a str,
    /// Shown while it is empty.
    pub hint: &'a str,
    pub language: Option<SourceLanguage>,
    /// It goes up when the text is changed other than by typing.
    pub revision: u32,
    pub marks: Vec<(usize, LineMark)>,
    /// A line to scroll to, with a number that is new for each such request.
    pub reveal: Option<(usize, u32)>,
    pub takes_focus: bool,
}

impl CodeEditor<'_> {
    /// Tells whether Ctrl+Enter was pressed in it.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> bool {
        let id = Id::new("code editor");
        let room = ui.available_rect_before_wrap();
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let is_submitted =
            has_focus && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        if has_focus {
            indenting::take_keys(ui, id, text);
            undoing::take_keys(ui, id, text);
        }
        undoing::note(ui, id, text, (self.revision, has_focus));
        ui.painter().rect_filled(room, 6.0, ui.visuals().extreme_bg_color);
        let area = ScrollArea::both().id_salt(id).auto_shrink(false);
        let field = area.show(ui, |ui| self.show_text(ui, id, text, room)).inner;
        if has_focus {
            ui.painter().rect_stroke(
                room,
                6.0,
                Stroke::new(1.0, theme::of(ui).muted),
                StrokeKind::Inside,
            );
        }
        if self.takes_focus {
            field.request_focus();
        }
        let zoom = ui.zoom_factor();
        let kind = FieldKind::Code(CodeField {
            language: self.language,
            hint: self.hint.into(),
            revision: self.revision,
            marks: self.marks,
            reveal: self.reveal,
            font_size: theme::text_size(ui, FONT_SIZE) * zoom,
            covered: covering(ui, room).map(|rect| fields::on_the_page(rect, zoom)).collect(),
        });
        let edit = fields::take_typing(ui, &field.with_new_rect(room), self.name, text, kind);
        is_submitted || edit.was_entered
    }

    fn show_text(&self, ui: &mut Ui, id: Id, text: &mut String, room: Rect) -> Response {
        let under_the_text = ui.painter().add(Shape::Noop);
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, _wrap_width: f32| {
            ui.painter().layout_job(coloured(
                ui,
                text.as_str(),
                self.language,
                theme::text_size(ui, FONT_SIZE),
            ))
        };
        let margin = Margin { left: GUTTER as i8 + 4, right: 12, top: 6, bottom: 6 };
        let edit = TextEdit::multiline(text).id(id).code_editor().layouter(&mut lay_out);
        let edit = edit.frame(Frame::new().inner_margin(margin)).desired_width(room.width());
        let output = edit.min_size(room.size()).show(ui);
        let row = |line: usize| row_of(&output, line, ui.clip_rect());
        let tints = self.marks.iter().filter_map(|&(line, mark)| {
            Some(Shape::rect_filled(row(line)?, 0.0, theme::lit_line(ui, colour_of(ui, mark))))
        });
        ui.painter().set(under_the_text, Shape::Vec(tints.collect()));
        self.number_lines(ui, &output);
        if text.is_empty() {
            let hint = ui.painter().layout(
                self.hint.into(),
                FontId::proportional(theme::BODY),
                theme::of(ui).muted,
                room.width() - 2.0 * GUTTER,
            );
            ui.painter().galley(output.galley_pos, hint, theme::of(ui).muted);
        }
        if ui.data(|data| data.get_temp(id.with("reveal"))) != Some(self.reveal) {
            ui.data_mut(|data| data.insert_temp(id.with("reveal"), self.reveal));
            let hidden = self
                .reveal
                .and_then(|(line, _)| row(line))
                .filter(|row| !room.shrink2(vec2(0.0, 20.0)).y_range().contains(row.center().y));
            if let Some(row) = hidden {
                ui.scroll_to_rect_animation(row, Some(Align::Center), ScrollAnimation::none());
            }
        }
        output.response.response
    }

    /// They stay at the left while the text scrolls under them.
    fn number_lines(&self, ui: &Ui, output: &TextEditOutput) {
        let gutter = ui.clip_rect().with_max_x(ui.clip_rect().left() + GUTTER);
        ui.painter().rect_filled(gutter, 0.0, ui.visuals().extreme_bg_color);
        let rows = (1..).map_while(|line| Some((line, row_of(output, line, gutter)?)));
        for (line, row) in rows.filter(|(_, row)| row.intersects(gutter)) {
            let mark =
                self.marks.iter().rfind(|mark| mark.0 == line).map(|mark| colour_of(ui, mark.1));
            ui.painter().rect_filled(row, 0.0, mark.unwrap_or(Color32::TRANSPARENT));
            let ink = if mark.is_some() { theme::of(ui).inverse } else { theme::of(ui).muted };
            let corner = pos2(row.right() - 6.0, row.center().y);
            ui.painter().text(corner, Align2::RIGHT_CENTER, line, FontId::monospace(11.0), ink);
        }
    }
}

/// That line, from 1, as wide as `across`.
fn row_of(output: &TextEditOutput, line: usize, across: Rect) -> Option<Rect> {
    let row = output.galley.rows.get(line.checked_sub(1)?)?.rect();
    Some(Rect::from_x_y_ranges(
        across.x_range(),
        row.translate(output.galley_pos.to_vec2()).y_range(),
    ))
}

fn colour_of(ui: &Ui, mark: LineMark) -> Color32 {
    match mark {
        LineMark::Running => theme::of(ui).gold,
        LineMark::Faulty => theme::of(ui).coral,
    }
}

/// The notices, tooltips and lists that lie over that room.
fn covering(ui: &Ui, room: Rect) -> impl Iterator<Item = Rect> {
    let layers = ui.memory(|memory| memory.areas().visible_layer_ids());
    let above = layers.into_iter().filter(|layer| layer.order != Order::Background);
    above
        .filter_map(|layer| ui.memory(|memory| memory.area_rect(layer.id)))
        .filter(move |rect| rect.intersects(room))
}
