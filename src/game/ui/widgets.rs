//! The few widgets that the panels are made of.

use std::sync::Arc;

use bevy::prelude::{Commands, Event};
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Key, Label, Modifiers, Painter, Pos2, Rect, Response,
    RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, accesskit::Role,
    text::LayoutJob, vec2,
};

use super::{Button, Device, access, hud::Text, theme};
use crate::{art::Icon, i18n::say};

/// The same text struck twice, which works in every script.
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
    let heading = Text::wrapped(
        ui,
        text,
        theme::text_size(ui, size + 1.0),
        colour,
        (ui.available_width(), 3),
        Align::LEFT,
    );
    let (rect, response) = ui.allocate_exact_size(heading.size(), Sense::hover());
    heading.paint(ui.painter(), Align2::LEFT_TOP, rect.min);
    if size >= theme::LARGE {
        access::set_role(&response, Role::Heading, text);
    } else {
        describe(&response, WidgetType::Label, text);
    }
    response
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// Someone's notes, cut short after that many rows.
pub fn note(ui: &mut Ui, text: &str, rows: usize) {
    let galley =
        fitted(ui.painter(), text, theme::text_size(ui, theme::SMALL), ui.available_width(), rows);
    ui.scope(|ui| {
        ui.visuals_mut().override_text_color = Some(ui.visuals().weak_text_color());
        ui.add(Label::new(galley));
    });
}

pub fn section(ui: &mut Ui, title: impl Into<String>) {
    ui.add_space(4.0);
    muted(ui, title);
}

/// Gives a painted widget its name, by which a screen reader and the tests find it.
pub fn describe(response: &Response, kind: WidgetType, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), name));
}

/// The ground of anything that can be clicked.
pub fn paint_clickable(ui: &Ui, response: &Response, fill: Color32) {
    let lit = response.hovered() && ui.is_enabled();
    let fill = match fill {
        Color32::TRANSPARENT if lit => theme::of(ui).raised,
        _ if lit => fill.lerp_to_gamma(Color32::WHITE, 0.12),
        _ => fill,
    };
    let outline = ui.visuals().widgets.inactive.bg_stroke;
    ui.painter().rect(response.rect, theme::RADIUS, fill, outline, StrokeKind::Inside);
    if response.has_focus() {
        let ring = Stroke::new(2.0, theme::of(ui).text);
        ui.painter().rect_stroke(response.rect, theme::RADIUS, ring, StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Marks the one of several pictures that is in use.
pub fn paint_chosen(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(
        rect,
        theme::RADIUS,
        Stroke::new(2.0, theme::of(ui).gold),
        StrokeKind::Inside,
    );
}

/// On a small screen a panel scrolls as a whole. On a large one only its last list does.
/// Each `name` keeps its own place.
pub fn scrolling_if_compact(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    if Device::of(ui).is_compact() {
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, add);
    } else {
        add(ui);
    }
}

/// Buttons that share a row equally. Gives the value of the one that is clicked.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, &str)],
    chosen: Option<T>,
) -> Option<T> {
    let worded: Vec<_> = options.iter().map(|&(value, id)| (value, say!(ui, id))).collect();
    worded_choice(ui, &worded, chosen)
}

/// The same, with labels in place of the ids of messages.
pub fn worded_choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, String)],
    chosen: Option<T>,
) -> Option<T> {
    let gap = 3.0;
    let width = ((ui.available_width() + gap) / options.len() as f32 - gap).floor();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        let mut clicked = None;
        for &(value, ref label) in options {
            let button = Button::new(label.clone()).size(vec2(width, 28.0));
            if button.chosen(Some(value) == chosen).clicked(ui) {
                clicked = Some(value);
            }
        }
        clicked
    });
    row.inner
}

/// Buttons that share a row equally, each with the id of its label, its icon and its action.
pub fn action_row<A: for<'a> Event<Trigger<'a>: Default>, const N: usize>(
    ui: &mut Ui,
    actions: [(&str, &'static str, A); N],
    commands: &mut Commands,
) {
    ui.columns_const(|columns: &mut [Ui; N]| {
        for (ui, (label, icon, action)) in columns.iter_mut().zip(actions) {
            if Button::new(say!(ui, label)).icon(Icon(icon)).filling(ui).clicked(ui) {
                commands.trigger(action);
            }
        }
    });
}

/// With an outline, since an empty box is otherwise lost against the panel.
pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: String) -> Response {
    let scope = ui.scope(|ui| {
        let outline = theme::of(ui).muted;
        let looks = &mut ui.visuals_mut().widgets;
        looks.inactive.bg_stroke.color = outline;
        for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
            look.corner_radius = 3.into();
        }
        ui.checkbox(is_on, label)
    });
    scope.inner
}

/// A bar that is `filled` of `parts` full, in separate pieces while they are few.
pub fn meter(ui: &mut Ui, filled: u32, parts: u32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let gap = if parts <= 24 { 3.0 } else { 0.0 };
    let width = (rect.width() + gap) / parts as f32;
    for part in 0..parts {
        let piece =
            Rect::from_min_size(rect.min + vec2(part as f32 * width, 0.0), vec2(width - gap, 7.0));
        ui.painter().rect_filled(
            piece,
            gap,
            if part < filled { theme::of(ui).aqua } else { theme::of(ui).raised },
        );
    }
}

/// Takes a press of Enter that is meant for no widget in particular.
pub fn take_spare_enter(ui: &Ui) -> bool {
    let is_covered = ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id()));
    let is_spare =
        !is_covered && !ui.any_popup_open() && ui.memory(|memory| memory.focused().is_none());
    is_spare && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}
