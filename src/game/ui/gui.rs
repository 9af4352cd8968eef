//! The egui context, and how the panels share the window.

use std::mem;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align, Context, Id, LayerId, Layout, Modal, Panel, ScrollArea, Ui, UiBuilder,
        accesskit::Role, vec2,
    },
};

use super::{
    Button, Device, Fingers, ScreenShape,
    access::{self, RestingFocus},
    fields::PageFields,
    scale::{LEAST_SIDEWAYS, LEAST_UPRIGHT, Scale},
    theme, widgets,
};
use crate::{
    art::Icon,
    game::{
        dialog::CloseDialog,
        presentation::ViewMode,
        profile::{CurrentLanguage, Preferences},
    },
    i18n::{HasWords, Words, say},
    platform,
};

/// Seven buttons for fingers, with the margins.
const COLUMN_WIDTH: f32 = 336.0;

pub fn plugin(app: &mut App) {
    use PanelSet::*;
    app.insert_resource(Gui {
        ctx: default(),
        is_touched: platform::is_worked_by_touch(),
        view: default(),
        free: egui::Rect::ZERO,
        water: egui::Rect::ZERO,
        under_panel: None,
    })
    .configure_sets(
        EguiPrimaryContextPass,
        (Begin, Keys, Header, Sides, Bottom, Board, Above).chain(),
    )
    // Panels share one context, and their order is the order of Tab.
    .edit_schedule(EguiPrimaryContextPass, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    })
    .add_systems(EguiPrimaryContextPass, begin.in_set(Begin));
}

/// The order in which panels claim their room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelSet {
    Begin,
    Keys,
    Header,
    Sides,
    Bottom,
    Board,
    Above,
}

/// This frame's egui context, and the space that the panels have left free.
#[derive(Resource)]
pub struct Gui {
    /// Tests bring their own.
    pub ctx: Context,
    pub is_touched: bool,
    pub view: ViewMode,
    /// The room that the panels so far have left.
    pub free: egui::Rect,
    /// Where the sea shows: what the panels that hide it have left.
    water: egui::Rect,
    /// The room that the side panel has kept for the bar, on a screen that is held sideways.
    under_panel: Option<egui::Rect>,
}

/// What a screen has beneath its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    None,
    Buttons,
    /// With a row of buttons under it.
    Timeline,
}

impl Bar {
    fn height(self, device: Device) -> f32 {
        let buttons = device.target(theme::CONTROL_HEIGHT) + device.panel_margin().sum().y;
        match self {
            Self::None => 0.0,
            Self::Buttons => buttons,
            Self::Timeline => buttons + device.target(34.0),
        }
    }
}

