//! With `RUST_LOG=screen=trace`, logs the name and place of every widget whenever they change.
//! The real-window tests read the screen by it.

use bevy::{log::tracing, prelude::*};

use super::tree::Tree;

pub fn plugin(app: &mut App) {
    if tracing::enabled!(target: "screen", tracing::Level::TRACE) {
        app.add_systems(Last, log_widgets);
    }
}

fn log_widgets(tree: Tree, mut last: Local<String>) {
    let Some(update) = tree.update() else { return };
    let scale = f64::from(tree.gui.ctx.pixels_per_point());
    let widgets = update.nodes.iter().filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let corners = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|x| (x * scale) as i32);
        Some((node.label().or(node.value())?, corners))
    });
    let mut widgets: Vec<_> = widgets.collect();
    widgets.sort_unstable();
    let screen = serde_json::json!(widgets).to_string();
    if screen != *last {
        trace!(target: "screen", "{screen}");
        *last = screen;
    }
}
