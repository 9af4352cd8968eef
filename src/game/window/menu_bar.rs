//! The application's menu on macOS. The Quit in winit's own ends the program without a question.

use std::sync::{
    Arc,
    mpsc::{self, Receiver},
};

use bevy::prelude::*;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::{
    game::{navigation::Quit, profile::CurrentLanguage, services::Waker},
    i18n::{Words, say},
};

pub fn plugin(app: &mut App) {
    let replace = replace.run_if(resource_changed::<CurrentLanguage>);
    app.add_systems(PreUpdate, (replace, quit_when_chosen).chain());
}

struct MenuBar {
    _menu: Menu,
    quits: Receiver<()>,
}

/// It has the whole world, and so runs on the main thread, as AppKit needs.
fn replace(world: &mut World) {
    let Ok(menu) = menu(**world.resource::<CurrentLanguage>()) else { return };
    let (quit, quits) = mpsc::channel();
    let waker = world.resource::<Waker>().clone();
    // The system carries out the other items itself.
    MenuEvent::set_event_handler(Some(Arc::new(move |_| {
        let _window_is_gone = quit.send(());
        waker.wake();
    })));
    menu.init_for_nsapp();
    world.insert_non_send(MenuBar { _menu: menu, quits });
}

fn menu(words: Words) -> muda::Result<Menu> {
    let hide = PredefinedMenuItem::hide(Some(&say!(words, "control-hide")));
    let quit = MenuItem::new(say!(words, "control-quit"), true, "Cmd+Q".parse().ok());
    let application = Submenu::with_items(say!(words, "app-name"), true, &[&hide, &quit])?;
    Menu::with_items(&[&application])
}

fn quit_when_chosen(bar: Option<NonSend<MenuBar>>, mut commands: Commands) {
    if bar.is_some_and(|bar| bar.quits.try_iter().count() > 0) {
        commands.trigger(Quit::default());
    }
}
