//! The design tokens, and egui's style made from them.

use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontData, FontFamily, FontId, Frame, Id, Shadow, Stroke,
    Style, SurrenderFocusOn, TextStyle,
    epaint::{
        FontColorTransferFunction,
        text::{FontInsert, FontPriority, InsertFontFamily},
    },
    style::ScrollStyle,
    vec2,
};

use super::Device;
use crate::{
    art::{
        Colours, Theme,
        palette::{self, Rgb},
    },
    platform::IS_BROWSER,
    storage::Settings,
};

pub const fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// For what is drawn straight on a chapter's sea, which is the same in both themes.
pub mod sea {
    use super::{Color32, colour, palette};

    pub const INK: Color32 = colour(palette::INK);
    pub const SLATE: Color32 = colour([0x27, 0x53, 0x7e]);
    pub const TEXT: Color32 = colour(palette::TEXT);
    pub const GOLD: Color32 = colour(palette::GOLD);
    pub const CORAL: Color32 = colour(palette::CORAL);
}

const fn for_egui(own: &Colours) -> Colours<Color32> {
    Colours {
        panel: colour(own.panel),
        card: colour(own.card),
        raised: colour(own.raised),
        well: colour(own.well),
        plate: colour(own.plate),
        selection: colour(own.selection),
        line: colour(own.line),
        text: colour(own.text),
        muted: colour(own.muted),
        aqua: colour(own.aqua),
        gold: colour(own.gold),
        coral: colour(own.coral),
        lilac: colour(own.lilac),
        inverse: colour(own.inverse),
    }
}

pub fn chosen(ctx: &Context) -> Theme {
    Theme::light_if(ctx.theme() == egui::Theme::Light)
}

/// The colours of the theme that is in use.
pub fn of(ctx: &Context) -> &'static Colours<Color32> {
    colours_of(chosen(ctx))
}

fn colours_of(theme: Theme) -> &'static Colours<Color32> {
    match theme {
        Theme::Dark => const { &for_egui(Theme::Dark.colours()) },
        Theme::Light => const { &for_egui(Theme::Light.colours()) },
    }
}

/// One of the palette's inks, in the theme that is in use.
pub fn ink(ctx: &Context, ink: Rgb) -> Color32 {
    colour(chosen(ctx).recolour(ink))
}

/// That share of `colour` on a plate. A light colour that is made translucent turns grey in the
/// window, which blends in linear light.
pub fn faded(ctx: &Context, colour: Color32, share: f32) -> Color32 {
    of(ctx).plate.lerp_to_gamma(colour, share)
}

/// Behind a line of code that is lit in that colour.
pub fn lit_line(ctx: &Context, colour: Color32) -> Color32 {
    of(ctx).well.lerp_to_gamma(colour, 0.16)
}

const DISPLAY_FONT: &str = "Fredoka Medium";

pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.5;
pub const LARGE: f32 = 19.0;
pub const RADIUS: u8 = 10;
pub const CONTROL_HEIGHT: f32 = 32.0;

/// It has no fill, since the window is cleared to the panels' colour.
pub fn panel(device: Device) -> Frame {
    Frame::new().inner_margin(device.panel_margin())
}

pub fn card(ctx: &Context) -> Frame {
    Frame::new().fill(of(ctx).card).corner_radius(RADIUS).inner_margin(10)
}

pub fn floating(ctx: &Context) -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
    card(ctx)
        .fill(of(ctx).panel)
        .stroke(Stroke::new(1.0, of(ctx).line))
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

/// Each goes before those that are there, so what Fredoka lacks comes from the fonts before it.
pub fn install_fonts(ctx: &Context) {
    use FontFamily::{Monospace, Proportional};
    let add = |name, bytes, families: &[FontFamily]| {
        let first = |family: &FontFamily| InsertFontFamily {
            family: family.clone(),
            priority: FontPriority::Highest,
        };
        ctx.add_font(FontInsert::new(
            name,
            FontData::from_static(bytes),
            families.iter().map(first).collect(),
        ));
    };
    if !IS_BROWSER {
        add("display-symbols", epaint_default_fonts::NOTO_EMOJI_REGULAR, &[display_family()]);
    }
    add(
        "letters",
        epaint_default_fonts::UBUNTU_LIGHT,
        &[Proportional, Monospace, display_family()],
    );
    add("code", epaint_default_fonts::HACK_REGULAR, &[Monospace]);
    add(
        DISPLAY_FONT,
        include_bytes!("../../../assets/fonts/Fredoka-Medium.ttf"),
        &[display_family()],
    );
    add("Fredoka", include_bytes!("../../../assets/fonts/Fredoka-Regular.ttf"), &[Proportional]);
}

/// The size at which running text of that usual size is set.
pub fn text_size(ctx: &Context, usual: f32) -> f32 {
    usual * ctx.global_style().text_styles[&TextStyle::Body].size / BODY
}

/// `text_scale` is what the interface as a whole has no room to be enlarged by.
pub fn apply(ctx: &Context, settings: &Settings, device: Device, text_scale: f32) {
    let look =
        (settings.high_contrast, settings.light_theme, settings.reduced_motion, device, text_scale);
    if ctx.data(|data| data.get_temp(Id::new("look"))) == Some(look) {
        return;
    }
    ctx.data_mut(|data| data.insert_temp(Id::new("look"), look));
    ctx.set_theme(if settings.light_theme { egui::Theme::Light } else { egui::Theme::Dark });
    install_fonts(ctx);
    for (of_egui, theme) in [(egui::Theme::Dark, Theme::Dark), (egui::Theme::Light, Theme::Light)] {
        ctx.style_mut_of(of_egui, |style| restyle(style, theme, settings, device, text_scale));
    }
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // So that a field is left, and hands in its text, before the button that is pressed acts.
        options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
        // egui times a press by frames, so one slow frame would turn a tap into nothing.
        options.input_options.max_click_duration = 5.0;
    });
}

fn restyle(style: &mut Style, theme: Theme, settings: &Settings, device: Device, text_scale: f32) {
    let own = colours_of(theme);
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL * text_scale)),
        (TextStyle::Body, FontId::proportional(BODY * text_scale)),
        (TextStyle::Button, FontId::proportional(BODY * text_scale)),
        (TextStyle::Heading, FontId::proportional(LARGE)),
        (TextStyle::Monospace, FontId::monospace(13.0 * text_scale)),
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

    // The window blends in linear light, which thins dark letters, and greys the edge of a list.
    if theme == Theme::Light {
        style.visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.5);
        style.spacing.scroll.fade.strength = 0.0;
    }

    let visuals = &mut style.visuals;
    visuals.panel_fill = own.panel;
    visuals.window_fill = own.panel;
    visuals.window_stroke = Stroke::new(1.0, own.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.extreme_bg_color = own.well;
    visuals.faint_bg_color = own.card;
    visuals.weak_text_color = Some(if settings.high_contrast { own.text } else { own.muted });
    visuals.selection.bg_fill = own.selection;
    visuals.selection.stroke = Stroke::new(1.0, own.text);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep the app awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, own.panel, own.card),
        (
            &mut widgets.inactive,
            own.raised,
            if settings.high_contrast { own.text } else { Color32::TRANSPARENT },
        ),
        (&mut widgets.hovered, own.line, own.line),
        (&mut widgets.active, own.line, own.aqua),
        (&mut widgets.open, own.line, own.line),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke.color = own.text;
        widget.corner_radius = CornerRadius::same(6);
    }
}
