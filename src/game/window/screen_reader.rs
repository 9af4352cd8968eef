//! Hands the tree to the desktop's screen reader, and its requests back. Nothing is built until one asks.

use std::{sync::Arc, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use bevy_egui::egui;

use super::tree::{self, Asked, Tree};
use crate::{
    game::services::{Services, Waker},
    platform::Workers,
};

const LOOK_EVERY: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_asked_for = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(PreUpdate, take_requests.before(tree::pass_on))
        .add_systems(Last, (hand_over, listen.run_if(run_once)).run_if(is_asked_for));
}

fn hand_over(
    tree: Tree,
    window: Single<(Entity, &Window)>,
    waker: Res<Waker>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let Some(update) = tree.update() else { return waker.wake() };
    let whole = || {
        let mut update = update.clone();
        update.focus = tree.focus(&update);
        let root = egui::accesskit_root_id().accesskit_id();
        if let Some((_, node)) = update.nodes.iter_mut().find(|(id, _)| *id == root) {
            node.set_label(window.title.clone());
        }
        update
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(whole);
        }
    });
}

fn take_requests(mut requests: MessageReader<ActionRequest>, mut asked: MessageWriter<Asked>) {
    asked.write_batch(requests.read().map(|request| Asked(request.0.clone())));
}

/// Bevy 0.19 queues a request and lets the app sleep on. This can go when `WinitActionHandler` wakes it.
fn listen(handlers: Res<WinitActionRequestHandlers>, services: Res<Services>, waker: Res<Waker>) {
    for queue in handlers.values() {
        let queue = Arc::clone(queue);
        let has_requests = move || queue.lock().is_ok_and(|queue| !queue.is_empty());
        keep_looking(has_requests, services.workers.clone(), waker.clone());
    }
}

fn keep_looking(
    has_requests: impl Fn() -> bool + Send + 'static,
    workers: Arc<dyn Workers>,
    waker: Waker,
) {
    if has_requests() {
        waker.wake();
    }
    workers.clone().after(LOOK_EVERY, Box::new(move || keep_looking(has_requests, workers, waker)));
}
