//! On Windows a virus scanner or a sync client holds a file for a moment, and nobody else can use it.

use std::{io, thread, time::Duration};

/// Doubling, they come to 1.3 s.
const FIRST_WAIT: Duration = Duration::from_millis(5);
const WAITS: u32 = 8;
/// Access denied, a sharing or a lock violation, and a file that another has mapped.
const HELD: [i32; 4] = [5, 32, 33, 1224];

/// Tries again, briefly, while the file is held.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for doublings in 0..WAITS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(FIRST_WAIT * (1 << doublings)),
            result => return result,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code))
}
