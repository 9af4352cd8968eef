//! The design tokens, and egui's style made from them.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontData, FontFamily, FontId, Frame, Id, Shadow, Stroke, Style,
    SurrenderFocusOn, TextStyle, Theme, Vec2,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    style::ScrollStyle,
    vec2,
};

use super::Device;
use crate::{
    art::palette::{self, Rgb},
    storage::Settings,
};

pub const fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// That share of `colour` on a plate. A light colour that is made translucent turns grey in the
/// window, which blends in linear light.
pub fn faded(colour: Color32, share: f32) -> Color32 {
    PLATE.lerp_to_gamma(colour, share)
}

pub const PANEL: Color32 = colour([0x0a, 0x1d, 0x33]);
pub const CARD: Color32 = colour([0x12, 0x2e, 0x4c]);
pub const RAISED: Color32 = colour([0x1b, 0x41, 0x68]);
pub const LINE: Color32 = colour([0x27, 0x53, 0x7e]);
pub const INK: Color32 = colour(palette::INK);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const MUTED: Color32 = colour(palette::MUTED);
pub const AQUA: Color32 = colour(palette::WAVE);
pub const GOLD: Color32 = colour(palette::GOLD);
pub const CORAL: Color32 = colour(palette::CORAL);
pub const LILAC: Color32 = colour(palette::LILAC);
/// Behind words and buttons that lie over the sea.
pub const PLATE: Color32 = colour([0x0d, 0x2a, 0x49]);

const DISPLAY_FONT: &str = "Fredoka Medium";

pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.5;
pub const LARGE: f32 = 19.0;
pub const RADIUS: u8 = 10;
pub const CONTROL_HEIGHT: f32 = 32.0;

/// It has no fill, since the window is cleared to [`PANEL`].
pub fn panel(device: Device) -> Frame {
    Frame::new().inner_margin(device.panel_margin())
}

pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(RADIUS).inner_margin(10)
}

pub fn floating() -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
    card()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, LINE))
        .corner_radius(18)
        .inner_margin(16)
        .shadow(shadow)
}

pub fn side_panel_width(ctx: &Context) -> f32 {
    (ctx.content_rect().width() * 0.24).clamp(248.0, 300.0).round()
}

pub fn display_family() -> FontFamily {
    FontFamily::Name("display".into())
}

/// The heavier letters of headings and of the game. egui takes a frame to install them.
pub fn display_font(ctx: &Context, size: f32) -> FontId {
    let is_installed = ctx.fonts(|fonts| fonts.definitions().font_data.contains_key(DISPLAY_FONT));
    FontId::new(size, if is_installed { display_family() } else { FontFamily::Proportional })
}

/// Each goes before those that are there, so what Fredoka lacks comes from egui's own fonts.
fn install_fonts(ctx: &Context) {
    for (name, bytes, family) in [
        ("display-symbols", epaint_default_fonts::NOTO_EMOJI_REGULAR, display_family()),
        ("display-letters", epaint_default_fonts::UBUNTU_LIGHT, display_family()),
        (
            DISPLAY_FONT,
            include_bytes!("../../../assets/fonts/Fredoka-Medium.ttf"),
            display_family(),
        ),
        (
            "Fredoka",
            include_bytes!("../../../assets/fonts/Fredoka-Regular.ttf"),
            FontFamily::Proportional,
        ),
    ] {
        let family = InsertFontFamily { family, priority: FontPriority::Highest };
        ctx.add_font(FontInsert::new(name, FontData::from_static(bytes), vec![family]));
    }
}

pub fn apply(ctx: &Context, settings: &Settings, device: Device) {
    let look = (settings.high_contrast, settings.reduced_motion, device);
    if ctx.data(|data| data.get_temp(Id::new("look"))) != Some(look) {
        ctx.data_mut(|data| data.insert_temp(Id::new("look"), look));
        ctx.set_theme(Theme::Dark);
        install_fonts(ctx);
        ctx.all_styles_mut(|style| restyle(style, settings, device));
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // So that a field is left, and hands in its text, before the button that is pressed acts.
            options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
            // egui times a press by frames, so one slow frame would turn a tap into nothing.
            options.input_options.max_click_duration = 5.0;
        });
    }
    // A large window gets a larger interface, in quarter steps. No setting makes it outgrow the window.
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let fitting = |room: Vec2| (((window / room).min_elem() * 4.0 + 0.01).floor() / 4.0).max(1.0);
    let wanted = fitting(vec2(1280.0, 760.0)) * f32::from(settings.scale_percent) / 100.0;
    ctx.set_zoom_factor(wanted.min(fitting(vec2(800.0, 560.0))));
}

fn restyle(style: &mut Style, settings: &Settings, device: Device) {
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, FontId::proportional(LARGE)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size = vec2(device.target(40.0), device.target(22.0));
    style.spacing.icon_width = if device.has_large_controls() { 22.0 } else { 14.0 };
    style.spacing.scroll =
        ScrollStyle { bar_width: 6.0, floating_width: 3.0, ..ScrollStyle::thin() };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;

    let visuals = &mut style.visuals;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.extreme_bg_color = colour([0x06, 0x14, 0x25]);
    visuals.faint_bg_color = CARD;
    visuals.weak_text_color = Some(if settings.high_contrast { TEXT } else { MUTED });
    visuals.selection.bg_fill = colour([0x1c, 0x6c, 0x8f]);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep the app awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, PANEL, CARD),
        (
            &mut widgets.inactive,
            RAISED,
            if settings.high_contrast { TEXT } else { Color32::TRANSPARENT },
        ),
        (&mut widgets.hovered, LINE, LINE),
        (&mut widgets.active, LINE, AQUA),
        (&mut widgets.open, LINE, LINE),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke.color = TEXT;
        widget.corner_radius = CornerRadius::same(6);
    }
}
