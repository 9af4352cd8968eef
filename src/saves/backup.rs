//! All that a person has stored, as one file. Each part is the text of its own format, so a part
//! can get a new version without this file getting one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Backlog, Change, Course, Progress, Recovery, Settings, Store, Trouble, load_packs, packs,
    recovery,
    stored::{Stored, Unfit, load},
};
use crate::level::{Fault, MAX_INPUT_BYTES, Pack, decode, struct_name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub progress: Progress,
    pub course: Course,
    pub packs: Vec<Pack>,
    /// Each level file's name and text.
    pub levels: Vec<(String, String)>,
    pub drafts: Vec<Recovery>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Backup", deny_unknown_fields)]
struct Written {
    version: u64,
    settings: String,
    progress: String,
    /// Only a file that holds this is of version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    course: Option<String>,
    packs: Vec<String>,
    levels: Vec<(String, String)>,
    drafts: Vec<String>,
}

impl Stored for Written {
    const VERSION: u64 = 2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    Newer,
    Damaged,
    TooLarge,
}

impl<T> From<Unfit<T>> for BadBackup {
    fn from(unfit: Unfit<T>) -> Self {
        match unfit {
            Unfit::Newer => Self::Newer,
            Unfit::Damaged(_) => Self::Damaged,
        }
    }
}

impl Backup {
    /// What the store holds, with the changes that it has refused: a full store is when a backup is
    /// needed most. The levels are the caller's to add.
    pub fn gather(store: &dyn Store, unwritten: &Backlog, troubles: &mut Vec<Trouble>) -> Self {
        let mut packs: BTreeMap<_, _> = load_packs(store, troubles).into_iter().collect();
        let mut backup = Self {
            settings: load(store, Settings::FILE, troubles),
            progress: Progress::load(store, troubles),
            course: load(store, Course::FILE, troubles),
            drafts: recovery::all_drafts(store),
            ..Self::default()
        };
        for change in unwritten.changes() {
            match change {
                Change::Setting(setting) => backup.settings.set(setting.clone()),
                Change::Played(played) => backup.progress.note(played.clone()),
                Change::Merged(progress) => backup.progress.merge(progress),
                Change::Passed(id) => {
                    backup.course.passed.insert(id.clone());
                }
                Change::Pack(id, Some(pack)) => {
                    packs.insert(id.clone(), Pack::clone(pack));
                }
                Change::Pack(id, None) => {
                    packs.remove(id);
                }
                Change::Draft(Some(draft)) | Change::Stashed(draft) => {
                    backup.drafts.push(draft.clone())
                }
                _ => {}
            }
        }
        backup.packs = packs.into_values().collect();
        backup.drafts = backup.drafts.into_iter().map(Recovery::without_file).collect();
        backup
    }

    pub fn is_one(bytes: &[u8]) -> bool {
        decode(bytes).is_ok_and(|text| struct_name(&text) == Some("Backup"))
    }

    /// One that could not be read back is refused.
    pub fn to_ron(&self) -> Result<String, BadBackup> {
        let packs: Result<_, _> = self.packs.iter().map(Pack::to_ron).collect();
        let course = (!self.course.passed.is_empty()).then(|| self.course.to_ron());
        let written = Written {
            version: if course.is_some() { 2 } else { 1 },
            settings: self.settings.to_ron(),
            progress: self.progress.to_ron(),
            course,
            packs: packs.map_err(|_| BadBackup::TooLarge)?,
            levels: self.levels.clone(),
            drafts: self.drafts.iter().map(Recovery::to_ron).collect(),
        };
        Some(written.to_ron())
            .filter(|text| text.len() <= MAX_INPUT_BYTES)
            .ok_or(BadBackup::TooLarge)
    }

    /// Whole or not at all.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        let written = Written::parse(bytes)?;
        let pack = |text: String| {
            packs::parse(text.into_bytes()).map_err(|fault| match fault {
                Fault::NewerVersion(_) => BadBackup::Newer,
                _ => BadBackup::Damaged,
            })
        };
        // A backup never decides which file a later Save writes over.
        let draft = |text: &String| -> Result<Recovery, BadBackup> {
            Ok(Recovery::parse_and_vet(text.as_bytes())?.without_file())
        };
        let course = written.course.map(|text| Course::parse_and_vet(text.as_bytes()));
        Ok(Self {
            settings: Settings::parse_and_vet(written.settings.as_bytes())?,
            progress: Progress::parse_and_vet(written.progress.as_bytes())?,
            course: course.transpose()?.unwrap_or_default(),
            packs: written.packs.into_iter().map(pack).collect::<Result<_, _>>()?,
            levels: written.levels,
            drafts: written.drafts.iter().map(draft).collect::<Result<_, _>>()?,
        })
    }
}
