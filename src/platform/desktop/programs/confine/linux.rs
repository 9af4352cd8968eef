//! Linux: Landlock for files, and a seccomp filter for what Landlock does not cover.
//!
//! Both bind a thread and all that it starts, so each program is started from a thread of its own.

use std::{
    collections::BTreeMap,
    error::Error,
    ffi::OsStr,
    io,
    process::{Child, Command},
    sync::LazyLock,
    thread,
};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Access;

/// An older kernel enforces as much of it as it knows.
const LANDLOCK: ABI = ABI::V6;
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr /etc /opt /nix /gnu /snap /proc /sys";
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Sockets, signals to other programs, and ways to outlive the run.
const NEVER: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_kill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setsid,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    // Landlock has covered this only since Linux 6.2.
    libc::SYS_truncate,
];
/// The same number everywhere, but `libc` has it for few processors.
const FCHMODAT2: libc::c_long = 452;
/// Landlock lets any file's mode, owner, times and attributes be changed.
const METADATA: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
];

type ConfineError = Box<dyn Error + Send + Sync>;

pub fn can_confine() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let nothing = Access { writes: Vec::new(), reads: Vec::new(), is_compiler: false };
        thread::spawn(move || confine_this_thread(&nothing, 0).is_ok()).join().unwrap_or(false)
    });
    *WORKS
}

pub fn command(program: &OsStr, _: Option<&Access>) -> io::Result<Command> {
    Ok(Command::new(program))
}

/// The program may join that process `group`, and no other.
pub fn spawn(command: &mut Command, access: Option<&Access>, group: u32) -> io::Result<Child> {
    let Some(access) = access else { return command.spawn() };
    let start = || {
        confine_this_thread(access, group).map_err(io::Error::other)?;
        command.spawn()
    };
    thread::scope(|scope| scope.spawn(start).join().expect("starting a program does not panic"))
}

fn confine_this_thread(access: &Access, group: u32) -> Result<(), ConfineError> {
    let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.split(' '), read))?
        .add_rules(path_beneath_rules(&access.reads, read))?
        .add_rules(path_beneath_rules(DEVICES, all))?
        .add_rules(path_beneath_rules(&access.writes, all))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    Ok(seccompiler::apply_filter(&filter(access, group)?)?)
}

fn filter(access: &Access, group: u32) -> Result<BpfProgram, ConfineError> {
    let when = |argument, test, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let metadata = if access.is_compiler { &[] } else { METADATA };
    #[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
    let number = |call: libc::c_long| i64::from(call);
    let mut refused: BTreeMap<i64, Vec<SeccompRule>> =
        NEVER.iter().chain(metadata).map(|&call| (number(call), Vec::new())).collect();
    refused.insert(number(libc::SYS_setpgid), vec![when(1, SeccompCmpOp::Ne, group.into())?]);
    // Before Linux 6.2, opening a file for reading could empty it.
    let flags = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
    refused.insert(number(libc::SYS_openat), vec![when(2, flags, libc::O_TRUNC as u64)?]);
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()?)
}
