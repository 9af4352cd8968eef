//! The nearest food along a corridor. With no fork there is nothing to mark, and a straight stretch
//! of a tile is one step.

use super::{
    NearestFish,
    flood::Flood,
    tiles::{FIRST_COLUMN, SIDE, Tiles, bit},
};

/// A step, in rows and columns.
type Way = (isize, isize);
type Place = (usize, usize);

const WAYS: [Way; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn moved((row, col): Place, (down, right): Way, steps: isize) -> Place {
    (row.wrapping_add_signed(down * steps), col.wrapping_add_signed(right * steps))
}

#[derive(Clone, Copy)]
struct Walker {
    at: Place,
    way: Way,
    distance: usize,
    /// To come to it again is to have gone round in a circle.
    first_bend: Option<Place>,
}

enum Stop {
    Food,
    Fork,
    DeadEnd,
}

/// `None` says only that the corridor does not settle it.
pub fn nearest(flood: &mut Flood, tiles: &Tiles, at: Place) -> Option<NearestFish> {
    let mut ways = WAYS.into_iter().filter(|&way| {
        let (row, col) = moved(at, way, 1);
        flood.open_and_food(tiles, tiles.index(row, col)).0 & bit(row, col) != 0
    });
    let one = ways.next()?;
    let other = ways.next();
    if ways.next().is_some() {
        return None;
    }
    let start = |way| Walker { at, way, distance: 0, first_bend: None };
    let mut walker = start(one);
    let mut waiting = other.map(start);
    let mut best = (usize::MAX, at);
    let mut nearest_fork = usize::MAX;
    loop {
        let limit = best.0.min(nearest_fork);
        // Turns are long, since a change of walker is a branch that cannot be predicted.
        let until = waiting.map_or(limit, |other| 2 * other.distance + 64);
        let stop = walker.walk(flood, tiles, until);
        match stop {
            Some(Stop::Food) => best = best.min((walker.distance, walker.at)),
            Some(Stop::Fork) => nearest_fork = nearest_fork.min(walker.distance),
            Some(Stop::DeadEnd) | None => {}
        }
        let Some(next) = waiting else { break };
        waiting = if stop.is_none() { Some(walker) } else { None };
        walker = next;
    }
    let (distance, (row, col)) = best;
    let is_settled = distance != usize::MAX && distance <= nearest_fork;
    is_settled.then_some(NearestFish { row, col, distance })
}

impl Walker {
    #[inline(always)]
    fn walk(&mut self, flood: &mut Flood, tiles: &Tiles, until: usize) -> Option<Stop> {
        while self.distance < until {
            let stop = match self.way {
                (0, 1) => self.cross_tile::<0, 1>(flood, tiles),
                (0, _) => self.cross_tile::<0, -1>(flood, tiles),
                (1, _) => self.cross_tile::<1, 0>(flood, tiles),
                _ => self.cross_tile::<-1, 0>(flood, tiles),
            };
            if stop.is_some() {
                return stop;
            }
        }
        None
    }

    /// Goes straight on, to the far side of a tile or to the first cell that is more than a stretch.
    #[inline(always)]
    fn cross_tile<const DOWN: isize, const RIGHT: isize>(
        &mut self,
        flood: &mut Flood,
        tiles: &Tiles,
    ) -> Option<Stop> {
        let way = (DOWN, RIGHT);
        let side = (RIGHT, DOWN);
        let is_forward = DOWN + RIGHT > 0;
        let (stride, whole_line) = if DOWN == 0 { (1, 0xff) } else { (SIDE, FIRST_COLUMN) };
        let place_in_line = |(row, col): Place| if DOWN == 0 { col % SIDE } else { row % SIDE };
        let mut line = |(row, col): Place| {
            let shift = if DOWN == 0 { row % SIDE * SIDE } else { col % SIDE };
            let (open, food) = flood.open_and_food(tiles, tiles.index(row, col));
            (open >> shift & whole_line, food >> shift & whole_line)
        };

        let first = moved(self.at, way, 1);
        let (open, food) = line(first);
        let from = place_in_line(first);
        let sides = [line(moved(first, side, 1)).0, line(moved(first, side, -1)).0];
        let events = whole_line & !open | food | sides[0] | sides[1];
        let to = if is_forward {
            let ahead = events & u64::MAX << (from * stride);
            (ahead | 1 << (7 * stride)).trailing_zeros() as usize / stride
        } else {
            (events & u64::MAX >> (63 - from * stride) | 1).ilog2() as usize / stride
        };
        let steps = from.abs_diff(to) + 1;
        let cell = 1 << (to * stride);
        self.at = moved(self.at, way, steps as isize);
        self.distance += steps;

        if events & cell == 0 {
            return None;
        } else if food & cell != 0 {
            return Some(Stop::Food);
        } else if open & cell == 0 || self.first_bend == Some(self.at) {
            return Some(Stop::DeadEnd);
        }
        let next = moved(self.at, way, 1);
        if line(next).0 >> (place_in_line(next) * stride) & 1 != 0
            || sides[0] & sides[1] & cell != 0
        {
            return Some(Stop::Fork);
        }
        self.way = if sides[0] & cell != 0 { side } else { (-side.0, -side.1) };
        self.first_bend.get_or_insert(self.at);
        None
    }
}
