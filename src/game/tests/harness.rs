use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::RunSystemOnce, prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Key, Modifiers, PointerButton},
};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

use crate::{
    game::{
        add_game,
        modes::{MainBoard, Mode},
        sim::Seas,
        stage::Placement,
        ui::Gui,
    },
    launch::{Launch, Opened, Origin},
    level::catalogue,
    rules::{Cell, Position},
    storage::{Home, Input},
};

pub struct Game {
    pub screen: Harness<'static, App>,
    /// After the app, so that it outlives the app's last save.
    pub home: Arc<TempDir>,
}

impl Game {
    /// `level` is a built-in level's id, or a level's text.
    pub fn start(mode: Mode, level: &str) -> Self {
        let (text, origin) = match catalogue::find(level) {
            Some(builtin) => (builtin.source, Origin::Builtin(builtin)),
            None => (level, Origin::Nowhere),
        };
        let opened = Opened::read(&Input::text(String::new(), text.into()), origin).unwrap();
        Self::launch(mode, Some(opened), Arc::new(TempDir::new().unwrap()))
    }

    /// Quits, and starts again with what was stored.
    pub fn relaunch(self, mode: Mode) -> Self {
        drop(self.screen);
        Self::launch(mode, None, self.home)
    }

    pub fn launch(mode: Mode, opened: Option<Opened>, home: Arc<TempDir>) -> Self {
        let launch = Launch { mode, opened, mistake: None, home: Home(home.path().to_owned()) };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        add_game(&mut app, launch);
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            app.world_mut().resource_mut::<Gui>().ctx = ui.ctx().clone();
            app.update();
            app.world_mut().run_schedule(EguiPrimaryContextPass);
        };
        let builder = Harness::builder().with_size([800.0, 600.0]).with_step_dt(0.02);
        let mut game = Self { screen: builder.build_ui_state(frame, app), home };
        game.settle();
        game
    }

    pub fn world(&mut self) -> &mut World {
        self.screen.state_mut().world_mut()
    }

    pub fn settle(&mut self) {
        self.screen.run_steps(3);
    }

    pub fn trigger<'a>(&mut self, action: impl Event<Trigger<'a>: Default>) {
        self.world().trigger(action);
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, held: Modifiers, key: Key) {
        self.screen.key_press_modifiers(held, key);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.screen.event(egui::Event::Paste(text.into()));
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.screen.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    pub fn focus_field(&mut self) {
        self.screen.get_all_by_role(egui::accesskit::Role::TextInput).next().unwrap().click();
        self.settle();
    }

    pub fn point_at(&mut self, cell: Cell) -> egui::Pos2 {
        let point = self.main::<Placement>().centre(cell);
        egui::pos2(point.x, point.y)
    }

    pub fn click_cell(&mut self, cell: Cell, button: PointerButton) {
        let pos = self.point_at(cell);
        self.screen.hover_at(pos);
        for pressed in [true, false] {
            self.screen.event(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: default(),
            });
        }
        self.settle();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub fn expect(&self, label: &str) {
        assert!(
            self.screen.query_all_by_label(label).next().is_some(),
            "no {label:?} in {:#?}",
            self.screen.root()
        );
    }

    /// Runs frames until the text is on the screen. Background work gets real time to finish.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..20_000 {
            if self.shows(text) {
                return;
            }
            self.screen.step();
            std::thread::sleep(Duration::from_millis(1));
        }
        self.expect(text);
    }

    pub fn main<T: Component>(&mut self) -> &T {
        let world = self.world();
        world.query_filtered::<&T, With<MainBoard>>().single(world).unwrap()
    }

    pub fn position(&mut self) -> Position {
        let read = |board: Single<Entity, With<MainBoard>>, seas: Seas| seas.position(*board);
        self.world().run_system_once(read).unwrap().unwrap()
    }
}
