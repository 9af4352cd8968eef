//! The one button.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Color32, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{Device, controls::Control, hud::Text, pictures, theme, widgets::paint_clickable};
use crate::{
    art::{Art, Icon},
    i18n::say,
};

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    /// Switched on, or chosen among its neighbours.
    Chosen,
    /// The thing to do next.
    Primary,
}

/// A button with an icon, a label or both.
#[must_use]
pub struct Button {
    /// Without one, it has its control's.
    label: Option<String>,
    icon: Option<Icon>,
    shows_label: bool,
    tone: Tone,
    enabled: bool,
    /// For one that can be on or off.
    is_chosen: Option<bool>,
    /// For those who cannot see its icon, where that says more than its label.
    spoken: Option<String>,
    is_flush_left: bool,
    min_size: Vec2,
    /// A longer label is cut short.
    label_width: f32,
    control: Option<&'static Control>,
}

impl Button {
    fn blank() -> Self {
        Self {
            label: None,
            icon: None,
            shows_label: true,
            tone: Tone::Plain,
            enabled: true,
            is_chosen: None,
            spoken: None,
            is_flush_left: false,
            min_size: Vec2::splat(theme::CONTROL_HEIGHT),
            label_width: f32::INFINITY,
            control: None,
        }
    }

    pub fn new(label: String) -> Self {
        Self::blank().label(label)
    }

    /// The control's icon and label, with its keys in the tooltip.
    pub fn of(control: &'static Control) -> Self {
        Self { icon: control.icon, control: Some(control), ..Self::blank() }
    }

    /// The control's icon alone.
    pub fn icon_of(control: &'static Control) -> Self {
        Self::of(control).labelled(false).tone(Tone::Quiet)
    }

    /// An icon alone, with the label as its tooltip.
    pub fn named_icon(label: String, icon: Icon) -> Self {
        Self::new(label).icon(icon).labelled(false).tone(Tone::Quiet)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn without_icon(self) -> Self {
        Self { icon: None, ..self }
    }

    pub fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn labelled(self, shows_label: bool) -> Self {
        Self { shows_label, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self {
            is_chosen: Some(chosen),
            tone: if chosen { Tone::Chosen } else { self.tone },
            ..self
        }
    }

    pub fn spoken_as(self, spoken: String) -> Self {
        Self { spoken: Some(spoken), ..self }
    }

    /// As a row of a list.
    pub fn flush_left(self) -> Self {
        Self { is_flush_left: true, ..self }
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

    /// As wide as the room that is left, however long its label.
    pub fn filling(self, ui: &Ui) -> Self {
        let width = ui.available_width();
        Self { label_width: width - 30.0, ..self.width(width) }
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
            Tone::Quiet => (Color32::TRANSPARENT, theme::of(ui).text),
            Tone::Plain => (theme::of(ui).raised, theme::of(ui).text),
            Tone::Chosen => (theme::of(ui).aqua, theme::of(ui).inverse),
            Tone::Primary => (theme::sea::GOLD, theme::sea::INK),
        };
        let own_label = || self.control.map(|control| say!(ui, control.label));
        let label = self.label.or_else(own_label).unwrap_or_default();
        let faded = |colour| match colour {
            _ if self.enabled || colour == Color32::TRANSPARENT => colour,
            _ => theme::of(ui).panel.lerp_to_gamma(colour, 0.4),
        };
        let [fill, ink] = [fill, ink].map(faded);
        let text = self.shows_label.then(|| {
            let size = label_size(ui, &label, self.min_size.x - 30.0);
            Text::wrapped(ui, &label, size, ink, (self.label_width, 1), Align::LEFT)
        });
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
        let least = Device::of(ui).target(0.0);
        let size = self.min_size.max(vec2(content + padding, 0.0)).max(Vec2::splat(least));
        let (rect, response) = ui.allocate_exact_size(size, sense);
        if self.enabled {
            paint_clickable(ui, &response, fill);
        } else {
            ui.painter().rect_filled(rect, theme::RADIUS, fill);
        }

        let left =
            if self.is_flush_left { rect.left() + 6.0 } else { rect.center().x - content / 2.0 };
        if let Some(icon) = self.icon {
            let centre = pos2(left + ICON / 2.0, rect.center().y);
            pictures::paint(ui.painter(), Art::Icon(icon), centre, ICON, ink);
        }
        if let Some(text) = text {
            text.paint(ui.painter(), Align2::LEFT_CENTER, pos2(left + icon_width, rect.center().y));
        }
        response.widget_info(|| WidgetInfo {
            selected: self.is_chosen,
            ..WidgetInfo::labeled(
                WidgetType::Button,
                self.enabled,
                self.spoken.as_ref().unwrap_or(&label),
            )
        });
        let keys = self.control.map(|control| control.keys_text(ui)).unwrap_or_default();
        if !self.shows_label || !keys.is_empty() {
            response.clone().on_hover_text(format!("{label}   {keys}").trim_end());
        }
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.clicked()
    }
}

/// It is enlarged along with running text, as far as the button's own width has room.
fn label_size(ui: &Ui, label: &str, room: f32) -> f32 {
    const USUAL: f32 = 14.0;
    let wanted = theme::text_size(ui, USUAL);
    if wanted <= USUAL {
        return USUAL;
    }
    let width = Text::line(ui, label, USUAL, Color32::PLACEHOLDER).size().x;
    (USUAL * room / width).min(wanted).max(USUAL).floor()
}
