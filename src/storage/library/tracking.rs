//! Finding a level again after the library has changed.

use super::{Library, Location, SavedLevel};
use crate::level::Level;

impl Library {
    /// Where exactly that level is now, within the file that it was in.
    pub fn locate(&self, was_at: &Location, level: &Level) -> Option<Location> {
        let levels = self.level_or_pack(was_at.file())?.levels();
        match was_at {
            Location::File(id) if self.pack(id).is_none() && levels[0] == *level => {
                Some(was_at.clone())
            }
            Location::InPack(id, was) if self.pack(id).is_some() => {
                let places = (0..levels.len()).filter(|&place| levels[place] == *level);
                let nearest = places.min_by_key(|place| place.abs_diff(*was))?;
                Some(Location::InPack(id.clone(), nearest))
            }
            _ => None,
        }
    }

    pub fn holds(&self, saved: &SavedLevel) -> bool {
        self.locate(&saved.location, &saved.level).is_some()
    }

    /// What has become of a level since the `earlier` snapshot: it may have been reordered, moved,
    /// renamed or redrawn. `None` if it is gone, or if it is not certain which level it is.
    pub fn track(&self, saved: &SavedLevel, earlier: &Self) -> Option<SavedLevel> {
        if let Some(location) = self.locate(&saved.location, &saved.level) {
            return Some(SavedLevel { location, level: saved.level.clone() });
        }
        if let Location::File(id) = &saved.location
            && let Some(now) = self.level_file(id)
        {
            return Some(now).filter(|now| could_be_edit_of(&now.level, &saved.level));
        }
        if !earlier.holds(saved) {
            return None;
        }
        let mut candidates = Vec::new();
        for collection in self.collections() {
            for now in self.levels(&collection) {
                let was_moved = now.level == saved.level;
                let was_edited = now.location.file() == saved.location.file()
                    && could_be_edit_of(&now.level, &saved.level);
                if (was_moved || was_edited) && !earlier.holds(&now) {
                    candidates.push(now);
                }
            }
        }
        let [only] = candidates.try_into().ok()?;
        Some(only)
    }
}

fn could_be_edit_of(now: &Level, before: &Level) -> bool {
    now.start() == before.start() || now.about.name == before.about.name
}
