//! Each board's still scenery, as one opaque picture with a texel for each pixel. Without a GPU
//! that is the cheapest way to fill a window.
//!
//! Painting takes a few frames' time. So during a zoom or a pan the old picture is stretched and
//! moved for as long as it covers the view, and a change of rocks repaints only its own cells.

use bevy::{image::ImageSampler, prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, pos2};

use super::{Layer, SpriteOf, halves::Halves, textures};
use crate::{
    art::{canvas::Area, seascape::Seascape},
    game::{
        phase::Phase,
        presentation::{AsGame, CurrentSeaTheme, Placement},
        profile::Preferences,
        sim::{BoardReader, CellChanged},
        ui::Gui,
    },
    level::catalogue::SeaTheme,
    rules::{Board, Cell, Content, Grid, Terrain},
};

/// A zoom has ended when it has stood still this long, in seconds.
const ZOOM_PAUSE: f32 = 0.15;
/// A larger picture is painted smaller, and stretched.
const MOST_PIXELS: f32 = 2.3e6;
/// All that WebGL 2 promises.
const LONGEST_SIDE: f32 = 2048.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(PostUpdate, (paint, mend_rocks).chain().in_set(Phase::Draw));
}

#[derive(Component, Default)]
#[require(Name::new("Seascape"), Sprite)]
struct SeascapeSprite {
    picture: Option<Picture>,
    /// How long the board has stayed where it is.
    still_for: f32,
}

/// What was painted, and for which place of the board.
struct Picture {
    seascape: Seascape,
    area: Area,
    rocks: Board,
    placement: Placement,
    /// In the window, as it was then.
    covered: Rect,
    view: Rect,
}

fn spawn(added: On<Add, Placement>, mut commands: Commands) {
    commands.spawn((SeascapeSprite::default(), SpriteOf(added.entity)));
}

impl Picture {
    fn plan(
        placement: Placement,
        view: Rect,
        seen: Rect,
        look: (SeaTheme, bool, bool),
        rocks: Board,
    ) -> Self {
        let is_zoomed = !holds(placement.area, placement.bounds());
        let covered =
            seen.inflate(if is_zoomed { (seen.size().min_element() / 4.0).round() } else { 0.0 });
        let size = covered.size();
        let scale = (MOST_PIXELS / size.element_product())
            .sqrt()
            .min(LONGEST_SIDE / size.max_element())
            .min(1.0);
        let in_picture = |point: Vec2| {
            let point = (point - covered.min) * scale;
            pos2(point.x, point.y)
        };
        let (theme, has_grid, is_pale) = look;
        let seascape = Seascape {
            theme,
            view: egui::Rect::from_min_max(in_picture(view.min), in_picture(view.max)),
            origin: in_picture(placement.origin),
            side: placement.cell * scale,
            has_grid,
            is_pale,
            has_detail: placement.has_detail(),
        };
        let size = (size * scale).round().as_ivec2().max(IVec2::ONE);
        let area = Area { left: 0, top: 0, width: size.x, height: size.y };
        Self { seascape, area, rocks, placement, covered, view }
    }

    fn image(&self) -> Image {
        let size = IVec2::new(self.area.width, self.area.height).as_uvec2();
        let is_stretched = self.seascape.side != self.placement.cell;
        let sampler = if is_stretched { ImageSampler::linear() } else { ImageSampler::nearest() };
        Image {
            sampler,
            ..textures::image(size, self.seascape.paint(&self.rocks, self.area).take())
        }
    }

    /// Where it is when it follows the board to that place.
    fn place_for(&self, now: &Placement) -> Rect {
        let follow =
            |point| now.origin + (point - self.placement.origin) * now.cell / self.placement.cell;
        Rect::from_corners(follow(self.covered.min), follow(self.covered.max))
    }

