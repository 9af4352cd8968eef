//! Hands the tree to the page, which lays a real element over each widget. A canvas says nothing to a
//! screen reader, and has no input method. `web/src/mirror.js` is the other side.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{
    self,
    accesskit::{Action, Live, Node, NodeId, Role, Toggled},
};

use super::tree::Tree;
use crate::{
    game::{
        presentation::{MainBoard, Playback},
        ui::fields::PageFields,
    },
    platform::{self, ElementRole, Mirror, PageElement, PageField},
};

/// While a run plays by itself, the page is told only this often. Building the tree and laying out its
/// elements would take a seventh of each frame.
const WHILE_PLAYING: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show);
}

/// When the page was last told, and when the person last did anything.
#[derive(Default)]
struct Times {
    told: Duration,
    input: Duration,
}

fn show(
    tree: Tree,
    playback: Query<&Playback, With<MainBoard>>,
    time: Res<Time<Real>>,
    (mut on_the_page, mut last): (Local<Mirror>, Local<Times>),
) {
    let ctx = &tree.gui.ctx;
    let PageFields { shown, .. } = PageFields::with(ctx, std::mem::take);
    if !platform::IS_BROWSER {
        return;
    }
    let now = time.elapsed();
    // A field is seen, so it has to be in its place.
    if !shown.is_empty() || ctx.input(|input| !input.events.is_empty()) {
        last.input = now;
    }
    let plays_by_itself =
        playback.iter().any(Playback::is_running) && now > last.input + 3 * WHILE_PLAYING;
    if plays_by_itself && now < last.told + WHILE_PLAYING {
        return ctx.disable_accesskit();
    }
    let Some(update) = tree.update() else { return ctx.request_repaint() };
    last.told = now;
    if plays_by_itself {
        ctx.disable_accesskit();
    }
    let mut walk = Walk {
        nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        fields: shown.into_iter().map(|(id, field)| (id.accesskit_id(), field)).collect(),
        zoom: ctx.zoom_factor(),
        elements: Vec::new(),
    };
    walk.visit(egui::accesskit_root_id().accesskit_id(), Inherited::default());
    let mirror = Mirror { elements: walk.elements, focus: tree.focus(update).0.to_string() };
    if mirror != *on_the_page {
        platform::show_mirror(&mirror);
        *on_the_page = mirror;
    }
}

/// Lists the nodes that say something, in the order of reading.
struct Walk<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    fields: HashMap<NodeId, PageField>,
    zoom: f32,
    elements: Vec<PageElement>,
}

#[derive(Clone, Copy, Default)]
struct Inherited {
    is_inert: bool,
    is_live: bool,
    is_in_dialog: bool,
}

impl Walk<'_> {
    fn visit(&mut self, id: NodeId, above: Inherited) {
        let Some(&node) = self.nodes.get(&id) else { return };
        let own = Inherited {
            is_inert: above.is_inert || node.is_hidden(),
            is_live: above.is_live || node.live() == Some(Live::Polite),
            ..above
        };
        let field = self.fields.remove(&id);
        let role = if field.is_some() { Some(ElementRole::Field) } else { role_of(node) };
        let name = node.label().or(node.value()).filter(|name| !name.is_empty());
        if let (Some(role), Some(name)) = (role, name) {
            let bounds = node.bounds().unwrap_or_default();
            let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
            self.elements.push(PageElement {
                id: id.0.to_string(),
                role,
                name: name.into(),
                value: node.value().filter(|_| role == ElementRole::List).map(String::from),
                range: node.numeric_value().zip(node.max_numeric_value()),
                place: place.map(|points| (points as f32 * self.zoom).round()),
                is_on: node.toggled().map(|toggled| toggled == Toggled::True),
                is_disabled: node.is_disabled(),
                takes_tab: node.supports_action(Action::Focus)
                    || matches!(role, ElementRole::Board | ElementRole::Slider),
                is_inert: own.is_inert,
                is_live: own.is_live,
                is_in_dialog: own.is_in_dialog,
                field,
            });
        }
        for &child in node.children() {
            self.visit(
                child,
                Inherited {
                    is_in_dialog: own.is_in_dialog || role == Some(ElementRole::Dialog),
                    ..own
                },
            );
        }
    }
}

fn role_of(node: &Node) -> Option<ElementRole> {
    Some(match node.role() {
        Role::Window | Role::GenericContainer | Role::TextRun => return None,
        Role::CheckBox => ElementRole::Checkbox,
        Role::ComboBox => ElementRole::List,
        Role::Slider => ElementRole::Slider,
        Role::Heading => ElementRole::Heading,
        Role::Dialog => ElementRole::Dialog,
        Role::Application => ElementRole::Board,
        Role::Button => ElementRole::Button,
        _ if node.supports_action(Action::Focus) => ElementRole::Button,
        _ => ElementRole::Text,
    })
}
