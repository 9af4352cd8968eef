//! The whole game without a window: real panels, real actions, real entities.

mod edit;
mod harness;
mod learn;
mod play;
mod watch;
