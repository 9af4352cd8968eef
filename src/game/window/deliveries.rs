//! What passes between the game and a browser's page: files, links, the address and fields.

use std::sync::mpsc::{self, Receiver};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    game::{
        machine::Waker,
        navigation::{Open, OpenLevel, Screen, present_address},
        phase::Phase,
        ui::{Gui, fields::Overlay},
    },
    platform::{self, Delivery, PageField},
};

pub fn plugin(app: &mut App) {
    let (deliver, delivered) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    platform::on_delivery(move |delivery| {
        let _window_is_gone = deliver.send(delivery);
        waker.wake();
    });
    app.insert_resource(Delivered(SyncCell::new(delivered)))
        .insert_resource(HasFollowedLink(false))
        .add_systems(Update, open_delivered.before(Phase::Navigate))
        .add_systems(Last, show_address.run_if(|| platform::IS_BROWSER))
        .add_systems(Last, show_fields);
}

#[derive(Resource)]
struct Delivered(SyncCell<Receiver<Delivery>>);

/// In this frame. The browser has then made the entry in its history itself.
#[derive(Resource)]
struct HasFollowedLink(bool);

fn open_delivered(
    mut delivered: ResMut<Delivered>,
    mut has_followed: ResMut<HasFollowedLink>,
    gui: Res<Gui>,
    mut commands: Commands,
) {
    has_followed.0 = false;
    for delivery in delivered.0.get().try_iter() {
        match delivery {
            Delivery::File(path) => commands.trigger(Open::File(path)),
            Delivery::Typed(typed) => Overlay::with(&gui.ctx, |overlay| overlay.typed.push(typed)),
            Delivery::Link(link) => {
                has_followed.0 = true;
                commands.trigger(Open::Link(link));
            }
        }
    }
}

fn show_address(screen: Res<Screen>, open: Res<OpenLevel>, has_followed: Res<HasFollowedLink>) {
    if screen.is_changed() || has_followed.0 {
        platform::show_address(&present_address(&screen, &open), !has_followed.0);
    }
}

fn show_fields(gui: Res<Gui>, mut on_the_page: Local<Vec<PageField>>) {
    let Overlay { shown, .. } = Overlay::with(&gui.ctx, std::mem::take);
    if shown != *on_the_page {
        platform::show_fields(&shown);
        *on_the_page = shown;
    }
}
