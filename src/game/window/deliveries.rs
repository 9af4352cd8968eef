//! Opens the files and links that reach the game from outside egui, as they do in a browser.

use std::sync::mpsc::{self, Receiver};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    game::{machine::Waker, navigation::Open, phase::Phase},
    platform::{self, Delivery},
};

pub fn plugin(app: &mut App) {
    let (deliver, delivered) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    platform::on_delivery(move |delivery| {
        let _window_is_gone = deliver.send(delivery);
        waker.wake();
    });
    app.insert_resource(Delivered(SyncCell::new(delivered)))
        .add_systems(Update, open_delivered.before(Phase::Navigate));
}

#[derive(Resource)]
struct Delivered(SyncCell<Receiver<Delivery>>);

fn open_delivered(mut delivered: ResMut<Delivered>, mut commands: Commands) {
    for delivery in delivered.0.get().try_iter() {
        commands.trigger(match delivery {
            Delivery::File(path) => Open::File(path),
            Delivery::Link(link) => Open::Link(link),
        });
    }
}
