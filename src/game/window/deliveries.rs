//! What passes between the game and a browser's page: files, links, the address and fields.

use std::sync::mpsc::{self, Receiver};

use bevy::{platform::cell::SyncCell, prelude::*};
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};

use super::tree::{self, Asked};
use crate::{
    game::{
        dialog::{CloseDialog, Dialog},
        navigation::{Moment, Open, OpenLevel, Screen, present_address},
        notices::Notice,
        presentation::Present,
        profile::{CurrentLanguage, MyLibrary, PassedLessons, Preferences, Records},
        services::Waker,
        ui::{Gui, fields::PageFields},
    },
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
        .insert_resource(HasFollowedLink(false))
        .add_systems(PreUpdate, open_delivered.before(tree::pass_on))
        .add_systems(Last, (show_address, protect_storage).run_if(|| platform::IS_BROWSER))
        .add_systems(
            Last,
            (
                set_page_language.run_if(resource_changed::<CurrentLanguage>),
                set_page_theme.run_if(resource_changed::<Preferences>),
            ),
        );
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
    mut asked: MessageWriter<Asked>,
    mut commands: Commands,
) {
    let mut ask = |action, element: String| {
        if let Ok(id) = element.parse() {
            asked.write(Asked(ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: NodeId(id),
                data: None,
            }));
        }
    };
    has_followed.0 = false;
    for delivery in delivered.0.get().try_iter() {
        match delivery {
            Delivery::File(path) => commands.trigger(Open::File(path)),
            Delivery::Typed(typed) => PageFields::with(&gui.ctx, |fields| fields.typed.push(typed)),
            Delivery::Clicked(element) => ask(Action::Click, element),
            Delivery::Focused(element) => ask(Action::Focus, element),
            Delivery::LeftFullScreen => commands.trigger(Present(false)),
            Delivery::Back => commands.trigger(CloseDialog),
            Delivery::Copied(confirmation) => commands.trigger(Notice::Passing(confirmation)),
            Delivery::StorageAtRisk(how) => commands.trigger(Notice::StorageAtRisk(how)),
            Delivery::Link(link) => {
                has_followed.0 = true;
                commands.trigger(Open::Link(link));
            }
        }
    }
}

fn show_address(
    (screen, open, moment): (Res<Screen>, Res<OpenLevel>, Res<Moment>),
    has_followed: Res<HasFollowedLink>,
    dialogs: Query<(), With<Dialog>>,
    mut had_dialog: Local<bool>,
) {
    let has_dialog = !dialogs.is_empty();
    if screen.is_changed() || moment.is_changed() || has_followed.0 || has_dialog != *had_dialog {
        let is_new_entry = screen.is_changed() && !has_followed.0;
        platform::show_address(&present_address(&screen, &open, *moment), is_new_entry, has_dialog);
        *had_dialog = has_dialog;
    }
}

fn set_page_language(current_language: Res<CurrentLanguage>) {
    platform::set_page_language(current_language.wanted().tag());
}

fn set_page_theme(settings: Res<Preferences>) {
    platform::set_page_theme(settings.light_theme);
}

/// Once in a visit, as soon as the person has something to lose.
fn protect_storage(
    (library, records, passed_lessons): (Res<MyLibrary>, Res<Records>, Res<PassedLessons>),
    mut has_asked: Local<bool>,
) {
    const RESULTS_WORTH_KEEPING: usize = 3;
    let has_results =
        || records.finished().count() + passed_lessons.count() >= RESULTS_WORTH_KEEPING;
    if !*has_asked && (library.file_ids().next().is_some() || has_results()) {
        platform::protect_storage();
        *has_asked = true;
    }
}
