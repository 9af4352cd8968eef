//! Keeps the code in the shape that `docs/architecture.md` describes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::visit::{self, Visit};

/// A room may use only those in the rows above its own.
const ROOMS: &[&[&str]] = &[
    &["rules"],
    &["level"],
    &["route"],
    &["design"],
    &["tutor"],
    &["picture"],
    &["saves"],
    &["words"],
    &["work"],
    &["platform"],
    &["launch", "api"],
    &["cli", "game"],
];

/// The same, within `game`. The modes share a row, so none may use another.
const GAME_ROOMS: &[&[&str]] = &[
    &["phase"],
    &["sim"],
    &["machine"],
    &["notices", "dialog"],
    &["jobs"],
    &["profile"],
    &["stage"],
    &["ui"],
    &["navigation"],
    &["menus", "view", "sound", "window"],
    &["home", "watch", "play", "design", "learn"],
];

/// What `lib.rs` makes public, and the room that each comes from.
const EXPORTS: &[(&str, &str)] =
    &[("Level", "level"), ("Outcome", "level"), ("ReadError", "level"), ("Best", "route")];

/// Names that only the modules under a given one may use.
const RESERVED: &[(&str, &[&str])] = &[
    (
        "platform",
        &[
            "fs",
            "thread",
            "env",
            "time::Instant",
            "SystemTime",
            "RandomState",
            "process::Command",
            "stdin",
            "tempfile",
            "thread_local",
        ],
    ),
    ("platform", &["exists", "is_dir", "metadata", "symlink_metadata", "read_dir", "canonicalize"]),
    ("game", &["bevy", "bevy_egui"]),
    ("game::navigation", &["NextState", "set_state", "insert_state"]),
];

const MUTABLE: [&str; 5] = ["Atomic", "Mutex", "RwLock", "RefCell", "UnsafeCell"];

/// What one file names, its tests aside.
#[derive(Default)]
struct Names {
    module: Vec<String>,
    /// Those within the crate start with `crate`.
    paths: Vec<Vec<String>>,
    is_in_static: bool,
    has_mutable_static: bool,
}

impl Names {
    fn of(module: &str, source: &str) -> Self {
        let module = module.split("::").filter(|name| !name.is_empty()).map(String::from).collect();
        let mut names = Self { module, ..Self::default() };
        names.visit_file(&syn::parse_file(source).unwrap());
        names
    }

    fn note(&mut self, mut path: Vec<String>) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        if ups > 0 {
            let base = &self.module[..self.module.len() - ups];
            path = [&["crate".into()], base, &path[ups..]].concat();
        }
        let is_mutable = |name: &String| MUTABLE.iter().any(|start| name.starts_with(start));
        self.has_mutable_static |= self.is_in_static && path.iter().any(is_mutable);
        self.paths.push(path);
    }

    fn note_use(&mut self, start: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_use(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.note(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.note(start.to_vec()),
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.note_use(start, item);
                }
            }
        }
    }

    fn faults(&self) -> Vec<String> {
        let module = self.module.join("::");
        let mut faults = Vec::new();
        for path in &self.paths {
            let whole = format!("::{}::", path.join("::"));
            let is_reserved = |&(owner, names): &(&str, &[&str])| {
                !module.starts_with(owner)
                    && names.iter().any(|name| whole.contains(&format!("::{name}::")))
            };
            let is_out_of_reach = path[0] == "crate" && !may_use(&self.module, &path[1..]);
            if is_out_of_reach || RESERVED.iter().any(is_reserved) {
                faults.push(format!("{module} may not use {}", path.join("::")));
            }
        }
        if self.has_mutable_static && !module.starts_with("platform") {
            faults.push(format!("{module} has a static that can change"));
        }
        faults
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// It is no use of a module, whatever its path.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// `env!` is read by the compiler, and touches no machine.
    fn visit_macro(&mut self, call: &syn::Macro) {
        if !call.path.is_ident("env") {
            self.visit_path(&call.path);
        }
        // Its tokens are not parsed, so a path is known by how it starts.
        let tokens = call.tokens.to_string().replace(" :: ", "::");
        for word in tokens.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':') {
            if word.starts_with("crate::") || word.starts_with("super::") {
                self.note(word.split("::").map(String::from).collect());
            }
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.note(vec![call.method.to_string()]);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item_static(&mut self, item: &syn::ItemStatic) {
        self.is_in_static = true;
        self.visit_type(&item.ty);
        self.is_in_static = false;
        self.visit_expr(&item.expr);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }
}

fn may_use(user: &[String], used: &[String]) -> bool {
    match (user, used) {
        // `lib.rs` and `game/mod.rs` put the rooms together.
        ([], _) | (_, []) => true,
        ([game], [also, ..]) if game == also => true,
        ([game, own, ..], [also, other, ..]) if game == "game" && also == "game" => {
            is_within_reach(GAME_ROOMS, own, other)
        }
        ([own, ..], [other, ..]) => {
            let export = EXPORTS.iter().find(|(name, _)| name == other);
            is_within_reach(ROOMS, own, export.map_or(other, |(_, room)| room))
        }
    }
}

fn is_within_reach(rooms: &[&[&str]], own: &str, other: &str) -> bool {
    let row = |room| rooms.iter().position(|row| row.contains(&room));
    matches!((row(own), row(other)), (Some(user), Some(used)) if used < user || own == other)
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

#[test]
fn each_room_uses_only_what_it_may() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in rust_files(&root) {
        let place = file.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Vec<&str> = place.iter().map(|name| name.to_str().unwrap()).collect();
        module.retain(|name| !["mod", "lib", "main"].contains(name));
        if !module.iter().any(|name| ["tests", "samples", "fuzzing"].contains(name)) {
            faults.extend(
                Names::of(&module.join("::"), &fs::read_to_string(&file).unwrap()).faults(),
            );
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn each_kind_of_trespass_is_caught() {
    for (module, source) in [
        ("saves::store", "use crate::{level::Level, words::say};"),
        ("rules::run", "use crate::Level;"),
        ("cli::solve", "fn f() { crate::game::run() }"),
        ("game::play", "use super::{sim, watch::Restart};"),
        ("game::play::advice", "use super::super::design::*;"),
        ("game::ui::board", "use crate::game::navigation::Mode as Screen;"),
        ("game::play::controls", "group! { GO => crate::game::watch::Restart; }"),
        ("game::attic", "use super::sim;"),
        ("game::learn", "fn f() { commands.set_state(Mode::Play) }"),
        ("tutor::judge", "use std::{io, time::Instant};"),
        ("cli::source", "fn f() { path.exists() }"),
        ("route", "use bevy::prelude::*;"),
        ("words", "static IS_KOREAN: LazyLock<AtomicBool> = x;"),
    ] {
        assert_eq!(Names::of(module, source).faults().len(), 1, "{module}: {source}");
    }
}
