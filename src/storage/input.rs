//! Fetches the bytes of a level from wherever it is.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    level::{self, Decoded, Fault, MAX_INPUT_BYTES, PostedLevel, ReadError, SideLimit},
    words::say,
};

#[derive(Debug)]
pub struct Input {
    pub origin: String,
    bytes: Vec<u8>,
}

impl Input {
    pub fn file(path: &Path) -> Result<Self, ReadError> {
        let origin = path.display().to_string();
        let refuse = |fault: Fault| ReadError::new(&origin, fault);
        let file = File::open(path).map_err(|error| refuse(error.into()))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        if length > MAX_INPUT_BYTES as u64 {
            return Err(refuse(Fault::TooManyBytes));
        }
        Self::read(origin, file, length as usize)
    }

    pub fn standard_input() -> Result<Self, ReadError> {
        Self::read(say!("origin-standard-input"), io::stdin().lock(), 0)
    }

    pub fn text(origin: String, text: String) -> Self {
        Self { origin, bytes: text.into_bytes() }
    }

    /// Stops one byte past the limit, so that an endless pipe is refused like any long input.
    fn read(origin: String, source: impl Read, expected: usize) -> Result<Self, ReadError> {
        let mut bytes = Vec::with_capacity(expected);
        match source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Ok(_) => Ok(Self { origin, bytes }),
            Err(error) => Err(ReadError::new(&origin, error.into())),
        }
    }

    pub fn into_text(self) -> Result<String, ReadError> {
        level::decode(&self.bytes)
            .map(Cow::into_owned)
            .map_err(|fault| ReadError::new(&self.origin, fault))
    }

    pub fn decoded(&self) -> Result<Decoded<'_>, ReadError> {
        Decoded::new(&self.origin, &self.bytes)
    }

    /// Checks the whole input, and keeps its first `most` levels.
    pub fn first_levels(
        &self,
        most: usize,
        limit: SideLimit,
    ) -> Result<Vec<PostedLevel>, ReadError> {
        let decoded = self.decoded()?;
        let mut levels = decoded.levels(limit);
        let kept = levels.by_ref().take(most).collect::<Result<_, _>>()?;
        levels.try_for_each(|found| found.map(drop))?;
        Ok(kept)
    }
}
