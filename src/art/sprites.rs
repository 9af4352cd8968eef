//! Every drawing that moves or stands on a board, rasterised at whatever size it is needed.

use resvg::tiny_skia::{Pixmap, Transform};

use super::sheets::{DIGITS, ICONS, LOGO, PLANTS, SEA, SHARKS, Spot, stamp};
use crate::{
    rules::{ArchSize, Content, Direction, FishSize, Piece, Shark, Standing},
    solver::Medal,
};

/// An id in `icons.svg`. Icons are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

/// Which shark is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Character {
    Baby,
    Rival,
    /// The greedy shark, where the player races it or herds it.
    Greedy,
}

/// A whole shark, or a part of one that moves by itself. It faces right unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Whole,
    FacingLeft,
    Tail,
    Body,
    BitingBody,
}

/// One of the drawings in `assets/art`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// With its tag, whose shape tells its standing if a shark is about.
    Fish(FishSize, Option<Standing>),
    /// Without its tag, facing left.
    FishBody(FishSize),
    Tag(FishSize, Option<Standing>),
    Shark(Character, Pose),
    /// The baby shark's body after a loss.
    SadBody,
    /// A shark's size on a disc.
    Badge(Character, u32),
    /// With its size limit. It is shut to a shark that is too large.
    Arch {
        size: ArchSize,
        is_shut: bool,
    },
    /// An arrow with its streaks.
    Current(Direction),
    CurrentArrow(Direction),
    Streaks(Direction),
    /// A shepherd's.
    PlacedRock,
    /// A rock by itself. On a board, rocks are part of the seascape.
    Rock,
    /// An id in `plants.svg`.
    Plant(&'static str),
    /// White, to be tinted.
    Tile,
    /// White, to be tinted.
    Disc,
    /// White, to be tinted.
    Ring,
    /// White, to be tinted.
    Spark,
    Bubble,
    Crown,
    Medal(Medal),
    Icon(Icon),
    /// Facing right.
    Mother,
    Logo,
}

impl Character {
    fn id(self) -> &'static str {
        match self {
            Self::Baby => "baby",
            Self::Rival => "rival",
            Self::Greedy => "greedy",
        }
    }
}

impl Art {
    pub const BABY: Self = Self::Shark(Character::Baby, Pose::Whole);
    pub const RIVAL: Self = Self::Shark(Character::Rival, Pose::Whole);
    pub const GREEDY: Self = Self::Shark(Character::Greedy, Pose::Whole);

    /// Where a fish's body is in its cell, which leaves a corner for the tag.
    pub const FISH_SPOT: Spot = Spot::new(0.86, -0.05, -0.07);

    /// What is drawn over the seascape in a cell.
    pub fn occupant(content: Content, shark: Option<&Shark>) -> Option<Self> {
        match content.piece() {
            Piece::Water | Piece::Rock => None,
            Piece::PlacedRock => Some(Self::PlacedRock),
            Piece::Current(flow) => Some(Self::Current(flow)),
            Piece::Arch(size) => {
                let is_shut = shark.is_some_and(|shark| !shark.fits_through(size));
                Some(Self::Arch { size, is_shut })
            }
            Piece::Fish(size) => Some(Self::Fish(size, shark.map(|shark| shark.standing(size)))),
        }
    }

    /// Where a tag is in a cell of that many pixels. In a small cell it takes more, to stay readable.
    pub fn tag_spot(cell: f32) -> Spot {
        let size = (16.0 / cell).clamp(0.33, 0.7);
        Spot::new(size, 0.48 - size / 2.0, 0.48 - size / 2.0)
    }

    /// How many cells long a shark of that size is drawn.
    pub fn shark_scale(size: u32) -> f32 {
        0.78 + 0.075 * size.min(9) as f32
    }

    /// Width over height.
    pub fn aspect(self) -> f32 {
        if self == Self::Logo { LOGO.size().width() / LOGO.size().height() } else { 1.0 }
    }

    /// Premultiplied pixels, `height` of them high.
    pub fn draw(self, height: u32) -> Pixmap {
        let height = height.clamp(1, 2048);
        let width = (height as f32 * self.aspect()).round() as u32;
        let mut pixmap = Pixmap::new(width, height).expect("the size is small and not zero");
        self.draw_on(&mut pixmap);
        pixmap
    }

