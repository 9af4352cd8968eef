//! The SVGs in `assets/art`. Most are sheets of squares, each a group with an id.

use std::sync::LazyLock;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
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

pub static SEA: LazyLock<Tree> = svg!("sea");
pub static SHARKS: LazyLock<Tree> = svg!("sharks");
pub static PLANTS: LazyLock<Tree> = svg!("plants");
pub static STONE: LazyLock<Tree> = svg!("stone");
pub static DIGITS: LazyLock<Tree> = svg!("digits");
pub static ICONS: LazyLock<Tree> = svg!("icons");
pub static LOGO: LazyLock<Tree> = svg!("logo");
pub static SCENERY: LazyLock<Tree> = svg!("scenery");
pub static BACKDROP: LazyLock<Tree> = svg!("backdrop");

/// Where on a square canvas a drawing goes. Lengths are shares of the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub size: f32,
    /// From the middle of the canvas.
    pub right: f32,
    pub down: f32,
    /// Clockwise, in degrees.
    pub turn: f32,
}

impl Spot {
    pub const WHOLE: Self = Self::new(1.0, 0.0, 0.0);

    pub const fn new(size: f32, right: f32, down: f32) -> Self {
        Self { size, right, down, turn: 0.0 }
    }
}

/// Draws one square of a sheet.
pub fn stamp(canvas: &mut Pixmap, sheet: &Tree, id: &str, spot: Spot) {
    // The second piece stands one square to the right of the first.
    let square = sheet.root().children().get(1).map_or(1.0, |second| second.abs_transform().tx);
    let height = canvas.height() as f32;
    let scale = height * spot.size / square;
    let place = Transform::from_translate((0.5 + spot.right) * height, (0.5 + spot.down) * height)
        .pre_rotate(spot.turn)
        .pre_scale(scale, scale)
        .pre_translate(-square / 2.0, -square / 2.0);
    draw_group(canvas, sheet, id, place);
}

/// `place` takes the group's own coordinates to the canvas's.
pub fn draw_group(canvas: &mut Pixmap, sheet: &Tree, id: &str, place: Transform) {
    let group = sheet.node_by_id(id).and_then(|node| Some((node, node.abs_layer_bounding_box()?)));
    debug_assert!(group.is_some(), "no art has the id {id}");
    let Some((node, bounds)) = group else { return };
    // `render_node` moves the group's bounds to the origin, and its own origin should go there.
    let own = node.abs_transform();
    let place = place.pre_translate(bounds.x() - own.tx, bounds.y() - own.ty);
    resvg::render_node(node, place, &mut canvas.as_mut());
}