    /// The pixels that a rock in one of those cells could touch.
    fn area_around(&self, cells: &[Cell]) -> Option<Area> {
        let Seascape { origin, side, .. } = self.seascape;
        let corner = |cell: &Cell| origin + egui::vec2(cell.col.into(), cell.row.into()) * side;
        let corners: Vec<_> = cells.iter().map(corner).collect();
        let near =
            egui::Rect::from_points(&corners).expand(2.0 * side + 8.0).intersect(self.area.rect());
        let [left, top, width, height] =
            [near.left(), near.top(), near.width(), near.height()].map(|at| at as i32);
        (width > 0 && height > 0).then_some(Area { left, top, width, height })
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(1.0);
    outer.contains(inner.min) && outer.contains(inner.max)
}

fn rock_or_water(terrain: &impl Terrain, cell: Cell) -> Content {
    if terrain.content(cell) == Content::Rock { Content::Rock } else { Content::Water }
}

fn paint(
    sprites: Query<(&SpriteOf, &mut SeascapeSprite, &mut Sprite, &mut Transform)>,
    boards: Query<(Ref<Placement>, Has<AsGame>)>,
    (gui, halves, reader): (Res<Gui>, Halves, BoardReader),
    (theme, settings, time): (Res<CurrentSeaTheme>, Res<Preferences>, Res<Time>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(view) = gui.water().map(|water| water.as_rect()) else { return };
    for (&SpriteOf(board), mut own, mut sprite, mut transform) in sprites {
        let (Ok((placement, is_game)), Some(terrain)) = (boards.get(board), reader.terrain(board))
        else {
            continue;
        };
        let seen = view.intersect(halves.of(board));
        if seen.is_empty() || placement.area.is_empty() || placement.extent != terrain.extent() {
            continue;
        }
        own.still_for =
            if placement.is_changed() { 0.0 } else { own.still_for + time.delta_secs() };
        let is_zooming = own.still_for < ZOOM_PAUSE;
        let is_pale = settings.light_theme && !is_game;
        let will_do = |picture: &Picture| {
            let before = picture.placement;
            (picture.seascape.theme, picture.seascape.is_pale, picture.view)
                == (theme.0, is_pale, view)
                && (before.extent, before.area) == (placement.extent, placement.area)
                && before.has_detail() == placement.has_detail()
                && (before.cell == placement.cell || is_zooming)
                && holds(picture.place_for(&placement), seen)
        };
        let picture = own.picture.take().filter(will_do).unwrap_or_else(|| {
            let rocks = Grid::from_fn(terrain.extent(), |cell| rock_or_water(&terrain, cell));
            let picture =
                Picture::plan(*placement, view, seen, (theme.0, !is_game, is_pale), rocks);
            sprite.image = images.add(picture.image());
            picture
        });
        if picture.placement.cell != placement.cell {
            redraw.write(RequestRedraw);
        }
        let place = picture.place_for(&placement);
        transform.set_if_neq(Layer::Seascape.at(place.center()));
        sprite.custom_size = Some(place.size());
        // Darker, so that everything in the water stands out.
        sprite.color = if settings.high_contrast && !is_pale {
            Color::srgb(0.5, 0.5, 0.5)
        } else {
            Color::WHITE
        };
        own.picture = Some(picture);
    }
}

fn mend_rocks(
    sprites: Query<(&SpriteOf, &mut SeascapeSprite, &Sprite)>,
    mut changes: MessageReader<CellChanged>,
    reader: BoardReader,
    mut images: ResMut<Assets<Image>>,
) {
    let changes: Vec<_> = changes.read().map(|change| change.0).collect();
    for (&SpriteOf(board), mut own, sprite) in sprites {
        let (Some(picture), Some(terrain)) = (&mut own.picture, reader.terrain(board)) else {
            continue;
        };
        let extent = terrain.extent();
        if picture.rocks.extent() != extent || !picture.seascape.has_detail {
            continue;
        }
        let mut changed = Vec::new();
        for at in changes.iter().filter(|at| at.board == board && extent.contains(at.cell)) {
            let now = rock_or_water(&terrain, at.cell);
            if std::mem::replace(&mut picture.rocks[at.cell], now) != now {
                changed.push(at.cell);
            }
        }
        let Some(area) = picture.area_around(&changed) else { continue };
        let Some(mut image) = images.get_mut(&sprite.image) else { continue };
        let Some(pixels) = &mut image.data else { continue };
        let patch = picture.seascape.paint(&picture.rocks, area);
        for (y, row) in (area.top..).zip(patch.data().chunks(4 * area.width as usize)) {
            let start = 4 * (y * picture.area.width + area.left) as usize;
            pixels[start..start + row.len()].copy_from_slice(row);
        }
    }
}
