//! Messages about making and converting levels.

use super::say;
use crate::{design::Unmakeable, level::Addition};

pub fn additions(additions: &[Addition]) -> String {
    let name = |addition: &Addition| match addition {
        Addition::Rectangle => say!("addition-rectangle"),
        Addition::Rocks => say!("addition-rocks"),
        Addition::StartSize => say!("addition-start-size"),
        Addition::Side => say!("addition-side"),
        Addition::LargeFish => say!("addition-large-fish"),
    };
    additions.iter().map(name).collect::<Vec<_>>().join(", ")
}

pub fn not_text(obstacles: &[Addition]) -> String {
    say!("convert-not-text", what = additions(obstacles))
}

pub fn unmakeable(why: Unmakeable) -> String {
    match why {
        Unmakeable::Crowded { room } => say!("generate-crowded", room = room),
        Unmakeable::NoneBeatable => say!("generate-none-beatable"),
    }
}
