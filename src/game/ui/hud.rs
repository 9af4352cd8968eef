//! What lies over the sea on the game's own screens: plates, words in the heavier font, and large
//! buttons. Each is put in a rectangle that the screen has chosen, so none moves when another changes.

use std::sync::Arc;

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::{Tone, controls::Control, pictures, theme, widgets};
use crate::{
    art::{Art, Icon, Script},
    i18n::say,
};

const ROUNDEST: f32 = 26.0;

pub fn plate(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, ROUNDEST, theme::of(painter.ctx()).plate);
}

/// That many equal parts of a row.
pub fn side_by_side(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() + gap) / count as f32;
    let first = row.with_max_x(row.left() + pitch - gap);
    (0..count).map(move |place| first.translate(vec2(place as f32 * pitch, 0.0)))
}

/// Words, laid out and ready to be put somewhere.
pub struct Text {
    galley: Arc<Galley>,
    colour: Color32,
}

impl Text {
    pub fn line(ui: &Ui, text: &str, size: f32, colour: Color32) -> Self {
        Self::wrapped(ui, text, size, colour, (f32::INFINITY, 1), Align::LEFT)
    }

    /// In at most that width and that many rows. It is made smaller before it is cut short.
    pub fn wrapped(
        ui: &Ui,
        text: &str,
        size: f32,
        colour: Color32,
        (width, rows): (f32, usize),
        align: Align,
    ) -> Self {
        let lay_out = |size: f32| {
            let mut job = LayoutJob::simple(
                text.into(),
                theme::display_font(ui, size.round()),
                colour,
                width,
            );
            job.wrap.max_rows = rows;
            job.halign = align;
            ui.painter().layout_job(job)
        };
        let whole = [size, 0.88 * size].into_iter().map(lay_out).find(|galley| !galley.elided);
        Self { galley: whole.unwrap_or_else(|| lay_out((0.76 * size).max(11.0))), colour }
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    /// With that corner at that point. Gives the room that it takes.
    pub fn paint(&self, painter: &Painter, corner: Align2, point: Pos2) -> Rect {
        let rect = corner.anchor_size(point, self.size());
        let origin = rect.min - self.galley.rect.min.to_vec2();
        // Fonts for Hangul come in one weight, which is light beside the round one.
        let pixel = 1.0 / painter.pixels_per_point();
        let is_large = self.galley.rows.first().is_some_and(|row| row.size.y > 30.0 * pixel);
        if is_large
            && self.galley.text().contains(|letter| Script::of(letter) == Some(Script::Hangul))
        {
            painter.galley(origin + vec2(pixel, 0.0), self.galley.clone(), self.colour);
        }
        painter.galley(origin, self.galley.clone(), self.colour);
        rect
    }

    /// With a dark edge, to be read on any water.
    pub fn paint_outlined(&self, painter: &Painter, corner: Align2, point: Pos2) -> Rect {
        let origin = corner.anchor_size(point, self.size()).min - self.galley.rect.min.to_vec2();
        let ink = theme::sea::INK.gamma_multiply(0.8 * f32::from(self.colour.a()) / 255.0);
        for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 2.0)] {
            painter.galley_with_override_text_color(origin + offset, self.galley.clone(), ink);
        }
        self.paint(painter, corner, point)
    }

    /// Paints it, and makes it a label that can be found by its words.
    pub fn show(&self, ui: &Ui, corner: Align2, point: Pos2) -> Rect {
        name(ui, self.paint(ui.painter(), corner, point), self.galley.text())
    }

    pub fn show_outlined(&self, ui: &Ui, corner: Align2, point: Pos2) -> Rect {
        name(ui, self.paint_outlined(ui.painter(), corner, point), self.galley.text())
    }
}

/// Makes what is painted there a label with those words.
pub fn name(ui: &Ui, rect: Rect, words: &str) -> Rect {
    let response = ui.interact(rect, ui.id().with((words, rect.top() as i32)), Sense::hover());
    widgets::describe(&response, WidgetType::Label, words);
    rect
}

/// A large, round button. A narrow one has its label under its icon, and a square one has none.
#[derive(Clone)]
#[must_use]
pub struct Pill {
    control: &'static Control,
    label: Option<String>,
    icon: Option<Icon>,
    tone: Tone,
    is_enabled: bool,
}

impl Pill {
    pub fn of(control: &'static Control) -> Self {
        Self { control, label: None, icon: control.icon, tone: Tone::Quiet, is_enabled: true }
    }

