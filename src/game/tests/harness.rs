use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::{
    ecs::system::RunSystemOnce, prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy,
};
use bevy_egui::{
    EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers, PointerButton},
};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};

use super::fake_platform::{Fate, InLine, TestDisk};
use crate::{
    game::{
        add_game,
        menus::ShowLevels,
        navigation::{Mode, Open, OpenLevel},
        presentation::{MainBoard, Placement},
        sim::BoardReader,
        ui::{CopyText, Gui},
        view,
    },
    jobs::Request,
    launch::{Launch, Opened, Origin},
    level::{Input, Level, catalogue},
    platform::Platform,
    rules::{Cell, Position},
    storage::Language,
};

pub const PLAIN: Modifiers = Modifiers::NONE;
pub const CTRL: Modifiers = Modifiers::COMMAND;

pub struct Game {
    pub screen: Harness<'static, App>,
    pub disk: Arc<TestDisk>,
    pub workers: Arc<InLine>,
}

/// What the workers do with each request, before each frame.
#[derive(Resource)]
struct Fates(fn(&Request) -> Fate);

/// An `AppExit` itself is gone after two frames.
#[derive(Resource)]
struct HasQuit;

#[derive(Resource)]
struct Clipboard(String);

fn copy(copy: On<CopyText>, mut commands: Commands) {
    commands.insert_resource(Clipboard(copy.text.clone()));
}

fn run_panels(world: &mut World) {
    world.run_schedule(EguiPrimaryContextPass);
}

impl Game {
    /// `level` is a built-in level's id, or a level's text.
    pub fn start(mode: Mode, level: &str) -> Self {
        Self::start_on(mode, level, TestDisk::new())
    }

    pub fn start_on(mode: Mode, level: &str, disk: Arc<TestDisk>) -> Self {
        let (text, origin) = match catalogue::find(level) {
            Some(builtin) => (builtin.source(), Origin::Builtin(builtin)),
            None => (level, Origin::Nowhere),
        };
        let opened = Opened::read(&Input::text(String::new(), text.into()), origin).unwrap();
        Self::launch(mode, Some(opened), disk)
    }

    /// In that mode, on a new file with that text.
    pub fn on_file(mode: Mode, text: &str) -> (Self, PathBuf) {
        let mut game = Self::launch(mode, None, TestDisk::new());
        let path = game.disk.file("mine.ron", text);
        game.open(&path);
        (game, path)
    }

    /// Stops, and starts again with what was stored.
    pub fn relaunch(self, mode: Mode) -> Self {
        drop(self.screen);
        Self::launch(mode, None, self.disk)
    }

    pub fn launch(mode: Mode, opened: Option<Opened>, disk: Arc<TestDisk>) -> Self {
        Self::launch_with(mode, opened, disk, |_| ())
    }

    pub fn launch_with_fates(mode: Mode, disk: Arc<TestDisk>, fates: fn(&Request) -> Fate) -> Self {
        Self::launch_with(mode, None, disk, |app| {
            app.insert_resource(Fates(fates));
        })
    }

    /// With the sprites, which most tests do without for speed.
    pub fn with_sprites(mode: Mode, level: &str) -> Self {
        let opened = Opened::read(&Input::text(String::new(), level.into()), Origin::Nowhere);
        Self::launch_with(mode, Some(opened.unwrap()), TestDisk::new(), |app| {
            app.add_plugins((AssetPlugin::default(), view::board_sprites)).init_asset::<Image>();
        })
    }

