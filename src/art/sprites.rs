//! Rasterises the SVGs in `assets/art` at whatever size they are needed.

use std::sync::LazyLock;

use resvg::{
    tiny_skia::{ColorU8, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::{ThemeColours, palette};
use crate::{
    level::catalogue::SeaTheme,
    rules::{ArchSize, Cell, Content, Direction, FishSize, Piece, Shark, Standing},
    solver::Medal,
};

macro_rules! svg {
    ($name:literal) => {
        LazyLock::new(|| {
            let source = include_str!(concat!("../../assets/art/", $name, ".svg"));
            Tree::from_str(source, &Options::default(), &Resolvers::default())
                .expect("a test draws all the art")
        })
    };
}

static SEA: LazyLock<Tree> = svg!("sea");
static DIGITS: LazyLock<Tree> = svg!("digits");
static ICONS: LazyLock<Tree> = svg!("icons");
static LOGO: LazyLock<Tree> = svg!("logo");
static SCENERY: LazyLock<Tree> = svg!("scenery");
static BACKDROP: LazyLock<Tree> = svg!("backdrop");

/// An id in `icons.svg`. Icons are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

/// One of the drawings in `assets/art`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// With its digit, and with the frame of its standing if a shark is about.
    Fish(FishSize, Option<Standing>),
    /// Facing right.
    Shark,
    SharkBiting,
    SharkFacingLeft,
    /// Facing right.
    Rival,
    RivalBiting,
    RivalFacingLeft,
    /// With its size limit. It is shut to a shark that is too large.
    Arch {
        size: ArchSize,
        is_shut: bool,
    },
    Current(Direction),
    /// A shepherd's.
    PlacedRock,
    /// The shark's size on a disc.
    Badge(u32),
    RivalBadge(u32),
    Rock(u8),
    /// White, to be tinted.
    Tile,
    /// White, to be tinted.
    Disc,
    Bubble,
    Medal(Medal),
    Icon(Icon),
    /// Facing right.
    Mother,
    /// White, to be tinted.
    Spark,
    Logo,
    Backdrop(SeaTheme),
}

impl Art {
    /// What is drawn over the water of a cell. A cell always gets the same one of the rocks.
    pub fn occupant(cell: Cell, content: Content, shark: Option<&Shark>) -> Option<Self> {
        match content.piece() {
            Piece::Water => None,
            Piece::PlacedRock => Some(Self::PlacedRock),
            Piece::Current(flow) => Some(Self::Current(flow)),
            Piece::Arch(size) => {
                let is_shut = shark.is_some_and(|shark| !shark.fits_through(size));
                Some(Self::Arch { size, is_shut })
            }
            Piece::Rock => {
                Some(Self::Rock(((cell.row * 5 + cell.col * 7 + cell.row / 2) % 3) as u8))
            }
            Piece::Fish(size) => Some(Self::Fish(size, shark.map(|shark| shark.standing(size)))),
        }
    }

    /// How many cells long a shark of that size is drawn.
    pub fn shark_scale(size: u32) -> f32 {
        0.76 + 0.075 * size.min(9) as f32
    }

    /// Width over height.
    pub fn aspect(self) -> f32 {
        let of = |tree: &Tree| tree.size().width() / tree.size().height();
        match self {
            Self::Logo => of(&LOGO),
            Self::Backdrop(_) => of(&BACKDROP),
            _ => 1.0,
        }
    }

    /// Premultiplied pixels, `height` of them high.
    pub fn draw(self, height: u32) -> Pixmap {
        let height = height.clamp(1, 2048);
        let width = (height as f32 * self.aspect()).round() as u32;
        let mut pixmap = Pixmap::new(width, height).expect("the size is small and not zero");
        let canvas = &mut pixmap;
        match self {
            Self::Fish(size, standing) => draw_fish(canvas, size, standing),
            Self::Shark => stamp(canvas, &SEA, "shark", 1.0),
            Self::SharkFacingLeft => draw_facing_left(canvas, "shark"),
            Self::Rival => stamp(canvas, &SEA, "rival", 1.0),
            Self::RivalBiting => stamp(canvas, &SEA, "rival-biting", 1.0),
            Self::RivalFacingLeft => draw_facing_left(canvas, "rival"),
            Self::Arch { size, is_shut } => draw_arch(canvas, size, is_shut),
            Self::Current(flow) => stamp(canvas, &SEA, current_id(flow), 1.0),
            Self::PlacedRock => stamp(canvas, &SEA, "placed-rock", 1.0),
            Self::SharkBiting => stamp(canvas, &SEA, "shark-biting", 1.0),
            Self::Badge(size) => draw_badge(canvas, "badge", size),
            Self::RivalBadge(size) => draw_badge(canvas, "rival-badge", size),
            Self::Rock(variant) => stamp(canvas, &SEA, &format!("rock-{variant}"), 1.0),
            Self::Tile => stamp(canvas, &SEA, "tile", 1.0),
            Self::Disc => stamp(canvas, &SEA, "disc", 1.0),
            Self::Medal(medal) => stamp(canvas, &SEA, medal.id(), 1.0),
            Self::Bubble => stamp(canvas, &SEA, "bubble", 1.0),
            Self::Icon(Icon(id)) => stamp(canvas, &ICONS, id, 1.0),
            Self::Logo => fill(canvas, &LOGO),
            Self::Backdrop(sea_theme) => draw_backdrop(canvas, &ThemeColours::of(sea_theme)),
            Self::Mother => stamp(canvas, &SEA, "mother", 1.0),
            Self::Spark => stamp(canvas, &SEA, "spark", 1.0),
        }
        pixmap
    }
}

fn draw_fish(canvas: &mut Pixmap, size: FishSize, standing: Option<Standing>) {
    let (frame, scale) = match standing {
        None => (None, 1.0),
        Some(Standing::Food) => (Some("food"), 0.94),
        Some(Standing::Passable) => (Some("passable"), 0.86),
        Some(Standing::Blocking) => (Some("blocking"), 0.84),
    };
    if let Some(frame) = frame {
        stamp(canvas, &SEA, frame, 1.0);
    }
    stamp(canvas, &SEA, &format!("fish-{}", size.get()), scale);
    // The smaller the cell, the more of it the digit takes, so that it stays readable.
    let digit =
        (17.0 / canvas.height() as f32).clamp(0.36, if standing.is_some() { 0.8 } else { 0.55 });
    stamp(canvas, &DIGITS, &format!("digit-{}", size.get()), digit);
}

fn draw_facing_left(canvas: &mut Pixmap, id: &str) {
    stamp(canvas, &SEA, id, 1.0);
    let width = canvas.width() as usize;
    for row in canvas.pixels_mut().chunks_mut(width) {
        row.reverse();
    }
}

fn draw_arch(canvas: &mut Pixmap, size: ArchSize, is_shut: bool) {
    stamp(canvas, &SEA, if is_shut { "arch-shut" } else { "arch" }, 1.0);
    // The digit is on the keystone, and grows down from there as the cell gets small.
    let height = canvas.height() as f32;
    let share = (15.0 / height).clamp(0.34, 0.8);
    let up = (0.47 - share / 2.0) * height;
    stamp_shifted(canvas, &DIGITS, &format!("digit-{}", size.get()), share, (0.0, -up));
}

fn current_id(flow: Direction) -> &'static str {
    match flow {
        Direction::Up => "current-up",
        Direction::Left => "current-left",
        Direction::Right => "current-right",
        Direction::Down => "current-down",
    }
}

