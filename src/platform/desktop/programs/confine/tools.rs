//! The files that belong to a compiler or an interpreter, wherever the person has installed it.

use std::{
    env,
    path::{Path, PathBuf},
};

/// In the home folder. They hold a person's own things as well as tools.
const SHARED_PREFIXES: [&str; 3] = [".local", ".cargo", "go"];
/// In the home folder: what version managers and Python's packages keep apart from their tools.
const SUPPORT: [&str; 5] = [".rustup", ".local/lib", ".tool-versions", ".config/mise", ".pyenv"];
const VARIABLES: [&str; 3] = ["RUSTUP_HOME", "GOROOT", "JAVA_HOME"];

/// The tool, what it links to, and the installation around each.
pub fn files_of(tool: &Path) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let found = on_path(tool);
    let real = found.as_ref().and_then(|found| found.canonicalize().ok());
    let installations = found.into_iter().chain(real).map(|file| installation(&file, &home));
    let named = VARIABLES.into_iter().filter_map(env::var_os).map(PathBuf::from);
    installations.chain(SUPPORT.map(|name| home.join(name))).chain(named).collect()
}

pub fn on_path(tool: &Path) -> Option<PathBuf> {
    if tool.components().count() > 1 {
        return tool.is_file().then(|| tool.into());
    }
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|folder| folder.join(tool)).find(|file| file.is_file())
}

/// The folder above its `bin`, or else as much as can be given without the person's own files.
fn installation(tool: &Path, home: &Path) -> PathBuf {
    let working = env::current_dir().unwrap_or_default();
    let is_the_tools_own = |folder: &&Path| {
        folder.is_absolute()
            && !home.starts_with(folder)
            && !working.starts_with(folder)
            && !SHARED_PREFIXES.iter().any(|shared| **folder == home.join(shared))
    };
    let folder = tool.parent();
    let is_bin = |folder: &&Path| folder.ends_with("bin") || folder.ends_with("shims");
    let prefix = folder.filter(is_bin).and_then(Path::parent);
    prefix.into_iter().chain(folder).find(is_the_tools_own).unwrap_or(tool).into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_installation_is_never_a_folder_of_the_persons_own_things() {
        for (tool, expected) in [
            ("/home/kim/.nvm/v20/bin/node", "/home/kim/.nvm/v20"),
            ("/home/kim/.asdf/shims/node", "/home/kim/.asdf"),
            ("/home/kim/.local/bin/node", "/home/kim/.local/bin"),
            ("/home/kim/bin/node", "/home/kim/bin"),
            ("/home/kim/node", "/home/kim/node"),
            ("/bin/cc", "/bin"),
        ] {
            assert_eq!(installation(Path::new(tool), Path::new("/home/kim")), Path::new(expected));
        }
    }
}