impl Gui {
    /// Lets `add` take its room, as a rule with an `egui::Panel`.
    pub fn dock<R>(&mut self, id: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.free);
        let mut ui = Ui::new(self.ctx.clone(), Id::new(("dock", id)), builder);
        access::hide_behind_a_dialog(&ui);
        let result = add(&mut ui);
        self.free = ui.available_rect_before_wrap();
        result
    }

    /// The same for a panel that hides the sea.
    pub fn dock_panel(&mut self, id: &str, add: impl FnOnce(&mut Ui)) {
        self.dock(id, add);
        self.water = self.water.intersect(self.free);
    }

    /// Where the sea shows, in physical pixels. A tiny window may have none.
    pub fn water(&self) -> Option<URect> {
        let pixel = |at: egui::Pos2| {
            (Vec2::new(at.x, at.y) * self.ctx.pixels_per_point()).round().as_uvec2()
        };
        let water = URect { min: pixel(self.water.min), max: pixel(self.water.max) };
        (!water.is_empty()).then_some(water)
    }

    pub fn device(&self) -> Device {
        Device::of(&self.ctx)
    }

    /// As on a small laptop, where a roomy layout has width to spare and no height.
    pub fn is_short(&self) -> bool {
        self.ctx.content_rect().height() < 600.0
    }

    /// `bar` is the one that the screen goes on to show.
    pub fn side_panel(&mut self, bar: Bar, add: impl FnOnce(&mut Ui)) {
        self.side_panel_of_width(theme::side_panel_width(&self.ctx), bar, add);
    }

    /// The width counts only where the screen is roomy.
    pub fn side_panel_of_width(&mut self, width: f32, bar: Bar, add: impl FnOnce(&mut Ui)) {
        let device = self.device();
        let room = self.free.size();
        let bar_height = bar.height(device);
        let mut frame = theme::panel(device);
        let panel = match device.shape {
            ScreenShape::Roomy => Panel::right("side").exact_size(width),
            ScreenShape::Upright => {
                // The board gets a square and its caption, as far as that leaves a panel to speak of.
                let spare = room.y - bar_height - room.x - 40.0;
                Panel::bottom("side").exact_size(spare.clamp(0.3 * room.y, 0.42 * room.y).round())
            }
            ScreenShape::Sideways => {
                let corner = self.free.max - vec2(COLUMN_WIDTH, bar_height);
                self.under_panel = Some(egui::Rect::from_min_max(corner, self.free.max));
                frame.inner_margin.bottom += bar_height as i8;
                Panel::right("side").exact_size(COLUMN_WIDTH)
            }
        };
        self.dock_panel("side", |ui| {
            panel.frame(frame).resizable(false).show(ui, add);
        });
    }

    pub fn bottom_bar(&mut self, bar: Bar, add: impl FnOnce(&mut Ui)) {
        let device = self.device();
        let panel = Panel::bottom("bar").frame(theme::panel(device)).resizable(false);
        let show = |ui: &mut Ui| {
            panel.exact_size(bar.height(device)).show(ui, add);
        };
        if let Some(room) = self.under_panel {
            let for_the_board = mem::replace(&mut self.free, room);
            self.dock("bar", show);
            self.free = for_the_board;
        } else {
            self.dock_panel("bar", show);
        }
    }

    /// The open dialog, as a titled sheet that scrolls if it must. Escape, its cross, or a click
    /// beside it closes it.
    pub fn sheet(
        &self,
        title: &str,
        width: f32,
        commands: &mut Commands,
        add: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        self.fixed_sheet(title, width, commands, |ui, commands| {
            ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| add(ui, commands));
        });
    }

    /// The same, for contents that see to their own scrolling.
    pub fn fixed_sheet(
        &self,
        title: &str,
        width: f32,
        commands: &mut Commands,
        add: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        let (margin, around) = if self.device().is_compact() { (10, 38.0) } else { (16, 80.0) };
        let room = (self.ctx.content_rect().size() - vec2(around, around)).max(vec2(240.0, 200.0));
        let frame = theme::floating(&self.ctx).inner_margin(margin);
        let sheet = Modal::new(Id::new(("dialog", title))).frame(frame).show(&self.ctx, |ui| {
            ui.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(title);
            });
            RestingFocus::set(ui, Some(ui.unique_id()));
            ui.set_width(width.min(room.x));
            ui.set_max_height(room.y);
            ui.horizontal(|ui| {
                widgets::bold(ui, title, theme::LARGE, theme::of(ui).text);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if Button::named_icon(say!(ui, "control-close"), Icon("close")).clicked(ui) {
                        ui.close();
                    }
                });
            });
            add(ui, commands);
        });
        if sheet.should_close() {
            commands.trigger(CloseDialog);
            self.ctx.request_repaint();
        }
    }
}

/// The language travels in the context, as the theme does, so every widget has it to hand.
impl HasWords for Context {
    fn words(&self) -> Words {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

impl HasWords for Gui {
    fn words(&self) -> Words {
        self.ctx.words()
    }
}

fn begin(
    mut gui: ResMut<Gui>,
    settings: Res<Preferences>,
    view: Res<ViewMode>,
    current_language: Res<CurrentLanguage>,
) {
    PageFields::with(&gui.ctx, |fields| fields.shown.clear());
    RestingFocus::set(&gui.ctx, None);
    Fingers::follow(&gui.ctx);
    let device = Device::new(gui.ctx.content_rect().size(), gui.is_touched);
    let window = gui.ctx.content_rect().size() * gui.ctx.zoom_factor();
    let scale = match *view {
        ViewMode::Presenting => Scale::of_a_slide(window),
        ViewMode::Normal | ViewMode::Embedded => Scale::of(window, settings.scale_percent),
    };
    gui.ctx.set_zoom_factor(scale.zoom);
    theme::apply(&gui.ctx, &settings, device, scale.text);
    gui.view = *view;
    gui.ctx.data_mut(|data| data.insert_temp(Id::NULL, device));
    gui.ctx.data_mut(|data| data.insert_temp(Id::NULL, current_language.words()));
    // However small the window gets, the panels are laid out in enough room, and merely cut off.
    let least = if device.shape == ScreenShape::Upright { LEAST_UPRIGHT } else { LEAST_SIDEWAYS };
    let least = egui::Rect::from_min_size(egui::Pos2::ZERO, least);
    gui.under_panel = None;
    gui.water = gui.ctx.content_rect();
    gui.free = gui.ctx.content_rect().union(least);
}
