//! The few widgets that the panels are made of.

use std::sync::Arc;

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Color32, Context, FontId, Galley, Id, Layout, Modal, Painter, Pos2, Rect,
    Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    text::LayoutJob, vec2,
};

use super::{controls::Control, pictures, theme};
use crate::{
    game::modes::dialog::{Dialog, Show},
    picture::{Art, Icon},
    words::say,
};

/// egui's own font has one weight, so bold is the same text struck twice.
pub fn paint_bold(painter: &Painter, corner: Pos2, galley: Arc<Galley>, colour: Color32) {
    let step = 1.0 / painter.pixels_per_point();
    painter.galley(corner + vec2(step, 0.0), galley.clone(), colour);
    painter.galley(corner, galley, colour);
}

pub fn paint_bold_text(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: String,
    size: f32,
    colour: Color32,
) {
    let galley = painter.layout_no_wrap(text, FontId::proportional(size), colour);
    paint_bold(painter, anchor.anchor_size(at, galley.size()).min, galley, colour);
}

/// Text in at most `rows` rows of `width`, with an ellipsis if there is more.
pub fn fitted(painter: &Painter, text: &str, size: f32, width: f32, rows: usize) -> Arc<Galley> {
    let mut job =
        LayoutJob::simple(text.into(), FontId::proportional(size), Color32::PLACEHOLDER, width);
    job.wrap.max_rows = rows;
    painter.layout_job(job)
}

pub fn bold(ui: &mut Ui, text: &str, size: f32, colour: Color32) -> Response {
    let galley = fitted(ui.painter(), text, size, ui.available_width(), 2);
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    paint_bold(ui.painter(), rect.min, galley, colour);
    describe(&response, WidgetType::Label, text);
    response
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(theme::SMALL).weak())
}

pub fn section(ui: &mut Ui, title: impl Into<String>) {
    ui.add_space(4.0);
    muted(ui, title);
}

/// Gives a painted widget its name, by which the tests find it too.
pub fn describe(response: &Response, kind: WidgetType, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), name));
}

