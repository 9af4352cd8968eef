//! Messages about making and converting levels.

use super::{Words, say};
use crate::{design::Unmakeable, level::Addition, route::Thought, rules::Position};

impl Words {
    pub fn additions(self, additions: &[Addition]) -> String {
        let name = |addition: &Addition| match addition {
            Addition::Rectangle => say!(self, "addition-rectangle"),
            Addition::Rocks => say!(self, "addition-rocks"),
            Addition::Arches => say!(self, "addition-arches"),
            Addition::Currents => say!(self, "addition-currents"),
            Addition::Rival => say!(self, "addition-rival"),
            Addition::Shepherd => say!(self, "addition-shepherd"),
            Addition::StartSize => say!(self, "addition-start-size"),
            Addition::Side => say!(self, "addition-side"),
            Addition::LargeFish => say!(self, "addition-large-fish"),
        };
        additions.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    pub fn not_text(self, obstacles: &[Addition]) -> String {
        say!(self, "convert-not-text", what = self.additions(obstacles))
    }

    pub fn unmakeable(self, why: Unmakeable) -> String {
        match why {
            Unmakeable::Crowded { room } => say!(self, "generate-crowded", room = room),
            Unmakeable::NoRoomForPieces { room } => say!(self, "generate-no-room", room = room),
            Unmakeable::RivalWithShepherd => say!(self, "generate-rival-with-shepherd"),
            Unmakeable::ShepherdTooLarge => {
                say!(self, "generate-shepherd-too-large", most = Position::MOST_ROCKS)
            }
            Unmakeable::NoneBeatable => say!(self, "generate-none-beatable"),
        }
    }

    /// Why a level has that difficulty.
    pub fn thought_reason(self, thought: Thought, has_a_shepherd: bool) -> String {
        let id = match (thought, has_a_shepherd) {
            (Thought::None, _) => "thought-why-none",
            (Thought::Little, false) => "thought-why-one-meal",
            (Thought::Some, false) => "thought-why-two-meals",
            (Thought::Much, false) => "thought-why-three-meals",
            (Thought::Deep, false) => "thought-why-more-meals",
            (Thought::Little, true) => "thought-why-one-rock",
            (Thought::Some, true) => "thought-why-rock-by-rock",
            (Thought::Much, true) => "thought-why-rocks-together",
            (Thought::Deep, true) => "thought-why-one-placing",
        };
        say!(self, id)
    }

    pub fn thought(self, thought: Thought) -> String {
        match thought {
            Thought::None => say!(self, "thought-none"),
            Thought::Little => say!(self, "thought-little"),
            Thought::Some => say!(self, "thought-some"),
            Thought::Much => say!(self, "thought-much"),
            Thought::Deep => say!(self, "thought-deep"),
        }
    }
}
