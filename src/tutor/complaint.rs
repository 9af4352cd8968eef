//! What a compiler or a crashed program had to say, and the usual reasons behind it.

use serde::{Deserialize, Serialize};

use super::{Ran, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Complaint {
    /// The part of it that is worth reading.
    pub text: Option<String>,
    pub pitfall: Option<Pitfall>,
}

/// A puzzle that many people meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pitfall {
    RecursionDepth,
}

impl Complaint {
    pub fn of_compiler(errors: &str, _source: Option<&Source>) -> Self {
        Self { text: Some(errors.into()), pitfall: None }
    }

    /// Of a run that failed in any way.
    pub fn of_run(ran: &Ran, _source: Option<&Source>) -> Self {
        let text = (!ran.errors.is_empty()).then(|| ran.errors.clone());
        Self {
            text,
            pitfall: ran.errors.contains("RecursionError").then_some(Pitfall::RecursionDepth),
        }
    }
}
