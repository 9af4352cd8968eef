//! macOS: `sandbox-exec`, with a profile made for the run.

use std::{
    ffi::{OsStr, OsString},
    io,
    path::Path,
    process::{Child, Command},
    sync::LazyLock,
};

use super::{Access, tools::on_path};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// A later rule overrides an earlier one.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network*)
(deny signal)
(allow signal (target same-sandbox))
(deny file-write*)
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp")
    (subpath "/private/var/folders"))
"#;

pub fn can_confine() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let trial = Command::new(SANDBOX_EXEC).args(["-p", PROFILE, "/usr/bin/true"]).output();
        trial.is_ok_and(|trial| trial.status.success())
    });
    *WORKS
}

pub fn command(program: &OsStr, access: Option<&Access>) -> io::Result<Command> {
    let Some(access) = access else { return Ok(Command::new(program)) };
    // Or a missing tool would look like one that fails.
    let program = on_path(Path::new(program)).ok_or(io::ErrorKind::NotFound)?;
    let reads = access.reads.iter().map(|path| (path, "file-read-data"));
    let writes = access.writes.iter().map(|path| (path, "file-read-data file-write*"));
    let mut command = Command::new(SANDBOX_EXEC);
    let mut profile = PROFILE.to_owned();
    for (number, (path, operations)) in reads.chain(writes).enumerate() {
        let Ok(path) = path.canonicalize() else { continue };
        // As a parameter, a path needs no quoting.
        let mut parameter = OsString::from(format!("PATH{number}="));
        parameter.push(path);
        command.arg("-D").arg(parameter);
        profile += &format!("(allow {operations} (subpath (param \"PATH{number}\")))\n");
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}

pub fn spawn(command: &mut Command, _: Option<&Access>, _group: u32) -> io::Result<Child> {
    command.spawn()
}
