//! All that a person has stored, as one file. Each part is the text of its own format, so a part
//! can get a new version without this file getting one.

use serde::{Deserialize, Serialize};

use super::{
    Backlog, Change, Course, Library, Progress, Settings, StorageError, Store, StoredDraft,
    library::parse_library_file,
    stored::{ParseFailure, Stored, Version, load},
};
use crate::level::{Input, LevelOrPack, MAX_INPUT_BYTES, ReadErrorKind, decode, struct_name};

/// The contents of a backup file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub progress: Progress,
    pub course: Course,
    /// The name and the text of each level file and pack file.
    pub files: Vec<(String, String)>,
    pub drafts: Vec<StoredDraft>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Backup", deny_unknown_fields)]
struct BackupFile {
    version: Version<{ <BackupFile as Stored>::VERSION }>,
    settings: String,
    progress: String,
    /// Version 1 has none.
    #[serde(default)]
    course: Option<String>,
    packs: Vec<String>,
    levels: Vec<(String, String)>,
    drafts: Vec<String>,
}

impl Stored for BackupFile {
    const VERSION: u64 = 3;
}

/// Why a backup cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    Newer,
    Damaged,
    TooLarge,
}

impl<T> From<ParseFailure<T>> for BadBackup {
    fn from(failure: ParseFailure<T>) -> Self {
        match failure {
            ParseFailure::Newer => Self::Newer,
            ParseFailure::Damaged(_) => Self::Damaged,
        }
    }
}

impl Backup {
    /// What the store holds, with the changes that it has refused: a full store is when a backup is
    /// needed most.
    pub fn gather(store: &dyn Store, unwritten: &Backlog, errors: &mut Vec<StorageError>) -> Self {
        let mut backup = Self {
            settings: load(store, Settings::FILE, errors),
            progress: Progress::load(store, errors),
            course: load(store, Course::FILE, errors),
            files: unwritten.added_to(Library::default().reloaded(store)).export(),
            drafts: StoredDraft::all(store),
        };
        for change in unwritten.changes() {
            match change {
                Change::Setting(setting) => backup.settings.set(setting.clone()),
                Change::Played(played) => backup.progress.note(played.clone()),
                Change::Merged(progress) => backup.progress.merge(progress),
                Change::Passed(id) => {
                    backup.course.passed.insert(id.clone());
                }
                Change::Draft(draft) | Change::Stashed(draft) => backup.drafts.push(draft.clone()),
                _ => {}
            }
        }
        let unsaved = backup.drafts.into_iter().filter(StoredDraft::is_unsaved);
        backup.drafts = unsaved.map(StoredDraft::detached).collect();
        backup
    }

    pub fn is_backup(bytes: &[u8]) -> bool {
        decode(bytes).is_ok_and(|text| struct_name(&text) == Some("Backup"))
    }

    /// One that could not be read back is refused.
    pub fn to_ron(&self) -> Result<String, BadBackup> {
        let files = self.files.iter().cloned();
        let (packs, levels): (Vec<_>, _) = files.partition(|(_, text)| check_pack(text).is_ok());
        let written = BackupFile {
            version: Version,
            settings: self.settings.to_ron(),
            progress: self.progress.to_ron(),
            course: Some(self.course.to_ron()),
            packs: packs.into_iter().map(|(_, text)| text).collect(),
            levels,
            drafts: self.drafts.iter().map(StoredDraft::to_ron).collect(),
        };
        Some(written.to_ron())
            .filter(|text| text.len() <= MAX_INPUT_BYTES)
            .ok_or(BadBackup::TooLarge)
    }

    /// Whole or not at all.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        let written = BackupFile::parse(bytes)?;
        let mut files = written.levels;
        for text in written.packs {
            check_pack(&text)?;
            files.push((String::new(), text));
        }
        let mut drafts = Vec::new();
        for text in written.drafts {
            // A backup never decides which level a later Save writes over.
            drafts.push(StoredDraft::parse(text.as_bytes())?.detached());
        }
        let course = written.course.map(|text| Course::parse_and_vet(text.as_bytes()));
        Ok(Self {
            settings: Settings::parse_and_vet(written.settings.as_bytes())?,
            progress: Progress::parse_and_vet(written.progress.as_bytes())?,
            course: course.transpose()?.unwrap_or_default(),
            files,
            drafts,
        })
    }
}

fn check_pack(text: &str) -> Result<(), BadBackup> {
    match parse_library_file(&Input::text("pack.ron".into(), text.into())) {
        Ok(LevelOrPack::Pack(_)) => Ok(()),
        Err(error) if matches!(error.kind, ReadErrorKind::NewerVersion(_)) => Err(BadBackup::Newer),
        _ => Err(BadBackup::Damaged),
    }
}
