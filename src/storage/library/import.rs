//! The library's part of a backup: its files going out, and coming in.

use super::{FileId, Library, LibraryError, Transaction, are_versions, parse_library_file};
use crate::level::{Input, LevelOrPack, decode};

/// What to do where a file is another version of one in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namesakes {
    KeepBoth,
    Replace,
}

/// What an import brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub levels: usize,
    pub packs: usize,
    /// How many of those took the place of another version.
    pub replaced: usize,
    /// Files that hold no level, and are kept for their author to mend.
    pub unreadable: usize,
}

/// A file that the library does not have yet.
struct Newcomer<'a> {
    name: &'a str,
    text: &'a str,
    level_or_pack: Option<LevelOrPack>,
    other_version: Option<FileId>,
}

impl Library {
    /// Each file's name, without its ending, and its text. The bin is left out.
    pub fn export(&self) -> Vec<(String, String)> {
        let text_of = |id: &FileId| {
            let text = decode(&self.files[id].bytes).ok().filter(|text| !text.is_empty())?;
            Some((id.stem().to_owned(), text.into_owned()))
        };
        self.file_ids().filter_map(text_of).collect()
    }

    /// The levels and packs of the library that `files` has other versions of.
    pub fn other_versions_in(&self, files: &[(String, String)]) -> Vec<&LevelOrPack> {
        let ids = self.newcomers(files).into_iter().filter_map(|new| new.other_version);
        ids.filter_map(|id| self.level_or_pack(&id)).collect()
    }

    fn newcomers<'a>(&self, files: &'a [(String, String)]) -> Vec<Newcomer<'a>> {
        let mut newcomers = Vec::new();
        // A file that the backup holds as it is, or that is spoken for, is not to be replaced.
        let mut matched: Vec<&FileId> = Vec::new();
        for (name, text) in files {
            let level_or_pack =
                parse_library_file(&Input::text("file.ron".into(), text.clone())).ok();
            let same = match &level_or_pack {
                Some(level_or_pack) => self.identical(level_or_pack),
                None => self.file_ids().find(|id| self.files[id].bytes == text.as_bytes()),
            };
            match same {
                Some(id) => matched.push(id),
                None => newcomers.push(Newcomer { name, text, level_or_pack, other_version: None }),
            }
        }
        for newcomer in &mut newcomers {
            let Some(level_or_pack) = &newcomer.level_or_pack else { continue };
            let mut unmatched = self.contents().filter(|(id, _)| !matched.contains(id));
            let version =
                unmatched.find(|(_, own)| are_versions(own, level_or_pack)).map(|(id, _)| id);
            drop(unmatched);
            matched.extend(version);
            newcomer.other_version = version.cloned();
        }
        newcomers
    }
}

impl Transaction<'_> {
    /// Takes each file as it is written, comments and all. What is there already is passed over,
    /// so it can be tried again from wherever it failed.
    pub fn import(
        &mut self,
        files: &[(String, String)],
        namesakes: Namesakes,
    ) -> Result<Imported, LibraryError> {
        let mut imported = Imported::default();
        for Newcomer { name, text, level_or_pack, other_version } in self.library.newcomers(files) {
            let bytes = text.as_bytes().to_vec();
            match (other_version, namesakes, &level_or_pack) {
                (Some(id), Namesakes::Replace, _) => {
                    self.replace(&id, bytes)?;
                    imported.replaced += 1;
                }
                (.., Some(LevelOrPack::Pack(_))) => {
                    self.write(&self.library.unused_pack_id(), bytes)?
                }
                _ => self.write(&self.library.unused_level_id(self.store, name), bytes)?,
            }
            match level_or_pack {
                Some(LevelOrPack::Level(_)) => imported.levels += 1,
                Some(LevelOrPack::Pack(_)) => imported.packs += 1,
                None => imported.unreadable += 1,
            }
        }
        Ok(imported)
    }
}