    pub fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn icon(self, icon: Option<Icon>) -> Self {
        Self { icon, ..self }
    }

    /// The thing to do next.
    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    /// For one that is on a plate itself.
    pub fn raised(self) -> Self {
        Self { tone: Tone::Plain, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Carries out its control if it is clicked.
    pub fn show(self, ui: &Ui, rect: Rect, commands: &mut Commands) -> Response {
        let label = self.label.clone().unwrap_or_else(|| say!(ui, self.control.label));
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.id().with(std::ptr::from_ref(self.control)), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &label));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let face = self.paint_ground(ui, &response);
        self.paint_face(ui, face, &label);
        let keys = self.control.keys_text(ui);
        if is_square(rect) || !keys.is_empty() {
            response.clone().on_hover_text(format!("{label}   {keys}").trim_end());
        }
        if response.clicked() {
            self.control.fire(ui, commands);
        }
        response
    }

    fn fill(&self, ui: &Ui) -> Color32 {
        match self.tone {
            Tone::Primary => theme::sea::GOLD,
            Tone::Quiet => theme::of(ui).plate,
            Tone::Plain | Tone::Chosen => theme::of(ui).raised,
        }
    }

    /// Gives the face, which sinks while it is pressed.
    fn paint_ground(&self, ui: &Ui, response: &Response) -> Rect {
        let painter = ui.painter();
        let is_lit = self.is_enabled && response.hovered();
        let is_pressed = self.is_enabled && response.is_pointer_button_down_on();
        let fill = self.fill(ui).lerp_to_gamma(Color32::WHITE, if is_lit { 0.14 } else { 0.0 });
        let mut face = response.rect;
        let rounding = if is_narrow(face) && !is_square(face) { 16.0 } else { ROUNDEST };
        if self.tone != Tone::Quiet && !is_square(face) {
            painter.rect_filled(
                face.with_min_y(face.top() + 4.0),
                rounding,
                self.fill(ui).lerp_to_gamma(theme::sea::INK, 0.35),
            );
            face.max.y -= 4.0;
        }
        let face = face.translate(vec2(0.0, if is_pressed { 3.0 } else { 0.0 }));
        let outline = match ui.visuals().widgets.inactive.bg_stroke {
            _ if response.has_focus() => Stroke::new(2.5, theme::of(ui).text),
            usual if usual.color == Color32::TRANSPARENT => {
                Stroke::new(1.0, self.fill(ui).lerp_to_gamma(Color32::WHITE, 0.12))
            }
            high_contrast => high_contrast,
        };
        painter.rect(face, rounding, fill, outline, StrokeKind::Inside);
        face
    }

    fn paint_face(&self, ui: &Ui, face: Rect, label: &str) {
        let ink = if self.tone == Tone::Primary { theme::sea::INK } else { theme::of(ui).text };
        let ink = self.fill(ui).lerp_to_gamma(ink, if self.is_enabled { 1.0 } else { 0.42 });
        let icon = |centre: Pos2, height: f32| {
            if let Some(icon) = self.icon {
                pictures::paint(ui.painter(), Art::Icon(icon), centre, height, ink);
            }
        };
        let text = |size, width| Text::wrapped(ui, label, size, ink, (width, 1), Align::LEFT);
        if is_square(face) {
            icon(face.center(), 22.0);
        } else if is_narrow(face) {
            icon(face.center() - vec2(0.0, 9.0), 21.0);
            text(12.0, face.width() - 6.0).paint(
                ui.painter(),
                Align2::CENTER_TOP,
                face.center() + vec2(0.0, 4.0),
            );
        } else {
            let size = (0.37 * face.height()).clamp(16.0, 24.0);
            let icon_width = if self.icon.is_some() { 1.2 * size + 6.0 } else { 0.0 };
            let text = text(size, face.width() - icon_width - 16.0);
            let left = face.center() - vec2((icon_width + text.size().x) / 2.0, 0.0);
            icon(left + vec2(0.6 * size, 0.0), (1.2 * size).round());
            text.paint(ui.painter(), Align2::LEFT_CENTER, left + vec2(icon_width, 0.0));
        }
    }
}

fn is_square(rect: Rect) -> bool {
    rect.width() <= 50.0
}

fn is_narrow(rect: Rect) -> bool {
    rect.width() < 1.5 * rect.height()
}