fn draw_badge(canvas: &mut Pixmap, disc: &str, size: u32) {
    stamp(canvas, &SEA, disc, 1.0);
    let digits = size.to_string();
    let count = digits.len() as f32;
    let height = canvas.height() as f32;
    let share = (1.35 / count).min(0.8);
    for (place, digit) in digits.chars().enumerate() {
        let shift = (place as f32 - (count - 1.0) / 2.0) * share * 0.56 * height;
        stamp_shifted(canvas, &DIGITS, &format!("digit-{digit}"), share, (shift, 0.0));
    }
}

fn draw_backdrop(canvas: &mut Pixmap, look: &ThemeColours) {
    let width = canvas.width() as usize;
    let height = canvas.height() as f32;
    for (depth, row) in canvas.pixels_mut().chunks_mut(width).enumerate() {
        let [red, green, blue] = palette::mix(look.surface, look.floor, depth as f32 / height);
        row.fill(ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply());
    }
    fill(canvas, &BACKDROP);
    if let Some(scenery) = SCENERY.node_by_id(look.scenery)
        && let Some(bounds) = scenery.abs_layer_bounding_box()
    {
        let scale = height / SCENERY.size().height();
        let in_place = Transform::from_scale(scale, scale).pre_translate(bounds.x(), bounds.y());
        resvg::render_node(scenery, in_place, &mut canvas.as_mut());
    }
}

