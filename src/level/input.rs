//! The bytes of an input, wherever they came from.

use std::borrow::Cow;

use super::{Decoded, PostedLevel, ReadError, SideLimit, decode};

#[derive(Debug)]
pub struct Input {
    /// What to call it in messages: a path, as a rule.
    pub origin: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn text(origin: String, text: String) -> Self {
        Self { origin, bytes: text.into_bytes() }
    }

    pub fn to_text(&self) -> Result<String, ReadError> {
        decode(&self.bytes)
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
        let mut kept = Vec::new();
        for posted in self.decoded()?.levels(limit) {
            let posted = posted?;
            if kept.len() < most {
                kept.push(posted);
            }
        }
        Ok(kept)
    }
}
