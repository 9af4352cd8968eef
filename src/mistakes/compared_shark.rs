//! What can be set beside the right shark.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Decision, Divergence, Variant};
use crate::rules::{Cell, Position, letters};

/// More than a classic board has cells.
const MOST_MEALS: usize = 1000;

/// It is written as its variant is, or as `meals:0,4;2,1`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ComparedShark {
    Mistaken(Variant),
    /// A person's own, by the fish that it eats.
    Eating(Vec<Cell>),
}

impl ComparedShark {
    /// From cells as [`letters::spell_cells`] writes them.
    pub fn eating(cells: &str) -> Option<Self> {
        let meals: Option<Vec<Cell>> = cells.split_whitespace().map(letters::cell).collect();
        meals.filter(|meals| meals.len() <= MOST_MEALS).map(Self::Eating)
    }

    pub fn variant(&self) -> Option<Variant> {
        if let Self::Mistaken(variant) = *self { Some(variant) } else { None }
    }

    /// Whether there is any such shark on that board.
    pub fn fits(&self, start: &Position) -> bool {
        match self {
            Self::Mistaken(variant) => variant.is_known_on(start),
            Self::Eating(meals) => {
                start.is_plain() && meals.iter().all(|&cell| start.board.extent().contains(cell))
            }
        }
    }

    /// `None` if it does not fit the board, or eats as the right one does.
    pub fn divergence(&self, start: &Position) -> Option<Divergence> {
        match self {
            _ if !self.fits(start) => None,
            Self::Mistaken(variant) => Divergence::find(start, *variant),
            Self::Eating(meals) => Divergence::of_meals(start, meals, &[], Decision::Stops),
        }
    }
}

impl fmt::Display for ComparedShark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistaken(variant) => variant.fmt(f),
            Self::Eating(meals) => {
                write!(f, "meals:{}", letters::spell_cells(meals).replace(' ', ";"))
            }
        }
    }
}

impl FromStr for ComparedShark {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("meals:") {
            Some(cells) => Self::eating(&cells.replace(';', " ")).ok_or(()),
            None => text.parse().map(Self::Mistaken),
        }
    }
}
