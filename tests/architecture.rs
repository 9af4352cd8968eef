//! Keeps the code in the shape that `docs/architecture.md` describes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::visit::{self, Visit};

/// Each top-level module, and the others that it may use. Those come before it, so there is no cycle.
const MODULES: &[(&str, &str)] = &[
    ("rules", ""),
    ("level", "rules"),
    ("solver", "rules"),
    ("generator", "rules level solver"),
    ("editor", "rules level solver generator"),
    ("mistakes", "rules level"),
    ("judge", "rules level mistakes"),
    ("lessons", "rules level mistakes judge"),
    ("art", "rules level solver mistakes"),
    ("export", "rules mistakes judge lessons art"),
    ("storage", "rules level generator editor"),
    ("i18n", "rules level solver generator mistakes judge lessons art export storage"),
    ("jobs", "rules solver generator editor mistakes judge art export storage i18n"),
    ("platform", "level generator judge art storage jobs"),
    ("launch", "level mistakes storage platform"),
    ("api", "level solver platform"),
    (
        "cli",
        "rules level solver generator mistakes judge art export storage i18n jobs platform launch",
    ),
    (
        "game",
        "rules level solver generator editor mistakes judge lessons art export storage i18n jobs \
         platform launch",
    ),
];

/// The same, within `game`. Each of the `screens` counts as a module, so none may use another.
const GAME_MODULES: &[(&str, &str)] = &[
    ("phase", ""),
    ("services", ""),
    ("dialog", ""),
    ("sim", "phase"),
    ("notices", "services"),
    ("jobs", "phase services notices"),
    ("profile", "phase services notices jobs"),
    ("presentation", "phase dialog sim profile"),
    ("ui", "services dialog sim notices profile presentation"),
    ("navigation", "phase services dialog sim notices jobs profile presentation ui"),
    ("view", "phase sim profile presentation ui"),
    ("audio", "phase sim profile presentation navigation"),
    ("window", "phase services dialog notices profile presentation ui navigation"),
    ("menus", "services dialog sim notices jobs profile presentation ui navigation"),
    ("screens", "phase services dialog sim notices jobs profile presentation ui navigation menus"),
];

/// What `lib.rs` makes public, and the module that each comes from.
const EXPORTS: &[(&str, &str)] =
    &[("Level", "level"), ("Outcome", "level"), ("ReadError", "level"), ("Best", "solver")];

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
    let user: Vec<&str> = user.iter().map(String::as_str).collect();
    let used: Vec<&str> = used.iter().map(String::as_str).collect();
    match (&user[..], &used[..]) {
        // `lib.rs` and `game/mod.rs` put their modules together.
        ([], _) | (_, []) | (["game"], ["game", ..]) => true,
        (["game", "screens", own, ..], ["game", "screens", other, ..]) => own == other,
        (["game", own, ..], ["game", other, ..]) => is_listed(GAME_MODULES, own, other),
        ([own, ..], [other, ..]) => {
            let export = EXPORTS.iter().find(|(name, _)| name == other);
            is_listed(MODULES, own, export.map_or(other, |(_, module)| module))
        }
    }
}

fn is_listed(table: &[(&str, &str)], own: &str, other: &str) -> bool {
    let uses = table.iter().find(|(module, _)| *module == own);
    uses.is_some_and(|(_, uses)| own == other || uses.split(' ').any(|name| name == other))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    for table in [MODULES, GAME_MODULES] {
        for (place, (module, uses)) in table.iter().enumerate() {
            for used in uses.split_whitespace() {
                assert!(table[..place].iter().any(|(name, _)| *name == used), "{module}: {used}");
            }
        }
    }
}

#[test]
fn each_module_uses_only_what_it_may() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in rust_files(&root) {
        let place = file.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Vec<&str> = place.iter().map(|name| name.to_str().unwrap()).collect();
        module.retain(|name| !["mod", "lib", "main"].contains(name));
        let is_for_tests =
            |name: &&str| name.ends_with("tests") || ["samples", "fuzzing"].contains(name);
        if !module.iter().any(is_for_tests) {
            faults.extend(
                Names::of(&module.join("::"), &fs::read_to_string(&file).unwrap()).faults(),
            );
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn each_kind_of_forbidden_use_is_caught() {
    for (module, source) in [
        ("storage::store", "use crate::{level::Level, i18n::say};"),
        ("rules::run", "use crate::Level;"),
        ("cli::solve", "fn f() { crate::game::run() }"),
        ("game::screens::play", "use super::watch::Restart;"),
        ("game::screens::play::advice", "use super::super::design::*;"),
        ("game::ui::board", "use crate::game::navigation::Mode as Screen;"),
        ("game::screens::play::controls", "group! { GO => crate::game::screens::watch::Restart; }"),
        ("game::attic", "use super::sim;"),
        ("game::screens::learn", "fn f() { commands.set_state(Mode::Play) }"),
        ("judge::check", "use std::{io, time::Instant};"),
        ("cli::level_argument", "fn f() { path.exists() }"),
        ("export", "use crate::solver::Best;"),
        ("solver", "use bevy::prelude::*;"),
        ("i18n", "static IS_KOREAN: LazyLock<AtomicBool> = x;"),
    ] {
        assert_eq!(Names::of(module, source).faults().len(), 1, "{module}: {source}");
    }
}
