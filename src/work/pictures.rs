//! The request to draw a run.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::picture::{Film, TooLong};

#[derive(Debug, Serialize, Deserialize)]
pub struct DrawFilm(pub Film);

#[derive(Debug, Serialize, Deserialize)]
pub enum Drawing {
    Percent(u64),
    /// The bytes of the file.
    Done(Result<Vec<u8>, TooLong>),
}

impl Task for DrawFilm {
    type Reply = Drawing;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Drawing) + Sync)) {
        let bytes = self.0.encode(|done, total| {
            if done % 10 == 0 {
                emit(Drawing::Percent(100 * done / total.max(1)));
            }
            host.is_wanted()
        });
        emit(Drawing::Done(bytes));
    }
}
