//! How the program was started.

use std::ffi::OsString;

/// With `*.py` spread out on Windows, whose shells leave that to the program.
pub fn arguments() -> Vec<OsString> {
    wild::args_os().collect()
}

/// Windows gives a console to a program that may print, and only `unsafe` code can close it. So
/// after a double-click this starts the program again with none to be seen, and says whether it did.
#[cfg(windows)]
pub fn restart_without_console() -> bool {
    use std::{
        env,
        os::windows::process::CommandExt,
        process::{Command, Stdio},
    };

    /// A console that is hidden, which the compilers of a check then share.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    let restart = |program| {
        let mut command = Command::new(program);
        command.args(env::args_os().skip(1)).creation_flags(CREATE_NO_WINDOW);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe"))
        && env::current_exe().and_then(restart).is_ok()
}

#[cfg(not(windows))]
pub fn restart_without_console() -> bool {
    false
}

#[cfg(windows)]
fn parent_name() -> Option<OsString> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
    let parent = system.process(sysinfo::get_current_pid().ok()?)?.parent()?;
    Some(system.process(parent)?.name().to_owned())
}
