//! Pictures of the sea that have no board in them.

use emath::{Pos2, Rangef, Rect, pos2};
use resvg::tiny_skia::{PathBuilder, Pixmap};

use super::painting::{Painting, chance, swell};
use crate::{
    art::{Look, canvas::Area, palette},
    level::catalogue::SeaTheme,
};

/// Open water over a seabed that rises at either side.
pub fn shore(theme: SeaTheme, width: i32, height: i32) -> Pixmap {
    let area = Area { left: 0, top: 0, width, height };
    let view = area.rect();
    let unit = (view.height() / 5.5).min(view.width() / 5.0).max(8.0);
    let mut painting = Painting::new(area, Look::of(theme), unit, Pos2::ZERO);
    let ground = |x: f32| {
        let outwards = (2.0 * x / view.width() - 1.0).abs();
        view.bottom()
            - unit * (0.55 + 0.12 * view.width() / unit * outwards.powi(3) - swell(x / unit))
    };
    painting.open_sea(view, &Look::of(theme).open_sea);
    painting.scenery(view);
    painting.sunbeams(view);
    // The middle is left bare, for what is written there.
    painting.plant_along(|x| {
        if (x - view.center().x).abs() < 0.2 * view.width() { f32::INFINITY } else { ground(x) }
    });
    let mut stone = PathBuilder::new();
    painting.outline_ground(&mut stone, ground);
    painting.stone(stone, view.y_range(), unit);
    painting.finish()
}

/// One chapter's part of the map. Its water runs on into that of the chapters above and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiveStretch {
    pub above: Option<SeaTheme>,
    pub theme: SeaTheme,
    /// The last has the seabed in its place.
    pub below: Option<SeaTheme>,
    pub width: i32,
    pub height: i32,
    /// The width in the middle that the ledges leave open.
    pub channel: i32,
}

impl DiveStretch {
    pub fn paint(self) -> Pixmap {
        let area = Area { left: 0, top: 0, width: self.width, height: self.height };
        let view = area.rect();
        let unit = self.channel as f32 / 5.0;
        let look = Look::of(self.theme);
        let mut painting = Painting::new(area, look, unit, Pos2::ZERO);
        let middle = |theme| {
            let [top, bottom] = Look::of(theme).open_sea;
            palette::mix(top, bottom, 0.65)
        };
        let own = middle(self.theme);
        let meeting = |other| palette::mix(own, middle(other), 0.5);
        let top = self.above.map_or(look.open_sea[0], meeting);
        painting.open_sea(view, &[top, own, own, self.below.map_or(own, meeting)]);
        if self.above.is_none() {
            painting.sunbeams(view);
        }

        let own_number = self.theme as i32;
        let mut stone = PathBuilder::new();
        let reach = (self.width - self.channel) as f32 / 2.0;
        let ledges = [(0.2, false, 1.0), (0.36, true, 0.95), (0.58, false, 0.7), (0.72, true, 0.8)];
        for (depth, is_right, share) in
            ledges.into_iter().take(if self.below.is_some() { 4 } else { 2 })
        {
            let top = depth * view.height();
            let share = share * (0.75 + 0.25 * chance(own_number, top as i32, 12));
            let ledge = Ledge {
                view,
                is_right: is_right == (own_number % 2 == 0),
                top,
                reach: share * reach,
                unit,
            };
            // One plant towers over the others, as a landmark.
            let root = ledge.mirrored(ledge.reach - 0.9 * unit);
            if ledge.reach > 1.5 * unit && depth < 0.5 {
                painting.plant(
                    look.plants[usize::from(is_right) + 1],
                    pos2(root, ledge.surface(root) + 0.1 * unit),
                    1.6 * unit,
                );
            }
            painting.plant_along(|x| ledge.ground(x));
            ledge.outline(&mut stone);
        }
        if self.below.is_none() {
            let seabed = |x: f32| view.bottom() - unit * (0.7 - swell(x / unit));
            painting.plant_along(seabed);
            painting.outline_ground(&mut stone, seabed);
        }
        painting.stone(stone, Rangef::new(0.0, 2.0 * view.height()), unit);
        painting.finish()
    }
}

/// A shelf of stone that juts in from one side.
struct Ledge {
    view: Rect,
    is_right: bool,
    top: f32,
    reach: f32,
    unit: f32,
}

impl Ledge {
    /// From how far in a point is to where it is, and back.
    fn mirrored(&self, x: f32) -> f32 {
        if self.is_right { self.view.width() - x } else { x }
    }

    /// Beyond its tip there is no ground.
    fn ground(&self, x: f32) -> f32 {
        if self.mirrored(x) > self.reach - 0.25 * self.unit {
            return f32::INFINITY;
        }
        self.surface(x)
    }

    fn surface(&self, x: f32) -> f32 {
        self.top + self.unit * swell((x + self.top) / self.unit)
    }

    fn outline(&self, path: &mut PathBuilder) {
        const PARTS: u8 = 80;
        let thickness = (0.24 * self.view.height()).min(1.2 * self.reach + self.unit);
        // Out along the top, and back along the underside, which thickens towards the edge.
        let shares =
            (0..=PARTS).map(|part| 1.0 - (f32::from(part) / f32::from(PARTS) - 1.0).powi(2));
        let x_at = |share: f32| self.mirrored(share * (self.reach + self.unit) - self.unit);
        let top = shares.clone().map(|share| pos2(x_at(share), self.surface(x_at(share))));
        let underside = shares.rev().map(|share| {
            let inwards = 1.0 - share;
            let bulk = 0.3 * inwards.powf(0.35)
                + 0.7 * inwards
                + 0.06 * inwards.sqrt() * (17.0 * inwards).sin();
            pos2(x_at(share), self.surface(x_at(share)) + thickness * bulk)
        });
        path.move_to(x_at(0.0), self.top);
        for point in top.chain(underside) {
            path.line_to(point.x, point.y);
        }
        path.close();
    }
}
