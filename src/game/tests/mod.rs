//! The whole game without a window: real panels, real actions, real entities.

mod edit;
mod harness;
mod learn;
mod monkey;
mod play;
mod watch;
