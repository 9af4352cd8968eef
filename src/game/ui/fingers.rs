//! What the fingers on the screen amount to. It follows each event in turn, since on a slow phone
//! a whole gesture can fall within one frame.

use bevy_egui::egui::{Context, Event, Id, Pos2, TouchId, TouchPhase, Vec2};

use crate::rules::Direction;

/// In points. Anything shorter is a tap, or a slip.
const SHORTEST_SWIPE: f32 = 24.0;

/// The touches on the screen, and the gestures that they have made.
#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// Whether the latest press was a finger's, and so nothing can hover.
    pub are_in_use: bool,
    /// From a second finger's touch until the next gesture, so that lifting them is no tap.
    pub are_pinching: bool,
    /// Those of this frame.
    pub gestures: Vec<Gesture>,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: TouchId,
    start: Pos2,
    now: Pos2,
}

/// A swipe or a pinch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Swipe { from: Pos2, way: Direction },
    Pinch { from: Pos2, about: Pos2, factor: f32, moved: Vec2 },
}

impl Fingers {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(super) fn follow(ctx: &Context) {
        let mut fingers = Self::of(ctx);
        fingers.gestures.clear();
        ctx.input(|input| {
            for event in &input.events {
                fingers.take_in(event);
            }
        });
        ctx.data_mut(|data| data.insert_temp(Id::NULL, fingers));
    }

    fn take_in(&mut self, event: &Event) {
        match *event {
            Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                self.are_in_use = true;
                self.are_pinching = !self.down.is_empty();
                self.down.push(Finger { id, start: pos, now: pos });
            }
            Event::Touch { id, phase: TouchPhase::Move, pos, .. } => self.slide(id, pos),
            Event::Touch { id, phase, pos, .. } => {
                let lifted = self.down.extract_if(.., |finger| finger.id == id).next();
                if let Some(Finger { start, .. }) = lifted
                    && phase == TouchPhase::End
                    && !self.are_pinching
                    && start.distance(pos) >= SHORTEST_SWIPE
                {
                    self.gestures.push(Gesture::Swipe { from: start, way: main_way(pos - start) });
                }
            }
            // A finger's own pointer events come while it is down.
            Event::PointerMoved(_) | Event::PointerButton { pressed: true, .. }
                if self.down.is_empty() =>
            {
                self.are_in_use = false;
                self.are_pinching = false;
            }
            _ => {}
        }
    }

    fn slide(&mut self, id: TouchId, to: Pos2) {
        let before = self.pair();
        if let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) {
            finger.now = to;
        }
        if let (Some((middle, spread)), Some((about, new_spread))) = (before, self.pair()) {
            let from = self.down[0].start;
            self.gestures.push(Gesture::Pinch {
                from,
                about,
                factor: new_spread / spread,
                moved: about - middle,
            });
        }
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn pair(&self) -> Option<(Pos2, f32)> {
        let [first, second, ..] = self.down[..] else { return None };
        Some((first.now.lerp(second.now, 0.5), first.now.distance(second.now).max(1.0)))
    }
}

fn main_way(swipe: Vec2) -> Direction {
    match swipe.x.abs() > swipe.y.abs() {
        true if swipe.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if swipe.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}
