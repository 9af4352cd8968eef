//! The bytes of an input, wherever they came from.

use std::borrow::Cow;

use super::{Decoded, Item, PostedLevel, ReadError, SideLimit, decode};

/// The bytes of a file or a paste, and what to call them in a message.
#[derive(Debug)]
pub struct Input {
    /// What to call it in messages: a path, as a rule.
    pub origin: String,
    pub bytes: Vec<u8>,
}

/// All that an input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there is only one for a whole input")]
pub enum Contents {
    One(Item),
    /// The first levels of several items.
    Several(Vec<PostedLevel>),
}

impl Contents {
    pub fn into_levels(self) -> Vec<PostedLevel> {
        match self {
            Self::One(item) => item.into_levels(),
            Self::Several(levels) => levels,
        }
    }
}

impl Input {
    pub fn text(origin: String, text: String) -> Self {
        Self { origin, bytes: text.into_bytes() }
    }

    pub fn to_text(&self) -> Result<String, ReadError> {
        decode(&self.bytes).map(Cow::into_owned).map_err(|kind| ReadError::new(&self.origin, kind))
    }

    pub fn decoded(&self) -> Result<Decoded<'_>, ReadError> {
        Decoded::new(&self.origin, &self.bytes)
    }

    /// Checks the whole input, but of several items keeps `most` levels at most.
    pub fn contents(&self, most: usize, limit: SideLimit) -> Result<Contents, ReadError> {
        let decoded = self.decoded()?;
        let mut items = decoded.items(limit).peekable();
        let first = items.next().expect("an input has an item or an error")?;
        if items.peek().is_none() {
            return Ok(Contents::One(first));
        }
        let mut kept = first.into_levels();
        for item in items {
            kept.extend(item?.into_levels());
            kept.truncate(most);
        }
        Ok(Contents::Several(kept))
    }
}