    fn draw_on(self, canvas: &mut Pixmap) {
        let whole = Spot::WHOLE;
        match self {
            Self::Fish(size, standing) => {
                stamp(canvas, &SEA, &format!("fish-{}", size.get()), Self::FISH_SPOT);
                draw_tag(canvas, size, standing, Self::tag_spot(canvas.height() as f32));
            }
            Self::FishBody(size) => stamp(canvas, &SEA, &format!("fish-{}", size.get()), whole),
            Self::Tag(size, standing) => draw_tag(canvas, size, standing, whole),
            Self::Shark(who, pose) => draw_shark(canvas, who, pose),
            Self::SadBody => stamp(canvas, &SHARKS, "baby-sad", whole),
            Self::Badge(who, size) => draw_badge(canvas, who, size),
            Self::Arch { size, is_shut } => draw_arch(canvas, size, is_shut),
            Self::Current(flow) => {
                Self::Streaks(flow).draw_on(canvas);
                Self::CurrentArrow(flow).draw_on(canvas);
            }
            Self::CurrentArrow(flow) => stamp(canvas, &SEA, "current", turned(flow)),
            Self::Streaks(flow) => stamp(canvas, &SEA, "streaks", turned(flow)),
            Self::PlacedRock => stamp(canvas, &SEA, "placed-rock", whole),
            Self::Rock => stamp(canvas, &SEA, "rock", whole),
            Self::Plant(id) => stamp(canvas, &PLANTS, id, whole),
            Self::Tile => stamp(canvas, &SEA, "tile", whole),
            Self::Disc => stamp(canvas, &SEA, "disc", whole),
            Self::Ring => stamp(canvas, &SEA, "ring", whole),
            Self::Spark => stamp(canvas, &SEA, "spark", whole),
            Self::Bubble => stamp(canvas, &SEA, "bubble", whole),
            Self::Crown => stamp(canvas, &SEA, "crown", whole),
            Self::Medal(medal) => stamp(canvas, &SEA, medal.id(), whole),
            Self::Icon(Icon(id)) => stamp(canvas, &ICONS, id, whole),
            Self::Mother => stamp(canvas, &SHARKS, "mother", whole),
            Self::Logo => {
                let scale = canvas.height() as f32 / LOGO.size().height();
                resvg::render(&LOGO, Transform::from_scale(scale, scale), &mut canvas.as_mut());
            }
        }
    }
}

fn turned(flow: Direction) -> Spot {
    let turn = match flow {
        Direction::Right => 0.0,
        Direction::Down => 90.0,
        Direction::Left => 180.0,
        Direction::Up => 270.0,
    };
    Spot { turn, ..Spot::WHOLE }
}

fn draw_tag(canvas: &mut Pixmap, size: FishSize, standing: Option<Standing>, spot: Spot) {
    let (tag, ink) = match standing {
        None => ("tag", "dark"),
        Some(Standing::Food) => ("tag-food", "dark"),
        Some(Standing::Passable) => ("tag-passable", "dark"),
        Some(Standing::Blocking) => ("tag-blocking", "light"),
    };
    stamp(canvas, &SEA, tag, spot);
    let digit = Spot { size: 0.72 * spot.size, ..spot };
    stamp(canvas, &DIGITS, &format!("{ink}-{}", size.get()), digit);
}

fn draw_shark(canvas: &mut Pixmap, who: Character, pose: Pose) {
    let parts: &[&str] = match pose {
        Pose::Whole | Pose::FacingLeft => &["-tail", ""],
        Pose::Tail => &["-tail"],
        Pose::Body => &[""],
        Pose::BitingBody => &["-biting"],
    };
    for part in parts {
        stamp(canvas, &SHARKS, &format!("{}{part}", who.id()), Spot::WHOLE);
    }
    if pose == Pose::FacingLeft {
        let width = canvas.width() as usize;
        for row in canvas.pixels_mut().chunks_mut(width) {
            row.reverse();
        }
    }
}

fn draw_arch(canvas: &mut Pixmap, size: ArchSize, is_shut: bool) {
    stamp(canvas, &SEA, if is_shut { "arch-shut" } else { "arch" }, Spot::WHOLE);
    // The digit is on the keystone, and grows down from there as the cell gets small.
    let share = (13.0 / canvas.height() as f32).clamp(0.32, 0.7);
    let spot = Spot::new(share, 0.0, share / 2.0 - 0.455);
    if share > 0.4 {
        stamp(canvas, &SEA, "baby-badge", Spot { size: 1.25 * share, ..spot });
    }
    stamp(canvas, &DIGITS, &format!("light-{}", size.get()), spot);
}

fn draw_badge(canvas: &mut Pixmap, who: Character, size: u32) {
    stamp(canvas, &SEA, &format!("{}-badge", who.id()), Spot::WHOLE);
    let digits = size.to_string();
    let count = digits.len() as f32;
    let share = (1.2 / count).min(0.72);
    for (place, digit) in digits.chars().enumerate() {
        let right = (place as f32 - (count - 1.0) / 2.0) * share * 0.56;
        stamp(canvas, &DIGITS, &format!("light-{digit}"), Spot::new(share, right, 0.0));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_piece_draws_and_no_two_look_alike() {
        use Pose::*;
        let mut all = vec![Art::SadBody, Art::Tile, Art::Bubble, Art::Logo, Art::Mother];
        all.extend([Art::PlacedRock, Art::Rock, Art::Ring, Art::Crown]);
        all.extend(Medal::ALL.map(Art::Medal));
        all.extend(Direction::ALL.map(Art::Current));
        for size in FishSize::ALL {
            let standings = [Standing::Food, Standing::Passable, Standing::Blocking];
            all.extend(standings.map(|standing| Art::Fish(size, Some(standing))));
        }
        for size in ArchSize::ALL {
            all.extend([false, true].map(|is_shut| Art::Arch { size, is_shut }));
        }
        for who in [Character::Baby, Character::Rival, Character::Greedy] {
            all.push(Art::Badge(who, 2));
            all.extend(
                [Whole, FacingLeft, Tail, Body, BitingBody].map(|pose| Art::Shark(who, pose)),
            );
        }
        let mut seen = HashSet::new();
        for art in all {
            let pixmap = art.draw(48);
            let inked = pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 0).count();
            assert!(inked > 100, "{art:?} is nearly blank");
            assert!(seen.insert(pixmap.take()), "{art:?} looks like another piece");
        }
    }
}
