//! What follows the person from one screen and one start to the next: their settings and language,
//! their library, their records and what those are judged by. The queue writes each change back to the store.

mod backup;
mod best_routes;
mod campaign;
mod library;
mod passed_lessons;
mod preferences;
mod queue;
mod records;

use bevy::prelude::*;

pub use backup::SaveBackup;
pub use best_routes::{BestRoutes, HintedBoards, prove_records};
pub use campaign::{CampaignProgress, LevelProgress};
pub use library::{LibraryAccess, MyLibrary};
pub use passed_lessons::{Pass, PassedLessons};
pub use preferences::{ChangeSetting, CurrentLanguage, Preferences};
pub use queue::SaveQueue;
pub use records::{Gains, Records};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        preferences::plugin,
        records::plugin,
        best_routes::plugin,
        library::plugin,
        backup::plugin,
        passed_lessons::plugin,
        campaign::plugin,
    ));
}
