//! What a screen reader is told, beyond the names that widgets have anyway.
//!
//! egui builds a tree of all that is on the screen. `window/screen_reader.rs` hands it to the desktop's
//! reader, and `window/mirror.rs` to the page, which makes a real element of each node.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Context, Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType,
    accesskit::{Action, ActionData, Live, Role},
};

use super::{controls::Control, widgets};
use crate::i18n::say;

/// Whether the tree is being built. Words that only it holds need not be made otherwise.
pub fn is_read(ui: &Ui) -> bool {
    ui.accesskit_node_builder(ui.unique_id(), |_| ()).is_some()
}

/// It is read out when it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// The same for everything in `ui`.
pub fn announce_all(ui: &Ui) {
    announce(&ui.response());
}

/// While a dialog is open, nothing in `ui` is read or reached.
pub fn hide_behind_a_dialog(ui: &Ui) {
    if ui.memory(|memory| memory.top_modal_layer()).is_some() {
        ui.accesskit_node_builder(ui.unique_id(), |node| node.set_hidden());
    }
}

pub fn set_role(response: &Response, role: Role, name: &str) {
    widgets::describe(response, WidgetType::Other, name);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
}

/// Words for what the picture shows.
pub fn unseen_label(ui: &Ui, id: Id, words: &str) -> Response {
    let response = ui.interact(speck(ui), id, Sense::hover());
    widgets::describe(&response, WidgetType::Label, words);
    response
}

/// For what is otherwise done by a key or a gesture, which a phone's screen reader has neither of.
pub fn unseen_button(ui: &Ui, control: &'static Control, commands: &mut Commands) {
    let response = ui.interact(speck(ui), ui.id().with(control.label), Sense::hover());
    widgets::describe(&response, WidgetType::Button, &say!(ui, control.label));
    ui.accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
    if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
        control.fire(ui, commands);
    }
}

fn speck(ui: &Ui) -> Rect {
    Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0))
}

/// From 0 to `most`. Gives the value that a screen reader asks for.
pub fn slider(response: &Response, name: &str, value: u64, most: u64) -> Option<u64> {
    response.widget_info(|| WidgetInfo::slider(true, value as f64, name));
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });
    response.ctx.input(|input| {
        let asked = |action| input.accesskit_action_requests(response.id, action).next();
        match asked(Action::SetValue).map(|request| &request.data) {
            Some(Some(ActionData::NumericValue(wanted))) => Some(*wanted as u64),
            _ if asked(Action::Increment).is_some() => Some(value + 1),
            _ => asked(Action::Decrement).map(|_| value.saturating_sub(1)),
        }
    })
}

/// Where the keys go while no widget has them: the main board, or a dialog over it.
#[derive(Clone, Copy, Debug)]
pub struct RestingFocus(pub Id);

impl RestingFocus {
    pub fn set(ctx: &Context, resting: Option<Id>) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, resting.map(Self)));
    }

    pub fn of(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL)).flatten()
    }
}