fn fill(canvas: &mut Pixmap, tree: &Tree) {
    let scale = canvas.height() as f32 / tree.size().height();
    resvg::render(tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
}

/// Draws one square of a sheet in the middle of the canvas, at `share` of its height.
fn stamp(canvas: &mut Pixmap, sheet: &Tree, id: &str, share: f32) {
    stamp_shifted(canvas, sheet, id, share, (0.0, 0.0));
}

fn stamp_shifted(
    canvas: &mut Pixmap,
    sheet: &Tree,
    id: &str,
    share: f32,
    (right, down): (f32, f32),
) {
    let piece = sheet.node_by_id(id).and_then(|node| Some((node, node.abs_layer_bounding_box()?)));
    debug_assert!(piece.is_some(), "no art has the id {id}");
    let Some((node, bounds)) = piece else { return };
    // The second piece stands one square to the right of the first.
    let square = sheet.root().children().get(1).map_or(1.0, |second| second.abs_transform().tx);
    let height = canvas.height() as f32;
    let place = node.abs_transform();
    let scale = height * share / square;
    let margin = height * (1.0 - share) / 2.0;
    // `render_node` moves the piece's bounds to the origin, and its square should go there.
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, margin + right, margin + down)
        .pre_translate(bounds.x() - place.tx, bounds.y() - place.ty);
    resvg::render_node(node, transform, &mut canvas.as_mut());
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_chapters_sea_theme_have_their_scenery() {
        for chapter in crate::level::catalogue::chapters() {
            assert!(
                SCENERY.node_by_id(ThemeColours::of(chapter.sea_theme).scenery).is_some(),
                "{}",
                chapter.id
            );
        }
    }

    #[test]
    fn every_piece_draws_and_no_two_look_alike() {
        let standings = [Standing::Food, Standing::Passable, Standing::Blocking].map(Some);
        let fish = FishSize::ALL.into_iter().flat_map(|size| standings.map(|s| Art::Fish(size, s)));
        let others = [Art::Shark, Art::SharkBiting, Art::Tile, Art::Bubble, Art::Logo, Art::Mother];
        let rival = [Art::Rival, Art::RivalBiting, Art::RivalFacingLeft, Art::RivalBadge(2)];
        let arches =
            ArchSize::ALL.map(|size| [false, true].map(|is_shut| Art::Arch { size, is_shut }));
        let pieces = arches.into_iter().flatten().chain(Direction::ALL.map(Art::Current));
        let pieces = pieces.chain(rival).chain([Art::PlacedRock, Art::Badge(2)]);
        let mut seen = HashSet::new();
        for art in fish
            .chain(pieces)
            .chain((0..3).map(Art::Rock))
            .chain(Medal::ALL.map(Art::Medal))
            .chain(others)
        {
            let pixmap = art.draw(32);
            let inked = pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 0).count();
            assert!(inked > 200, "{art:?} is nearly blank");
            assert!(seen.insert(pixmap.take()), "{art:?} looks like another piece");
        }
    }
}
