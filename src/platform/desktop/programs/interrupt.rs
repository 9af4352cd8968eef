//! Ends every checked program before this one ends. A program in a process group of its own does
//! not get the terminal's Ctrl+C.

use std::sync::{
    Once, PoisonError, RwLock, RwLockReadGuard,
    atomic::{AtomicBool, Ordering::SeqCst},
};

static IS_ENDING: AtomicBool = AtomicBool::new(false);
static CHECKS: RwLock<()> = RwLock::new(());

/// Held for a whole check.
pub type RunningCheck = RwLockReadGuard<'static, ()>;

/// From the first check on, Ctrl+C ends the programs first and then this process.
pub fn begin_check() -> RunningCheck {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _already_handled = ctrlc::set_handler(|| {
            end_all_programs();
            std::process::exit(130);
        });
    });
    CHECKS.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_ending() -> bool {
    IS_ENDING.load(SeqCst)
}

/// Stops every check, and waits until each has cleaned up. No program runs after this.
pub fn end_all_programs() {
    IS_ENDING.store(true, SeqCst);
    let _all_have_ended = CHECKS.write();
}