    fn launch_with(
        mode: Mode,
        opened: Option<Opened>,
        disk: Arc<TestDisk>,
        add: impl FnOnce(&mut App),
    ) -> Self {
        let workers = Arc::new(InLine::default());
        let platform = Platform {
            store: disk.store.clone(),
            documents: disk.clone(),
            workers: workers.clone(),
        };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)))
            .insert_resource(Fates(|_| Fate::Done))
            .add_observer(copy)
            .add_systems(PostUpdate, run_panels.in_set(EguiPostUpdateSet::EndPass));
        add_game(
            &mut app,
            Launch { mode, opened, compared: None, language: Language::English, platform },
        );
        add(&mut app);
        let in_line = workers.clone();
        let watched = disk.clone();
        let frame = move |ui: &mut egui::Ui, app: &mut App| {
            watched.tell_watchers();
            in_line.work(app.world().resource::<Fates>().0);
            app.world_mut().resource_mut::<Gui>().ctx = ui.ctx().clone();
            app.update();
            if app.should_exit().is_some() {
                app.insert_resource(HasQuit);
            }
        };
        let builder = Harness::builder().with_size([800.0, 600.0]).with_step_dt(0.02);
        let mut game = Self { screen: builder.build_ui_state(frame, app), disk, workers };
        game.settle();
        game
    }

    pub fn set_fates(&mut self, fates: fn(&Request) -> Fate) {
        self.world().insert_resource(Fates(fates));
        self.settle();
    }

    pub fn has_quit(&mut self) -> bool {
        self.world().contains_resource::<HasQuit>()
    }

    pub fn mode(&mut self) -> Mode {
        *self.world().resource::<State<Mode>>().get()
    }

    pub fn level(&mut self) -> Level {
        self.world().resource::<OpenLevel>().level().clone()
    }

    pub fn open(&mut self, path: &Path) {
        self.trigger(Open::File(path.into()));
    }

    pub fn has<T: Component>(&mut self) -> bool {
        let world = self.world();
        world.query::<&T>().iter(world).next().is_some()
    }

    /// Clicks the button, and gives what it puts on the clipboard.
    pub fn copy_by(&mut self, label: &str) -> String {
        self.world().remove_resource::<Clipboard>();
        self.activate(label);
        self.world().resource::<Clipboard>().0.clone()
    }

    pub fn press_all(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(key);
        }
    }

    pub fn swim(&mut self, route: &str) {
        for letter in route.chars() {
            let keys = [Key::W, Key::ArrowDown, Key::A, Key::ArrowRight];
            self.press(keys["UDLR".find(letter).unwrap()]);
        }
    }

    pub fn world(&mut self) -> &mut World {
        self.screen.state_mut().world_mut()
    }

    pub fn settle(&mut self) {
        self.screen.run_steps(4);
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

    /// As they arrive when the frame before was slow.
    pub fn press_in_one_frame(&mut self, keys: &[(Modifiers, Key)]) {
        for &(held, key) in keys {
            self.screen.input_mut().events.extend(super::monkey::tap(key, held));
        }
        self.screen.run_steps(keys.len());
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

    /// Like a click, but the widget may be scrolled out of sight.
    #[track_caller]
    pub fn activate(&mut self, label: &str) {
        self.screen.get_by_label(label).click_accesskit();
        self.settle();
    }

    /// Clicks that in Play's menu.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.press(Key::M);
        self.activate("More");
        self.screen.get_all_by_label(label).last().unwrap().click_accesskit();
        self.settle();
    }

    #[track_caller]
    pub fn expect_in_the_menu(&mut self, label: &str) {
        self.press(Key::M);
        self.wait_for(label);
        self.press(Key::Escape);
    }

    /// Opens that page of the level browser.
    pub fn browse(&mut self, page: &str) {
        self.trigger(ShowLevels::Others);
        self.screen
            .get_all_by_label(page)
            .find(|tab| tab.accesskit_node().role() == egui::accesskit::Role::Button)
            .unwrap()
            .click();
        self.settle();
    }

    pub fn focus_field(&mut self) {
        self.screen.get_all_by_role(egui::accesskit::Role::TextInput).next().unwrap().click();
        self.settle();
    }

    /// Puts that text in the place of what the field holds, and leaves the focus there.
    #[track_caller]
    pub fn type_into(&mut self, field: &str, text: &str) {
        use egui::accesskit::Role::{MultilineTextInput, TextInput};
        let is_a_field = |node: &egui_kittest::Node| {
            matches!(node.accesskit_node().role(), TextInput | MultilineTextInput)
        };
        self.screen.get_all_by_label_contains(field).rfind(is_a_field).unwrap().focus();
        self.settle();
        self.press_with(CTRL, Key::A);
        self.screen.event(egui::Event::Text(text.into()));
        self.settle();
    }

    pub fn point_at(&mut self, cell: Cell) -> egui::Pos2 {
        let point = self.main::<Placement>().centre(cell);
        egui::pos2(point.x, point.y) / self.screen.ctx.zoom_factor()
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

    /// Those that only a screen reader has are a speck.
    pub fn seen_buttons(&self) -> impl Iterator<Item = egui_kittest::Node<'_>> {
        self.screen
            .query_all_by_role(egui::accesskit::Role::Button)
            .filter(|button| button.rect().width() > 1.0)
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

    /// Runs frames until the text is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..5000 {
            if self.shows(text) {
                return;
            }
            self.screen.step();
        }
        self.expect(text);
    }

    pub fn main<T: Component>(&mut self) -> &T {
        let world = self.world();
        world.query_filtered::<&T, With<MainBoard>>().single(world).unwrap()
    }

    pub fn position(&mut self) -> Position {
        let read =
            |board: Single<Entity, With<MainBoard>>, reader: BoardReader| reader.position(*board);
        self.world().run_system_once(read).unwrap().unwrap()
    }
}