/// The ground of anything that can be clicked.
pub fn paint_clickable(ui: &Ui, response: &Response, fill: Color32) {
    let lit = response.hovered() && ui.is_enabled();
    let fill = match fill {
        Color32::TRANSPARENT if lit => theme::RAISED,
        _ if lit => fill.lerp_to_gamma(Color32::WHITE, 0.12),
        _ => fill,
    };
    let outline = ui.visuals().widgets.inactive.bg_stroke;
    ui.painter().rect(response.rect, theme::RADIUS, fill, outline, StrokeKind::Inside);
    if response.has_focus() {
        let ring = Stroke::new(2.0, theme::TEXT);
        ui.painter().rect_stroke(response.rect, theme::RADIUS, ring, StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    /// Switched on, or chosen among its neighbours.
    Chosen,
    /// The thing to do next.
    Primary,
}

#[must_use]
pub struct Button {
    label: String,
    icon: Option<Icon>,
    shows_label: bool,
    tone: Tone,
    enabled: bool,
    min_size: Vec2,
    control: Option<&'static Control>,
}

impl Button {
    pub fn new(label: String) -> Self {
        let min_size = Vec2::splat(theme::CONTROL_HEIGHT);
        let (tone, control) = (Tone::Plain, None);
        Self { label, icon: None, shows_label: true, tone, enabled: true, min_size, control }
    }

    /// The control's icon and label, with its keys in the tooltip.
    pub fn of(control: &'static Control) -> Self {
        Self { icon: control.icon, control: Some(control), ..Self::new(say!(control.label)) }
    }

    /// The control's icon alone.
    pub fn icon_of(control: &'static Control) -> Self {
        Self::of(control).labelled(false).tone(Tone::Quiet)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn labelled(self, shows_label: bool) -> Self {
        Self { shows_label, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        if chosen { self.tone(Tone::Chosen) } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { min_size: vec2(width, self.min_size.y), ..self }
    }

    /// Shows it, and carries out its control if it is clicked.
    pub fn act(self, ui: &mut Ui, commands: &mut Commands) {
        let control = self.control;
        if self.clicked(ui)
            && let Some(control) = control
        {
            control.fire(ui.ctx(), commands);
        }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        const ICON: f32 = 18.0;
        let (fill, ink) = match self.tone {
            Tone::Quiet => (Color32::TRANSPARENT, theme::TEXT),
            Tone::Plain => (theme::RAISED, theme::TEXT),
            Tone::Chosen => (theme::AQUA, theme::INK),
            Tone::Primary => (theme::GOLD, theme::INK),
        };
        let fade = if self.enabled { 1.0 } else { 0.35 };
        let text = self
            .shows_label
            .then(|| fitted(ui.painter(), &self.label, theme::BODY, f32::INFINITY, 1));
        let icon_width = self.icon.map_or(0.0, |_| ICON + if text.is_some() { 6.0 } else { 0.0 });
        let content = icon_width + text.as_ref().map_or(0.0, |text| text.size().x);
        let is_sized = self.min_size.x > theme::CONTROL_HEIGHT;
        let padding = if text.is_none() {
            0.0
        } else if is_sized {
            6.0
        } else {
            20.0
        };
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) =
            ui.allocate_exact_size(self.min_size.max(vec2(content + padding, 0.0)), sense);
        if self.enabled {
            paint_clickable(ui, &response, fill);
        } else {
            ui.painter().rect_filled(rect, theme::RADIUS, fill.gamma_multiply(fade));
        }

        let (left, ink) = (rect.center().x - content / 2.0, ink.gamma_multiply(fade));
        if let Some(icon) = self.icon {
            let centre = pos2(left + ICON / 2.0, rect.center().y);
            pictures::paint(ui.painter(), Art::Icon(icon), centre, ICON, ink);
        }
        if let Some(text) = text {
            let corner = pos2(left + icon_width, rect.center().y - text.size().y / 2.0);
            match self.tone {
                Tone::Quiet | Tone::Plain => ui.painter().galley(corner, text, ink),
                Tone::Chosen | Tone::Primary => paint_bold(ui.painter(), corner, text, ink),
            }
        }
        describe(&response, WidgetType::Button, &self.label);
        let keys = self.control.map(Control::keys_text).unwrap_or_default();
        if !self.shows_label || !keys.is_empty() {
            response.clone().on_hover_text(format!("{}   {keys}", self.label).trim_end());
        }
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.clicked()
    }
}

/// Buttons that share a row equally. Gives the value of the one that is clicked.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, &str)],
    chosen: Option<T>,
) -> Option<T> {
    let gap = 3.0;
    let width = ((ui.available_width() + gap) / options.len() as f32 - gap).floor();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        let mut clicked = |&&(value, label): &&(T, &str)| {
            Button::new(say!(label))
                .size(vec2(width, 28.0))
                .chosen(Some(value) == chosen)
                .clicked(ui)
        };
        options.iter().filter(|option| clicked(option)).last().map(|&(value, _)| value)
    });
    row.inner
}

/// With an outline, since an empty box is otherwise lost against the panel.
pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: String) {
    ui.scope(|ui| {
        let looks = &mut ui.visuals_mut().widgets;
        looks.inactive.bg_stroke.color = theme::MUTED;
        for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
            look.corner_radius = 3.into();
        }
        ui.checkbox(is_on, label);
    });
}

/// A bar that is `filled` of `parts` full, in separate pieces while they are few.
pub fn meter(ui: &mut Ui, filled: u32, parts: u32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let gap = if parts <= 24 { 3.0 } else { 0.0 };
    let width = (rect.width() + gap) / parts as f32;
    for part in 0..parts {
        let piece =
            Rect::from_min_size(rect.min + vec2(part as f32 * width, 0.0), vec2(width - gap, 7.0));
        ui.painter().rect_filled(piece, gap, if part < filled { colour } else { theme::RAISED });
    }
}

/// A titled sheet over the window. Escape, its cross, or a click beside it closes it.
pub fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, &mut Commands),
) {
    let room = (ctx.content_rect().size() - Vec2::splat(80.0)).max(Vec2::splat(240.0));
    let sheet = Modal::new(Id::new(("dialog", title))).frame(theme::floating()).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        ui.horizontal(|ui| {
            bold(ui, title, theme::LARGE, theme::TEXT);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = Button::new(say!("control-close")).icon(Icon("close"));
                if close.labelled(false).tone(Tone::Quiet).clicked(ui) {
                    ui.close();
                }
            });
        });
        add(ui, commands);
    });
    if sheet.should_close() {
        commands.trigger(Show(Dialog::None));
        ctx.request_repaint();
    }
}
