//! The words in an exported picture, and why one cannot be drawn.

use super::{Words, count, say};
use crate::{
    art::{Phrase, Wording},
    export::{Animation, ExportError},
    rules::Method,
};

impl Wording for Words {
    fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Size => say!(self, "stat-size"),
            Phrase::Eaten => say!(self, "stat-eaten"),
            Phrase::Seconds => say!(self, "stat-seconds"),
            Phrase::Searching(distance) => say!(self, "watch-searching", distance = distance),
            Phrase::Reason(reason) => self.reason(reason),
            Phrase::Ending(ending) => self.ending(ending),
            Phrase::TheRules => say!(self, "compare-right"),
            Phrase::TheMistake => say!(self, "compare-wrong"),
            Phrase::SameSoFar => say!(self, "compare-same"),
            Phrase::NoDifference => say!(self, "compare-no-difference"),
            Phrase::Choice(choice) => self.decision(*choice),
            Phrase::Method(method @ Method::FirstFound(order)) => {
                format!("{} ({})", self.method_name(*method), self.order(*order))
            }
            Phrase::Method(method) => self.method_name(*method),
            Phrase::Operation(state) => self.operation(state),
            Phrase::Queued(Some(length)) => {
                say!(self, "render-queued", entries = count((*length).into()))
            }
            Phrase::Queued(None) => say!(self, "render-queue-not-kept"),
            Phrase::Pushes(pushes) => say!(self, "render-pushes", pushes = count(*pushes)),
            Phrase::Distance(distance) => say!(self, "render-distance", distance = distance),
        }
    }
}

impl Words {
    pub fn export_error(self, why: ExportError) -> String {
        match why {
            ExportError::TooLong { seconds } => {
                say!(self, "render-too-long", seconds = seconds, most = Animation::MOST_SECONDS)
            }
            ExportError::TooHeavy => {
                say!(self, "render-too-heavy", most = Animation::MOST_MEGABYTES)
            }
            ExportError::Width { least, most } => {
                say!(self, "render-bad-width", least = least, most = most)
            }
            ExportError::NotPlain => say!(self, "render-not-plain"),
        }
    }
}
