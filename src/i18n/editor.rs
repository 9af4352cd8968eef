//! Messages about making and converting levels.

use super::{Words, say};
use crate::{generator::RecipeError, level::Addition, rules::Position, solver::Thinking};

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

    pub fn recipe_error(self, why: RecipeError) -> String {
        match why {
            RecipeError::Crowded { room } => say!(self, "generate-crowded", room = room),
            RecipeError::NoRoomForPieces { room } => say!(self, "generate-no-room", room = room),
            RecipeError::RivalWithShepherd => say!(self, "generate-rival-with-shepherd"),
            RecipeError::ShepherdTooLarge => {
                say!(self, "generate-shepherd-too-large", most = Position::MOST_ROCKS)
            }
            RecipeError::NoneBeatable => say!(self, "generate-none-beatable"),
        }
    }

    /// Why a level has that difficulty.
    pub fn thinking_reason(self, thinking: Thinking, has_a_shepherd: bool) -> String {
        let id = match (thinking, has_a_shepherd) {
            (Thinking::None, _) => "thought-why-none",
            (Thinking::Little, false) => "thought-why-one-meal",
            (Thinking::Some, false) => "thought-why-two-meals",
            (Thinking::Much, false) => "thought-why-three-meals",
            (Thinking::Deep, false) => "thought-why-more-meals",
            (Thinking::Little, true) => "thought-why-one-rock",
            (Thinking::Some, true) => "thought-why-rock-by-rock",
            (Thinking::Much, true) => "thought-why-rocks-together",
            (Thinking::Deep, true) => "thought-why-one-placing",
        };
        say!(self, id)
    }

    pub fn thinking(self, thinking: Thinking) -> String {
        match thinking {
            Thinking::None => say!(self, "thought-none"),
            Thinking::Little => say!(self, "thought-little"),
            Thinking::Some => say!(self, "thought-some"),
            Thinking::Much => say!(self, "thought-much"),
            Thinking::Deep => say!(self, "thought-deep"),
        }
    }
}
